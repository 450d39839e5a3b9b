"""What the circus brings to the box."""

from pathlib import Path

from tablebox.lifecycle.contents import Contents
from tablebox.words.text import Text

CONTENTS = Contents(
    modes={
        "companion": "tablebox.circus.modes.companion.mode:Companion",
        "full": "tablebox.circus.modes.full.mode:Full",
    },
    simulation="tablebox.circus.simulate:simulate_from_flags",
    simulation_flags={"--board": {"type": Path, "metavar": "FILE", "help": Text("on this board")}},
)
