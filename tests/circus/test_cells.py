"""Where a board's cells lie on the straightened strip, which every picture of it starts from."""

from itertools import pairwise

import pytest
from hypothesis import given, settings

from tablebox.circus.cells import build_cells
from tablebox.circus.paths import DarkLoop
from tests.circus.boards import boards


def laid_out(*loops):
    built = build_cells(30, [DarkLoop(*loop) for loop in loops])
    return {cell.label: cell for cell in built}


def test_a_loops_cells_are_spread_evenly_between_its_ends():
    cells = laid_out(("A", 3, 5, 13))
    assert [cells[label].x for label in ("1", "5", "A1", "A2", "A3", "13")] == [0, 4, 6, 8, 10, 12]


@pytest.mark.parametrize(
    ("branch", "x"),
    [
        (("B", 1, "A1", 9), 4 + 4 / 3),  # it rejoins sooner, so A1 must lie before cell 9
        (("B", 6, "A1", 13), 4 + 8 / 8),  # it rejoins at the same cell, by a longer way
        (("B", 1, "A1", 20), 6),
    ],
)
def test_a_fork_in_the_dark_leaves_room_for_its_tightest_branch(branch, x):
    assert laid_out(("A", 3, 5, 13), branch)["A1"].x == pytest.approx(x)


def test_a_long_loop_goes_round_short_ones_and_loops_that_only_touch_share_a_lane():
    cells = laid_out(("A", 4, 2, 20), ("B", 2, 12, 15), ("C", 2, 15, 19), ("D", 2, 9, 12))
    assert [cells[label].lane for label in ("7", "A1", "B1", "C1", "D1")] == [0, 2, 1, 1, 1]


@settings(max_examples=25)
@given(boards())
def test_every_step_leads_to_the_right(board):
    cells = board.cells
    assert all(cells[after].x > cell.x for cell in cells for after in cell.successors)
    assert all(one.x <= other.x for one, other in pairwise(cells))
