"""What has just happened in Гоббит. A deed's cue is its `Outcome`."""

from enum import Enum, auto


class GobbitCue(Enum):
    """A moment of Гоббит that has a sound."""

    FIRST_HAND = auto()
    HANDS_TIED = auto()
    VERDICT_OVER = auto()
    COUNTED_DOWN = auto()
    FLIPPED = auto()
    NEW_BACK = auto()
    NEW_GHOST = auto()
    ROUND_OVER = auto()
