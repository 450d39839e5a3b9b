"""The circus's own pictures."""

from enum import StrEnum, auto


class CircusSymbol(StrEnum):
    """A picture in this game's art/ folder. Its value is the name of its drawings."""

    TENT = auto()
    HAT = auto()
    MAP = auto()
    SUN = auto()
    MOON = auto()
    MAGICIAN = auto()
    TAMER = auto()
    FLAG = auto()  # the start
    TOKEN = auto()
    PROP = auto()
    DOT = auto()
    SPARK = auto()
    SPARKS = auto()
    BEHIND = auto()
    ON_A_CORNER = auto()
    ON_AN_EDGE = auto()


# A die in the air has no pips, so that it is never taken for a throw.
TUMBLING = (CircusSymbol.ON_A_CORNER, CircusSymbol.ON_AN_EDGE)
