"""Dealer mode's table: each seat's pile and deck on its own side of the island."""

from collections.abc import Container
from functools import partial
from string import digits

from tablebox.gobbit.cards import ALL_CARDS
from tablebox.gobbit.colour.backdrop import island
from tablebox.gobbit.colour.cards import TINTS, back_image, card_image
from tablebox.gobbit.views.dealer import DEED_SYMBOLS, WAITS, Countdown, LiveTable, Nudge
from tablebox.gobbit.views.races import SLAP, lead_in_short
from tablebox.render.colour import groups, images, motion
from tablebox.render.colour.canvas import INWARD, Canvas, draw
from tablebox.render.colour.common import picture_size
from tablebox.render.colour.groups import Group, Piece
from tablebox.render.colour.motion import HIDDEN, Motion, Pose
from tablebox.render.colour.players import bulb, name_of, player
from tablebox.render.colour.sides import badge, draw_sides
from tablebox.render.vector.drawings import usual_tint
from tablebox.render.vector.palette import CREAM, INK, RED, SLATE, WHITE, YELLOW
from tablebox.seats import FAR, LEFT, NEAR, RIGHT, SEATS
from tablebox.units import SECOND
from tablebox.views.symbols import Symbol

LIFTING = 0.16  # seconds before its beat that the next card starts to turn
MENU_RIM = 12
OWNER = 6.2  # the size of the sign on a deck


class TableLayout:
    """Where the piles, the decks and the cemetery lie on one canvas."""

    def __init__(self, canvas: Canvas, inset: float = 0) -> None:
        self.canvas, half = canvas, canvas.half - inset * (1 + 1j)
        self.card = min(half.imag, half.real) * (0.72 if canvas.is_wide else 0.62)
        self.deck, self.glow = self.card * 0.56, self.card * 1.22
        x, y = min(half.real - self.card / 2, 57), min(half.imag - self.card / 2, 50)
        self.piles = {NEAR: y * 1j, LEFT: -x + 0j, FAR: -y * 1j, RIGHT: x + 0j}
        self.middle = 2 * complex(x, y) - (self.card + 2) * (1 + 1j)  # the size of the free part
        self.cemetery = complex(self.card * 0.95, -y - 4) if canvas.is_wide else 0j

    def deck_of(self, seat: int) -> complex:
        """The position of a seat's deck, which is on that player's right."""
        return self.piles[seat] + INWARD[seat] * 1j * (self.card + self.deck + 5) / 2

    def top(self, view: LiveTable, seat: int) -> Piece:
        image = card_image(view.table.tops[seat], self.canvas.px(self.card))
        return self.canvas.facing(seat, image)


def draw_table(view: LiveTable, layout: TableLayout, bright: Container[int] = SEATS) -> None:
    canvas, table = layout.canvas, view.table
    canvas.backdrop = island(canvas.pixels)
    _draw_cemetery(view, layout)
    for seat in view.waiting:
        words = canvas.text(WAITS, width=layout.card, lines=2)
        sign = canvas.plate(canvas.column(player(canvas, seat, 9), words, gap=0))
        canvas.put(canvas.facing(seat, sign), layout.piles[seat])
    for seat in table.seats:
        _draw_deck(view, layout, seat)
        at, size = layout.piles[seat], table.pile_sizes[seat]
        landing = motion.land((seat, size)) if seat == view.just_flipped else None
        if seat in table.ghosts:
            ghost = canvas.facing(seat, canvas.art("ghost", layout.card))
            canvas.put(ghost, at, motion.pop(("ghost", seat)))
        elif seat not in table.tops:
            canvas.put(canvas.art("card-place", layout.card), at)
        elif seat not in bright:
            canvas.put(images.faded(groups.as_image(layout.top(view, seat))), at)
        else:
            if size > 1:
                blank = canvas.art("card-blank", layout.card)
                canvas.put(_heap(canvas, blank, 0.8 * (1j - 1), range(1, min(size, 3))), at)
            canvas.put_sign(layout.top(view, seat), at, landing)


def _heap(canvas: Canvas, card: Piece, shift: complex, depths: range) -> Piece:
    """Joins cards that lie on one another into one image, which is quicker to paint."""
    side = card.width + 2 * canvas.px(abs(shift) * depths[-1])
    places = (shift * depth * canvas.unit for depth in reversed(depths))
    return groups.as_image(groups.scatter(Group(side, side), card, places))


def _draw_deck(view: LiveTable, layout: TableLayout, seat: int) -> None:
    """Draws a seat's deck, with a sign of who sits there and how many cards they hold."""
    canvas, table, at = layout.canvas, view.table, layout.deck_of(seat)
    back = back_image(None, canvas.px(layout.deck))
    if size := table.deck_sizes[seat]:
        canvas.put(_heap(canvas, back, 0.7j, range(min(3, size))), at - 2j)
    else:
        canvas.put(canvas.art("card-place", layout.deck), at - 2j)
    if seat in view.crossed_out:
        who = "cross"
    else:
        who = "bot" if seat in view.bots else canvas.scene.players[seat].badge
    held = canvas.text(table.deck_sizes[seat] + table.pile_sizes[seat], OWNER)
    lead = view.head_starts.get(seat)
    sign = canvas.column(
        canvas.row(canvas.art(who, OWNER), held, None if lead else bulb(canvas, seat), gap=0.4),
        name_of(canvas, canvas.scene.players[seat].name, 24),
        canvas.text(lead_in_short(lead)) if lead else None,
        gap=0,
    )
    is_next = view.next_flip and view.next_flip.seat == seat
    if view.next_flip and is_next:
        _draw_turning_card(view, layout, *view.next_flip)
    canvas.put(canvas.facing(seat, canvas.plate(sign, YELLOW if is_next else CREAM, 0.7)), at + 6j)


