"""Where each cell of a circus board goes. The unit is the least distance between two cells.

Every cell has a fixed offset from the spiral, and slides outwards along it until it touches
nothing. So cells never overlap, whatever the loops do; at worst a road passes under another.
"""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import product

from tablebox.circus.board import START, Board
from tablebox.circus.drawing.spiral import Spiral
from tablebox.circus.paths import DarkLoop

ARCH = (1.0, 1.9, 2.45, 2.6)  # the offsets of a loop's first cells, and of its last in reverse
INNER_DEPTH = 1.9
LANE_WIDTH = 1.5
START_ROOM = 1.45  # the start is larger than other cells: everybody stands on it
NUDGE = 0.04


class Layout:
    """A point for every cell of a board, round a tent that stands at 0."""

    def __init__(self, board: Board, straight: float) -> None:
        self.board = board
        self.ring_radius = max(2.0, 0.55 / math.sin(math.pi / board.ring))
        self.ring = [
            cmath.rect(self.ring_radius, math.tau * place / board.ring)
            for place in range(board.ring)
        ]
        self._offsets = _offsets(board)
        gap = max(*self._offsets, self.ring_radius + 0.3) - min(self._offsets) + LANE_WIDTH
        self._spiral = Spiral(self.ring_radius, straight, gap)
        self._distances = [0.0] * len(board.cells)
        self.points = [self.ring[0]] * len(board.cells)
        self._squares: defaultdict[tuple[int, int], set[int]] = defaultdict(set)

        self._put(board.entrance, 0.0)
        for cell in reversed(range(board.entrance)):
            self._pack(cell)
        for run in self._runs():
            self._spread(run)

    @cached_property
    def roads(self) -> dict[tuple[int, int], list[complex]]:
        """The points along every road, keyed by the two cells that the road joins."""
        cells = enumerate(self.board.cells)
        return {(n, to): self._road(n, to) for n, cell in cells for to in cell.successors}

    def _road(self, cell: int, successor: int) -> list[complex]:
        """The points along the road from a cell to the next. A long road follows the spiral."""
        start, end = self._distances[cell], self._distances[successor]
        near, far = self._offsets[cell], self._offsets[successor]
        pieces = 2 * math.ceil(max(start - end, abs(near - far), 1))
        lane_change = 2 * math.ceil(max(abs(near - far), 1))
        inner, outer = sorted((near, far), key=abs)
        points = []
        for piece in range(pieces + 1):
            # A long road changes lane at its inner end, and so keeps clear of the light path.
            from_inner_end = piece if inner == near else pieces - piece
            offset = inner + (outer - inner) * min(1, from_inner_end / lane_change)
            points.append(self._spiral.point(start + (end - start) * piece / pieces, offset))
        return points

    def bounds(self) -> tuple[complex, complex]:
        """The top left and bottom right corners of all that is drawn."""
        discs = [(0j, self.ring_radius + 0.6), (self.points[START], 1.0)]
        discs += [(point, 0.6) for point in self.points]
        reach = [centre + radius * way for centre, radius in discs for way in (1 + 1j, -1 - 1j)]
        reach += [point for road in self.roads.values() for point in road]
        xs, ys = [point.real for point in reach], [point.imag for point in reach]
        return complex(min(xs), min(ys)), complex(max(xs), max(ys))

    def _pack(self, cell: int) -> None:
        distance = max(self._distances[other] for other in self.board.cells[cell].successors)
        while not self._fits(cell, distance):
            distance += NUDGE
        self._put(cell, distance)

    def _runs(self) -> Iterator[list[int]]:
        """Yields each run of cells between one junction and the next, in walking order."""
        cells = self.board.cells
        plain = [len(cell.predecessors) == len(cell.successors) == 1 for cell in cells]
        for junction in (cell for number, cell in enumerate(cells) if not plain[number]):
            for cell in junction.successors:
                run = []
                while plain[cell]:
                    run.append(cell)
                    cell = cells[cell].successors[0]
                if run:
                    yield run

    def _spread(self, run: list[int]) -> None:
        """Spaces out the cells of a run evenly.

        `_pack` leaves all of a run's spare room in one gap, next to its fork.
        """
        fork = self.board.cells[run[0]].predecessors[0]
        sideways = min(1, abs(self._offsets[fork] - self._offsets[run[0]]))
        slack = self._distances[fork] - self._distances[run[0]] - math.sqrt(1 - sideways**2)
        for index, cell in enumerate(run):
            shift = slack * (len(run) - index) / (len(run) + 1)
            limit = self._distances[self.board.cells[cell].predecessors[0]]
            distance = min(self._distances[cell] + shift, limit)
            while distance > self._distances[cell] and not self._fits(cell, distance):
                distance -= NUDGE
            self._put(cell, max(distance, self._distances[cell]))

    def _fits(self, cell: int, distance: float) -> bool:
        point = self._spiral.point(distance, self._offsets[cell])
        column, row = _square(point)
        return abs(point) > self.ring_radius + 0.95 and all(
            abs(point - self.points[other]) >= (START_ROOM if START in (cell, other) else 0.99)
            for square in product((column - 1, column, column + 1), (row - 1, row, row + 1))
            for other in self._squares[square]
            if other != cell
        )

    def _put(self, cell: int, distance: float) -> None:
        self._squares[_square(self.points[cell])].discard(cell)
        self._distances[cell] = distance
        self.points[cell] = self._spiral.point(distance, self._offsets[cell])
        self._squares[_square(self.points[cell])].add(cell)


def _square(point: complex) -> tuple[int, int]:
    """The column and row of the grid square that holds `point`.

    Cells are stored by square, so that only the distances to nearby cells are measured.
    """
    return math.floor(point.real / START_ROOM), math.floor(point.imag / START_ROOM)


def _offsets(board: Board) -> list[float]:
    """How far each cell lies to the side of the spiral, where positive is outwards.

    Loops curve outwards, each lane further out than the one before. A loop in the second lane goes
    on the inside if it can, so that roads do not cross.
    """
    numbers = {cell.label: number for number, cell in enumerate(board.cells)}
    junctions = {end for loop in board.dark for end in (loop.route[0], loop.route[-1])}

    def lane(loop: DarkLoop) -> int:
        return board.cells[numbers[loop.label(1)]].lane

    def on_light_path(loop: DarkLoop) -> bool:
        return loop.route[0].isdecimal() and loop.route[-1].isdecimal()

    inside = [
        loop
        for loop in board.dark
        if lane(loop) == 2 and on_light_path(loop) and junctions.isdisjoint(loop.labels)
    ]
    outer_lanes = sorted({lane(loop) for loop in board.dark if loop not in inside})

    offsets = [0.0] * len(board.cells)
    for loop in board.dark:
        for index, label in enumerate(loop.labels):
            arch = ARCH[min(index, loop.cells - 1 - index, len(ARCH) - 1)]
            if loop in inside:
                offset = -min(arch, INNER_DEPTH)
            elif lane(loop) == 1 and on_light_path(loop):
                offset = arch
            else:
                offset = ARCH[-1] + LANE_WIDTH * outer_lanes.index(lane(loop))
            offsets[numbers[label]] = offset
    return offsets
