"""A refereed race: each side has its place, and the middle has the hands on a line of time."""

from dataclasses import replace

from pygame import Surface

from tablebox.gobbit.colour.backdrop import island
from tablebox.gobbit.views.races import (
    Crowning,
    PastRace,
    RaceOpen,
    RaceResult,
    lead_in_short,
    margins,
)
from tablebox.render.colour import images, motion
from tablebox.render.colour.canvas import DEGREES, Canvas, draw
from tablebox.render.colour.common import draw_victory
from tablebox.render.colour.prompts import draw_edges, words_for
from tablebox.render.colour.sides import badge, draw_sides
from tablebox.render.vector.drawings import box, path, placed
from tablebox.render.vector.palette import CREAM, INK, LILAC, SLATE, WHITE, YELLOW
from tablebox.slaps.races import Race
from tablebox.units import MS
from tablebox.words.text import Text, joined

LANE = 8.5
PLACES = {
    1: Text("1st"),
    2: Text("2nd"),
    3: Text("3rd"),
    4: Text("4th"),
}


@draw.register(RaceResult)
@draw.register(PastRace)
def _draw_race(view: RaceResult | PastRace, canvas: Canvas) -> None:
    canvas.backdrop = island(canvas.pixels)
    medals = {seat: [_medal(canvas, view.race, seat)] for seat in view.race.order}
    if isinstance(view, RaceResult):
        for seat in view.stuck | view.not_counted:
            medals[seat] = [*medals.get(seat, ()), canvas.art("cross", 8)]
        waiting = {seat: does for seat, does in view.buttons.items() if seat not in medals}
        draw_edges(replace(view, buttons=waiting), canvas, medals)
        _draw_time_line(canvas, view.race, view.title)
        if view.time_left:
            pips = canvas.row(*[canvas.art("pip", 3)] * view.time_left, gap=0.3)
            canvas.put_in_corner(canvas.plate(pips), 1 - 1j)
        if view.before:
            badges = (canvas.art(canvas.scene.players[s].badge, 5) for s in view.before.order)
            canvas.put_in_corner(canvas.plate(canvas.row(*badges, gap=0.3)), -1 - 1j)
    else:
        draw_edges(view, canvas, medals)
        _draw_time_line(
            canvas, view.race, joined(" · ", [view.title, f"{view.age.number}/{view.age.total}"])
        )


@draw.register
def _draw_open(view: RaceOpen, canvas: Canvas) -> None:
    canvas.backdrop = island(canvas.pixels)
    badges = {seat: badge(canvas, seat, "hand", None) for seat in view.landed}
    for seat, lead in view.head_starts.items():
        badges.setdefault(
            seat, badge(canvas, seat, canvas.scene.players[seat].badge, lead_in_short(lead), True)
        )
    draw_sides(replace(view, buttons={}), canvas, view.title, badges)


def _medal(canvas: Canvas, race: Race, seat: int) -> Surface:
    place, behind = race.places[seat], margins(race).get(seat)
    is_last = 1 < place == max(race.places.values())
    icon = "crown" if place == 1 else "snail" if is_last else None
    content = canvas.along(
        seat,
        canvas.art(icon or canvas.scene.players[seat].badge, 10),
        canvas.text(PLACES[place], 11 if canvas.is_wide else 8),
        _margin(canvas, seat, behind) if behind else None,
    )
    return canvas.plate(content, YELLOW if place == 1 else CREAM, 1.4)


def _margin(canvas: Canvas, seat: int, behind: Text) -> Surface:
    if canvas.is_wide or canvas.reads_across(seat):
        return words_for(canvas, seat, behind, SLATE)
    return canvas.text(behind, colour=SLATE, width=17, lines=2)


def _draw_time_line(canvas: Canvas, race: Race, title: Text) -> None:
    """As in a photo finish: a lane for each hand, and the first one on the line."""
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


def _track(canvas: Canvas, seats: list[int], width: float, lane: float) -> Surface:
    """Each lane begins with an arrow to its seat."""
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
