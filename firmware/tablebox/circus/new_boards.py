"""Makes new boards. `python -m benchmarks.new_boards` checks that they all play well.

Every loop is longer than the stretch that it bypasses, and has dots. So at each fork the short way
is the bare one, and the safe way is the long one.
"""

import random
from enum import StrEnum
from string import ascii_uppercase
from typing import NamedTuple

from tablebox.circus.board import Board
from tablebox.circus.paths import DarkLoop


class Length(StrEnum):
    """How long a game on a new board is."""

    SHORT = "short"
    NORMAL = "normal"


class Size(NamedTuple):
    """The least and the most of a board's light cells, and of the stretches with a loop."""

    light: tuple[int, int]
    stretches: tuple[int, int]


SIZES = {Length.SHORT: Size((36, 42), (2, 3)), Length.NORMAL: Size((60, 70), (4, 5))}
SEEDS = 10_000  # of those that the box picks. Each is short enough to copy from the OLED
CLEAR_START, CLEAR_END = 4, 7  # light cells with no fork
DETOURS = (3, 6)  # the least and the most steps that a loop adds
CELLS_TO_A_DOT = 3.3
TWIN_ODDS = 0.3


def new_board(length: Length, seed: int) -> Board:
    """Makes a random board. The same length and seed always give the same board."""
    luck, size = random.Random(f"{length} {seed}"), SIZES[length]
    light, stretches = luck.randint(*size.light), luck.randint(*size.stretches)
    room = (light - CLEAR_START - CLEAR_END) // stretches
    spans = []
    for stretch in range(stretches):
        first = CLEAR_START + stretch * room
        bypassed = luck.randint(4, min(8, room))
        leaves = luck.randint(first, first + room - bypassed)
        spans.append((leaves, leaves + bypassed))
        if bypassed >= 6 and luck.random() < TWIN_ODDS:  # a second loop, on the path's other side
            spans.append((leaves + 1, leaves + bypassed))
    loops = (_loop(name, *span, luck) for name, span in zip(ascii_uppercase, spans, strict=False))
    return Board(name=f"{length[0].upper()}-{seed}", light=light, dark=tuple(loops))


def _loop(name: str, leaves: int, rejoins: int, luck: random.Random) -> DarkLoop:
    cells = rejoins - leaves - 1 + luck.randint(*DETOURS)
    count = max(2, round(cells / CELLS_TO_A_DOT))
    # One dot in each equal part of the loop, and never on that part's first cell.
    dots = (luck.randint(n * cells // count + 2, (n + 1) * cells // count) for n in range(count))
    return DarkLoop(name, cells, leaves, rejoins, tuple(dots))


def as_toml(board: Board) -> str:
    """The text of a board file for a new board.

    It leaves out the ring and the dice, since a new board has the usual ones.
    """
    loops = "".join(
        f"{loop.name} = {{ from = {loop.leaves}, to = {loop.rejoins}, cells = {loop.cells},"
        f" dots = {list(loop.dots)} }}\n"
        for loop in board.dark
    )
    return f'name = "{board.name}"\nlight = {board.light}\n\n[dark]\n{loops}'
