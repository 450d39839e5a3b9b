"""The dice, the magician and his spells, as both circus modes show them."""

import cmath
import math
from dataclasses import dataclass

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from tablebox.circus.magician import M, Pair, Spell
from tablebox.circus.views import titles
from tablebox.circus.views.companion import STRIDES
from tablebox.circus.views.full import BoardGame
from tablebox.render.die import PIPS, draw_face
from tablebox.render.oled.canvas import HEIGHT, WIDTH, Canvas, draw, padded, summary_of
from tablebox.render.pixels.sprites import enlarged, icon, sprite
from tablebox.views.base import DieFace, View

DIE_X = 37  # the middle of a thrown die
RING = complex(94, HEIGHT // 2)  # its middle, where the tent stands
DOORWAY = 94, 40  # where he stands while he guards the entrance, so that he hides no cell
REACH = 19 + 23j  # from there to the cells, across and down


def face_of(pair: Pair) -> Image.Image:
    return icon(pair, 4)


def die_image(face: str | int | None, scale: int = 1) -> Image.Image:
    """Draws a face of either die, 18 times `scale` pixels square. None gives a blank face."""
    side = 18 * scale
    image = Image.new("1", (side, side))
    if face in (*Spell, M):
        figure = icon(str(face), 2 * scale) if face in tuple(Pair) else _large(face, 2 * scale)
        image.paste(figure, (scale, scale))
        return image
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((0, 0, side - 1, side - 1), 2 * scale, 255)
    pip, pitch = 2 + 2 * scale, 6 * scale - 1  # wide gaps keep a 5 from looking like a 4
    for place in PIPS.get(str(face), ""):
        top, left = (2 * scale + pitch * step for step in divmod(int(place), 3))
        pen.rounded_rectangle((left, top, left + pip - 1, top + pip - 1), scale - 1, 0)
    return image


def _large(face: str | int | None, scale: int) -> Image.Image:
    return enlarged(draw_face(DieFace(face)), scale)


def draw_ring(canvas: Canvas, cells: int, walked: float) -> None:
    """Draws the magician on his way round the tent, with the cells that are ahead of him lit.

    `walked` counts clockwise from the entrance, which is on the right as on every display. It has
    a fraction while he is between two cells.
    """

    def at(place: float) -> tuple[int, int]:
        turn = cmath.rect(1, math.tau * place / cells)
        point = RING + complex(turn.real * REACH.real, turn.imag * REACH.imag)
        return round(point.real), round(point.imag)

    canvas.pen.point([at(cells * n / 24) for n in range(24)], 255)
    tent = sprite("pictures", "tent" if walked % cells else "tent_barred")
    canvas.put(tent, int(RING.real), int(RING.imag))
    radius = 5 if cells <= 6 else 3
    for x, y in map(at, range(math.floor(walked) + 1, cells + 1)):
        canvas.pen.ellipse((x - radius, y - radius, x + radius, y + radius), 255)
    is_striding, (x, y) = round(walked % 1 * STRIDES) % 2, at(walked) if walked % cells else DOORWAY
    figure = padded(sprite("pictures", "magician_walking" if is_striding else "magician"), 1)
    # A dark outline keeps him apart from a cell that he touches.
    canvas.image.paste(figure, (x - 8, y - 9), figure.filter(ImageFilter.MaxFilter(3)))


def draw_casting(canvas: Canvas, frame: int) -> None:
    """Draws the magician waving his wand, with sparks flying from it.

    Once his die tumbles, it is drawn in place of the sparks.
    """
    figure = sprite("pictures", "magician_casting" if frame % 2 else "magician", 3)
    canvas.put(ImageOps.mirror(figure), WIDTH - 8, HEIGHT // 2, "right")
    if canvas.die in tuple(Spell):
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
    draw_ring(canvas, view.ring, view.place)
    face = (
        die_image(view.spell, 2) if view.spell else canvas.large_paragraph(titles.MAGICIAN, 64, 1)
    )
    canvas.put(face, DIE_X, HEIGHT // 2)


@summary_of.register
def _of_the_board(view: BoardGame) -> View:
    spell = view.rolled if isinstance(view.rolled, Spell) else None
    return MagicianAlone(view.board.ring, view.place, spell)
