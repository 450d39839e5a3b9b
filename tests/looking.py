"""What a person sees: the pixels that reached the model chips, and what the view says."""

from tablebox.render.die import draw_face
from tablebox.render.oled.frame import render
from tablebox.seats import SEATS
from tablebox.slaps.contact import CLOSED
from tablebox.units import MS
from tablebox.views.base import DieFace, Scene


def oled_shows_screen(table):
    stage = table.box.stage
    stuck = frozenset() if stage.holds_notices else stage.stuck
    scene = Scene(
        stage.view,
        stage.memory.preferences.language,
        stage.die,
        stuck=stuck,
        players=stage.players,
        touches=table.box.outputs.on_screen.touches,
        guest=table.box.outputs.on_screen.guest,
    )
    return table.bench.oled.glass().tobytes() == render(scene).tobytes()


def die_shows(table, shows, towards=1):
    return table.bench.die.glass().tobytes() == draw_face(DieFace(shows, towards)).tobytes()


def values(table):
    """The number that each seat has in the standings."""
    if scores := getattr(table.screen, "scores", None):
        return dict(scores)
    if places := getattr(table.screen, "places", None):
        seats = {badge: seat for seat, badge in table.box.stage.memory.roster.seating.items()}
        return {seats[place.badge]: place.wins for place in places}
    return {seat: mark.value for seat, mark in table.screen.marks.items()}


def places(table):
    return table.screen.race.places


def watch(table, read):
    """A list that gets each new value of `read`."""
    seen = [read()]
    table.watchers.append(lambda: seen.append(read()) if read() != seen[-1] else None)
    return seen


def seen_from(table, seat):
    """The OLED's glass, turned so that this seat's edge is at the bottom."""
    return table.bench.oled.glass().rotate(90 * (seat - 1), expand=True)


def finds(picture, part):
    """The top left corner of the place where a one-bit picture has this part, or None."""
    wanted = part.tobytes()
    for y in range(picture.height - part.height + 1):
        for x in range(picture.width - part.width + 1):
            if picture.crop((x, y, x + part.width, y + part.height)).tobytes() == wanted:
                return x, y
    return None


def count_presses(table):
    """A list that gets the seat of each press from now on."""
    presses, closed_at = [], dict.fromkeys(SEATS, 0)

    def note(edges):
        for t_ns, seat, level in edges:
            if level == CLOSED and t_ns - closed_at[seat] > 20 * MS:
                presses.append(seat)
            closed_at[seat] = t_ns

    table.box.buttons.listeners.append(note)
    return presses
