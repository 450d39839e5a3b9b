"""What a click on a colour picture stands for, in a window."""

from enum import Enum, auto
from typing import NamedTuple


class Gesture(Enum):
    """What a hand does on a button."""

    TAP = auto()
    HOLD = auto()
    PAUSE = auto()


class Click(NamedTuple):
    """What a click stands for: so many steps through a menu, and then a gesture on a seat."""

    seat: int
    gesture: Gesture = Gesture.TAP
    steps: int = 0
