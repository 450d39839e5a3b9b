"""Reads board files. docs/boards.md describes them."""

import re
from functools import cache
from pathlib import Path
from string import digits
from typing import Any

from tablebox.circus.board import MAX_NAME_LENGTH, Board
from tablebox.circus.paths import DarkLoop, in_loop
from tablebox.errors import BadFile, Invalid
from tablebox.userfile.reading import as_keywords, convert, read_toml
from tablebox.words.text import Text, printable

BUILT_IN = Path(__file__).with_name("built_in.toml")
LOOKALIKES = str.maketrans("АВЕКМНОРСТУХ", "ABEKMHOPCTYX")


def load_board(path: Path) -> Board:
    try:
        return _board(read_toml(path), path)
    except Invalid as error:
        raise BadFile(path, error.words) from error


@cache
def built_in_board() -> Board:
    return load_board(BUILT_IN)


def built_in_toml() -> str:
    return BUILT_IN.read_text(encoding="utf-8")


BOARD_NAME = re.compile(r"\.toml(\.txt)?$", re.IGNORECASE)  # Notepad adds the .txt


def find_boards(folder: Path) -> tuple[list[Board], list[BadFile]]:
    """Loads the folder's *.toml files, and returns the boards and the errors.

    Both are in order of file name. Each error says why one file is not a board.
    """
    boards, refusals = [], []
    # Names with a leading dot are the litter that macOS and editors leave beside a file.
    for path in sorted(each for each in folder.glob("[!.]*") if BOARD_NAME.search(each.name)):
        try:
            boards.append(load_board(path))
        except BadFile as refusal:
            refusals.append(refusal)
    return boards, refusals


def _board(tables: dict[str, Any], path: Path) -> Board:
    name = tables.get(
        "name",
        (BOARD_NAME.sub("", path.name) if BOARD_NAME.search(path.name) else path.stem)[
            :MAX_NAME_LENGTH
        ],
    )
    loops = tables.get("dark", {})
    if not isinstance(loops, dict):
        raise Invalid(
            Text("dark: write [dark], and under it a line for each loop"),
        )
    names = [each.upper() for each in loops]
    fields = as_keywords(tables) | {
        "name": printable(name).strip() if isinstance(name, str) else name,
        "dark": [_loop(name.upper(), keys, names) for name, keys in loops.items()],
    }
    board = convert(fields, Board)
    # Not checked by `Board` itself, so that a saved game on such a board still opens.
    if cause := board.why_endless(board.most_players):
        raise cause
    return board


def _loop(name: str, keys: object, names: list[str]) -> DarkLoop:
    if (key := name.lower()) in Board.__struct_fields__ and not isinstance(keys, dict):
        raise Invalid(Text("`{}` belongs above the line [dark]").format(key))
    if not isinstance(keys, dict):
        example = f"{name} = {{ from = 5, to = 9, cells = 7, dots = [2, 6] }}"
        raise in_loop(name, Text("write {}").format(example))
    if "name" in keys:
        raise in_loop(name, Text("unknown key `name`"))
    ends = {
        end: _as_meant(label.strip().upper(), names)
        for end in ("from", "to")
        if isinstance(label := keys.get(end), str)
    }
    try:
        return convert(as_keywords(keys) | ends | {"name": name}, DarkLoop)
    except Invalid as error:
        raise in_loop(name, error.words) from error


def _as_meant(label: str, names: list[str]) -> str:
    """Corrects a cell's label that has a look-alike letter in the name of its loop.

    A Russian С and a Latin C look the same, so either finds a loop named with the other.
    """
    typed = label.rstrip(digits)
    alike = [name for name in names if name.translate(LOOKALIKES) == typed.translate(LOOKALIKES)]
    return alike[0] + label[len(typed) :] if len(alike) == 1 else label
