"""Chooses how near Full mode's picture goes, and to what. No sign may cover what it is about."""

from collections.abc import Sequence
from itertools import product

from pygame import FRect

from tablebox.circus.colour.board import FROM_AFAR, BoardGround, Plan, ground_of
from tablebox.render.colour.canvas import Canvas

CLOSE, FARTHER = 12, 8  # pitches. The second is for ways that lie far apart
FIGURE = 17  # its size, from near
SMALLEST_FIGURE = 9
SHIFTS = sorted((3 * complex(*step) for step in product(range(-12, 13), repeat=2)), key=abs)


def figure_size(ground: BoardGround) -> float:
    return FIGURE if ground.pitch == CLOSE else 13 if ground.pitch == FARTHER else SMALLEST_FIGURE


def look_at(canvas: Canvas, plan: Plan, point: complex, pitch: float = CLOSE) -> BoardGround:
    """Points the camera at `point`, which is in the layout's units, and sets the zoom."""
    ground = ground_of(plan, pitch, canvas.pixels)
    canvas.backdrop, canvas.camera = ground, point * pitch
    return ground


def fit(
    canvas: Canvas, plan: Plan, cells: Sequence[int], pitch: float, room: FRect
) -> BoardGround | None:
    """Points the camera so that a figure on each of `cells` is inside `room`, if they fit."""
    ground = look_at(canvas, plan, 0, pitch)
    first, *others = (figure_box(ground, cell) for cell in cells)
    whole = first.unionall(others)
    canvas.camera = complex(*whole.center) - complex(*room.center)
    return ground if whole.width <= room.width and whole.height <= room.height else None


def fit_all(canvas: Canvas, plan: Plan, room: FRect) -> BoardGround:
    """Points the camera so that the whole board, with figures on it, is inside `room`."""
    pitch = min(plan.pitch_within(complex(*room.size) - SMALLEST_FIGURE * (0.7 + 1.1j)), FROM_AFAR)
    ground = look_at(canvas, plan, plan.middle, pitch)
    canvas.camera -= complex(*room.center) + 0.25j * SMALLEST_FIGURE
    return ground


def go_close(
    canvas: Canvas, plan: Plan, about: Sequence[int], cells: Sequence[int]
) -> BoardGround | None:
    """Zooms in on the middle of the cells in `about`.

    The camera then moves as little as it can, so that a figure on each of `cells` is in view and
    under no sign. Returns None if that is not possible.
    """
    points = [plan.layout.points[cell] for cell in about]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    middle = complex(min(xs) + max(xs), min(ys) + max(ys) - 0.6) / 2
    ground = look_at(canvas, plan, middle)
    boxes = [figure_box(ground, cell) for cell in cells]
    return ground if _shift_to_clear(canvas, boxes) else None


def figure_box(ground: BoardGround, cell: int) -> FRect:
    size = figure_size(ground)
    return box_at(ground.at(cell) - 0.25j * size, size * (0.7 + 1.1j))


def signs_on_ground(canvas: Canvas) -> list[FRect]:
    """The rectangle of ground that each sign covers, at the camera's current position."""
    return [
        box_at(sprite.centre + canvas.camera, canvas.extent(sprite.image))
        for sprite in canvas.sprites
        if sprite.is_sign
    ]


def in_view(canvas: Canvas) -> FRect:
    return box_at(canvas.camera, 2 * canvas.half)


def _shift_to_clear(canvas: Canvas, boxes: list[FRect]) -> bool:
    """Moves the camera as little as it can to have every box in view and under no sign.

    Returns False if it finds no such position.
    """
    whole, safe, signs = boxes[0].unionall(boxes), in_view(canvas), signs_on_ground(canvas)
    for shift in SHIFTS:
        by = shift.real, shift.imag
        if safe.move(by).contains(whole) and all(s.move(by).collidelist(boxes) < 0 for s in signs):
            canvas.camera += shift
            return True
    return False


def box_at(centre: complex, size: complex) -> FRect:
    corner = centre - size / 2
    return FRect(corner.real, corner.imag, size.real, size.imag)
