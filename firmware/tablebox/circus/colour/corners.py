"""What stays in view while the picture is close: a small map, and the moon with the magician."""

import cmath
import math

from pygame import Surface

from tablebox.circus.colour.board import Plan
from tablebox.circus.colour.pieces import token
from tablebox.circus.drawing.board import loop_of, road_colours
from tablebox.circus.views.full import BoardGame
from tablebox.render.colour import images
from tablebox.render.colour.cache import images as cached
from tablebox.render.colour.canvas import Canvas
from tablebox.render.vector.drawings import disc, path, placed
from tablebox.render.vector.palette import CREAM, INK, NIGHT, RED, SAND, SLATE, YELLOW

CORNERS = (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j)
LIGHTS = (None, "#e6dcf5", "#cdb4e6", "#eb9cb8")  # as the magician comes nearer


def light_at(view: BoardGame) -> str | None:
    """The colour that tints the board as the magician nears a spell, or None for no tint.

    It darkens with each step, and is red just before the spell.
    """
    if view.steps_to_spell == view.board.ring:
        return None
    return LIGHTS[max(0, len(LIGHTS) - max(1, view.steps_to_spell))]


def draw_map(view: BoardGame, canvas: Canvas, plan: Plan) -> None:
    """Draws a small map of the board in a corner, with a token for each pair.

    The leader has a crown, and the mover is drawn on top.
    """
    room = 23 + 17j if canvas.is_wide else 19 + 16j
    pitch = plan.pitch_within(room)
    roads = _roads(plan, pitch * canvas.unit, canvas.px(room.real + 2), canvas.px(room.imag + 2))
    if (centre := canvas.put_in_corner(canvas.plate(roads, NIGHT, 0.3), *CORNERS)) is None:
        return
    for seat in sorted(view.figures, key=lambda seat: (seat == view.turn, seat == view.leader)):
        figure, size = view.figures[seat], 6 if seat == view.turn else 4.6
        at = centre + (plan.layout.points[figure.cell] - plan.middle) * pitch
        canvas.put(token(canvas, figure.pair, size), at)
        if seat == view.leader:
            canvas.put(canvas.art("crown", 4), at - 0.65j * size)


@cached
def _roads(plan: Plan, scale: float, width: int, height: int) -> Surface:
    layout, colours, svg = plan.layout, road_colours(plan.layout.board), ""
    for step, road in layout.roads.items():
        loop = loop_of(layout, *step)
        svg += path([road[0], *road[2:-1:4], road[-1]], colours[loop][0] if loop else SAND, 0.8)
    shift = complex(width, height) / 2 - plan.middle * scale
    fit = f"translate({shift.real} {shift.imag}) scale({scale})"
    tent = placed("tent", 0, 2.6 * layout.ring_radius)
    return images.rasterise(f'<g transform="{fit}">{svg}{tent}</g>', width, height)


def draw_moon(view: BoardGame, canvas: Canvas) -> None:
    side = canvas.px(22 if canvas.is_wide else 20)
    canvas.put_in_corner(
        _moon(view.board.ring, view.board.ring - view.steps_to_spell, side),
        *CORNERS[1:],
        CORNERS[0],
    )


@cached
def _moon(ring: int, place: int, side: int) -> Surface:
    """Draws the moon, with the magician's ring round it.

    The moon grows fuller with each of his steps, and is red just before a spell.
    """

    def at(cell: int) -> complex:
        return 50 + 50j + cmath.rect(35, math.tau * cell / ring)

    svg = disc(50 + 50j, 49, NIGHT, INK, 2) + disc(50 + 50j, 35, "none", SLATE, 3)
    if place >= ring - 1:
        svg += placed("angry-moon", 50 + 50j, 68)
    else:
        # The shadow's edge goes from a thin crescent, by way of a half, towards a full moon.
        edge = 0.55 - 1.5 * place / (ring - 1)
        rim = [cmath.rect(24, math.pi * (n / 16 - 0.5)) for n in range(17)]
        lit = [*rim, *(complex(point.real * edge, point.imag) for point in reversed(rim))]
        svg += disc(50 + 50j, 24, "#303668") + path([50 + 50j + p for p in lit], "none", 0, CREAM)
    radius = min(7, 80 / ring)
    for cell in range(1, ring):
        svg += disc(at(cell), radius, YELLOW) if cell > place else disc(at(cell), 3.5, SLATE)
    svg += disc(at(0), 10, RED) + placed("star", at(0), 16)
    svg += disc(at(place), 14, "#e2d4f5", INK, 2) + placed("hat", at(place), 23)
    return images.rasterise(f'<g transform="scale({side / 100})">{svg}</g>', side, side)
