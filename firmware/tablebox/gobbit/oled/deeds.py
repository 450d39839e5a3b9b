"""What a race in Dealer mode came to.

The cards that mattered stay on their sides, with what happened drawn between them.
"""

from dataclasses import replace

from PIL import Image

from tablebox.gobbit.oled.table import draw_seat, draw_sign, holding, stamp
from tablebox.gobbit.verdict import Outcome
from tablebox.gobbit.views.dealer import DEED_SYMBOLS, DeedResult
from tablebox.render.oled.canvas import (
    HEIGHT,
    PAUSE_SIGN,
    WIDTH,
    Canvas,
    Icon,
    column,
    draw,
    highlighted,
    signs_of,
    summary_of,
)
from tablebox.seats import FAR, LEFT, NEAR, RIGHT
from tablebox.views.base import View
from tablebox.views.common import MenuEntry
from tablebox.views.symbols import Symbol

KEY_CENTRE = {NEAR: (114, 60), LEFT: (2, 13), FAR: (8, 3), RIGHT: (125, 51)}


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
        if view.on_pause:
            dots = canvas.line([PAUSE_SIGN])
            canvas.paste(
                column(dots.crop(dots.getbbox()), canvas.line([view.on_pause]), gap=1), 0, 0
            )
    # A head start that has decided comes before any news.
    told = replace(view, news=()) if view.really_later else view
    canvas.put_in_small_print(told, view.caption, 0, HEIGHT - 15)
    for seat in table.seats:
        draw_sign(canvas, seat, _sign(view, canvas, seat))
    for seat, sign in signs_of(view).items():
        canvas.put(canvas.line(sign if seat == NEAR else sign[:1]), *KEY_CENTRE[seat])
    deed = view.deed
    is_a_pair = deed.outcome is Outcome.SQUASHED_PAIR
    stamp(
        canvas,
        DEED_SYMBOLS[deed.outcome],
        deed.against if is_a_pair else (deed.seat, *deed.against[:1]),
    )


def _sign(view: DeedResult, canvas: Canvas, seat: int) -> Image.Image:
    change = view.changes.get(seat)
    if seat == view.deed.seat:
        return highlighted(canvas.line([Icon("hand"), f"{change:+}" if change else None]), 1)
    if not change:
        return canvas.line(holding(view.during, seat))
    return canvas.line([Icon("cross") if seat in view.during.not_counted else None, f"-{-change}"])


@summary_of.register
def _summary(view: DeedResult) -> View:
    if view.really_later:
        return MenuEntry(Symbol.BULB, view.title, view.really_later)
    return summary_of(view.during)
