"""What the installed box does about a broken settings file, since nobody is there to mend it.

Each key that is sound holds, and any other is as it was in the last good file. A line that cannot
be understood may have moved a button on to an output's pin, where a press would short it. So a pin
is driven only if it had that job in the last good file, and no such line names it.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, get_type_hints

import msgspec

from tablebox.errors import Invalid, Refusal
from tablebox.files import replace_file
from tablebox.pin_header import PHYSICAL_PIN
from tablebox.settings import Settings, with_keywords
from tablebox.userfile.reading import MAX_BYTES, convert, parse_toml

LAST_GOOD = "last-good-settings.json"  # in the state folder
MOST_LINES, LONGEST_VALUE = 300, 30  # lines that are no comment

Key = tuple[str, ...]


class Salvage(NamedTuple):
    """The settings that could be saved from a broken file, and the pins that are left in doubt."""

    settings: Settings
    unsure_pins: frozenset[int]  # which must not be driven


def keep_as_last_good(settings: Settings, folder: Path) -> None:
    if last_good(folder) != settings:
        with suppress(Refusal):  # a card that cannot be written to stops no game
            replace_file(folder / LAST_GOOD, msgspec.json.encode(settings))


def last_good(folder: Path) -> Settings | None:
    try:
        return msgspec.json.decode((folder / LAST_GOOD).read_bytes(), type=Settings)
    except (OSError, ValueError):
        return None


def salvage(path: Path, good: Settings | None) -> Salvage:
    tables, doubts = msgspec.to_builtins(good or Settings()), list[str]()
    for (*section, key), value in _sound_keys(_lines(path), doubts).items():
        (tables[section[0]] if section else tables)[key] = value
    settings = _without_clashes(tables, msgspec.to_builtins(good or Settings()))
    if list(settings.pins.buttons) != list(tables["pins"]["buttons"]):
        doubts.append(str(tables["pins"]["buttons"]))
    named = {int(number) for number in re.findall(r"(?<!\d)\d\d?(?!\d)", " ".join(doubts))}
    named |= {bcm for bcm, hole in enumerate(PHYSICAL_PIN) if hole in named}
    as_before = set(good.wires().items() if good else ())
    own = {job: pin for job, pin in settings.wires().items() if job.startswith("pins.")}
    unsure = {pin for job, pin in own.items() if (job, pin) not in as_before or pin in named}
    return Salvage(settings, frozenset(unsure))


def _lines(path: Path) -> list[str]:
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            lines = file.read(MAX_BYTES).replace("\0", "").split("\n")
    except OSError:
        return []
    return [line for line in map(str.strip, lines) if line and not line.startswith("#")]


def _sound_keys(lines: list[str], doubts: list[str]) -> dict[Key, Any]:
    """Returns the valid keys and their values, and adds what it rejects to `doubts`."""
    sound, types = dict[Key, Any](), get_type_hints(Settings, include_extras=True)
    for statement in _statements(lines, doubts):
        for top, content in with_keywords(statement).items():
            parts = content.items() if isinstance(content, dict) else [(None, content)]
            for name, value in parts:
                key = (top,) if name is None else (top, name)
                try:
                    convert(value if name is None else {name: value}, types[top])
                    if "\ufffd" in str(value) or sound.setdefault(key, value) != value:
                        doubts.append(str(value))
                except (Invalid, KeyError):
                    doubts.append(f"{name} {value}")
    return sound


def _statements(lines: list[str], doubts: list[str]) -> Iterator[dict[str, Any]]:
    """Parses the lines one key at a time, so that one mistake does not spoil the rest.

    Each key is parsed with its section's heading. The headings, and the lines that are not parsed,
    are added to `doubts`.
    """
    lines, section = lines.copy(), ""
    doubts += lines[MOST_LINES:]
    del lines[MOST_LINES:]
    while lines:
        if lines[0].startswith("["):
            doubts.append(section := lines.pop(0))
            continue
        for count in range(1, LONGEST_VALUE):
            with suppress(Invalid):
                yield parse_toml("\n".join([section, *lines[:count]]))
                del lines[:count]
                break
        else:
            doubts.append(lines.pop(0))


def _without_clashes(tables: dict[str, Any], base: dict[str, Any]) -> Settings:
    """Builds the settings, and turns off the lamps or the piezo if their pins clash.

    If that is not enough, it uses the pins and the display's bus from `base`.
    """
    for missing in ((), ("lamps",), ("piezo",), ("lamps", "piezo")):
        with suppress(Invalid):
            fitted = tables["fitted"] | dict.fromkeys(missing, False)
            return convert(tables | {"fitted": fitted}, Settings)
    display = tables["display"] | {"bus": base["display"]["bus"]}
    fitted = {part: has and base["fitted"][part] for part, has in tables["fitted"].items()}
    return convert(tables | {"pins": base["pins"], "display": display, "fitted": fitted}, Settings)
