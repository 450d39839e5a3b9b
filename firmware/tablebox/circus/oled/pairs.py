"""The offer of a pair of performers."""

from tablebox.circus.oled.magician import face_of
from tablebox.circus.views.pairs import PairOffer
from tablebox.render.oled.canvas import (
    Canvas,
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
