"""A circus board as shapes and labels, for paper and screen alike. The unit is the layout's."""

import cmath
import math
from collections.abc import Iterator
from itertools import cycle, pairwise
from typing import NamedTuple

from tablebox.circus.board import START, Board
from tablebox.circus.drawing.layout import Layout
from tablebox.circus.magician import Pair
from tablebox.render.vector.drawings import disc, path, placed
from tablebox.render.vector.palette import (
    BLUE,
    CREAM,
    GREEN,
    INK,
    LILAC,
    ORANGE,
    PURPLE,
    RED,
    SAND,
    WHITE,
    YELLOW,
)

CELL_RADIUS = 0.44
START_RADIUS, START_WORDS = 0.9, ("СТАРТ", "START")
ROAD_WIDTH = 0.62

LIGHT_CELLS = ("#ffffff", "#ffe3dc", "#fff4b8", "#ddf5d8", "#d9ecff")
# A road and its cells for each loop, so that a road can be followed where it passes under another.
DARK_PATHS = (
    ("#6b79c9", "#2c3680"),
    ("#b067b0", "#682470"),
    ("#4aa3a0", "#125a60"),
    ("#c8707e", "#7c2238"),
    ("#7fa25a", "#35561c"),
    ("#b38a62", "#5e3b1e"),
)
PROP_PICTURES = (
    "ball",
    "hoop",
    "drum",
    "hat",
    "umbrella",
    "dumbbell",
    "flag",
    "violin",
    "balloon",
    "star",
)
PARTNERS = {
    Pair.LION: "tamer",
    Pair.STRONGMAN: "strongwoman",
    Pair.ACROBAT: "violinist",
    Pair.JUGGLER: "pony",
}


class Shape(NamedTuple):
    """A piece of the board's picture, as SVG."""

    svg: str
    centre: complex
    radius: float  # all of it lies within this, so a sheet can leave out what it does not show


class Label(NamedTuple):
    """Words on the board. They are no SVG, since paper and screen each letter in their own way."""

    text: str
    centre: complex
    size: float
    colour: str
    width: float = 0.7  # at most

    @property
    def radius(self) -> float:
        return self.width


def draw_board(layout: Layout) -> list[Shape | Label]:
    """Draws the whole board as shapes and labels, listed from the bottom layer up."""
    cells, roads, colours = layout.board.cells, layout.roads, road_colours(layout.board)
    marks: list[Shape | Label] = [*draw_ring(layout.ring)]
    # The light road comes last, so that it lies over the ends of the loops.
    for here, there in sorted(roads, key=lambda step: -max(cells[end].lane for end in step)):
        loop, road = loop_of(layout, here, there), roads[here, there]
        reach = max(abs(point - road[0]) for point in road) + ROAD_WIDTH
        marks.append(
            Shape(path(road, colours[loop][0] if loop else SAND, ROAD_WIDTH), road[0], reach)
        )
        if _is_long(road):
            joins_paths = cells[here].loop != cells[there].loop
            marks += _signposts(road, cells[there].label if joins_paths else None)
    for cell, point in zip(cells[1:-1], layout.points[1:-1], strict=True):
        if cell.loop:
            marks += _dark_cell(point, cell.label, cell.dotted, *colours[cell.loop])
        else:
            marks += _light_cell(point, cell.label, is_fork=len(cell.successors) > 1)
    marks += _start(layout.points[START])
    for (here, _), road in roads.items():
        if not _is_long(road):
            way = (road[-1] - road[0]) / abs(road[-1] - road[0])
            clear_of_start = way * (START_RADIUS - CELL_RADIUS) if here == START else 0
            marks.append(_arrow((road[0] + road[-1] + clear_of_start) / 2, cmath.phase(way)))
    return [*marks, *_entrance(layout.points[-1])]


def road_colours(board: Board) -> dict[str, tuple[str, str]]:
    return dict(zip((loop.name for loop in board.dark), cycle(DARK_PATHS)))


