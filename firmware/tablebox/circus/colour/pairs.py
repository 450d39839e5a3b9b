"""A pair of performers: on offer, and taking a bow."""

from dataclasses import replace

from tablebox.circus.colour.backdrop import night
from tablebox.circus.colour.pieces import (
    couple,
    head,
    token,
)
from tablebox.circus.drawing.board import PARTNERS
from tablebox.circus.magician import Pair
from tablebox.circus.views.pairs import PLAY_ON, Bow, PairOffer
from tablebox.render.colour import backdrops, motion
from tablebox.render.colour.canvas import Canvas, draw
from tablebox.render.colour.common import draw_confetti, draw_panel, picture_size, point_at
from tablebox.render.colour.motion import Motion, Pose, arc
from tablebox.render.colour.players import name_of
from tablebox.render.colour.prompts import draw_edges
from tablebox.render.vector.drawings import box, path
from tablebox.render.vector.palette import CREAM, RED
from tablebox.words.text import Text


@draw.register
def _draw_offer(view: PairOffer, canvas: Canvas) -> None:
    canvas.backdrop = night(canvas.pixels)
    canvas.expected += [replace(view, pair=pair) for pair in Pair]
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
def _draw_bow(view: Bow, canvas: Canvas) -> None:
    canvas.backdrop = _arena(canvas.pixels)
    canvas.expected.append(PLAY_ON)
    winner = canvas.along(
        view.seat,
        head(canvas, view.pair, 11),
        name_of(canvas, canvas.scene.players[view.seat].name, 22),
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
