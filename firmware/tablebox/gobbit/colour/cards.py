"""Гоббит's cards. Each colour has the shape that it has on the OLED: square, jagged or round."""

from pygame import Surface

from tablebox.gobbit.cards import Back, Colour, Creature, Face
from tablebox.gobbit.views.examples import symbol_of
from tablebox.render.colour.cache import images
from tablebox.render.colour.images import rasterise
from tablebox.render.vector.drawings import placed

TINTS = {Colour.BLUE: "#2f86f0", Colour.RED: "#e8392f", Colour.YELLOW: "#ffc914"}


@images
def card_image(face: Face, size: int) -> Surface:
    """Draws the face of a card.

    A card with flies of two colours is half one colour and half the other, with a fly on each half.
    """
    if len(set(face.colours)) == 1:
        return _card(face.creature, face.colours[0], size)
    left, other = (card_image(Face(face.creature, (colour,)), size) for colour in face.colours)
    card, right = left.copy(), (size // 2, 0, size, size)
    card.blit(other, right, right)
    return card


def _card(creature: Creature, colour: Colour, size: int) -> Surface:
    middle = size * (0.5 + 0.5j)
    figure = placed(creature.name.lower(), middle, size * 0.8, TINTS[colour])
    return rasterise(placed(f"card-{colour.name.lower()}", middle, size) + figure, size, size)


@images
def back_image(back: Back | None, size: int) -> Surface:
    """Draws the back of a card, or a plain back if `back` is None.

    A deck shows the plain back, because the real one would reveal what comes next.
    """
    middle = size * (0.5 + 0.5j)
    emblem = placed(
        symbol_of(back) if back is not None else "leaf",
        middle,
        size * (0.55 if back is None else 0.72),
    )
    return rasterise(placed("card-back", middle, size) + emblem, size, size)
