"""Chooses the layout and the grid of sheets that take the least paper. In millimetres."""

import math
from dataclasses import dataclass

from tablebox.circus.board import Board
from tablebox.circus.drawing.layout import Layout

UPRIGHT, SIDEWAYS = 210 + 279j, 279 + 210j  # as wide as A4, and as long as US Letter
MARGIN = 8.0  # that a home printer leaves blank
BANNER = 18.0
PADDING = 3.0
MIN_PITCH, MAX_PITCH = 19.0, 30.0  # from one cell to the next
STRAIGHTS = (6, 8, 9, 10, 11, 12, 13, 14, 16)  # the shapes of spiral to try
MANY_CELLS = 300  # beyond which every shape comes out much the same


@dataclass(frozen=True)
class Plan:
    """How a board lies on a grid of sheets."""

    layout: Layout
    paper: complex
    columns: int
    rows: int
    pitch: float
    middle: complex  # of the layout, in its own units

    @property
    def tile(self) -> complex:
        """The width and height of the printed part of a sheet."""
        return _tile(self.paper)

    @property
    def size(self) -> complex:
        return complex(self.columns * self.tile.real, self.rows * self.tile.imag)


def plan_sheets(board: Board) -> Plan:
    straights = STRAIGHTS if len(board.cells) <= MANY_CELLS else STRAIGHTS[-1:]
    layouts = [Layout(board, straight) for straight in straights]
    plans = [_plan(layout, paper) for layout in layouts for paper in (SIDEWAYS, UPRIGHT)]
    return min(plans, key=lambda plan: (plan.columns * plan.rows, -plan.pitch))


def _tile(paper: complex) -> complex:
    return paper - 2 * MARGIN * (1 + 1j)


def _plan(layout: Layout, paper: complex) -> Plan:
    corner, opposite = layout.bounds()
    extent, tile = opposite - corner, _tile(paper)
    border = 2 * PADDING * (1 + 1j) + BANNER * 1j
    least = extent * MIN_PITCH + border
    columns, rows = math.ceil(least.real / tile.real), math.ceil(least.imag / tile.imag)
    room = complex(columns * tile.real, rows * tile.imag) - border
    pitch = min(room.real / extent.real, room.imag / extent.imag, MAX_PITCH)
    return Plan(layout, paper, columns, rows, pitch, (corner + opposite) / 2)
