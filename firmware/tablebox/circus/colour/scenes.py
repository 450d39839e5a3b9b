"""Full mode's short scenes: a spell, a meeting, a capture and the finish. Performers are large."""

import cmath
import math
from collections.abc import Callable, Hashable

from tablebox.circus.colour import curtains
from tablebox.circus.colour.figures import SPELL_COLOUR, frightened
from tablebox.circus.colour.pieces import die_image, tumbling_die
from tablebox.circus.drawing.board import PARTNERS
from tablebox.circus.views import titles
from tablebox.circus.views.full import BoardGame, Moment
from tablebox.render.colour import groups, motion
from tablebox.render.colour.canvas import Canvas
from tablebox.render.colour.motion import HIDDEN, Motion, Pose
from tablebox.render.colour.players import news_line
from tablebox.render.vector.palette import BRIGHTS, CREAM, INK, RED


def title_colour(view: BoardGame) -> str:
    return RED if view.title in titles.BAD_NEWS else INK


def draw_scene(view: BoardGame, canvas: Canvas) -> None:
    """Draws the short scene for the view's moment, with its title.

    The scene is laid out in hundredths of the room that the signs leave, up to a limit.
    """
    room = complex(*curtains.opening(canvas).size)
    unit = min(room.real, room.imag, 70) // 5 / 20  # few sizes, so that they can be drawn ahead
    SCENES[view.moment](view, canvas, unit, min(room.real / unit, 170))
    words = canvas.text(view.title or "", 8, title_colour(view))
    words = canvas.row(words, news_line(canvas, view, 40), gap=2)
    canvas.put(
        groups.as_image(canvas.plate(words, CREAM, 0.8)), -43j * unit, motion.pop(view.title)
    )


def _spell(view: BoardGame, canvas: Canvas, unit: float, width: float) -> None:
    """Draws the magician casting a spell, with the pairs lined up in front of him.

    Pairs in the tent are left out. The others tremble until his die has landed.
    """
    is_cast, wand = view.moment is Moment.SPELL, (-1 - 20j) * unit
    waving = None if is_cast else motion.bounce("casting", 3, 5)
    canvas.put(canvas.spotlight(66 * unit), (-22 - 6j) * unit)
    canvas.put(canvas.art("magician", 58 * unit), (-22 - 6j) * unit, waving)
    if not is_cast:
        _burst(canvas, "sparks", wand, 60 * unit, rays=22, seconds=1.6)
    die = tumbling_die(canvas, 34 * unit)
    if is_cast and view.rolled:
        die = die_image(canvas, view.rolled, 34 * unit, of_spells=True)
    if die:
        canvas.put(die, (30 - 12j) * unit, motion.land("spell") if is_cast else None)
    seats = [seat for seat, each in view.figures.items() if each.cell != view.board.entrance]
    apart = min(36, width / len(seats))
    for index, seat in enumerate(seats):
        pair, size = view.figures[seat].pair, min(36, 1.25 * apart) * unit
        at = complex(apart * (index - (len(seats) - 1) / 2), 36) * unit
        if not is_cast:
            canvas.put(canvas.art(pair, size), at, _tremble("waiting", 2))
        elif seat in view.hit:
            canvas.put(canvas.spotlight(size * 1.1), at)
            canvas.put(frightened(canvas, pair, size), at, _spin("hit"))
            for part in (n / 7 for n in range(1, 7)):
                spark = canvas.art("sparkle", 9 * unit, SPELL_COLOUR)
                canvas.put(
                    spark, wand + (at - size / 2 * 1j - wand) * part, motion.pop("bolt", part / 4)
                )
        else:
            canvas.put(canvas.art(pair, size), at, motion.bounce("spared", 10 * unit, 3))


def _meeting(view: BoardGame, canvas: Canvas, unit: float, width: float) -> None:
    canvas.put(canvas.spotlight(96 * unit), 8j * unit, motion.pop("meeting"))
    for name, side in ((view.mover.pair, -1), (PARTNERS[view.mover.pair], 1)):
        running = Motion("meeting", 1.9, _run_in_and_hop(side * 45 * unit, 12 * unit))
        canvas.put(canvas.art(name, 62 * unit), complex(17 * side, 16) * unit, running)
    canvas.put(canvas.art("heart", 22 * unit, RED), -22j * unit, motion.pop("meeting", 0.4))
    _burst(canvas, "hearts", -5j * unit, 62 * unit, rays=18, seconds=1.6, art="heart", delay=0.4)


def _capture(view: BoardGame, canvas: Canvas, unit: float, width: float) -> None:
    """Draws the magician's hat falling on the pair that he has caught."""
    canvas.put(canvas.spotlight(96 * unit), 8j * unit)
    canvas.put(canvas.art("magician", 70 * unit), (-22 + 12j) * unit, motion.bounce("laugh", 2, 5))
    caught = frightened(canvas, view.mover.pair, 52 * unit)
    canvas.put(caught, (28 + 21j) * unit, _tremble("caught", 1.8))
    dropping = motion.arrive("caught", -70j * unit, 0.35, delay=0.2)
    canvas.put(canvas.art("hat", 36 * unit), (28 - 8j) * unit, dropping)


def _finish(view: BoardGame, canvas: Canvas, unit: float, width: float) -> None:
    mover = view.mover
    for n, at in enumerate((-45 - 25j, 45 - 30j, -30 + 5j, 40 - 5j)):
        _burst(canvas, ("firework", n), at * unit, 26 * unit, rays=9, seconds=0, delay=0.4 * n)
    canvas.put(canvas.spotlight(96 * unit), 8j * unit)
    canvas.put(canvas.art("tent", 78 * unit), 2j * unit)
    names = (mover.pair, PARTNERS[mover.pair]) if mover.together else (mover.pair,)
    for index, name in enumerate(names):
        at = complex(30 * (index - (len(names) - 1) / 2), 29) * unit
        running = Motion("finish", 1.9, _run_in_and_hop(60 * unit, 12 * unit))
        canvas.put(canvas.art(name, 44 * unit), at, running)


SCENES = {
    Moment.CASTING: _spell,
    Moment.SPELL: _spell,
    Moment.MET_PARTNER: _meeting,
    Moment.CAUGHT: _capture,
    Moment.IN_THE_TENT: _finish,
}


def _burst(
    canvas: Canvas,
    key: Hashable,
    centre: complex,
    reach: float,
    rays: int,
    seconds: float,
    art: str = "sparkle",
    delay: float = 0,
) -> None:
    """Draws small bright pictures that fly out from `centre`, one by one, over `seconds`."""
    for ray in range(rays):
        flight = motion.fly_off(key, cmath.rect(reach, ray * 2.4), delay + seconds * ray / rays)
        canvas.put(canvas.art(art, 7, BRIGHTS[ray % len(BRIGHTS)]), centre, flight)


def _tremble(key: Hashable, seconds: float) -> Motion:
    return Motion(key, seconds, lambda p: Pose(0.6 * math.sin(math.tau * round(7 * seconds) * p)))


def _spin(key: Hashable) -> Motion:
    def pose(progress: float) -> Pose:
        width = abs(math.cos(3 * math.pi * progress))
        return Pose(-5j * motion.arc(progress), width) if width > 0.05 else HIDDEN

    return Motion(key, 0.8, pose, 0.25)


def _run_in_and_hop(origin: float, height: float) -> Callable[[float], Pose]:
    def pose(progress: float) -> Pose:
        to_run = 1 - motion.smooth(min(1, 4 * progress))
        return Pose(origin * to_run - 1j * height * motion.arc(4 * progress % 1))

    return pose
