"""Гоббит's own pictures."""

from enum import StrEnum, auto


class GobbitSymbol(StrEnum):
    """A picture in this game's art/ folder. Its value is the name of its drawings."""

    GORILLA = auto()
    CHAMELEON = auto()
    GHOST = auto()
    CARDS = auto()
    DECK = auto()
    TABLE = auto()
    HAND_ON_BUTTON = auto()
    HAND_ON_PILE = auto()
    JAWS = auto()
    SQUASH = auto()
    SHIELD = auto()
    SNAIL = auto()
    TIE = auto()
    SURVIVAL = auto()
    FLUTE = auto()
    FLY_FEAST = auto()
    HAUNTING = auto()
    EXPLODING_FLIES = auto()
    COLOUR_WHEEL = auto()
