"""A refereed race: who was first, and in a replay the hands on a line of time."""

from dataclasses import replace

from tablebox.gobbit.colour.backdrop import island
from tablebox.gobbit.head_starts import CountedRace
from tablebox.gobbit.views.races import (
    BY_HEAD_START,
    SLAP,
    ChameleonCount,
    Crowning,
    PastRace,
    RaceResult,
    lead_in_short,
    margins,
    really_later,
)
from tablebox.render.colour import groups, images, motion
from tablebox.render.colour.canvas import DEGREES, INWARD, Canvas, draw
from tablebox.render.colour.common import draw_victory, picture_size
from tablebox.render.colour.groups import Piece
from tablebox.render.colour.players import name_of, player
from tablebox.render.colour.prompts import draw_edges, words_for
from tablebox.render.vector.drawings import box, path, placed, usual_tint
from tablebox.render.vector.palette import CREAM, GREEN, INK, LILAC, PURPLE, SLATE, WHITE, YELLOW
from tablebox.slaps.races import Race
from tablebox.units import MS
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text, joined

LANE = 8.5


@draw.register
def _draw_result(view: RaceResult, canvas: Canvas) -> None:
    """Draws a race's result, with the first hand's badge as the main picture.

    Each seat's place and score are on its own side of the screen.
    """
    canvas.backdrop = island(canvas.pixels)
    sides = {seat: [_side(view, canvas, seat)] for seat in view.scores or view.race.order}
    waiting = {seat: does for seat, does in view.buttons.items() if seat not in view.race.order}
    draw_edges(replace(view, buttons=waiting), canvas, sides)
    if not view.time_left:
        _draw_order(view, canvas)
    else:
        _draw_first(view, canvas)
        pips = canvas.row(*[canvas.art("pip", 3)] * view.time_left, gap=0.3)
        canvas.put_in_corner(canvas.plate(pips), 1 - 1j)
    if view.race.overtaking:
        _draw_head_start(canvas, *view.race.overtaking)
    if view.before:
        badges = (canvas.art(canvas.scene.players[s].badge, 5) for s in view.before.order)
        canvas.put_in_corner(canvas.plate(canvas.row(*badges, gap=0.3)), -1 - 1j)
    if view.margin:
        canvas.put_in_corner(canvas.plate(canvas.text(view.margin, 6)), 1 + 1j, -1 - 1j)


def _draw_head_start(canvas: Canvas, seat: int, later_by: int) -> None:
    who = canvas.row(canvas.art(canvas.scene.players[seat].badge, 7), canvas.text(BY_HEAD_START))
    sign = canvas.plate(canvas.column(who, canvas.text(really_later(later_by)), gap=0), YELLOW, 0.6)
    canvas.put_in_corner(canvas.within(sign, canvas.half * 0.75), 1 + 1j, -1 - 1j, 1 - 1j)


def _side(view: RaceResult, canvas: Canvas, seat: int) -> Piece:
    place, score = view.race.places.get(seat), view.scores.get(seat)
    medal = None
    if seat == view.in_doubt:
        medal = canvas.row(canvas.art("hand", 9), canvas.text("?", 9), gap=0)
    elif place:
        disc = canvas.art("pip", 11, YELLOW if place == 1 else LILAC)
        medal = groups.stack(disc, canvas.text(place, 9))
    content = canvas.along(
        seat,
        medal,
        player(canvas, seat, 8),
        None if score is None else canvas.row(canvas.art("star", 5), canvas.text(score), gap=0.2),
        canvas.art("cross", 8) if seat in view.stuck | view.not_counted else None,
    )
    return canvas.plate(content, CREAM, 0.8)


def _draw_order(view: RaceResult, canvas: Canvas) -> None:
    """Draws the last order as a row of badges, once the arrow has gone."""
    badges = (canvas.art(canvas.scene.players[seat].badge, 16) for seat in view.race.order)
    content = canvas.column(canvas.row(*badges), canvas.text(SLAP, colour=SLATE))
    canvas.put_sign(canvas.within(canvas.plate(content, CREAM, 2), canvas.room()))


def _draw_first(view: RaceResult, canvas: Canvas) -> None:
    """Fills the middle with an arrow to the first hand."""
    race, room = view.race, canvas.room()
    size = min(room.imag, room.real, 60) // 6 * 6  # few sizes, so that they can be drawn ahead
    badges = [canvas.scene.players[seat].badge for seat in race.winners]
    if race.tie:
        tied = canvas.row(*(canvas.art(badge, 20) for badge in badges))
        picture = canvas.plate(canvas.column(tied, canvas.text(view.title, 9)), YELLOW, 2)
        canvas.put_sign(canvas.within(picture, room), 0, motion.land(race.t_ns))
        return
    seat = race.order[0]
    outward, key = -INWARD[seat], (race.t_ns, seat)
    arrow = canvas.art("pointer", size, YELLOW, DEGREES[seat])
    canvas.put(arrow, 0, motion.arrive(key, -6 * outward, 0.15))
    winner = canvas.facing(seat, canvas.art(badges[0], size * 0.52))
    canvas.put(winner, -0.1 * size * outward, motion.land(key))


