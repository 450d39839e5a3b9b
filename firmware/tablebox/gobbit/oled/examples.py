"""Гоббит's rules shown by example: a new back, or a page of the lesson."""

from PIL import Image

from tablebox.gobbit.cards import Colour, Face
from tablebox.gobbit.hunting import WHEEL
from tablebox.gobbit.oled.cards import SIZE, card_image, terrain
from tablebox.gobbit.views.examples import Example, LessonPage, NewBack, symbol_of
from tablebox.render.oled.canvas import (
    HEIGHT,
    RIM,
    WIDTH,
    Canvas,
    Icon,
    draw,
    highlighted,
    row,
    signs_of,
)
from tablebox.render.pixels.sprites import icon, turned
from tablebox.seats import FAR, NEAR


@draw.register
def _draw_back(view: NewBack, canvas: Canvas) -> None:
    canvas.put(_example(view.example) if view.example else _wheel(), WIDTH // 2, 28)
    canvas.put(highlighted(canvas.line([Icon(symbol_of(view.back)), view.title])), WIDTH // 2, 5)
    canvas.put(canvas.paragraph(view.caption, WIDTH, 2), WIDTH // 2, HEIGHT - 9)


@draw.register
def _draw_lesson(view: LessonPage, canvas: Canvas) -> None:
    page = Canvas(canvas.language)
    page.put(_example(view.example), WIDTH // 2, SIZE // 2 + 3)
    page.put(canvas.paragraph(view.caption, WIDTH - 2 * RIM, 2), WIDTH // 2, 45)
    # A page is too wide to turn sideways, but it can face the far seat.
    canvas.paste(turned(page.image, FAR if view.seat == FAR else NEAR), 0, 0)
    canvas.sign(signs_of(view))


def _example(parts: Example) -> Image.Image:
    images = (card_image(part) if isinstance(part, Face) else icon(part, 2) for part in parts)
    return row(*images, gap=3)


def _wheel() -> Image.Image:
    second = WHEEL[Colour.BLUE]
    blue, arrow = terrain(Colour.BLUE), icon("right")
    rest = terrain(second), arrow, terrain(WHEEL[second])
    return row(blue, arrow, *rest, arrow, blue.crop((0, 0, 8, SIZE)))
