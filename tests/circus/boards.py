"""Boards for tests: one to picture, and as many odd ones as Hypothesis cares to make."""

from hypothesis import reject
from hypothesis import strategies as st

from tablebox.circus.board import Board
from tablebox.circus.magician import M, Spell
from tablebox.circus.paths import DarkLoop

#           A1 A2• A3 A4• A5 A6• A7        B1 B2• B3 B4• B5 B6•
#          /                       \      /                    \
#  1 2 3 4 5       6       7        8 ... 12     13     14      15 ... 20
SMALL = Board(
    name="Small",
    light=20,
    dark=(DarkLoop("A", 7, 5, 8, (2, 4, 6)), DarkLoop("B", 6, 12, 15, (2, 4, 6))),
)


def thousand_cells() -> Board:
    """As large as a board may be, with every dark cell dotted and the most faces to weigh."""
    names = "ABCDEFGHIJKLMNOPQRST"
    loops = (
        DarkLoop(name, 15, 20 + 34 * n, 27 + 34 * n, tuple(range(1, 16)))
        for n, name in enumerate(names)
    )
    return Board(name="Large", light=700, dark=tuple(loops), ring=12, die=(*range(1, 10), M))


@st.composite
def boards(draw: st.DrawFn) -> Board:
    """Small boards whose loops may overlap, nest, be shortcuts and touch either end."""
    light = draw(st.integers(2, 20))
    # Every step leads to a higher position, so there is no cycle.
    positions = {str(number): float(number) for number in range(1, light + 1)}
    loops = []
    for name in "ABCDE"[: draw(st.integers(1, 5))]:
        leaves = draw(st.sampled_from([cell for cell, x in positions.items() if x < light]))
        left = positions[leaves]
        rejoins = draw(st.sampled_from([cell for cell, x in positions.items() if x > left]))
        fewest_dots = 0 if loops else 4
        cells = draw(st.integers(max(fewest_dots, 1), 9))
        dots = draw(st.permutations(range(1, cells + 1)))[: draw(st.integers(fewest_dots, cells))]
        loops.append(DarkLoop(name, cells, leaves, rejoins, tuple(dots)))
        step = (positions[rejoins] - left) / (cells + 1)
        positions |= {f"{name}{n}": left + n * step for n in range(1, cells + 1)}
    numbers = draw(st.lists(st.integers(1, 9), min_size=3, max_size=6))
    spells = draw(st.lists(st.sampled_from(Spell), min_size=1, max_size=4))
    try:
        return Board(
            name="Generated",
            light=light,
            dark=tuple(loops),
            ring=draw(st.integers(2, 12)),
            die=(*numbers, M),
            spell_die=(*spells, Spell.SMILE),
        )
    except ValueError as error:
        assert "never end" in str(error)
        reject()
