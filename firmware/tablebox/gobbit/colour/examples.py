"""Гоббит's rules shown by example: a new back, or a page of the lesson."""

from pygame import Surface

from tablebox.gobbit.cards import Colour, Face
from tablebox.gobbit.colour.backdrop import island
from tablebox.gobbit.colour.cards import back_image, card_image
from tablebox.gobbit.hunting import WHEEL
from tablebox.gobbit.views.examples import Example, LessonPage, NewBack
from tablebox.render.colour.canvas import Canvas, draw
from tablebox.render.colour.prompts import draw_edges
from tablebox.render.vector.palette import CREAM, PURPLE
from tablebox.seats import NEAR
from tablebox.words.text import Text


@draw.register
def _draw_back(view: NewBack, canvas: Canvas) -> None:
    heading = canvas.row(back_image(view.back, canvas.px(16)), canvas.text(view.title, 9, PURPLE))
    example = _example(canvas, view.example) if view.example else _wheel(canvas)
    _draw_page(canvas, NEAR, heading, example, view.caption)


@draw.register
def _draw_lesson(view: LessonPage, canvas: Canvas) -> None:
    draw_edges(view, canvas)
    _draw_page(canvas, view.seat, None, _example(canvas, view.example), view.caption)


def _draw_page(
    canvas: Canvas, seat: int, heading: Surface | None, example: Surface, words: Text
) -> None:
    canvas.backdrop = island(canvas.pixels)
    caption = canvas.text(words, 7, width=canvas.extent(example).real + 6, lines=3)
    page = canvas.plate(canvas.column(heading, example, caption, gap=2), CREAM, 2.5)
    canvas.put_sign(canvas.within(canvas.facing(seat, page), canvas.room()))


def _example(canvas: Canvas, parts: Example) -> Surface:
    size = 30 if canvas.is_wide and not canvas.scene.lies_flat else 24
    cards = (
        card_image(p, canvas.px(size)) if isinstance(p, Face) else canvas.art(p, size * 0.6)
        for p in parts
    )
    return canvas.row(*cards, gap=2)


def _wheel(canvas: Canvas) -> Surface:
    colours = [Colour.BLUE, WHEEL[Colour.BLUE], WHEEL[WHEEL[Colour.BLUE]], Colour.BLUE]
    size = 20 if canvas.is_wide else 14
    cards = [canvas.art(f"card-{colour.name.lower()}", size) for colour in colours]
    return canvas.row(
        cards[0],
        *(part for card in cards[1:] for part in (canvas.art("ahead", size * 0.4), card)),
        gap=0.6,
    )
