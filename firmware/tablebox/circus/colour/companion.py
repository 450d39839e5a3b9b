"""Companion mode: the ring, the die and the spell, all large. And picking a pair, and the bow."""

import cmath
import math

from pygame import Surface

from tablebox.circus.colour.backdrop import night
from tablebox.circus.colour.pieces import (
    couple,
    die_image,
    draw_magician,
    head,
    token,
    tumbling_die,
)
from tablebox.circus.drawing.board import PARTNERS, draw_ring
from tablebox.circus.magician import M, Spell
from tablebox.circus.views import titles
from tablebox.circus.views.companion import DiceAndRing
from tablebox.circus.views.pairs import Bow, PairOffer
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.render.colour import backdrops, cache, images, motion
from tablebox.render.colour.canvas import Canvas, draw
from tablebox.render.colour.common import draw_confetti, draw_panel, picture_size, point_at
from tablebox.render.colour.motion import Motion, Pose, arc
from tablebox.render.colour.prompts import PROMPT, draw_edges
from tablebox.render.vector.drawings import box, path
from tablebox.render.vector.palette import CREAM, INK, RED, WHITE, YELLOW
from tablebox.views.base import Action
from tablebox.words.text import Text

RING_RADIUS = 2.2  # in cells
ARRIVE_HINT = Text("Tent? Hold")


@draw.register
def _draw_offer(view: PairOffer, canvas: Canvas) -> None:
    canvas.backdrop = night(canvas.pixels)
    draw_edges(view, canvas)
    both = canvas.column(
        couple(canvas, view.pair, picture_size(canvas) * 0.8), token(canvas, view.pair, 9)
    )
    draw_panel(
        canvas,
        both,
        view.title,
        Text("Is this your pair?"),
        view.among,
        view.seat,
    )


@draw.register
def _draw_dice_and_ring(view: DiceAndRing, canvas: Canvas) -> None:
    canvas.backdrop = night(canvas.pixels)
    draw_edges(view, canvas, {seat: [_badge(view, canvas, seat)] for seat in view.pairs})
    if view.may_arrive and view.buttons and canvas.is_wide:
        hint = canvas.row(
            canvas.art("hold", 6.2), canvas.text(ARRIVE_HINT, colour=WHITE, width=22, lines=2)
        )
        canvas.put_in_corner(canvas.plate(hint, PROMPT, 0.7), 1 + 1j)
    size, ring_at, news_at = (55, -22 + 0j, 28 + 0j) if canvas.is_wide else (34, -14 + 0j, 16 + 0j)
    pitch = size / (2 * RING_RADIUS + 1.2)
    canvas.put(_ring(view.ring, canvas.px(size)), ring_at)
    walks = view.shows == M and not view.buttons
    draw_magician(
        canvas, ring_at, RING_RADIUS * pitch * 1.1, view.ring, view.place, size * 0.33, walks
    )
    if news := _news(view, canvas):
        reader = view.about[0] if isinstance(view.shows, CircusSymbol) else view.roller
        panel = canvas.facing(view.witness or reader, canvas.plate(news, CREAM, 1.5))
        canvas.put(canvas.within(panel, complex(size * 0.74, 56)), news_at)


def _ring(places: int, side: int) -> Surface:
    points = [cmath.rect(RING_RADIUS, math.tau * place / places) for place in range(places)]
    fit = f"translate({side / 2} {side / 2}) scale({side / (2 * RING_RADIUS + 1.2)})"
    svg = "".join(shape.svg for shape in draw_ring(points))
    return images.shapes(f'<g transform="{fit}">{svg}</g>', side, side)


def _badge(view: DiceAndRing, canvas: Canvas, seat: int) -> Surface:
    if seat in view.going_back:
        status: Surface | None = canvas.art("back", 9)
    elif seat in view.in_the_tent:
        status = canvas.art("tent", 9)
    else:
        is_counting = seat in view.steps and view.buttons.get(seat) is not Action.ROLL
        status = die_image(canvas, view.steps[seat], 9) if is_counting else None
    content = canvas.along(
        seat, head(canvas, view.pairs[seat], 13 if canvas.is_wide else 10), status
    )
    is_up = seat == view.witness if view.witness else seat in (view.buttons or view.about)
    return canvas.plate(content, YELLOW if is_up else CREAM)


def _news(view: DiceAndRing, canvas: Canvas) -> Surface | None:
    """The throw or the arrival, and whom it is about."""
    if not view.about and view.shows is None:
        return None
    heads = [
        head(canvas, view.pairs[seat], 11 if len(view.about) < 3 else 8) for seat in view.about
    ]
    is_moving = not view.buttons and (view.shows is None or view.title == titles.SPELL)
    if isinstance(view.shows, CircusSymbol):
        large = canvas.art(view.shows, 26)
    elif is_moving or view.shows is None:
        large = tumbling_die(canvas, 26) or canvas.art("die", 26)
    else:
        large = die_image(canvas, view.shows, 26, isinstance(view.shows, Spell))
    title, who = view.title, canvas.row(*heads, gap=0) if heads else None
    if isinstance(view.shows, int):
        who, title = (
            canvas.row(who, canvas.text(f"+{view.shows}", 10)),
            title if view.buttons else None,
        )
    elif view.shows == M:
        title = title or titles.MAGICIAN
    is_bad = title in (titles.CAREFUL, titles.GO_BACK, titles.CAUGHT)
    return canvas.column(
        large, who, canvas.text(title, 7, RED if is_bad else INK, 36) if title else None
    )


@draw.register
def _draw_bow(view: Bow, canvas: Canvas) -> None:
    canvas.backdrop = _arena(canvas.pixels)
    winner = canvas.along(
        view.seat,
        head(canvas, view.pair, 11),
        canvas.text(view.title, 6.5),
        point_at(canvas, view.seat),
    )
    canvas.put_at_seat(view.seat, canvas.plate(winner, CREAM))
    size = 44 if canvas.is_wide else 30

    def bow(progress: float) -> Pose:
        dip = 0.22 * arc(progress * 2 % 1)
        return Pose(0.5j * size * dip, 1 + dip / 4, 1 - dip)

    for name, x in ((view.pair, -0.4), (PARTNERS[view.pair], 0.4)):
        canvas.put(
            canvas.art(name, size), complex(x * size, 22 - size / 2), Motion("bow", 2.2, bow, 0.4)
        )
    canvas.put(canvas.art("crown", size * 0.3), complex(0, 16 - size), motion.pop("crown", 0.2))
    draw_confetti(canvas, "bow")


@cache.backdrops
def _arena(pixels: tuple[int, int]) -> Surface:
    """Inside the tent: its stripes, the ring and two spotlights."""
    half = backdrops.size_of(pixels) / 2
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
    return backdrops.paint(svg, pixels, "#4a1f4f")
