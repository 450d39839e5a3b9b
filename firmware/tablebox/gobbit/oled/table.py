"""Dealer mode's table."""

from collections.abc import Sequence
from statistics import mean

from PIL import Image, ImageOps

from tablebox.gobbit.oled.cards import SIZE, card_image
from tablebox.gobbit.table import Slap, Table
from tablebox.gobbit.views.dealer import WAITS, Countdown, LiveTable, Nudge
from tablebox.gobbit.views.examples import symbol_of
from tablebox.gobbit.views.races import lead_in_short
from tablebox.gobbit.views.symbols import GobbitSymbol
from tablebox.render.oled.canvas import (
    HEIGHT,
    RIM,
    WIDTH,
    Canvas,
    Icon,
    Line,
    draw,
    highlighted,
    padded,
    row,
    summary_of,
)
from tablebox.render.oled.sides import draw_sides
from tablebox.render.pixels.sprites import icon
from tablebox.seats import FAR, LEFT, NEAR, RIGHT
from tablebox.views.base import View
from tablebox.views.common import Mark, Standings
from tablebox.views.symbols import Picture, Symbol
from tablebox.words.text import Text

BESIDE_CARD = SIZE // 2 + 3
# The near and far cards reach the edge. The other two stand clear of their signs.
DEPTH = {NEAR: 0, LEFT: RIM + 2, FAR: 0, RIGHT: RIM + 2}
CARD_CENTRE = {
    NEAR: (WIDTH // 2, HEIGHT - SIZE // 2),
    LEFT: (DEPTH[LEFT] + SIZE // 2, HEIGHT // 2),
    FAR: (WIDTH // 2, SIZE // 2),
    RIGHT: (WIDTH - DEPTH[RIGHT] - SIZE // 2, HEIGHT // 2),
}


def draw_seat(canvas: Canvas, table: Table, seat: int) -> None:
    """Draws a seat's open card, with a notch for each card in the pile, or else its ghost."""
    if seat in table.tops:
        canvas.put_before(seat, card_image(table.tops[seat]), DEPTH[seat])
        canvas.put_before(seat, _notches(table.pile_sizes[seat]), DEPTH[seat], -BESIDE_CARD)
    elif seat in table.ghosts:
        canvas.put_before(seat, icon("ghost", 3), DEPTH[seat] + 4)


def draw_sign(canvas: Canvas, seat: int, sign: Image.Image) -> None:
    along = BESIDE_CARD + sign.width // 2 if seat in (NEAR, FAR) else 0
    canvas.put_before(seat, sign, 0, along)


def stamp(canvas: Canvas, verb: Picture, between: Sequence[int]) -> None:
    """Draws what one card does to another, between them. Jaws open towards the second."""
    image = icon(verb, 2)
    x, y = (round(mean(CARD_CENTRE[seat][axis] for seat in between)) for axis in (0, 1))
    if {*between} == {LEFT, RIGHT}:  # in the middle it would seem to be about a third card
        x = (CARD_CENTRE[between[0]][0] * 3 + x * 2) // 5
    if verb is GobbitSymbol.JAWS:
        prey_x, prey_y = CARD_CENTRE[between[1]]
        if prey_x == x:
            image = image.rotate(90 if prey_y < y else 270)
        elif prey_x < x:
            image = ImageOps.mirror(image)
    image = padded(image, 2)
    canvas.image.paste(image, (x - image.width // 2, y - image.height // 2))


def _notches(cards: int) -> Image.Image:
    image = Image.new("1", (2, SIZE))
    for y in range(SIZE - 1, -1, -2)[:cards]:
        image.paste(255, (0, y, 2, y + 1))
    return image


def holding(view: LiveTable, seat: int) -> Line:
    """A line with a seat's icon (a hand, a bot or a cross) and its number of cards."""
    table = view.table
    who = "cross" if seat in view.crossed_out else "bot" if seat in view.bots else "hand"
    return [Icon(who), table.deck_sizes[seat] + table.pile_sizes[seat]]


@draw.register
def _draw_table(view: LiveTable, canvas: Canvas) -> None:
    for seat in view.table.seats:
        lead = view.head_starts.get(seat)
        draw_seat(canvas, view.table, seat)
        helping: Line = ["", lead_in_short(lead)] if lead else [canvas.bulb(seat)]
        sign = canvas.line([*holding(view, seat), *helping])
        draw_sign(
            canvas, seat, highlighted(sign, 1) if view.nudge and seat in view.nudge.seats else sign
        )
    for seat in view.waiting:
        canvas.sign({seat: [WAITS]})
    if view.table.back is not None:
        canvas.put(highlighted(icon(symbol_of(view.table.back))), 108, 6)
    if view.nudge:
        _draw_nudge(view, view.nudge, canvas)


def _draw_nudge(view: LiveTable, nudge: Nudge, canvas: Canvas) -> None:
    """Says who is to slap in the corner by her, and why in the other. It marks the cards too."""
    words = highlighted(canvas.large([Text("All slap!")], 0), 1)
    if nudge.slap is not Slap.RITUAL:
        who = icon(canvas.players[nudge.seats[0]].badge, 2)
        words = row(who, highlighted(canvas.large([Text("Tap!")], 0), 1))
    title = canvas.large([nudge.title], 0)
    is_below = nudge.slap is not Slap.RITUAL and nudge.seats[0] in (NEAR, LEFT)
    above, below = (title, words) if is_below else (words, title)
    canvas.paste(above, WIDTH - above.width, 0)
    canvas.paste(below, 0, HEIGHT - below.height)
    if nudge.slap is not Slap.RITUAL:
        stamp(canvas, nudge.picture, view.seats_pointed_out)


@draw.register
def _draw_countdown(view: Countdown, canvas: Canvas) -> None:
    signs = {
        seat: [Icon("bot" if seat in view.bots else "hand"), canvas.bulb(seat)]
        for seat in view.people | view.bots
    }
    draw_sides(view, canvas, [view.title], {seat: [view.count] for seat in view.people}, (), signs)


@summary_of.register
def _summary(view: LiveTable) -> View:
    """The view for the OLED when another screen shows the table: the score.

    Cards to react to are on one screen only, because two screens never draw at the same moment.
    """
    marks = {seat: Mark(Symbol.PERSON, score) for seat, score in view.scores.items()}
    return Standings(Text("Score", context="the points so far"), marks)
