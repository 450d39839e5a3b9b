"""The magician and his spells. They stay on the OLED while a colour screen shows the game."""

from dataclasses import dataclass

from PIL import Image

from tablebox.circus.magician import Pair, Spell
from tablebox.circus.oled.ring import ring_image
from tablebox.circus.views import titles
from tablebox.circus.views.companion import DiceAndRing
from tablebox.circus.views.full import BoardGame
from tablebox.render.die import draw_face
from tablebox.render.oled.canvas import HEIGHT, WIDTH, Canvas, column, draw, row, summary_of
from tablebox.render.oled.common import picture
from tablebox.render.pixels.sprites import enlarged
from tablebox.views.base import DieFace, View

RING_SIZE = 45


def throw_image(face: str | int) -> Image.Image:
    """A pair's face of the magician's die is shown as that pair."""
    if face in tuple(Pair):
        return face_of(Pair(str(face)))
    return enlarged(draw_face(DieFace(face)), 4)


def face_of(pair: Pair) -> Image.Image:
    return enlarged(picture(pair, 1), 2)


@dataclass(frozen=True)
class MagicianAlone(View):
    """All that the OLED shows of a circus game while a colour screen shows the rest."""

    ring: int
    place: int
    spell: Spell | None


@draw.register
def _draw_magician(view: MagicianAlone, canvas: Canvas) -> None:
    images = [ring_image(view.ring, view.place, RING_SIZE + 14)]
    if view.spell:
        images.append(column(throw_image(view.spell), canvas.large([titles.SPELL], 60)))
    canvas.put(row(*images, gap=6), WIDTH // 2, HEIGHT // 2)


@summary_of.register
def _of_the_board(view: BoardGame) -> View:
    spell = view.rolled if isinstance(view.rolled, Spell) else None
    return MagicianAlone(view.board.ring, view.place, spell)


@summary_of.register
def _of_the_dice(view: DiceAndRing) -> View:
    return MagicianAlone(
        view.ring, view.place, view.shows if isinstance(view.shows, Spell) else None
    )
