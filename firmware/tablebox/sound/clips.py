"""The recorded clips: speech and effects. `make clips` writes them, and their lengths."""

import json
from functools import cache
from pathlib import Path

from tablebox.units import MS

FOLDER = Path(__file__).with_name("recordings")
INDEX = FOLDER / "lengths.json"


@cache
def lengths() -> dict[str, int]:
    """Returns the duration of each clip, so that speech can be timed without decoding it."""
    return {name: milliseconds * MS for name, milliseconds in json.loads(INDEX.read_text()).items()}


def path_of(clip: str) -> Path:
    return FOLDER / f"{clip}.ogg"
