"""The dice, the magician and his spells, as both circus modes show them."""

import cmath
import math
from dataclasses import dataclass

from PIL import Image, ImageDraw, ImageOps

from tablebox.circus.magician import M, Pair, Spell
from tablebox.circus.views import titles
from tablebox.circus.views.full import BoardGame
from tablebox.circus.views.symbols import TUMBLING
from tablebox.render.die import PIPS, draw_face
from tablebox.render.oled.canvas import HEIGHT, WIDTH, Canvas, draw, padded, summary_of
from tablebox.render.pixels.sprites import enlarged, icon, sprite
from tablebox.views.base import DieFace, View
from tablebox.words.text import Text, joined

DIE_X = 35  # the middle of a thrown die
HIS_X, HIS_WIDTH = 88, 46  # the magician's column, which leaves the right seat its sign
DOTS_IN_A_ROW = 3


def face_of(pair: Pair) -> Image.Image:
    return icon(pair, 4)


def die_image(face: str | int | None, scale: int = 1) -> Image.Image:
    """Draws a face of either die, 16 times `scale` pixels square, or a blank one that tumbles."""
    if face == M and scale > 1:  # at full size it would run into the arrow beside it
        return padded(_large(face, 2 * scale - 1), 4)
    if face in (*Spell, M, *TUMBLING):
        return icon(str(face), 2 * scale) if face in tuple(Pair) else _large(face, 2 * scale)
    image = Image.new("1", (16 * scale, 16 * scale))
    if str(face) not in PIPS:
        return image
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((0, 0, image.width - 1, image.height - 1), 2 * scale, 255)
    pip, pitch = 3 * scale, 5 * scale  # wide gaps keep a 5 from looking like a 4
    for place in PIPS[str(face)]:
        top, left = (scale + 1 + pitch * step for step in divmod(int(place), 3))
        pen.rounded_rectangle((left, top, left + pip - 1, top + pip - 1), scale - 1, 0)
    return image


def _large(face: str | int | None, scale: int) -> Image.Image:
    return enlarged(draw_face(DieFace(face)), scale)


def draw_his_way(
    canvas: Canvas, steps: int, is_at_the_door: bool, stride: int = 0, taunt: Text | None = None
) -> None:
    """Draws the magician with a dot for each step to his next spell, and says it in words."""
    dots = Image.new("1", (6 * DOTS_IN_A_ROW - 2, 22))
    for step in range(steps):
        down, across = divmod(step, DOTS_IN_A_ROW)
        dots.paste(255, (6 * across, 6 * down, 6 * across + 4, 6 * down + 4))
    figure = sprite("pictures", "magician_walking" if stride % 2 else "magician")
    canvas.put(figure, HIS_X - 12 + stride, 12)
    if is_at_the_door:
        canvas.put(sprite("pictures", "tent"), HIS_X - 2, 12, "left")
        small = joined("\n", [titles.AT_THE_DOOR, Text("spell in {}").format(steps)])
        draw_his_words(canvas, titles.CATCHES, small)
    else:
        canvas.put(dots.crop(dots.getbbox()), HIS_X + 2, 12, "left")
        draw_his_words(canvas, titles.STEPS.format(steps), taunt or titles.TO_A_SPELL)


def draw_his_words(canvas: Canvas, large: Text, small: Text | None) -> None:
    canvas.put(canvas.large([large], 0), HIS_X, 32)
    if small:
        lines = canvas.paragraph(small, HIS_WIDTH, 2, gap=1)
        canvas.paste(lines, HIS_X - lines.width // 2, 40)


def draw_casting(canvas: Canvas, frame: int) -> None:
    """Draws the magician waving his wand, with sparks flying from it.

    Once his die tumbles, it is drawn in place of the sparks.
    """
    figure = sprite("pictures", "magician_casting" if frame % 2 else "magician", 3)
    canvas.put(ImageOps.mirror(figure), WIDTH - 8, HEIGHT // 2, "right")
    if canvas.die in TUMBLING:
        canvas.put(die_image(canvas.die, 2), DIE_X, 25)
    else:
        for ray in range(8):
            spark = DIE_X + 23j + cmath.rect(5 + 6 * (frame % 3), math.tau * (ray + frame / 2) / 8)
            if frame % 3 or ray == 0:
                canvas.put(icon("star"), round(spark.real), round(spark.imag))
    canvas.put(canvas.large([titles.SPELL], 62), DIE_X, HEIGHT - 8)


@dataclass(frozen=True)
class MagicianAlone(View):
    """All that the OLED shows of Full mode while a colour screen shows the rest."""

    ring: int
    place: int
    spell: Spell | None


@draw.register
def _draw_magician(view: MagicianAlone, canvas: Canvas) -> None:
    draw_his_way(canvas, view.ring - view.place, view.place == 0)
    face = (
        die_image(view.spell, 2) if view.spell else canvas.large_paragraph(titles.MAGICIAN, 56, 1)
    )
    canvas.put(face, DIE_X, HEIGHT // 2)


@summary_of.register
def _of_the_board(view: BoardGame) -> View:
    spell = view.rolled if isinstance(view.rolled, Spell) else None
    return MagicianAlone(view.board.ring, view.place, spell)
