"""Says what is wrong with a user's file, in our own words: the place, and what it accepts."""

import re
import tomllib
from contextlib import suppress
from typing import Any

from msgspec import inspect

from tablebox.errors import Invalid, cause_of
from tablebox.words.text import Text, UserText, joined

# What a line that TOML refuses may hold, and what to do about it.
SLIPS = {
    r"[\xa0\u2007\u202f]": Text("it has a no-break space: type its spaces again"),
    r"[“”„«»‘’]": Text('it has typographic quotes: use plain ones, "like this"'),
    r"^\s*[^\x00-\x7f]\S*\s*=": Text("put quotes round a name that is not in Latin letters"),
}
GIVEN_ALREADY = Text("this key or section is given already")
ANY_SLIP = Text("check the = sign, quotes and brackets")
TOO_DEEP = Text("nested too deeply")
LONGEST_QUOTATION = 40


def file_cause(error: OSError | UnicodeDecodeError) -> Text:
    if isinstance(error, UnicodeDecodeError):
        return Text("not UTF-8 text; save it as UTF-8")
    return cause_of(error)


def syntax_cause(error: tomllib.TOMLDecodeError, text: str) -> Invalid:
    # Before Python 3.14 the error has its line's number only in its message.
    lines, place = text.rstrip().split("\n"), re.search(r"at line (\d+), column \d+\)$", str(error))
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line = lines[number - 1]
    found = (advice for slip, advice in SLIPS.items() if re.search(slip, line.partition("#")[0]))
    advice = next(found, ANY_SLIP)
    with suppress(tomllib.TOMLDecodeError):
        if tomllib.loads(line) and tomllib.loads("\n".join(lines[: number - 1])):
            advice = GIVEN_ALREADY
    return Invalid(Text("a mistake in line {}: {}").format(number, advice))


def wrong_value(value: object, shape: Any) -> Invalid:
    refusal = Text("{} will not do; it takes {}")
    return Invalid(refusal.format(quoted(value), _accepted(inspect.type_info(shape))))


def unknown_key(key: str, known: list[str]) -> Invalid:
    refusal = Text("unknown key {}; the keys here are {}")
    return Invalid(refusal.format(quoted(key), ", ".join(known)))


def quoted(value: object) -> UserText:
    try:
        text = repr(value)
    except ValueError:  # an integer of thousands of digits
        text = "…"
    return UserText(text if len(text) <= LONGEST_QUOTATION else f"{text[:LONGEST_QUOTATION]}…")


def _accepted(kind: inspect.Type) -> Text:
    match kind:
        case inspect.Metadata(type=marked):
            return _accepted(marked)
        case inspect.BoolType():
            return Text("true or false")
        case inspect.IntType(ge=int(least), le=int(most)):
            return Text("a whole number from {} to {}").format(least, most)
        case inspect.IntType(ge=int(least)):
            return Text("a whole number from {}").format(least)
        case inspect.IntType():
            return Text("a whole number")
        case inspect.StrType(max_length=int(most)):
            return Text(
                "words in quotes, of 1 to {} character", "words in quotes, of 1 to {} characters"
            ).format(most)
        case inspect.StrType():
            return Text("a word in quotes")
        case inspect.LiteralType(values=values):
            return _one_of(list(map(str, values)))
        case inspect.EnumType(cls=members):
            return _one_of([str(member.value) for member in members])
        case inspect.UnionType(types=kinds):
            first, second, *_ = (each for each in kinds if not isinstance(each, inspect.NoneType))
            return Text("{}, or {}").format(_accepted(first), _accepted(second))
        case inspect.TupleType(item_types=items):
            exact = Text("a list of {}, in square brackets, each {}")
            return exact.format(len(items), _accepted(items[0]))
        case inspect.VarTupleType(item_type=item, max_length=int(most)):
            bounded = Text("a list of 1 to {}, in square brackets, each {}")
            return bounded.format(most, _accepted(item))
        case inspect.VarTupleType(item_type=item):
            return Text("a list in square brackets, each {}").format(_accepted(item))
    return Text("a section of keys")


def _one_of(choices: list[str]) -> Text:
    if len(choices) == 1:
        return joined("", choices)
    return Text("one of {}").format(", ".join(choices))
