"""The offer of a pair of performers."""

from tablebox.circus.colour.backdrop import night
from tablebox.circus.colour.pieces import (
    couple,
    token,
)
from tablebox.circus.views.pairs import PairOffer
from tablebox.render.colour.canvas import Canvas, draw
from tablebox.render.colour.common import draw_panel, picture_size
from tablebox.render.colour.prompts import draw_edges
from tablebox.words.text import Text


@draw.register
def _draw_offer(view: PairOffer, canvas: Canvas) -> None:
    canvas.backdrop = night(canvas.pixels)
    draw_edges(view, canvas)
    both = canvas.column(
        couple(canvas, view.pair, picture_size(canvas) * 0.8), token(canvas, view.pair, 9)
    )
    draw_panel(
        canvas,
        both,
        view.title,
        Text("Is this your pair?"),
        view.among,
        view.seat,
    )
