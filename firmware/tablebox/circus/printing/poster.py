"""The board as one large picture, before it is cut into sheets. In millimetres."""

import random
from itertools import cycle

from tablebox.circus.drawing.board import Label, Shape, draw_board
from tablebox.circus.drawing.scenery import free_discs
from tablebox.circus.magician import Pair
from tablebox.circus.printing.sheets import BANNER, Plan
from tablebox.render.vector.drawings import box, path, placed
from tablebox.render.vector.palette import BRIGHTS, INK, WHITE, YELLOW

SKY = "#e9f3fc"  # pale, to spare a home printer's ink


def draw_poster(plan: Plan) -> list[Shape | Label]:
    field = plan.size - BANNER * 1j
    origin, pitch = BANNER * 1j + field / 2 - plan.middle * plan.pitch, plan.pitch
    marks: list[Shape | Label] = [Shape(box(0, plan.size, SKY), 0, abs(plan.size))]
    for mark in [*_scenery(plan, field / 2 / pitch), *draw_board(plan.layout)]:
        centre = origin + mark.centre * pitch
        if isinstance(mark, Label):
            marks.append(
                Label(mark.text, centre, mark.size * pitch, mark.colour, mark.width * pitch)
            )
        else:
            fit = f"translate({origin.real:.3f} {origin.imag:.3f}) scale({pitch:.4f})"
            marks.append(Shape(f'<g transform="{fit}">{mark.svg}</g>', centre, mark.radius * pitch))
    return marks + _banner(plan.layout.board.name, plan.size.real)


def _scenery(plan: Plan, reach: complex) -> list[Shape]:
    """Draws decorations in the empty spaces of the poster.

    The moon and the performers get the largest spaces, and ornaments fill the rest.
    """
    guests, luck, shapes = ["full-moon", *Pair], random.Random(0), []
    for spot, radius in free_discs(plan.layout, plan.middle - reach, plan.middle + reach):
        if radius < 0.8:
            svg = placed(
                "star", spot, min(2 * radius, luck.uniform(0.3, 0.55)), degrees=luck.randrange(72)
            )
        elif guests:
            svg = placed(guests.pop(0), spot, 2 * radius)
        else:
            svg = placed(luck.choice(("cloud", "cloud", "balloon")), spot, 1.5, WHITE)
        shapes.append(Shape(svg, spot, 1.5 * radius))
    return shapes


def _banner(title: str, width: float) -> list[Shape | Label]:
    """Draws the board's name and a string of flags along the top of the poster."""
    title_width, flag = min(width * 0.4, len(title) * BANNER * 0.45), BANNER * 0.6
    left = title_width + 2 * BANNER
    tops = [complex(left + n * flag, BANNER * 0.2) for n in range(int((width - left) / flag))]
    svg = box(0, complex(width, BANNER), INK)
    for top, colour in zip(tops, cycle(BRIGHTS)):
        svg += path([top, top + flag * (0.5 + 1j), top + flag, top], WHITE, 0.3, colour)
    # Left of the middle, where most boards have a seam between sheets.
    centre = complex(title_width / 2 + BANNER, BANNER / 2)
    return [Shape(svg, 0, width), Label(title, centre, BANNER * 0.7, YELLOW, title_width)]
