"""Chooses how near Full mode's picture goes, and to what."""

from collections.abc import Sequence

from pygame import FRect

from tablebox.circus.colour.board import FROM_AFAR, BoardGround, Plan, ground_of
from tablebox.render.colour.canvas import Canvas

CLOSE, FARTHER = 12, 8  # pitches. The second is for ways that lie far apart
FIGURE = 17  # its size, from near
SMALLEST_FIGURE = 9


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
    canvas: Canvas, plan: Plan, about: Sequence[int], boxes: Sequence[FRect], room: FRect
) -> bool:
    """Points the camera at the cells in `about`, or as near as keeps `boxes` in `room`.

    Returns False if they do not fit.
    """
    points = [plan.layout.points[cell] for cell in about]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    look_at(canvas, plan, complex(min(xs) + max(xs), min(ys) + max(ys) - 0.6) / 2)
    return keep_in(canvas, boxes[0].unionall(boxes), room)


def keep_in(canvas: Canvas, whole: FRect, room: FRect) -> bool:
    """Moves the camera as little as it can to have that ground in `room`, and says if it fits."""
    seen = whole.move(-canvas.camera.real, -canvas.camera.imag)
    canvas.camera += complex(*seen.center) - complex(*seen.clamp(room).center)
    return whole.width <= room.width and whole.height <= room.height


def figure_box(ground: BoardGround, cell: int) -> FRect:
    size = figure_size(ground)
    return box_at(ground.at(cell) - 0.25j * size, size * (0.7 + 1.1j))


def in_view(canvas: Canvas) -> FRect:
    return box_at(canvas.camera, 2 * canvas.half)


def box_at(centre: complex, size: complex) -> FRect:
    corner = centre - size / 2
    return FRect(corner.real, corner.imag, size.real, size.imag)
