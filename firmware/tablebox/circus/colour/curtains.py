"""The curtains round Full mode's picture. The signs hang on them, so none lies over the board."""

from pygame import FRect, Rect

from tablebox.circus.colour.camera import box_at
from tablebox.render.colour import groups
from tablebox.render.colour.canvas import Canvas
from tablebox.render.vector.palette import NIGHT, SAND

CURTAIN, FOLD = "#7a1f3d", "#641832"
FOLD_WIDTH, BRAID = 4, 0.7


def depth(canvas: Canvas) -> complex:
    """How far the curtains reach into the safe area, at the sides and at the top and bottom."""
    return 28 + 11.5j if canvas.is_wide else 13 + 21j


def opening(canvas: Canvas) -> FRect:
    """The part of the picture that is the board's."""
    return box_at(0, 2 * (canvas.half - depth(canvas)))


def draw(canvas: Canvas) -> None:
    inner, outer = canvas.half - depth(canvas), canvas.size / 2 + (1 + 1j)

    def fill(colour: str, corner: complex, opposite: complex) -> None:
        size = opposite - corner
        pixels = canvas.px(abs(size.real)) + 1, canvas.px(abs(size.imag)) + 1
        canvas.put(groups.filled(*pixels, colour), (corner + opposite) / 2)

    for side in (-1, 1):
        fill(NIGHT, complex(-inner.real, side * inner.imag), complex(inner.real, side * outer.imag))
    for side in (-1, 1):
        top, bottom = side * inner.real - 1j * outer.imag, side * inner.real + 1j * outer.imag
        fill(CURTAIN, top, complex(side * outer.real, outer.imag))
        for x in range(FOLD_WIDTH, int(outer.real - inner.real), 2 * FOLD_WIDTH):
            fill(FOLD, top + side * x, bottom + side * (x + FOLD_WIDTH))
        fill(SAND, top, bottom + side * BRAID)
    # Two pixels more on each side, so that no rounding leaves a gap beside a curtain.
    size = canvas.px(2 * inner.real) + 4, canvas.px(2 * inner.imag) + 4
    canvas.opening = Rect((0, 0), size).move_to(center=canvas.opening.center)
