"""The answers that a box was given about its parts. A key in the settings file overrules them."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from tablebox.errors import Invalid, Refusal
from tablebox.files import replace_file
from tablebox.settings import Settings, keys_marked
from tablebox.userfile.reading import convert, read_toml

ANSWERS = "parts.json"  # in the state folder


def keys_in(path: Path) -> set[str]:
    """Returns the keys in a settings file, such as "language" and "display.controller".

    The set is empty if the file cannot be read.
    """
    try:
        tables = read_toml(path)
    except Refusal:
        return set()
    sections = {name: keys for name, keys in tables.items() if isinstance(keys, dict)}
    return {*tables, *(f"{name}.{key}" for name, keys in sections.items() for key in keys)}


def read_answers(state: Path) -> dict[str, Any]:
    """The stored answers by key, such as "die.rotate". Damaged ones are left out."""
    with suppress(OSError, ValueError, Invalid):
        stored = msgspec.json.decode((state / ANSWERS).read_bytes(), type=dict[str, dict[str, Any]])
        convert(stored, Settings)
        answers = {f"{name}.{key}": value for name in stored for key, value in stored[name].items()}
        return {key: answers[key] for key in keys_marked("first questions") if key in answers}
    return {}


def has_to_ask(known: Iterable[str]) -> bool:
    """Whether any key about the parts is missing from those that are `known`."""
    return not set(keys_marked("first questions")) <= set(known)


def with_answers(settings: Settings, keys_in_file: set[str], state: Path) -> Settings:
    """Returns the settings with the stored answers, but for the keys that the file has."""
    tables = msgspec.to_builtins(settings)
    for key, value in read_answers(state).items():
        if key not in keys_in_file:
            section, name = key.split(".")
            tables[section][name] = value
    with suppress(Invalid):  # answers that clash with pins moved since are ignored
        return convert(tables, Settings)
    return settings


def keep_answers(settings: Settings, keys_in_file: set[str], state: Path) -> None:
    answers: dict[str, dict[str, object]] = {}
    for key in keys_marked("first questions"):
        if key not in keys_in_file:
            section, name = key.split(".")
            answers.setdefault(section, {})[name] = getattr(getattr(settings, section), name)
    with suppress(Refusal):  # a card that cannot be written to stops no game
        replace_file(state / ANSWERS, msgspec.json.encode(answers))
