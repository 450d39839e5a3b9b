"""What Гоббит brings to the box."""

from tablebox.lifecycle.contents import Contents
from tablebox.words.text import Text

CONTENTS = Contents(
    modes={
        "referee": "tablebox.gobbit.modes.referee.mode:Referee",
        "dealer": "tablebox.gobbit.modes.dealer.mode:Dealer",
    },
    simulation="tablebox.gobbit.simulate:simulate_from_flags",
    simulation_flags={
        "--expert": {"action": "store_true", "help": Text("with the expert backs")},
        "--flip-limit": {"type": int, "metavar": "N", "help": Text("quick rounds")},
        "--child": {
            "type": int,
            "nargs": "?",
            "const": 1500,
            "metavar": "MS",
            "help": Text("seat 1 is a child with help, and this slow (default: 1500)"),
        },
    },
)