def portrait(pair: Pair, centre: complex, side: float) -> str:
    """Draws a pair's face as SVG, to fit a token or a die of size `side`."""
    return placed(f"{pair}-head", centre + side * 0.2j, side * 1.1)


def draw_ring(places: list[complex]) -> Iterator[Shape]:
    """Draws the tent at point 0, and the magician's ring round it.

    The first of `places` is the entrance.
    """
    radius = abs(places[0])
    yield Shape(disc(0, radius, "#6fb27a", PURPLE, 0.34), 0, radius + 1)
    yield Shape(path([places[0], places[0] * 0.2], RED, 0.3), 0, radius)
    yield Shape(placed("tent", -0.12j, (radius - 0.45) * 1.75), 0, radius)
    for point in places[1:]:
        yield Shape(disc(point, CELL_RADIUS, LILAC, PURPLE, 0.06), point, 1)
    for point in places:
        between = point * cmath.rect(1, math.pi / len(places))
        yield _arrow(between, cmath.phase(between) + math.pi / 2)
    yield from _entrance(places[0])


def _is_long(road: list[complex]) -> bool:
    return sum(abs(there - here) for here, there in pairwise(road)) > 2.2


def loop_of(layout: Layout, here: int, there: int) -> str | None:
    """The name of the loop that a step belongs to, or None for the light path.

    A step belongs to the loop that it enters, unless it is the last step of another loop.
    """
    cell, onward = layout.board.cells[here], layout.board.cells[there]
    return cell.loop if there == cell.successors[0] else onward.loop


def _light_cell(point: complex, label: str, is_fork: bool) -> list[Shape | Label]:
    fill = YELLOW if is_fork else LIGHT_CELLS[int(label) % len(LIGHT_CELLS)]
    svg = disc(point, CELL_RADIUS, fill, ORANGE if is_fork else "#d9a53a", 0.04)
    return [Shape(svg, point, 1), Label(label, point, 0.46, INK)]


def _dark_cell(
    point: complex, label: str, dotted: bool, road: str, colour: str
) -> list[Shape | Label]:
    svg = disc(point, CELL_RADIUS, colour, road, 0.07) + (
        disc(point, 0.34, CREAM) if dotted else ""
    )
    return [Shape(svg, point, 1), Label(label, point, 0.38, colour if dotted else WHITE, 0.62)]


def _start(point: complex) -> list[Shape | Label]:
    return [
        Shape(disc(point, START_RADIUS, WHITE, GREEN, 0.12), point, 1),
        Label(START_WORDS[0], point - 0.2j, 0.36, INK, 1.4),
        Label(START_WORDS[1], point + 0.2j, 0.36, INK, 1.4),
    ]


def _entrance(point: complex) -> list[Shape]:
    return [Shape(disc(point, CELL_RADIUS + 0.08, RED) + placed("star", point, 0.8), point, 1)]


def _signposts(road: list[complex], destination: str | None) -> Iterator[Shape | Label]:
    """Draws arrows along a long road, and the label of its destination if one is given.

    A long road from one path to another may pass under other roads, so it needs the label.
    """
    for index in range(2, len(road) - 2):
        if destination and index % 4 == 3:
            yield Label(destination, road[index], 0.26, INK, ROAD_WIDTH * 0.8)
        elif index % 2 == 0:
            yield _arrow(road[index], cmath.phase(road[index + 1] - road[index - 1]))


def _arrow(point: complex, angle: float) -> Shape:
    head = [
        0.15,
        -0.11 + 0.12j,
        -0.03,
        -0.11 - 0.12j,
        0.15,
    ]  # notched: a triangle points three ways
    corners = [point + corner * cmath.rect(1, angle) for corner in head]
    return Shape(path(corners, INK, 0.02, WHITE), point, 1)


# A pair's colour never stands alone: its figure or its face is always with it.
PAIRS = {Pair.LION: ORANGE, Pair.STRONGMAN: RED, Pair.ACROBAT: BLUE, Pair.JUGGLER: GREEN}
