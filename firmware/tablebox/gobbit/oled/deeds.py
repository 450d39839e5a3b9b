"""What a race in Dealer mode came to.

The cards that mattered stay on their sides, with what happened drawn between them.
"""

from statistics import mean

from PIL import Image, ImageOps

from tablebox.gobbit.oled.table import CARD_CENTRE, draw_seat, draw_sign, holding
from tablebox.gobbit.verdict import Deed, Outcome
from tablebox.gobbit.views.dealer import DEED_SYMBOLS, DeedResult
from tablebox.render.oled.canvas import (
    HEIGHT,
    WIDTH,
    Canvas,
    Icon,
    draw,
    gestures_of,
    highlighted,
    padded,
    signs_of,
    summary_of,
)
from tablebox.render.pixels.sprites import icon
from tablebox.seats import FAR, LEFT, NEAR, RIGHT
from tablebox.views.base import View
from tablebox.views.common import MenuEntry
from tablebox.views.symbols import Symbol

CORNER = 45  # the width that the cards leave for words
KEY_CENTRE = {NEAR: (120, 60), LEFT: (2, 13), FAR: (8, 3), RIGHT: (125, 51)}


@draw.register
def _draw_deed(view: DeedResult, canvas: Canvas) -> None:
    table = view.during.table
    for seat in view.seats_that_mattered:
        draw_seat(canvas, table, seat)
    if view.age:  # the menu's signs leave room for small print only
        canvas.put(canvas.line([view.title]), WIDTH, 3, "right")
        canvas.put(canvas.line([f"{view.age.number}/{view.age.total}"]), WIDTH, 12, "right")
    else:
        canvas.put(canvas.large([view.title], 0), WIDTH - 1, 7, "right")
        canvas.put(canvas.line(gestures_of(view)), 0, 3, "left")
    if view.caption:
        canvas.put(canvas.paragraph(view.caption, CORNER, 2), CORNER // 2, HEIGHT - 8)
    for seat in table.seats:
        draw_sign(canvas, seat, _sign(view, canvas, seat))
    for seat, sign in signs_of(view).items():
        canvas.put(canvas.line(sign), *KEY_CENTRE[seat])
    _stamp(view.deed, canvas)


def _sign(view: DeedResult, canvas: Canvas, seat: int) -> Image.Image:
    change = view.changes.get(seat)
    if seat == view.deed.seat:
        return highlighted(canvas.line([Icon("hand"), f"{change:+}" if change else None]), 1)
    if change is None:
        return canvas.line(holding(view.during, seat))
    return canvas.line([Icon("cross") if seat in view.during.not_counted else None, f"-{-change}"])


def _stamp(deed: Deed, canvas: Canvas) -> None:
    verb = icon(DEED_SYMBOLS[deed.outcome], 2)
    between = (
        deed.against if deed.outcome is Outcome.SQUASHED_PAIR else (deed.seat, *deed.against[:1])
    )
    x, y = (round(mean(CARD_CENTRE[seat][axis] for seat in between)) for axis in (0, 1))
    if deed.outcome is Outcome.ATE:  # the jaws open towards the prey
        prey_x, prey_y = CARD_CENTRE[deed.against[0]]
        if prey_x == x:
            verb = verb.rotate(90 if prey_y < y else 270)
        elif prey_x < x:
            verb = ImageOps.mirror(verb)
    stamp = padded(verb, 2)
    canvas.image.paste(stamp, (x - stamp.width // 2, y - stamp.height // 2))


@summary_of.register
def _summary(view: DeedResult) -> View:
    if view.really_later:
        return MenuEntry(Symbol.BULB, view.title, view.really_later)
    return summary_of(view.during)
