"""Any circus board as the ground of a colour screen, from near or from far."""

from functools import cached_property, lru_cache

from pygame import Rect, Surface

from tablebox.circus.board import Board
from tablebox.circus.drawing.board import START_WORDS, Label, Shape, draw_board
from tablebox.circus.drawing.layout import Layout
from tablebox.circus.drawing.places import MEADOW, Country, touches
from tablebox.render.colour import images
from tablebox.render.colour.ground import Ground

TILE = 36, 10  # in the canvas's units. Long rows are the quickest to copy
SMALLEST_LABEL = 7  # pixels
FROM_AFAR = 7  # the largest pitch of a whole board
SMALLEST_SCENERY = 2.5  # the pitch below which it would be only specks


class Plan:
    """All that is drawn of a board, at any size. Its unit is the layout's."""

    def __init__(self, board: Board, is_wide: bool) -> None:
        self.layout = Layout(board, straight=min(20, board.light / 6) if is_wide else 6)
        self.corner, self.opposite = self.layout.bounds()
        self.middle = (self.corner + self.opposite) / 2

    @cached_property
    def country(self) -> Country:
        return Country(self.layout)

    @cached_property
    def marks(self) -> list[Shape | Label]:
        """What is drawn on the paper board, less the start's words, where figures stand."""
        marks = draw_board(self.layout)
        return [m for m in marks if not (isinstance(m, Label) and m.text in START_WORDS)]

    def pitch_within(self, room: complex) -> float:
        extent = self.opposite - self.corner
        return min(room.real / extent.real, room.imag / extent.imag)


class BoardGround(Ground):
    """A board with its cells `pitch` apart, and the tent at 0. Its points are the canvas's."""

    def __init__(self, plan: Plan, pitch: float, pixels: tuple[int, int]) -> None:
        width, height = (side * min(pixels) // 100 for side in TILE)
        # Where rows are a multiple of 16 bytes, SDL writes past the processor's cache: far slower.
        super().__init__(pixels, (width | 1, height), MEADOW)
        self.plan, self.pitch, self._scale = plan, pitch, pitch * min(pixels) / 100

    def at(self, cell: int) -> complex:
        return self.plan.layout.points[cell] * self.pitch

    def road(self, cell: int, successor: int) -> list[complex]:
        return [point * self.pitch for point in self.plan.layout.roads[cell, successor]]

    def draw(self, area: Rect) -> Surface:
        plan, scale = self.plan, self._scale
        corner = (complex(*area.topleft) - complex(*self.pixels) / 2) / scale
        bounds = corner, corner + complex(*area.size) / scale
        svg = [shape.svg for shape in plan.country.grounds if touches(shape, *bounds)]
        if self.pitch >= SMALLEST_SCENERY:
            svg += plan.country.things_in(*bounds, is_far=self.pitch <= FROM_AFAR)
        marks = [mark for mark in plan.marks if touches(mark, *bounds)]
        svg += [mark.svg for mark in marks if isinstance(mark, Shape)]
        image = self.paint("".join(svg), area, scale)
        for label in (mark for mark in marks if isinstance(mark, Label)):
            if (size := round(label.size * scale)) >= SMALLEST_LABEL:
                fitted = images.fit_text(label.text, size, round(label.width * scale * 1.1), 1)
                letters = images.lettering(*fitted, label.colour)
                centre = label.centre * scale + complex(*self.pixels) / 2
                place = letters.get_rect(center=(round(centre.real), round(centre.imag)))
                image.blit(letters, place.move(-area.x, -area.y))
        return image


plan_of = lru_cache(maxsize=3)(Plan)
ground_of = lru_cache(maxsize=9)(BoardGround)
