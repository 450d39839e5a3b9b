"""A refereed race: a large arrow points to the first hand, and the others read their places."""

from PIL import Image, ImageDraw

from tablebox.gobbit.views.races import (
    BY_HEAD_START,
    SLAP,
    ChameleonCount,
    PastRace,
    RaceResult,
    lead_in_short,
    margins,
    really_later,
)
from tablebox.render.oled.canvas import (
    HEIGHT,
    RIM,
    WIDTH,
    Canvas,
    Icon,
    Line,
    column,
    draw,
    gestures_of,
    highlighted,
    numeral,
    padded,
    row,
    signs_of,
)
from tablebox.render.oled.common import number_page
from tablebox.render.pixels.sprites import icon, sprite
from tablebox.seats import FAR, LEFT, NEAR, RIGHT
from tablebox.slaps.races import Race
from tablebox.views.base import Action
from tablebox.words.text import Text, milliseconds

# The arrow's half width, its shaft's half width, and the lengths of its head and of all of it.
ARROWS = {NEAR: (44, 21, 23, 48), LEFT: (24, 17, 23, 55)}
ARROWS |= {FAR: ARROWS[NEAR], RIGHT: ARROWS[LEFT]}
ENDINGS = {
    2: Text("nd", context="after 2"),
    3: Text("rd", context="after 3"),
    4: Text("th", context="after 4"),
}
PLACE = Text("no. {}", context="a place in a race")
HOW_MANY = Text("How many chameleons?")
BESIDE_THE_ARROW = (57, 0), (28, 32)  # a cross's depth and shift: at the sides, and near or far


@draw.register
def _draw_result(view: RaceResult, canvas: Canvas) -> None:
    if view.time_left:
        _draw_verdict(view, canvas)
    else:
        _draw_scores(view, canvas)
    canvas.footnote(gestures_of(view), [view.margin])
    if view.race.overtaking:
        seat, later_by = view.race.overtaking
        who = None if seat == view.race.order[0] else Icon(canvas.players[seat].badge)
        signs: list[Line] = [[who, BY_HEAD_START], [BY_HEAD_START], [Icon("bulb")]]
        sizes = (image for sign in signs for image in (canvas.large(sign, 0), canvas.line(sign)))
        canvas.put_where_free(*(highlighted(image, 1) for image in sizes))
        _draw_lateness(canvas, later_by)
    elif view.before:
        badges = [Icon(canvas.players[seat].badge) for seat in view.before.order]
        canvas.put(canvas.line(badges), 0, 3, "left")
    if not (view.time_left or view.race.overtaking):
        canvas.put_where_free(canvas.line([SLAP]))


def _draw_lateness(canvas: Canvas, later_by: int) -> None:
    """Says how much later the helped hand really was, in words if there is room for them."""
    in_short = canvas.line([Text("+{}").format(milliseconds(later_by))])
    canvas.put_where_free(canvas.paragraph(really_later(later_by), 40, 2, gap=1), in_short)


