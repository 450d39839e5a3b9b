"""Гоббит's rules shown by example: a new back, or the cards on a page."""

from tablebox.gobbit.cards import Colour, Face
from tablebox.gobbit.colour.backdrop import island
from tablebox.gobbit.colour.cards import back_image, card_image
from tablebox.gobbit.hunting import WHEEL
from tablebox.gobbit.views.examples import NewBack
from tablebox.render.colour.canvas import Canvas, draw
from tablebox.render.colour.common import draw_page, part_image, parts_image
from tablebox.render.colour.groups import Piece
from tablebox.render.vector.palette import PURPLE


@part_image.register
def _card(part: Face, canvas: Canvas, size: float) -> Piece:
    return card_image(part, canvas.px(size))


@draw.register
def _draw_back(view: NewBack, canvas: Canvas) -> None:
    canvas.backdrop = island(canvas.pixels)
    heading = canvas.row(back_image(view.back, canvas.px(16)), canvas.text(view.title, 9, PURPLE))
    example = parts_image(canvas, view.example) if view.example else _wheel(canvas)
    draw_page(canvas, view, heading, example, view.caption)


def _wheel(canvas: Canvas) -> Piece:
    colours = [Colour.BLUE, WHEEL[Colour.BLUE], WHEEL[WHEEL[Colour.BLUE]], Colour.BLUE]
    size = 20 if canvas.is_wide else 14
    cards = [canvas.art(f"card-{colour.name.lower()}", size) for colour in colours]
    return canvas.row(
        cards[0],
        *(part for card in cards[1:] for part in (canvas.art("arrow", size * 0.4), card)),
        gap=0.6,
    )
