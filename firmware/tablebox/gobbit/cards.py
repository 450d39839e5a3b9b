"""The 48 cards: a creature and its colours on the face, an expert rule on the back."""

from enum import IntEnum
from itertools import combinations, cycle

import msgspec


class Creature(IntEnum):
    """Who is on a card's face."""

    FLIES = 0
    CHAMELEON = 1
    SNAKE = 2
    GORILLA = 3


class Colour(IntEnum):
    """A card's colour, which is also where its creature lives."""

    BLUE = 0  # snowy mountains
    RED = 1  # volcanoes
    YELLOW = 2  # savannah


class Back(IntEnum):
    """The expert rule on a card's back."""

    SURVIVAL = 0
    FLUTE = 1
    FLY_FEAST = 2
    HAUNTING = 3
    EXPLODING_FLIES = 4
    COLOUR_WHEEL = 5


class Face(msgspec.Struct, frozen=True, array_like=True, cache_hash=True):
    """All that players see of an open card. Only flies can have two colours, kept in order."""

    creature: Creature
    colours: tuple[Colour, ...]

    def __repr__(self) -> str:
        return " ".join(part.name.lower() for part in (*self.colours, self.creature))


class Card(msgspec.Struct, frozen=True, array_like=True):
    """One of the 48 cards."""

    face: Face
    back: Back


def card(name: str, back: Back = Back.SURVIVAL) -> Card:
    """Makes a card from its name, such as "red snake" or "blue yellow flies"."""
    *colours, creature = name.upper().split()
    return Card(Face(Creature[creature], tuple(sorted({Colour[c] for c in colours}))), back)


def _faces() -> list[Face]:
    each_colour = {Creature.CHAMELEON: 6, Creature.SNAKE: 4, Creature.GORILLA: 1, Creature.FLIES: 2}
    faces = []
    for creature, copies in each_colour.items():
        for colour in Colour:
            faces += [Face(creature, (colour,))] * copies
    for two_colours in combinations(Colour, 2):
        faces += [Face(Creature.FLIES, two_colours)] * 3
    return faces


# G1, G2. Handing the backs out in turn spreads each of them over the creatures.
ALL_CARDS = tuple(Card(face, back) for face, back in zip(_faces(), cycle(Back)))
