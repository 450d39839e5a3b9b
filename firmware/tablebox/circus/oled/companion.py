"""Companion mode: a throw is one large thing, and between throws each side keeps its number."""

from tablebox.circus.magician import M, Spell
from tablebox.circus.oled.magician import RING_SIZE, face_of, throw_image
from tablebox.circus.oled.ring import ring_image
from tablebox.circus.views import titles
from tablebox.circus.views.companion import DiceAndRing
from tablebox.circus.views.pairs import Bow, PairOffer
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.render.die import draw_face
from tablebox.render.oled.canvas import (
    HEIGHT,
    HOLD_SIGN,
    WIDTH,
    Canvas,
    Icon,
    Line,
    draw,
    gestures_of,
    highlighted,
    signs_of,
)
from tablebox.render.oled.facing import draw_facing
from tablebox.render.pixels.sprites import enlarged, icon
from tablebox.seats import FAR, NEAR
from tablebox.views.base import DieFace
from tablebox.words.text import Text

SMALL_RING = 31
LEFT_PANEL, RIGHT_PANEL = 32, WIDTH - 32


@draw.register
def _draw_offer(view: PairOffer, canvas: Canvas) -> None:
    heading = [
        Text("Who are you?") if view.seat in (NEAR, FAR) else None,
        f" {view.among.number}/{view.among.total}",
    ]
    draw_facing(
        view, canvas, view.seat, face_of(view.pair), [[view.title], [Icon(view.pair)]], heading
    )


@draw.register
def _draw_bow(view: Bow, canvas: Canvas) -> None:
    draw_facing(view, canvas, view.seat, face_of(view.pair), [[view.title], [Icon("tent")]])


@draw.register
def _draw_dice_and_ring(view: DiceAndRing, canvas: Canvas) -> None:
    if view.witness:
        _draw_question(view, canvas, view.witness)
    elif view.buttons:
        _draw_between_throws(view, canvas)
    elif isinstance(view.shows, Spell):
        hit: Line = [Icon(view.pairs[seat]) for seat in view.about]
        draw_facing(
            view,
            canvas,
            view.roller,
            throw_image(view.shows),
            [[view.title], *([hit] if hit else [])],
        )
    elif view.shows == M:
        ring = ring_image(view.ring, view.place, RING_SIZE)
        draw_facing(view, canvas, view.roller, ring, [[view.title or titles.MAGICIAN]])
    else:
        (seat,) = view.about
        line: Line = (
            [view.title]
            if isinstance(view.shows, CircusSymbol)
            else [canvas.rolling_die if view.shows is None else f"+{view.shows}"]
        )
        lines = [line, [titles.GO_BACK]] if view.going_back else [line]
        draw_facing(view, canvas, seat, face_of(view.pairs[seat]), lines)


def _draw_question(view: DiceAndRing, canvas: Canvas, witness: int) -> None:
    draw_facing(view, canvas, witness, face_of(view.pairs[view.about[0]]), [[view.title]], margin=8)
    canvas.sign({seat: sign for seat, sign in signs_of(view).items() if seat != witness})


def _draw_between_throws(view: DiceAndRing, canvas: Canvas) -> None:
    """The side that is to roll is lit, and has the die."""
    for seat, pair in view.pairs.items():
        rolls, status = (
            seat in view.buttons,
            Icon("tent") if seat in view.in_the_tent else view.steps.get(seat),
        )
        if seat in view.going_back:
            status = Icon("back")
        elif rolls:
            status = None  # the last number has been counted by now
        image = canvas.line([Icon(pair), status, Icon("die") if rolls else None], 2)
        canvas.put_before(seat, highlighted(image, 1) if rolls else image)
    canvas.put(ring_image(view.ring, view.place, SMALL_RING), WIDTH // 2, HEIGHT // 2)
    if view.shows is not None:
        face = enlarged(draw_face(DieFace(view.shows, view.roller)), 3)
        canvas.put(face, RIGHT_PANEL, HEIGHT // 2)
    if view.title == titles.CAREFUL:
        canvas.put(icon("warning", 3), LEFT_PANEL, HEIGHT // 2)
    elif isinstance(view.shows, Spell):
        canvas.put(icon("back" if view.going_back else "yes", 2), LEFT_PANEL, HEIGHT // 2)
    canvas.footnote(gestures_of(view), [HOLD_SIGN, Icon("tent")] if view.may_arrive else [])
