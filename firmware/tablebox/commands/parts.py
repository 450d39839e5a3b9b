"""The answers that a box was given about its parts."""

from collections.abc import Container
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from tablebox.errors import Invalid, Refusal
from tablebox.files import replace_file
from tablebox.precedence import Values, flat, nested, values_of
from tablebox.settings import ANSWERS, Settings, keys_marked
from tablebox.userfile.reading import convert


def read_answers(state: Path) -> dict[str, Any]:
    """The answers in a state folder by key, such as "die.rotate". Damaged ones count as none."""
    with suppress(OSError, ValueError, msgspec.DecodeError, Invalid):
        stored = msgspec.json.decode((state / ANSWERS).read_bytes(), type=dict[str, dict[str, Any]])
        convert(stored, Settings)
        return {key: each for key, each in flat(stored).items() if key in _asked()}
    return {}


def has_to_ask(known: Container[str]) -> bool:
    """Whether any key about the parts is missing from those that are `known`."""
    return not all(key in known for key in _asked())


def answers_in(settings: Settings, in_file: Container[str]) -> dict[str, Any]:
    return {k: v for k, v in values_of(settings).items() if k in _asked() and k not in in_file}


def keep_answers(answers: Values, state: Path) -> None:
    if answers != read_answers(state):
        with suppress(Refusal):  # a card that cannot be written to stops no game
            replace_file(state / ANSWERS, msgspec.json.encode(nested(answers)))


def _asked() -> tuple[str, ...]:
    return keys_marked("first questions")
