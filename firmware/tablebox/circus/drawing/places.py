"""The country round a board on a screen: woods, the fairground, and a place for each dark loop.

Each square of it is worked out alone, so a large board costs no more than the part that is seen.
"""

import math
import random
from collections import defaultdict
from functools import cache
from itertools import cycle, product
from typing import NamedTuple

from tablebox.circus.board import START
from tablebox.circus.drawing.board import START_RADIUS, Label, Shape, loop_of
from tablebox.circus.drawing.layout import Layout
from tablebox.render.vector.drawings import disc, path, placed

MEADOW = "#27596a"
LOOP_REACH = 1.55  # of a loop's own ground, to each side of its road
FAIR_REACH = 2.3  # of the fairground, beyond the ring
LARGEST = 2.1
SPACING = 2  # squares of road points. Nothing further than this from a spot matters to it

Thing = tuple[str, str]  # a drawing and its tint


class Place(NamedTuple):
    """A colour for the ground, and what stands on it where there is much room, and little."""

    ground: str
    large: tuple[Thing, ...]
    small: tuple[Thing, ...]


WOODS = Place(
    MEADOW,
    (("spruce", "#1b5560"), ("spruce", "#17485c"), ("spruce", "#1b5560"), ("oak", "#1d5f5c")),
    (("tuft", "#3c7f80"), ("tuft", "#3c7f80"), ("daisies", "none")),
)
FAIR = Place(
    "#8f7a5c",
    (("wagon", "#2f80d8"), ("balloons", "none"), ("lantern", "none"), ("wagon", "#e0403f")),
    (("lantern", "none"), ("balloons", "none")),
)
# In the order of the loops' colours in `board.py`.
LOOPS = (
    Place("#34468f", (("crystals", "none"), ("boulder", "#7387cf")), (("sparkle", "#c4e6ff"),)),
    Place("#4d2d6e", (("toadstool", "none"),), (("glowworms", "#f7a8ff"), ("toadstool", "none"))),
    Place("#1f7396", (("reeds", "none"), ("lily", "none")), (("lily", "none"),)),
    Place("#5e2c4c", (("tower", "none"), ("bat", "none")), (("bat", "none"),)),
    Place("#42592c", (("pumpkin", "none"), ("fence", "none")), (("tuft", "#7fa25a"),)),
    Place("#57402f", (("hollow-tree", "none"), ("campfire", "none")), (("glowworms", "#ffe27a"),)),
)


class Country:
    """The ground and the scenery of one layout, in its units."""

    def __init__(self, layout: Layout) -> None:
        board, self._layout = layout.board, layout
        places = dict(zip((loop.name for loop in board.dark), cycle(LOOPS)))
        fair = layout.ring_radius + FAIR_REACH
        self.grounds: list[Shape] = []
        self._roads: defaultdict[complex, list[tuple[complex, Place]]] = defaultdict(list)
        for (here, there), road in layout.roads.items():
            place = places.get(loop_of(layout, here, there) or "", WOODS)
            for point in road:
                self._roads[_square(point, SPACING)].append((point, place))
            if place is not WOODS:
                reach = max(abs(point - road[0]) for point in road) + LOOP_REACH
                self.grounds.append(Shape(path(road, place.ground, 2 * LOOP_REACH), road[0], reach))
        self.grounds.append(
            Shape(disc(0, fair, "#5b6a62") + disc(0, fair - 0.4, FAIR.ground), 0, fair)
        )
        self._thing_at = cache(self._make_thing)

    def things_in(self, corner: complex, opposite: complex, is_far: bool) -> list[str]:
        """The scenery between two corners, as SVG, listed from back to front.

        With `is_far` there are fewer trees, since dense woods look blurred from far away.
        """
        across = range(math.floor(corner.real - LARGEST), math.ceil(opposite.real + LARGEST / 2))
        down = range(math.floor(corner.imag - LARGEST), math.ceil(opposite.imag + LARGEST / 2))
        things = filter(None, (self._thing_at(x, y, is_far) for x, y in product(across, down)))
        return [
            thing.svg
            for thing in sorted(things, key=lambda thing: thing.centre.imag + thing.radius)
            if touches(thing, corner, opposite)
        ]

    def _make_thing(self, x: int, y: int, is_far: bool) -> Shape | None:
        luck = random.Random(x * 7919 + y)
        if is_far and (x + y) % 2:
            return None
        spots = [complex(x + luck.uniform(0.1, 0.9), y + luck.uniform(0.1, 0.9)) for _ in range(3)]
        room, place, spot = max(((*self._look_round(s), s) for s in spots), key=lambda at: at[0])
        is_large = room > 0.42 and ((x + y) % 2 == 0 or (place is WOODS and luck.random() < 0.3))
        if room < 0.2 or (not is_large and luck.random() < 0.5):
            return None
        if is_far and place is WOODS and luck.random() < 0.6:
            return None
        largest = LARGEST * luck.uniform(0.75, 1) if place is WOODS else 1.25
        size = min(2.2 * room, largest if is_large else 0.45)
        name, tint = luck.choice(place.large if is_large else place.small)
        return Shape(placed(name, spot, size, tint), spot, size / 2)

    def _look_round(self, spot: complex) -> tuple[float, Place]:
        """The distance from `spot` to the nearest road, ring or start, and its `Place`."""
        layout, square = self._layout, _square(spot, SPACING)
        near = [
            (abs(point - spot), place)
            for x, y in product((-1, 0, 1), repeat=2)
            for point, place in self._roads.get(square + complex(x, y), ())
        ]
        to_ring = abs(spot) - layout.ring_radius
        to_start = abs(spot - layout.points[START]) - START_RADIUS
        room = min(to_ring - 0.55, to_start, *(distance - 0.5 for distance, _ in near))
        if to_ring < FAIR_REACH - 0.4:
            return room, FAIR
        on_loops = (each for each in near if each[1] is not WOODS and each[0] < LOOP_REACH)
        return room, min(on_loops, key=lambda each: each[0], default=(0, WOODS))[1]


def touches(shape: Shape | Label, corner: complex, opposite: complex) -> bool:
    (x, y), reach = (shape.centre.real, shape.centre.imag), shape.radius
    is_across = corner.real - reach < x < opposite.real + reach
    return is_across and corner.imag - reach < y < opposite.imag + reach


def _square(point: complex, side: float) -> complex:
    return complex(point.real // side, point.imag // side)
