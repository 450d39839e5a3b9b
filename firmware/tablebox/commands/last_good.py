"""The last good settings, on which the installed box plays while its file is broken."""

from contextlib import suppress
from pathlib import Path

import msgspec

from tablebox.errors import Refusal
from tablebox.files import replace_file
from tablebox.settings import Settings

LAST_GOOD = "last-good-settings.json"  # in the state folder


def keep_as_last_good(settings: Settings, folder: Path) -> None:
    if last_good(folder) != settings:
        with suppress(Refusal):  # a card that cannot be written to stops no game
            replace_file(folder / LAST_GOOD, msgspec.json.encode(settings))


def last_good(folder: Path) -> Settings | None:
    try:
        return msgspec.json.decode((folder / LAST_GOOD).read_bytes(), type=Settings)
    except (OSError, ValueError, msgspec.DecodeError):
        return None


def unsafe_pins(settings: Settings) -> frozenset[int]:
    """The outputs to leave alone while the file is broken.

    The file may have moved a button to one of their pins, where a press would short it.
    """
    return frozenset([*settings.pins.lamps, settings.pins.buzzer, settings.pins.display_reset])
