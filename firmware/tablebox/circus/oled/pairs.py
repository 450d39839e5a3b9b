"""A pair of performers: on offer, and taking a bow."""

from tablebox.circus.oled.magician import face_of
from tablebox.circus.views.pairs import Bow, PairOffer
from tablebox.render.oled.canvas import (
    Canvas,
    Icon,
    draw,
)
from tablebox.render.oled.facing import draw_facing
from tablebox.seats import FAR, NEAR
from tablebox.words.text import Text


@draw.register
def _draw_offer(view: PairOffer, canvas: Canvas) -> None:
    heading = [
        Text("Who are you?") if view.seat in (NEAR, FAR) else None,
        f" {view.among.number}/{view.among.total}",
    ]
    draw_facing(view, canvas, view.seat, face_of(view.pair), [[view.title]], heading)


@draw.register
def _draw_bow(view: Bow, canvas: Canvas) -> None:
    draw_facing(view, canvas, view.seat, face_of(view.pair), [[view.title], [Icon("tent")]])
