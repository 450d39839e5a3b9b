"""The answers that a box was given about its parts. A key in the settings file overrules them."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from tablebox.errors import Invalid, Refusal
from tablebox.files import replace_file
from tablebox.settings import Settings
from tablebox.userfile.reading import convert, read_toml

# In the state folder. The store is named here, as its module is too slow for the first frame.
ANSWERS, UNFINISHED, STORE = "parts.json", "parts-to-ask", "tablebox.sqlite"
ASKED = {
    "display": ("address", "controller", "upside_down"),
    "fitted": ("lamps", "piezo", "die"),
    "die": ("rotate", "mirror"),
}


def has_to_ask(state: Path) -> bool:
    """Whether the box must ask about its parts: it is new, or it did not finish asking.

    A box with saves but no answers was set up by an older version, and does not ask.
    """
    is_new = not (state / ANSWERS).exists() and not (state / STORE).exists()
    return is_new or (state / UNFINISHED).exists()


def begin_asking(state: Path) -> None:
    """Marks the questions as unfinished, so that the box asks again after a power cut."""
    with suppress(OSError):
        (state / UNFINISHED).touch()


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


def with_answers(settings: Settings, known: set[str], state: Path) -> Settings:
    """Returns the settings with the saved answers about the parts applied.

    `known` are the keys in the settings file. An answer never replaces one of those.
    """
    tables = msgspec.to_builtins(settings)
    # Answers that are damaged, or that clash with pins moved since, are as none.
    with suppress(OSError, ValueError, Invalid):
        answers = msgspec.json.decode(
            (state / ANSWERS).read_bytes(), type=dict[str, dict[str, Any]]
        )
        for name in ASKED.keys() & answers.keys():
            tables[name] |= {k: v for k, v in answers[name].items() if f"{name}.{k}" not in known}
        return convert(tables, Settings)
    return settings


def keep_answers(settings: Settings, known: set[str], state: Path) -> None:
    tables = msgspec.to_builtins(settings)
    answers = {
        name: {key: tables[name][key] for key in keys if f"{name}.{key}" not in known}
        for name, keys in ASKED.items()
    }
    with suppress(Refusal, OSError):  # a card that cannot be written to stops no game
        replace_file(state / ANSWERS, msgspec.json.encode(answers))
        (state / UNFINISHED).unlink(missing_ok=True)
