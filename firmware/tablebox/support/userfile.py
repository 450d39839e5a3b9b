"""Reads the TOML files that people write by hand: settings and boards."""

import re
import tomllib
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from tablebox.errors import Invalid
from tablebox.support.causes import file_cause, syntax_cause, value_cause

T = TypeVar("T")

MAX_BYTES = 64 * 1024
MAX_DEPTH, MAX_DOTS = 8, 100
DOT_IN_A_KEY = re.compile(r"[^.\s]\s*\.(?=\s*[^.\s])")
NUMBER = re.compile(r"[+-]?[0-9]{1,18}|0x[0-9a-f]{1,8}")
CYRILLIC_M = "м"  # what an owner of the Russian set types, and it looks the same in upper case
SYNONYMS = {"true": True, "false": False, CYRILLIC_M: "m"}


def read_toml(path: Path) -> dict[str, Any]:
    """The file's tables, with every key in lower case."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            return parse_toml(file.read(MAX_BYTES + 1))
    except (OSError, ValueError) as error:
        raise file_cause(error).refusal(path) from error


def parse_toml(text: str) -> dict[str, Any]:
    """Raises Invalid."""
    if len(text.encode()) > MAX_BYTES:
        raise Invalid(f"larger than {MAX_BYTES // 1024} KiB", f"больше {MAX_BYTES // 1024} КиБ")
    # tomllib's time and memory grow with the square of a dotted key's parts.
    for number, line in enumerate(text.split("\n"), 1):
        if len(DOT_IN_A_KEY.findall(line)) > MAX_DOTS:
            raise Invalid(
                f"line {number} has more than {MAX_DOTS} dots",
                f"в строке {number} больше {MAX_DOTS} точек",
            )
    try:
        tables: dict[str, Any] = _lower_keys(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise syntax_cause(error, text) from error
    except (ValueError, RecursionError) as error:
        raise file_cause(error) from error
    return tables


def convert(tables: object, shape: type[T]) -> T:
    """Checks tables against a struct. Raises Invalid, which names the key."""
    try:
        return msgspec.convert(tables, shape)
    except msgspec.ValidationError as error:
        raise value_cause(error, shape) from error


def as_keywords(value: Any) -> Any:
    """For values that hold no name: "SH1106" is as good as "sh1106", and "5" as good as 5."""
    if isinstance(value, dict):
        return {key: as_keywords(item) for key, item in value.items()}
    if isinstance(value, list):
        return [as_keywords(item) for item in value]
    if not isinstance(value, str):
        return value
    word = value.strip().lower()
    if NUMBER.fullmatch(word):
        return int(word, 16 if word.startswith("0x") else 10)
    return SYNONYMS.get(word, word)


def _lower_keys(value: Any, depth: int = 0) -> Any:
    if depth > MAX_DEPTH:
        raise RecursionError
    if isinstance(value, list):
        return [_lower_keys(item, depth + 1) for item in value]
    if not isinstance(value, dict):
        return value
    lowered = {}
    for key, item in value.items():
        if key.lower() in lowered:
            raise Invalid(
                f"key `{key}` is given twice, in different letter case",
                f"ключ {key} задан дважды: большими буквами и малыми",
            )
        lowered[key.lower()] = _lower_keys(item, depth + 1)
    return lowered
