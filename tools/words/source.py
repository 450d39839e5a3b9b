"""Finds in the source all that a catalogue must have: each `Text`, and each phrase of the voice."""

import ast
import re
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import tablebox
from tablebox.words.catalogues import SPEECH, Phrase

SOURCE = Path(tablebox.__file__).parent


class Entry(NamedTuple):
    """What a catalogue knows a message by."""

    context: str | None
    english: str  # for speech, the key
    plural: str | None = None


def wanted_entries() -> dict[Entry, set[str]]:
    """Each with the files that use it."""
    wanted: dict[Entry, set[str]] = {}
    for path in sorted(SOURCE.rglob("*.py")):
        for entry in (*_in_calls(path), *_in_tables(path)):
            wanted.setdefault(entry, set()).add(path.relative_to(SOURCE).as_posix())
    return wanted


def _in_calls(path: Path) -> Iterator[Entry]:
    for call in ast.walk(ast.parse(path.read_text("utf-8"))):
        if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Name)):
            continue
        literals = [each.value for each in call.args if isinstance(each, ast.Constant)]
        if call.func.id == "Phrase" and literals:
            yield Entry(SPEECH, str(literals[0]))
        elif call.func.id == "Text" and (literals or path.name != "text.py"):
            yield from _in_text(call, path)


def _in_text(call: ast.Call, path: Path) -> Iterator[Entry]:
    try:
        english, *plural = map(ast.literal_eval, call.args)
        named = {each.arg: ast.literal_eval(each.value) for each in call.keywords}
    except ValueError:
        raise SystemExit(f"{path}:{call.lineno}: a Text takes literals only") from None
    if re.search("[a-zA-Z]", english):  # a pattern such as "+{}" has nothing to translate
        yield Entry(named.get("context"), english, *plural)
    if "says" in named:
        yield Entry(SPEECH, named["says"])


def _in_tables(path: Path) -> Iterator[Entry]:
    """Phrases whose keys are computed stand in a dict at the top of their module."""
    if "Phrase(" in path.read_text("utf-8"):
        module = import_module(".".join(path.relative_to(SOURCE.parent).with_suffix("").parts))
        for table in (each for each in vars(module).values() if isinstance(each, dict)):
            yield from (Entry(SPEECH, str(v)) for v in table.values() if isinstance(v, Phrase))
