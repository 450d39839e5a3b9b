"""Reads a TOML file into tables, and checks tables against a struct."""

import re
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, get_args, get_origin
from unicodedata import normalize

import msgspec

from tablebox.errors import BadFile, Invalid
from tablebox.userfile.causes import (
    TOO_DEEP,
    file_cause,
    quoted,
    syntax_cause,
    unknown_key,
    wrong_value,
)
from tablebox.words.text import Text, UserText

T = TypeVar("T")

MAX_BYTES = 64 * 1024
MAX_DEPTH, MAX_DOTS = 8, 100
DOT_IN_A_KEY = re.compile(r"[^.\s]\s*\.(?=\s*[^.\s])")
CYRILLIC_M = "м"  # what an owner of the Russian set types, and it looks the same in upper case


def read_toml(path: Path) -> dict[str, Any]:
    """Reads a TOML file, and returns its tables with keys in lower case. Raises BadFile."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            return parse_toml(file.read(MAX_BYTES + 1))
    except (OSError, UnicodeDecodeError) as error:
        raise BadFile(path, file_cause(error)) from error
    except Invalid as error:
        raise BadFile(path, error.words) from error


def parse_toml(text: str) -> dict[str, Any]:
    """Parses TOML text, and returns its tables with keys in lower case. Raises Invalid."""
    if len(text.encode()) > MAX_BYTES:
        raise Invalid(Text("larger than {} KiB").format(MAX_BYTES // 1024))
    # tomllib's time and memory grow with the square of a dotted key's parts.
    for number, line in enumerate(text.split("\n"), 1):
        if len(DOT_IN_A_KEY.findall(line)) > MAX_DOTS:
            too_many = Text("line {} has more than {} dots")
            raise Invalid(too_many.format(number, MAX_DOTS))
    try:
        tables = tomllib.loads(normalize("NFC", text))  # so that "é" is one character
    except tomllib.TOMLDecodeError as error:
        raise syntax_cause(error, text) from error
    except RecursionError as error:
        raise Invalid(TOO_DEEP) from error
    except ValueError as error:  # Python's limit on the digits of an integer
        raise Invalid(Text("a number is too long")) from error
    lowered: dict[str, Any] = _lower_keys(tables)
    return lowered


def convert(value: object, shape: type[T]) -> T:
    """Checks tables against a struct. Raises Invalid, which names the key and what it accepts."""
    try:
        return msgspec.convert(value, shape, strict=False)
    except msgspec.ValidationError as error:
        _check_keys(value, shape)
        own = error.__cause__  # of the struct's `__post_init__`
        raise (own if isinstance(own, Invalid) else wrong_value(value, shape)) from None


def _check_keys(table: object, shape: Any) -> None:
    """Raises Invalid for the first key of a table that is unknown, wrong or missing."""
    if not isinstance(table, dict):
        return
    if get_origin(shape) is dict:
        names, kind = get_args(shape)
        kinds, required = dict.fromkeys(map(str, names), kind), []
    elif isinstance(shape, type) and issubclass(shape, msgspec.Struct):
        fields = msgspec.structs.fields(shape)
        kinds = {field.encode_name: field.type for field in fields}
        required = [field.encode_name for field in fields if field.required]
    else:
        return
    for key, item in table.items():
        if key not in kinds:
            raise unknown_key(key, list(kinds))
        try:
            convert(item, kinds[key])
        except Invalid as error:
            raise error.at(UserText(key)) from None
    if missing := [key for key in required if key not in table]:
        raise Invalid(Text("the key `{}` is missing").format(missing[0]))


def as_keywords(value: Any) -> Any:
    """Normalises strings, so that "SH1106" becomes "sh1106" and "0x3C" becomes 0x3C.

    Use it only for values that contain no names, because it changes the case.
    """
    if isinstance(value, dict):
        return {key: as_keywords(item) for key, item in value.items()}
    if isinstance(value, list):
        return [as_keywords(item) for item in value]
    if not isinstance(value, str):
        return value
    word = value.strip().lower()
    # msgspec's lax mode reads neither hexadecimal nor a number where a word may stand too.
    with suppress(ValueError):
        return int(word, 16 if word.startswith("0x") else 10)
    return "m" if word == CYRILLIC_M else word


def _lower_keys(value: Any, depth: int = 0) -> Any:
    if depth > MAX_DEPTH:
        raise Invalid(TOO_DEEP)
    if isinstance(value, list):
        return [_lower_keys(item, depth + 1) for item in value]
    if not isinstance(value, dict):
        return value
    lowered = {}
    for key, item in value.items():
        if key.lower() in lowered:
            twice = Text("the key {} is given twice, in different letter case")
            raise Invalid(twice.format(quoted(key)))
        lowered[key.lower()] = _lower_keys(item, depth + 1)
    return lowered
