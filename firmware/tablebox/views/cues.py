"""What has just happened. The sound device decides how it sounds."""

from enum import Enum, auto
from typing import NamedTuple


class Cue(NamedTuple):
    """Something that has just happened, and may have a sound."""

    what: Enum  # a BoxCue, or a member of a game's own enum
    seat: int = 0  # whom it is about, if anyone
    number: int = 0


class BoxCue(Enum):
    """A moment of the menus, or of any game, that has a sound."""

    POWERED_ON = auto()
    BROWSED = auto()
    AGREED = auto()
    WENT_BACK = auto()
    SEAT_ANSWERED = auto()
    YOUR_TURN = auto()
    MATCH_WON = auto()
    SOUND_TEST = auto()