def _draw_verdict(view: RaceResult, canvas: Canvas) -> None:
    race, cross = view.race, icon("cross", 2)
    for seat, place in race.places.items():
        badge, is_repeat = canvas.players[seat].badge, seat in view.not_counted
        if place == 1 and not race.tie:
            canvas.put_before(seat, _arrow(seat, badge))
            if is_repeat:
                canvas.put_before(seat, cross, *BESIDE_THE_ARROW[seat in (NEAR, FAR)])
            continue
        mark = _ordinal(canvas, place) if place > 1 else highlighted(icon(badge, 2), 3)
        # The cross stands to one side, since the near seat has the pause sign on its other side.
        along = (cross.width + 2) // 2 * is_repeat
        canvas.put_before(seat, row(mark, *[cross] * is_repeat), 0, along)
    if race.tie:
        canvas.put(canvas.large([view.title], 60), WIDTH // 2, HEIGHT // 2)
    waiting = (seat for seat in view.buttons if seat not in race.order)
    for seat in waiting:
        canvas.sign({seat: [Icon("cross" if seat in view.stuck else "hand"), canvas.bulb(seat)]})
    for step in range(view.time_left):
        canvas.pen.rectangle((WIDTH - 4 - 5 * step, 0, WIDTH - 1 - 5 * step, 4), 255)


def _ordinal(canvas: Canvas, place: int) -> Image.Image:
    """Draws a place with its ending, so that it is not taken for points."""
    return row(numeral(place), canvas.line([ENDINGS[place]]), gap=1)


def _arrow(seat: int, badge: str) -> Image.Image:
    """Draws an arrow that points down, with the badge in black inside it."""
    half, shaft, head, length = ARROWS[seat]
    image, neck = Image.new("1", (2 * half, length)), length - head
    side = [(shaft, 0), (shaft, neck), (half, neck), (0, length)]
    outline = [(half - x, y) for x, y in side] + [(half - 1 + x, y) for x, y in reversed(side)]
    ImageDraw.Draw(image).polygon(outline, 255)
    image.paste(0, (half - 16, 2), icon(badge, 4))
    return image


def _draw_scores(view: RaceResult, canvas: Canvas) -> None:
    """Draws the scores between races, with the order of the last race in the middle.

    The order starts with the winner's badge, which is lit unless a press is in doubt.
    """
    for seat, score in view.scores.items():
        who = "cross" if seat in view.stuck else canvas.players[seat].badge
        side = row(icon(who, 2), numeral(score), gap=3)
        if canvas.players[seat].is_helped:
            side = row(side, icon("bulb"))
        if seat == view.in_doubt:
            side = highlighted(canvas.line([Icon("hand"), "?"], 2), 1)
        along = max(6, side.width // 2 - 14) * (seat == NEAR)  # clear of the pause sign
        canvas.put_before(seat, side, 0, along)
    hands = [icon(canvas.players[seat].badge, 2) for seat in view.race.order]
    firsts = 0 if view.in_doubt else len(view.race.winners)
    hands = [
        highlighted(hand, 1) if n < firsts else padded(hand, 1) for n, hand in enumerate(hands)
    ]
    places = [canvas.line([PLACE.format(view.race.places[seat])]) for seat in view.race.order]
    order = row(*(column(*both, gap=1) for both in zip(hands, places, strict=True)), gap=1)
    canvas.put(order, WIDTH // 2, HEIGHT // 2)


@draw.register
def _draw_count(view: ChameleonCount, canvas: Canvas) -> None:
    """Draws the count of the winner's chameleons.

    The two buttons that add to it have large labels, because they work differently in other menus.
    """
    winner = icon(canvas.players[view.seat].badge, 2)
    counted = row(winner, sprite("pictures", "chameleon"), numeral(view.count, 2), gap=2)
    canvas.put(
        column(counted, canvas.large([view.caption if view.count else HOW_MANY], 0), gap=1),
        WIDTH // 2,
        HEIGHT // 2,
    )
    adding = {s for s, does in view.buttons.items() if does in (Action.NEXT, Action.PREVIOUS)}
    for seat, sign in signs_of(view).items():
        if seat in adding & {LEFT, RIGHT}:
            canvas.put(canvas.large(sign[1:], 0), 6 if seat == LEFT else WIDTH - 6, HEIGHT // 2)
        else:
            canvas.sign({seat: sign[1:] if view.count and seat == FAR else sign}, upright=True)


@draw.register
def _draw_past(view: PastRace, canvas: Canvas) -> None:
    """Draws a past race, with each margin beside its place.

    The edge of the screen is kept for the menu.
    """
    behind = margins(view.race)
    for seat in view.race.order:
        place = canvas.line([_place(view.race, seat)], 2)
        if seat in view.race.winners:
            canvas.put_before(seat, highlighted(icon(canvas.players[seat].badge, 2), 1), RIM - 1)
        elif seat in (NEAR, FAR):
            canvas.put_before(seat, row(place, canvas.line([behind[seat]]), gap=3), RIM + 1)
        else:
            canvas.put_before(seat, column(canvas.line([behind[seat]]), place), RIM - 2)
    for seat, lead in view.race.head_starts.items():
        sign = canvas.line([lead_in_short(lead)])
        canvas.put_before(seat, sign, 0, -(sign.width // 2 + (7 if seat in (NEAR, FAR) else 5)))
    canvas.put(canvas.line([view.title]), WIDTH // 2, HEIGHT // 2)
    number_page(canvas, view.age)
    canvas.sign({seat: sign[:1] for seat, sign in signs_of(view).items()}, upright=True)
    if view.buttons.get(NEAR) is Action.YES:  # its plate would cover a head start
        canvas.put(canvas.line(signs_of(view)[NEAR][1:]), WIDTH // 2 + 7, HEIGHT - 4, "left")
    if view.race.overtaking:
        _draw_lateness(canvas, view.race.overtaking.later_by)


def _place(race: Race, seat: int) -> str:
    place = race.places[seat]
    is_shared = list(race.places.values()).count(place) > 1
    return f"={place}" if is_shared else str(place)