def _draw_cemetery(view: LiveTable, layout: TableLayout) -> None:
    canvas, at = layout.canvas, layout.cemetery
    size, back = layout.deck * 1.15, view.table.back
    canvas.put(canvas.art("grave", size), at)
    if back is not None:
        canvas.put(back_image(back, canvas.px(size)), at + 0.15 * size, motion.pop(("back", back)))
    if view.cemetery:
        canvas.put(
            canvas.plate(canvas.text(view.cemetery, colour=WHITE), SLATE, 0.5),
            at + size * 0.45j - 0.35 * size,
        )


@draw.register
def _draw_live(view: LiveTable, canvas: Canvas) -> None:
    layout, nudge = TableLayout(canvas), view.nudge
    for seat in view.seats_pointed_out if nudge else ():
        canvas.put(canvas.art("glow", layout.glow, WHITE), layout.piles[seat])
    draw_table(view, layout)
    if nudge:
        _draw_nudge(nudge, layout)


def _draw_nudge(nudge: Nudge, layout: TableLayout) -> None:
    canvas, width = layout.canvas, layout.middle.real - 5
    for seat in nudge.seats:
        hand = canvas.art("hand", layout.deck)
        canvas.put(hand, layout.deck_of(seat) - 6j, motion.bounce("nudge", 2, times=6))
    who = [canvas.art(canvas.scene.players[seat].badge, 8) for seat in nudge.seats]
    content = canvas.column(
        canvas.row(*who, canvas.text(SLAP, 9), gap=0.4),
        canvas.text(nudge.caption, width=width, lines=2),
        gap=0,
    )
    canvas.put_sign(canvas.within(canvas.plate(content, YELLOW), layout.middle))


def _draw_turning_card(view: LiveTable, layout: TableLayout, seat: int, after: int) -> None:
    """Animates the next card, which stands up on its edge just before it is flipped.

    Its face is not known here. It stays over its deck, so it covers no open card. If a race delays
    the flip, the card lies down again.
    """

    def turn(progress: float) -> Pose:
        up = min(1, 3 * progress, 3 * (1 - progress))
        return Pose(0, 1 - 0.85 * up, 1) if up > 0 else HIDDEN

    key = "turning", seat, tuple(view.table.deck_sizes.values()), view.cemetery
    turning = Motion(key, 3 * LIFTING, turn, after / SECOND - LIFTING)
    back = layout.canvas.art("card-blank", layout.deck)
    layout.canvas.put(back, layout.deck_of(seat) - 2j, turning)


@draw.register
def _draw_countdown(view: Countdown, canvas: Canvas) -> None:
    canvas.backdrop = island(canvas.pixels)
    badges = {seat: badge(canvas, seat, Symbol.PERSON, view.count, True) for seat in view.people}
    draw_sides(
        view,
        canvas,
        view.title,
        badges | {seat: badge(canvas, seat, "bot", None) for seat in view.bots},
    )
    draw_tables_ahead(TableLayout(canvas))
    canvas.jobs.append(partial(images.lettering, (digits,), canvas.px(OWNER), INK))
    for name in ("bot", *(each.badge for each in canvas.scene.players.values())):
        canvas.draw_ahead(name, OWNER)


def draw_tables_ahead(layout: TableLayout) -> None:
    """Asks for all card images to be drawn in advance, so that all appear equally fast."""
    canvas = layout.canvas

    faces = dict.fromkeys(card.face for card in ALL_CARDS)
    canvas.jobs += [partial(card_image, face, canvas.px(layout.card)) for face in faces]
    canvas.jobs.append(partial(back_image, None, canvas.px(layout.deck)))
    canvas.draw_ahead("grave", layout.deck * 1.15)
    canvas.draw_ahead("card-place", layout.card)
    canvas.draw_ahead("glow", layout.glow, WHITE)
    canvas.draw_ahead("glow", layout.glow, RED)
    for tint in TINTS.values():
        canvas.draw_ahead("gorilla", layout.card, tint)
    for symbol in DEED_SYMBOLS.values():
        canvas.draw_ahead(symbol, layout.card * 0.5)
    canvas.draw_ahead(Symbol.CUP, picture_size(canvas), usual_tint(Symbol.CUP))
    canvas.draw_ahead("ghost", layout.card)
    canvas.draw_ahead("card-blank", layout.card)
    canvas.draw_ahead("card-blank", layout.deck)
    canvas.draw_ahead("card-place", layout.deck)
