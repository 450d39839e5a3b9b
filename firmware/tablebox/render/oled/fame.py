"""The podium, a person's page, and what is said of her at the evening's end."""

from PIL import Image, ImageChops

from tablebox.render.oled.canvas import (
    HEIGHT,
    RIM,
    WIDTH,
    Canvas,
    column,
    draw,
    gestures_of,
    row,
    signs_of,
)
from tablebox.render.oled.common import number_menu
from tablebox.render.pixels.sprites import icon
from tablebox.views.fame import PersonPage, Podium, StickerPage, Tribute
from tablebox.words.text import Text

STEP_WIDTH, LOWEST_STEP, RISE = 18, 17, 6
FLOOR = HEIGHT - RIM - 1
STICKERS_IN_VIEW = 6


@draw.register
def _draw_podium(view: Podium, canvas: Canvas) -> None:
    left = WIDTH - RIM + 3 - len(view.places) * (STEP_WIDTH + 1)
    heading = canvas.large_paragraph(view.title, left - RIM + 2, 2)
    canvas.put(column(heading, canvas.line([Text("wins")])), (left + RIM) // 2 - 2, HEIGHT // 2)
    for index, place in enumerate(view.places):
        step = Image.new("1", (STEP_WIDTH, LOWEST_STEP + RISE * view.height_of(place)), 255)
        wins = canvas.large([place.wins], STEP_WIDTH - 2)
        step.paste(ImageChops.invert(wins), ((STEP_WIDTH - wins.width) // 2, 1))
        both = column(icon(place.badge, 2), step, gap=1)
        canvas.paste(both, left + index * (STEP_WIDTH + 1), FLOOR - both.height)
    canvas.sign(signs_of(view), upright=True)
    canvas.footnote(gestures_of(view))
    number_menu(canvas, view.menu)


@draw.register
def _draw_person(view: PersonPage, canvas: Canvas) -> None:
    """Draws who she is, her wins or else her games, and her latest stickers."""
    name = canvas.large_paragraph(canvas.name(view.title, view.badge), 74, 1)
    words = column(name, canvas.large([view.facts[bool(view.wins)]], 0), gap=1)
    stickers = row(*(icon(each, 2) for each in view.stickers[-STICKERS_IN_VIEW:]))
    page = column(row(icon(view.badge, 2), words, gap=6), stickers, gap=1)
    canvas.put(page, WIDTH // 2, HEIGHT // 2 - 1)
    canvas.sign(signs_of(view), upright=True)
    number_menu(canvas, view.menu)


@draw.register
def _draw_sticker(view: StickerPage, canvas: Canvas) -> None:
    words = column(canvas.large_paragraph(view.title, 72, 2), canvas.line([view.remark]))
    canvas.put(row(icon(view.picture, 4), words, gap=4), WIDTH // 2, HEIGHT // 2)
    canvas.sign(signs_of(view), upright=True)
    number_menu(canvas, view.menu)


@draw.register
def _draw_tribute(view: Tribute, canvas: Canvas) -> None:
    pictures = row(icon(view.badge, 4), icon(view.picture, 4), gap=10)
    page = column(pictures, canvas.large_paragraph(view.words, WIDTH, 1), gap=3)
    canvas.put(page, WIDTH // 2, HEIGHT // 2 - 4)
    canvas.footnote(gestures_of(view), [Text("tonight's recap")])
