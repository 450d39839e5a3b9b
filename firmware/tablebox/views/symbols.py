"""The things that a view can ask to have pictured. Each renderer draws them in its own way."""

from enum import StrEnum, auto


class Symbol(StrEnum):
    """A picture that any game may use. Its value is the name of its drawings."""

    DIE = auto()
    BOOK = auto()
    CUP = auto()
    WRENCH = auto()
    POWER = auto()
    PLAY = auto()
    AGAIN = auto()
    DOOR = auto()
    SOUND = auto()
    MUTE = auto()
    GLOBE = auto()
    SCREEN = auto()
    HAND = auto()
    TAP_TAP_HOLD = auto()
    VOICE = auto()
    CLOCK = auto()
    CHILD = auto()
    BOT = auto()
    PERSON = auto()
    STAR = auto()
    CROWN = auto()
    BULB = auto()
    WARNING = auto()
    BACK = auto()
    YES = auto()
    CROSS = auto()
    DOWN = auto()
    ARROW = auto()


class Sticker(StrEnum):
    """Something that a person has earned. Its value is the name of its drawings."""

    TICKET = auto()
    FRIENDS = auto()
    KITE = auto()
    RAINBOW = auto()
    LIGHTNING = auto()
    MOUNTAIN = auto()
    CAKE = auto()
    MEDAL = auto()
    COG = auto()
    FLAME = auto()
    KEY = auto()
    DIAMOND = auto()


# A Symbol, or a member of a game's own enum, such as a circus Pair.
Picture = StrEnum
