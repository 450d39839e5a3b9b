"""How a game tells the box what its folder holds."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Contents(NamedTuple):
    """The `CONTENTS` of a game's contents.py.

    Code is named as `pkgutil.resolve_name` wants it, and not imported, so that the command line
    and the OLED's first frame need not wait for it.
    """

    # In the menu's order. `--mode` takes these keys, and saves are filed under them for good.
    modes: Mapping[str, str]
    simulation: str | None = None  # a function of players, games, seed and the flags below
    simulation_flags: Mapping[str, Mapping[str, Any]] = {}  # each with argparse's keywords
