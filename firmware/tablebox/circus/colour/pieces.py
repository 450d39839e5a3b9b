"""The circus's pieces: performers, tokens and both dice."""

import math

from tablebox.circus.drawing.board import PAIRS, PARTNERS, portrait
from tablebox.circus.magician import M, Pair
from tablebox.circus.views.symbols import TUMBLING
from tablebox.render.colour import groups, images
from tablebox.render.colour.canvas import Canvas
from tablebox.render.colour.groups import Piece
from tablebox.render.die import PIPS
from tablebox.render.vector.drawings import disc
from tablebox.render.vector.palette import INK, LILAC, WHITE


def head(canvas: Canvas, pair: Pair, size: float) -> Piece:
    return images.art(f"{pair}-head", canvas.px(size), zoom=1.5)


def token(canvas: Canvas, pair: Pair, size: float) -> Piece:
    side = max(4, canvas.px(size))
    middle = side * (0.5 + 0.5j)
    svg = disc(middle, side * 0.46, PAIRS[pair], WHITE, side * 0.07) + portrait(pair, middle, side)
    return images.shapes(svg, side, side)


def couple(canvas: Canvas, pair: Pair, size: float) -> Piece:
    return canvas.row(canvas.art(pair, size), canvas.art(PARTNERS[pair], size), gap=-size * 0.3)


def die_image(canvas: Canvas, face: str | int, size: float, of_spells: bool = False) -> Piece:
    side = canvas.px(size)
    blank = canvas.art("die-blank", size, LILAC if of_spells else WHITE)
    if isinstance(face, int):
        places = (divmod(int(place), 3) for place in PIPS[str(face)])
        offsets = (complex(across - 1, down - 1) * side * 0.23 for down, across in places)
        half = math.ceil(side * 0.085)
        pip = images.shapes(disc(half * (1 + 1j), side * 0.085, INK), 2 * half, 2 * half)
        return groups.scatter(blank, pip, offsets)
    if face in tuple(Pair):
        svg = portrait(Pair(face), side * (0.5 + 0.5j), side)
        return groups.stack(blank, images.shapes(svg, side, side))
    return groups.stack(blank, canvas.art("hat" if face == M else face, size * 0.66))


def tumbling_die(canvas: Canvas, size: float) -> Piece | None:
    """Draws a blank die in the air, as the LED die has it, or returns None if none tumbles."""
    if (side := canvas.scene.die.shows) not in TUMBLING:
        return None
    return canvas.art("die-blank", size * 0.8, WHITE, 45 if side is TUMBLING[0] else 20)