@draw.register
def _draw_past(view: PastRace, canvas: Canvas) -> None:
    canvas.backdrop = island(canvas.pixels)
    draw_edges(view, canvas, {seat: [_medal(canvas, view.race, seat)] for seat in view.race.order})
    title = joined(" · ", [view.title, f"{view.age.number}/{view.age.total}"])
    _draw_time_line(canvas, view.race, title)
    if view.race.overtaking:
        _draw_head_start(canvas, *view.race.overtaking)


@draw.register
def _draw_count(view: ChameleonCount, canvas: Canvas) -> None:
    canvas.backdrop = island(canvas.pixels)
    draw_edges(view, canvas)
    canvas.draw_ahead(Symbol.CROWN, picture_size(canvas), usual_tint(Symbol.CROWN))
    who = canvas.scene.players[view.seat]
    face = canvas.column(canvas.art(who.badge, 18), name_of(canvas, who.name, 30), gap=0)
    winner = canvas.row(face, canvas.text(view.caption, 10))
    held = [canvas.art("chameleon", 10, GREEN)] * view.count
    rows = [canvas.row(*held[n : n + 6], gap=0) for n in range(0, view.count, 6)]
    content = canvas.column(winner, canvas.text(view.title, 7, SLATE), *rows, gap=0)
    canvas.put_sign(canvas.within(canvas.plate(content, CREAM, 2), canvas.room()))


def _medal(canvas: Canvas, race: CountedRace, seat: int) -> Piece:
    place, behind = race.places[seat], margins(race).get(seat)
    lead = race.head_starts.get(seat)
    content = canvas.along(
        seat,
        player(canvas, seat, 10),
        canvas.text(place, 11 if canvas.is_wide else 8),
        _margin(canvas, seat, behind) if behind else None,
        canvas.text(lead_in_short(lead), colour=PURPLE) if lead else None,
    )
    return canvas.plate(content, YELLOW if place == 1 else CREAM, 1.4)


def _margin(canvas: Canvas, seat: int, behind: Text) -> Piece:
    if canvas.is_wide or canvas.reads_across(seat):
        return words_for(canvas, seat, behind, SLATE)
    return canvas.text(behind, colour=SLATE, width=17, lines=2)


def _draw_time_line(canvas: Canvas, race: Race, title: Text) -> None:
    """Draws a race on a time line, with one lane for each hand.

    The first hand is on the finishing line, and the others are behind it.
    """
    room = canvas.room()
    width, lanes = min(room.real - 5, 96), len(race.presses)
    heading = canvas.text(title, 8, width=width)
    top = canvas.extent(heading).imag
    lane = min(LANE * 1.3, (room.imag - top - 4) / lanes)
    track = _track(canvas, race.order, width, lane)
    canvas.put_sign(canvas.plate(canvas.column(heading, track, gap=0), WHITE, 1.5))
    first, span = lane * 2.1 - width / 2, max(race.presses[-1].t_ns - race.t_ns, MS)
    for n, press in enumerate(race.presses):
        x = first + (width - lane * 3.3) * (press.t_ns - race.t_ns) / span
        at = complex(x + lane * 0.3, top / 2 + lane * (n - (lanes - 1) / 2))
        hand = canvas.row(
            canvas.art("hand", lane, degrees=DEGREES[press.seat]),
            canvas.text(race.places[press.seat], max(5.2, lane * 0.7)),
            gap=0,
        )
        canvas.put(hand, at, motion.arrive(press, min(12, width / 2 - x - lane), 0.2))


def _track(canvas: Canvas, seats: list[int], width: float, lane: float) -> Piece:
    """Draws the lanes and the finishing line. Each lane starts with an arrow to its seat."""
    svg = ""
    for n, seat in enumerate(seats):
        table = complex(lane / 2, lane * (n + 0.5))
        svg += path([table + lane * 1.3, table + width - lane], LILAC, lane * 0.5)
        svg += placed("down", table, lane * 0.8, degrees=DEGREES[seat])
    square = lane / 4
    for n in range(4 * len(seats)):
        svg += box(complex(lane * 1.35 - square * (n % 2), n * square), square * (1 + 1j), INK)
    scaled = f'<g transform="scale({canvas.unit})">{svg}</g>'
    return images.shapes(scaled, canvas.px(width), canvas.px(lane * len(seats)))


@draw.register
def _draw_crowning(view: Crowning, canvas: Canvas) -> None:
    canvas.backdrop = island(canvas.pixels)
    draw_victory(view, canvas)
