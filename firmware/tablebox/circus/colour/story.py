"""The opening story, the winner's act and everybody's bow."""

import cmath
import math
from collections.abc import Callable

from tablebox.circus.colour.backdrop import night
from tablebox.circus.drawing.board import PARTNERS
from tablebox.circus.magician import Pair
from tablebox.circus.views.story import STORY, Bow, Story, WinningAct
from tablebox.render.colour import backdrops, groups, motion
from tablebox.render.colour.canvas import Canvas, draw
from tablebox.render.colour.common import draw_confetti, point_at
from tablebox.render.colour.motion import Motion, Pose, arc, smooth
from tablebox.render.colour.players import player
from tablebox.render.colour.prompts import draw_pause
from tablebox.render.vector.drawings import box, path
from tablebox.render.vector.palette import CREAM, LILAC, RED
from tablebox.views.symbols import Symbol

FLOOR = 24j  # where performers stand
ACT = 3.0  # seconds


@draw.register
def _draw_story(view: Story, canvas: Canvas) -> None:
    canvas.backdrop, reach = night(canvas.pixels), min(canvas.half.real, 72)
    size = reach * 0.36
    canvas.put(canvas.art("tent", 2 * size), 0.62 * reach + FLOOR - 1j * size)
    for index, pair in enumerate(Pair):
        at = -reach * (0.85 - 0.24 * index) + FLOOR - 0.5j * size
        running = Motion("hurry", 2.2, _hopping_in(-reach, 7), 0.12 * (len(Pair) - index))
        canvas.put(canvas.art(pair, size), at, running)
    if view != STORY[0]:
        at = 0.34 * reach + FLOOR - 0.8j * size
        canvas.put(canvas.art("magician", 1.8 * size), at, motion.pop("in the way"))
    words = canvas.text(view.title, 8.5, width=2 * reach - 8, lines=2)
    canvas.put_sign(canvas.plate(words, LILAC if view.is_his else CREAM, 1.5), -33j)
    draw_pause(view, canvas)


def _hopping_in(origin: float, hops: int) -> Callable[[float], Pose]:
    return lambda p: Pose(origin * (1 - p) - 4j * arc(hops * p % 1))


@draw.register
def _draw_act(view: WinningAct, canvas: Canvas) -> None:
    canvas.backdrop = _arena(canvas.pixels)
    parts = player(canvas, view.seat, 9), canvas.text(view.title, 6.5), point_at(canvas, view.seat)
    size = 38 if canvas.is_wide else 28
    ACTS.get(view.pair, _juggling)(canvas, view.pair or canvas.scene.players[view.seat].badge, size)
    canvas.put_at_seat(view.seat, canvas.plate(canvas.along(view.seat, *parts), CREAM))
    draw_confetti(canvas, "act")


def _stand(canvas: Canvas, name: str, size: float, x: float, pose: Callable[[float], Pose]) -> None:
    canvas.put(canvas.art(name, size), x * size + FLOOR - 0.5j * size, Motion("act", ACT, pose))


def _swaying(p: float) -> Pose:
    return Pose(1.5 * math.sin(4 * math.tau * p))


def _through_the_hoop(canvas: Canvas, lion: str, size: float) -> None:
    def leaping(p: float) -> Pose:
        leap, part = divmod(min(3 * p, 2.999), 1)
        way = smooth(part) if leap % 2 else 1 - smooth(part)
        return Pose(-1.7 * size * way - 0.6j * size * arc(part))

    _stand(canvas, PARTNERS[Pair.LION], size, -0.25, _swaying)
    canvas.put(canvas.art("hoop", size * 1.1), 0.05 * size + FLOOR - 1.1j * size)
    _stand(canvas, lion, size * 0.9, 1, leaping)


def _lifting(canvas: Canvas, strongman: str, size: float) -> None:
    def straining(p: float) -> Pose:
        dip = 0.15 * arc(3 * p % 1)
        return Pose(0.5j * size * dip, 1 + dip / 2, 1 - dip)

    _stand(canvas, strongman, size, 0, straining)
    tossed = Motion("act", ACT, lambda p: Pose(-0.35j * size * arc((3 * p + 0.5) % 1) * arc(p)))
    canvas.put(canvas.art(PARTNERS[Pair.STRONGMAN], size * 0.7), FLOOR - 1.22j * size, tossed)


def _spinning(canvas: Canvas, acrobat: str, size: float) -> None:
    def pirouette(p: float) -> Pose:
        return Pose(-0.7j * size * arc(3 * p % 1), max(0.1, abs(math.cos(6 * math.pi * p))))

    _stand(canvas, PARTNERS[Pair.ACROBAT], size, 0.55, _swaying)
    _stand(canvas, acrobat, size, -0.45, pirouette)


def _juggling(canvas: Canvas, juggler: str, size: float) -> None:
    has_pony = juggler == Pair.JUGGLER
    if has_pony:
        _stand(canvas, PARTNERS[Pair.JUGGLER], size, 0.65, lambda p: Pose(-3j * arc(6 * p % 1)))
    _stand(canvas, juggler, size, x := -0.4 * has_pony, _swaying)
    for start in (cmath.rect(0.68 * size, math.tau * ball / 5) for ball in range(5)):
        at = x * size + FLOOR - 0.75j * size + start
        canvas.put(canvas.art("ball", size * 0.2), at, Motion("act", ACT, _circling(start)))


def _circling(start: complex) -> Callable[[float], Pose]:
    return lambda p: Pose(start * cmath.rect(1, 2 * math.tau * p) - start)


ACTS: dict[Pair | None, Callable[[Canvas, str, float], None]] = {
    Pair.LION: _through_the_hoop,
    Pair.STRONGMAN: _lifting,
    Pair.ACROBAT: _spinning,
}


@draw.register
def _draw_bow(view: Bow, canvas: Canvas) -> None:
    canvas.backdrop = _arena(canvas.pixels)
    faces = [
        canvas.scene.players[s].badge if f is Symbol.PERSON else f for s, f in view.faces.items()
    ]
    size = 27 if canvas.is_wide else 19

    def bow(progress: float) -> Pose:
        dip = 0.22 * arc(progress * 2 % 1)
        return Pose(0.5j * size * dip, 1 + dip / 4, 1 - dip)

    for index, name in enumerate([*faces, "magician"]):
        at = 0.85 * size * (index - len(faces) / 2) + FLOOR - 0.5j * size
        canvas.put(canvas.art(name, size), at, Motion("bow", 1.7, bow, 0.1 * index))
    sign = groups.as_image(canvas.plate(canvas.text(view.title, 12)))
    canvas.put_sign(sign, -24j, motion.pop("bow"))
    draw_confetti(canvas, "bow")


@backdrops.backdrop("#4a1f4f")
def _arena(half: complex) -> str:
    """Draws the inside of the tent: its stripes, the circus ring and two spotlights."""
    top = -1j * (half.imag + 30)
    svg = "".join(
        path([top, complex(x, 10), complex(x + 13, 10)], "none", 0, "#7a1f3d")
        for x in range(-162, 162, 26)
    )
    svg += box(complex(-half.real, 8), complex(2 * half.real, half.imag), "#2b2350")
    for reach, down, colour in ((60, 25, "#a52a35"), (60, 22, RED), (53, 22, "#f3c969")):
        svg += backdrops.blob(down * 1j, complex(reach, reach * 0.3), colour, wobble=0)
    for side in (-1, 1):
        beam = path(
            [complex(side * half.real, -half.imag), side * 30 + 26j, side * -24 + 22j],
            "none",
            0,
            CREAM,
        )
        svg += f'<g opacity=".2">{beam}</g>'
    return svg
