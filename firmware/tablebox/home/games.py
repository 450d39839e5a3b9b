"""The one list of games. All else that the box knows of a game comes from that game's folder."""

import pkgutil
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Literal

from tablebox.lifecycle.contents import Contents

if TYPE_CHECKING:
    from tablebox.lifecycle.mode import Mode

FOLDERS = ("gobbit", "circus")  # in the menu's order
FOR_A_START = "full"  # under the cursor on a new box: it needs nothing but the box
WITHOUT_A_SCREEN = "referee"  # the mode that needs only lamps

GAMES: dict[str, Contents] = {
    folder: import_module(f"tablebox.{folder}.contents").CONTENTS for folder in FOLDERS
}
MODES = {name: place for game in GAMES.values() for name, place in game.modes.items()}


def mode_class(name: str) -> "type[Mode[Any]]":
    found: type[Mode[Any]] = pkgutil.resolve_name(MODES[name])
    return found


def load(part: Literal["views", "oled", "colour", "sound"]) -> None:
    """Imports that module or package of each game that has it, to register drawings or sounds.

    Only the process that paints loads "colour", since that brings in pygame.
    """
    for folder in FOLDERS:
        if find_spec(name := f"tablebox.{folder}.{part}"):
            for module in pkgutil.iter_modules(getattr(import_module(name), "__path__", [])):
                import_module(f"{name}.{module.name}")
