"""What a race in Dealer mode came to: the hand lands, and the cards fly where they go.

Once all is still, the cards that mattered are where they were, so a glance still tells the story.
"""

from dataclasses import replace

from tablebox.gobbit.cards import Creature
from tablebox.gobbit.colour.cards import TINTS
from tablebox.gobbit.colour.table import MENU_RIM, TableLayout, draw_table, draw_tables_ahead
from tablebox.gobbit.verdict import Outcome
from tablebox.gobbit.views.dealer import DEED_SYMBOLS, DeedResult
from tablebox.render.colour import groups, motion
from tablebox.render.colour.canvas import DEGREES, INWARD, Canvas, draw
from tablebox.render.colour.players import news_line
from tablebox.render.colour.prompts import draw_edges, draw_pause
from tablebox.render.vector.palette import CREAM, GREEN, RED, SLATE, WHITE
from tablebox.words.text import joined

REACH = 0.22  # seconds for the hand to land
MOST_FLYING = 3


@draw.register
def _draw_deed(view: DeedResult, canvas: Canvas) -> None:
    layout, deed = TableLayout(canvas, MENU_RIM if view.menu else 0), view.deed
    canvas.put(
        canvas.art("glow", layout.glow, RED if deed.fault else WHITE),
        layout.piles[deed.seat],
    )
    draw_table(view.during, layout, view.seats_that_mattered)
    _draw_blow(view, layout)
    _draw_banner(view, layout)
    for seat, change in view.changes.items():
        if change:
            number = canvas.text(f"{change:+}".replace("-", "−"), 8, WHITE)
            chip = canvas.facing(seat, canvas.plate(number, GREEN if change > 0 else RED, 0.7))
            corner = INWARD[seat] * layout.card * (-0.35 - 0.45j)
            canvas.put(chip, layout.piles[seat] + corner, motion.pop((deed, "chip"), REACH))
        if change < 0 and seat in view.during.table.tops:
            _send_cards(view, layout, seat, -change)
    draw_tables_ahead(layout)
    draw_edges(replace(view, on_pause=None), canvas)
    draw_pause(view, canvas, corner=-1 - 1j)  # a deck lies in the usual corner


def _draw_blow(view: DeedResult, layout: TableLayout) -> None:
    canvas, deed = layout.canvas, view.deed
    own = deed.outcome in (Outcome.DEFENDED, Outcome.ERRED, Outcome.LATE, Outcome.WON_RITUAL)
    size, origin = layout.card * 0.5, layout.piles[deed.seat]
    for seat in (deed.seat,) if own else deed.against:
        # Off the middle of the card, towards the hand's owner, so that the creature still shows.
        way = INWARD[seat] * (1 + 1j) if own else origin - layout.piles[seat]
        at = layout.piles[seat] + way / abs(way) * layout.card * 0.5
        if own:
            canvas.put(canvas.art(DEED_SYMBOLS[deed.outcome], size), at, motion.pop((deed, "blow")))
        elif (
            deed.face
            and deed.face.creature is Creature.GORILLA
            and deed.outcome is Outcome.SQUASHED
        ):
            gorilla = canvas.art("gorilla", layout.card, TINTS[deed.face.colours[0]])
            canvas.put(canvas.art("squash", size), at, motion.pop((deed, "blow"), 0.35))
            canvas.put(gorilla, origin, motion.stamp((deed, "stamp"), layout.piles[seat] - origin))
        else:
            hand = canvas.art("hand", size, degrees=DEGREES[deed.seat])
            canvas.put(hand, at, motion.arrive((deed, "blow"), origin - at, REACH))


def _draw_banner(view: DeedResult, layout: TableLayout) -> None:
    canvas, room = layout.canvas, layout.middle
    title = canvas.text(view.title, 9.5, width=room.real - 5)
    icon = canvas.art(DEED_SYMBOLS[view.deed.outcome], 10) if canvas.is_wide else None
    how = [
        each for each in (view.age and f"{view.age.number}/{view.age.total}", view.caption) if each
    ]
    caption = (
        canvas.text(joined(" · ", how), colour=SLATE, width=room.real - 5, lines=2) if how else None
    )
    banner = canvas.plate(
        canvas.column(
            canvas.row(icon, title), caption, news_line(canvas, view, room.real - 5), gap=0
        ),
        CREAM,
    )
    canvas.put_sign(canvas.within(banner, room))


def _send_cards(view: DeedResult, layout: TableLayout, seat: int, count: int) -> None:
    deed = view.deed
    is_won = deed.outcome in (Outcome.ATE, Outcome.WON_RITUAL)
    goal = (layout.deck_of(deed.seat) if is_won else layout.cemetery) - layout.piles[seat]
    card = groups.shrunk(layout.top(view.during, seat), 0.7)
    start = 0.7 if deed.outcome is Outcome.SQUASHED else 0.4  # once the blow is over
    for n in range(min(count, MOST_FLYING)):
        flight = motion.fly_off((deed, "cards"), goal, delay=start + 0.12 * n)
        layout.canvas.put(card, layout.piles[seat], flight)
