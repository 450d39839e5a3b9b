"""A refereed race: each seat reads its own place and margin on its own side."""

from tablebox.gobbit.views.races import PastRace, RaceOpen, RaceResult, margins
from tablebox.render.oled.canvas import (
    HEIGHT,
    RIM,
    WIDTH,
    Canvas,
    Icon,
    Line,
    column,
    draw,
    highlighted,
    row,
    signs_of,
)
from tablebox.render.oled.common import number_page
from tablebox.render.oled.sides import draw_sides
from tablebox.seats import FAR, NEAR
from tablebox.slaps.races import Race
from tablebox.units import MS


@draw.register
def _draw_result(view: RaceResult, canvas: Canvas) -> None:
    race, last = view.race, max(view.race.places.values())
    large = {
        seat: [_place(race, seat), Icon("snail") if 1 < place == last else None]
        for seat, place in race.places.items()
    }
    for seat in view.not_counted:
        large[seat][1] = Icon("cross")
    signs: dict[int, Line] = {seat: [Icon("cross")] for seat in view.stuck & {*view.buttons}}
    signs |= {seat: [margin] for seat, margin in margins(race).items()}
    draw_sides(view, canvas, [view.title], large, race.winners, signs)
    for step in range(view.time_left):
        canvas.pen.rectangle((WIDTH - 4 - 5 * step, 0, WIDTH - 1 - 5 * step, 5), 255)
    if view.before:
        badges = [Icon(canvas.players[seat].badge) for seat in view.before.order]
        canvas.put(canvas.line(badges), 0, 3, "left")


@draw.register
def _draw_past(view: PastRace, canvas: Canvas) -> None:
    """The rim is the menu's, so margins stand by the places."""
    behind = margins(view.race)
    for seat in view.race.order:
        place = canvas.line([_place(view.race, seat)], 2)
        if seat in view.race.winners:
            canvas.put_before(seat, highlighted(place), RIM - 1)
        elif seat in (NEAR, FAR):
            canvas.put_before(seat, row(place, canvas.line([behind[seat]]), gap=3), RIM + 1)
        else:
            canvas.put_before(seat, column(canvas.line([behind[seat]]), place), RIM - 2)
    canvas.put(canvas.line([view.title]), WIDTH // 2, HEIGHT // 2)
    number_page(canvas, view.age)
    canvas.sign(signs_of(view), upright=True)


def _place(race: Race, seat: int) -> str:
    place = race.places[seat]
    is_shared = list(race.places.values()).count(place) > 1
    return f"={place}" if is_shared else str(place)


@draw.register
def _draw_open(view: RaceOpen, canvas: Canvas) -> None:
    large: dict[int, Line] = {seat: [Icon("hand")] for seat in view.landed}
    large |= {
        seat: [f"+{lead // MS}"] for seat, lead in view.head_starts.items() if seat not in large
    }
    draw_sides(view, canvas, [view.title], large)
