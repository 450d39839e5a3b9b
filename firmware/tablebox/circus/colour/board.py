"""Any circus board, fitted to the screen and drawn by moonlight."""

from functools import lru_cache
from itertools import cycle

from pygame import Surface

from tablebox.circus.board import Board
from tablebox.circus.drawing.board import Label, Shape, draw_board
from tablebox.circus.drawing.layout import Layout
from tablebox.circus.drawing.scenery import free_discs
from tablebox.render.colour import cache, images
from tablebox.render.colour.backdrops import NIGHT_GROUND, NIGHT_TREES, paint, size_of
from tablebox.render.colour.canvas import SAFE, WIDE
from tablebox.render.vector.drawings import placed
from tablebox.render.vector.palette import CREAM

STRAIGHTS = (6, 8, 12, 16, 20)  # the shapes of spiral to try
MANY_CELLS = 300  # beyond which every shape comes out much the same
LARGEST_PITCH = 11
SMALLEST_LABEL = 7  # pixels


class FittedBoard:
    """A board's layout, scaled to a screen. Its points are in the canvas's units."""

    def __init__(self, board: Board, pixels: tuple[int, int]) -> None:
        size = size_of(pixels)
        room = size * SAFE - complex(36 if size.real >= WIDE else 22, 21)  # the seats have the rest

        def pitch(layout: Layout) -> float:
            corner, opposite = layout.bounds()
            extent = opposite - corner
            return min(room.real / extent.real, room.imag / extent.imag, LARGEST_PITCH)

        straights = STRAIGHTS if len(board.cells) <= MANY_CELLS else STRAIGHTS[-1:]
        self.layout = max((Layout(board, straight) for straight in straights), key=pitch)
        self.pitch = pitch(self.layout)
        self.tent = -sum(self.layout.bounds()) / 2 * self.pitch

    def at(self, cell: int) -> complex:
        return self.tent + self.layout.points[cell] * self.pitch

    def road(self, cell: int, successor: int) -> list[complex]:
        return [self.tent + point * self.pitch for point in self.layout.road(cell, successor)]


fit_board = lru_cache(maxsize=2)(FittedBoard)


@cache.backdrops
def board_backdrop(fitted: FittedBoard, pixels: tuple[int, int]) -> Surface:
    half, unit, pitch = size_of(pixels) / 2, min(pixels) / 100, fitted.pitch
    corner, opposite = (-half - fitted.tent) / pitch, (half - fitted.tent) / pitch
    svg, trees = "", cycle((NIGHT_TREES, "#1c3560", NIGHT_TREES))
    moon = (complex(half.real * 0.45, 9 - half.imag) - fitted.tent) / pitch
    for spot, radius in free_discs(fitted.layout, corner, opposite):
        if radius > 0.8:
            svg += placed("fir", spot, 2.3 * radius, next(trees))
        else:
            svg += placed("sparkle", spot, min(0.5, 2 * radius), CREAM)
    svg += placed("full-moon", moon, 22 / pitch)
    marks = draw_board(fitted.layout)
    svg += "".join(mark.svg for mark in marks if isinstance(mark, Shape))
    fit = f"translate({fitted.tent.real} {fitted.tent.imag}) scale({pitch})"
    image = paint(f'<g transform="{fit}">{svg}</g>', pixels, NIGHT_GROUND)
    for label in (mark for mark in marks if isinstance(mark, Label)):
        if (size := round(label.size * pitch * unit * 1.15)) >= SMALLEST_LABEL:
            lines, size = images.fit_text(
                label.text, size, round(label.width * pitch * unit * 1.2), 1
            )
            letters = images.lettering(lines, size, label.colour)
            centre = (half + fitted.tent + label.centre * pitch) * unit
            image.blit(letters, letters.get_rect(center=(round(centre.real), round(centre.imag))))
    return image
