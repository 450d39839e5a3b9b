"""Finds the room that a board's paths leave for decoration."""

import random
from collections.abc import Iterator

from tablebox.circus.board import START
from tablebox.circus.drawing.board import START_RADIUS
from tablebox.circus.drawing.layout import Layout

TRIES_PER_AREA = 2.0
MAX_TRIES = 1500
LARGEST, SMALLEST = 2.0, 0.25
ELBOW_ROOM = 0.9


def free_discs(
    layout: Layout, corner: complex, opposite: complex
) -> Iterator[tuple[complex, float]]:
    """Yields the centre and radius of each empty disc that it finds between two corners.

    The disc with the most room comes first. No disc touches another.
    """
    cells, size = layout.board.cells, opposite - corner
    taken = [(0j, layout.ring_radius + 0.6), (layout.points[START], START_RADIUS + 0.1)]
    taken += [(point, 0.5) for road in layout.roads.values() for point in road]

    def room_at(spot: complex) -> float:
        near, far = spot - corner, opposite - spot
        to_edge = min(near.real, near.imag, far.real, far.imag)
        return min(to_edge, min(abs(spot - centre) - radius for centre, radius in taken)) - 0.12

    luck, tries = random.Random(len(cells)), int(size.real * size.imag * TRIES_PER_AREA)
    spots = (
        corner + complex(luck.random() * size.real, luck.random() * size.imag)
        for _ in range(min(tries, MAX_TRIES))
    )
    rooms, largest = {spot: room_at(spot) for spot in spots}, LARGEST
    while rooms := {spot: room for spot, room in rooms.items() if room > SMALLEST}:
        spot = max(rooms, key=rooms.__getitem__)
        radius, largest = min(rooms[spot], largest), LARGEST / 2  # only the first is so large
        yield spot, radius
        clear = radius + ELBOW_ROOM
        rooms = {other: min(room, abs(other - spot) - clear) for other, room in rooms.items()}
