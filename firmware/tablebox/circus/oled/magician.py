"""The dice, the magician and his spells, as both circus modes show them."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw

from tablebox.circus.magician import M, Pair, Spell
from tablebox.circus.oled.ring import ring_image
from tablebox.circus.views import titles
from tablebox.circus.views.full import BoardGame
from tablebox.render.die import PIPS, draw_face
from tablebox.render.oled.canvas import HEIGHT, WIDTH, Canvas, column, draw, row, summary_of
from tablebox.render.pixels.sprites import enlarged, icon, sprite
from tablebox.views.base import DieFace, View


def face_of(pair: Pair) -> Image.Image:
    return icon(pair, 4)


def faces_of(pairs: Sequence[Pair]) -> Image.Image:
    """One large face, or several in the same room."""
    if len(pairs) == 1:
        return face_of(pairs[0])
    rows = (pairs[n : n + 2] for n in range(0, len(pairs), 2))
    return column(*(row(*(icon(pair, 2) for pair in two)) for two in rows))


def die_image(face: str | int | None, scale: int = 1) -> Image.Image:
    """A face of either die, 18 pixels square for each step of `scale`. None is a blank."""
    side = 18 * scale
    image = Image.new("1", (side, side))
    if face in (*Spell, M):
        figure = icon(str(face), 2 * scale) if face in tuple(Pair) else _large(face, 2 * scale)
        image.paste(figure, (scale, scale))
        return image
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((0, 0, side - 1, side - 1), 2 * scale, 255)
    for place in PIPS.get(str(face), ""):
        top, left = ((2 + 5 * step) * scale for step in divmod(int(place), 3))
        pen.rounded_rectangle(
            (left, top, left + 4 * scale - 1, top + 4 * scale - 1), 2 * (scale - 1), 0
        )
    return image


def _large(face: str | int | None, scale: int) -> Image.Image:
    return enlarged(draw_face(DieFace(face)), scale)


def draw_casting(canvas: Canvas, frame: int) -> None:
    """He waves his wand, and sparks fly from it. Once his die tumbles, it takes their place."""
    figure = sprite("pictures", "magician_casting" if frame % 2 else "magician", 3)
    canvas.put(figure, 8, HEIGHT // 2, "left")
    if canvas.die in tuple(Spell):
        canvas.put(die_image(canvas.die, 2), 94, 22)
    else:
        for ray in range(8):
            spark = 94 + 23j + cmath.rect(5 + 6 * (frame % 3), math.tau * (ray + frame / 2) / 8)
            if frame % 3 or ray == 0:
                canvas.put(icon("star"), round(spark.real), round(spark.imag))
    canvas.put(canvas.large([titles.SPELL], 62), 94, HEIGHT - 8)


@dataclass(frozen=True)
class MagicianAlone(View):
    """All that the OLED shows of Full mode while a colour screen shows the rest."""

    ring: int
    place: int
    spell: Spell | None


@draw.register
def _draw_magician(view: MagicianAlone, canvas: Canvas) -> None:
    if view.spell:
        caster = sprite("pictures", "magician_casting", 3)
        canvas.put(row(caster, die_image(view.spell, 3), gap=8), WIDTH // 2, HEIGHT // 2)
    else:
        canvas.paste(ring_image(view.ring, view.place, (WIDTH, HEIGHT)), 0, 0)


@summary_of.register
def _of_the_board(view: BoardGame) -> View:
    spell = view.rolled if isinstance(view.rolled, Spell) else None
    return MagicianAlone(view.board.ring, view.place, spell)
