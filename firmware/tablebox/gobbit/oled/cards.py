"""Гоббит's cards on a screen with one colour.

Matching colours is the first thing a player does, so a colour is the look of the whole card:
snow is a lit square, a volcano is jagged, and the savanna is a round sun. Turning changes none.
"""

from functools import cache

from PIL import Image, ImageChops, ImageDraw

from tablebox.gobbit.cards import Colour, Creature, Face
from tablebox.render.oled.canvas import row
from tablebox.render.pixels.sprites import sprite

SIZE = 30
LAST = SIZE - 1


@cache
def card_image(face: Face) -> Image.Image:
    if face.creature is Creature.FLIES:
        figure = row(sprite("pictures", "fly"), sprite("pictures", "fly"), gap=4)
    else:
        figure = sprite("pictures", face.creature.name.lower())
    layer = Image.new("1", (SIZE, SIZE))
    layer.paste(figure, ((SIZE - figure.width) // 2, (SIZE - figure.height) // 2))
    # Two-colour flies get half of each card, with a fly on each half.
    card, other = (_on(face.colours[side], layer) for side in (0, -1))
    card.paste(other.crop((SIZE // 2, 0, SIZE, SIZE)), (SIZE // 2, 0))
    return card


def terrain(colour: Colour) -> Image.Image:
    return _on(colour, Image.new("1", (SIZE, SIZE)))


def _on(colour: Colour, figure: Image.Image) -> Image.Image:
    if colour is Colour.BLUE:
        return ImageChops.logical_xor(Image.new("1", figure.size, 255), figure)
    card = figure.copy()
    if colour is Colour.YELLOW:
        ImageDraw.Draw(card).ellipse((0, 0, LAST, LAST), outline=255, width=2)
        return card
    for _ in range(4):
        for x in (4, 11, 18, 25):
            ImageDraw.Draw(card).polygon([(x - 2, 3), (x, 0), (x + 2, 3)], fill=255)
        card = card.transpose(Image.Transpose.ROTATE_90)
    return card
