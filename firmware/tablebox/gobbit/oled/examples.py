"""Гоббит's rules shown by example: a new back, or the cards on a page."""

from PIL import Image

from tablebox.gobbit.cards import Colour, Face
from tablebox.gobbit.hunting import WHEEL
from tablebox.gobbit.oled.cards import SIZE, card_image, terrain
from tablebox.gobbit.views.examples import NewBack, symbol_of
from tablebox.render.oled.canvas import (
    HEIGHT,
    WIDTH,
    Canvas,
    Icon,
    draw,
    highlighted,
    part_image,
    row,
)
from tablebox.render.pixels.sprites import icon


@draw.register
def _draw_back(view: NewBack, canvas: Canvas) -> None:
    example = row(*map(part_image, view.example), gap=3) if view.example else _wheel()
    canvas.put(example, WIDTH // 2, 28)
    canvas.put(highlighted(canvas.line([Icon(symbol_of(view.back)), view.title])), WIDTH // 2, 5)
    canvas.put(canvas.paragraph(view.caption, WIDTH, 2), WIDTH // 2, HEIGHT - 9)


part_image.register(Face, card_image)


def _wheel() -> Image.Image:
    second = WHEEL[Colour.BLUE]
    blue, arrow = terrain(Colour.BLUE), icon("right")
    rest = terrain(second), arrow, terrain(WHEEL[second])
    return row(blue, arrow, *rest, arrow, blue.crop((0, 0, 8, SIZE)))
