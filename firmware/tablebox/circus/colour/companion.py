"""Companion mode: the ring, the die and the spell, all large. And picking a pair, and the bow."""

from pygame import Surface

from tablebox.circus.colour.backdrop import night
from tablebox.circus.colour.magician import draw_casting, draw_large_ring
from tablebox.circus.colour.pieces import (
    couple,
    die_image,
    head,
    token,
    tumbling_die,
)
from tablebox.circus.drawing.board import PARTNERS
from tablebox.circus.magician import M, Spell
from tablebox.circus.views import titles
from tablebox.circus.views.companion import Act, DiceAndRing, FaceOfDie, RingLength
from tablebox.circus.views.pairs import Bow, PairOffer
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.render.colour import backdrops, motion
from tablebox.render.colour.canvas import Canvas, draw
from tablebox.render.colour.common import draw_confetti, draw_panel, picture_size, point_at
from tablebox.render.colour.motion import Motion, Pose, arc
from tablebox.render.colour.prompts import PROMPT, draw_edges
from tablebox.render.vector.drawings import box, path
from tablebox.render.vector.palette import CREAM, INK, RED, WHITE, YELLOW
from tablebox.views.base import Action
from tablebox.words.text import Text

ARRIVE_HINT = Text("At the tent? Hold")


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
    room = 2 * canvas.half - (complex(50, 35) if canvas.is_wide else complex(38, 32))
    if view.act is Act.CAST:
        draw_casting(canvas, min(room.real, room.imag))
    elif view.act is not Act.ARRIVAL and not isinstance(view.shows, Spell):
        draw_large_ring(canvas, room, view.ring, view.place, view.act is Act.WALK)
    draw_edges(view, canvas, {seat: [_badge(view, canvas, seat)] for seat in view.pairs})
    if view.act is Act.ARRIVAL or isinstance(view.shows, Spell):
        _draw_news(view, canvas)
    if view.may_arrive and view.buttons and canvas.is_wide:
        hint = canvas.row(
            canvas.art("hold", 6.2), canvas.text(ARRIVE_HINT, colour=WHITE, width=27, lines=2)
        )
        canvas.put_in_corner(canvas.plate(hint, PROMPT, 0.7), 1 + 1j)


def _badge(view: DiceAndRing, canvas: Canvas, seat: int) -> Surface:
    """The last throw is large. An earlier one stays small, for a child who is still counting."""
    size, status = 15 if canvas.is_wide else 12, None
    if seat in view.going_back:
        status = canvas.art("back", 9)
    elif seat in view.in_the_tent:
        status = canvas.art("tent", 9)
    elif seat == view.roller and view.act is Act.THROW and view.shows is None:
        status = tumbling_die(canvas, size)
    elif seat == view.roller and (isinstance(view.shows, int) or view.shows == M):
        status = die_image(canvas, view.shows, size)
    elif seat in view.steps and view.buttons.get(seat) is not Action.ROLL:
        status = die_image(canvas, view.steps[seat], 7)
    content = canvas.along(seat, head(canvas, view.pairs[seat], size - 3), status)
    is_up = seat == view.witness if view.witness else seat in (view.buttons or view.about)
    return canvas.plate(content, YELLOW if is_up else CREAM, 0.7)


def _draw_news(view: DiceAndRing, canvas: Canvas) -> None:
    """A spell's result or an arrival: whom it is about, and what they are to do."""
    size = 26 if len(view.about) < 3 else 16
    faces = [head(canvas, view.pairs[seat], size) for seat in view.about]
    sign = None
    if isinstance(view.shows, CircusSymbol):
        sign = canvas.art("magician" if view.going_back else "tent", size)
    content = canvas.column(
        canvas.row(*faces, sign, gap=0) if faces else canvas.art("smile", size),
        canvas.text(view.title or "", 10, RED if view.going_back else INK),
        canvas.text(titles.WHERE_TO, 6.5, lines=2) if view.going_back else None,
        gap=0,
    )
    panel = canvas.facing(view.reader, canvas.plate(content, CREAM, 1.5))
    canvas.put_sign(canvas.within(panel, canvas.room()), 0, motion.pop((view.about, view.title)))


@draw.register
def _draw_ring_length(view: RingLength, canvas: Canvas) -> None:
    canvas.backdrop = night(canvas.pixels)
    draw_edges(view, canvas)
    draw_large_ring(canvas, canvas.room(), view.ring, 0, walks=False)
    canvas.put_in_corner(canvas.plate(canvas.text(view.title, width=30, lines=3)), -1 - 1j)


@draw.register
def _draw_face(view: FaceOfDie, canvas: Canvas) -> None:
    canvas.backdrop = night(canvas.pixels)
    draw_edges(view, canvas)
    faces = (
        die_image(canvas, face, 26 if index == view.index else 12, isinstance(face, Spell))
        for index, face in enumerate(view.faces)
    )
    content = canvas.column(canvas.text(view.title, 9), canvas.row(*faces), gap=3)
    canvas.put_sign(canvas.within(canvas.plate(content, CREAM, 3), canvas.room()))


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


@backdrops.backdrop("#4a1f4f")
def _arena(half: complex) -> str:
    """Inside the tent: its stripes, the ring and two spotlights."""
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
