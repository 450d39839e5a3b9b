"""What has just happened in the circus."""

from enum import Enum, auto

NEAREST = 3


class CircusCue(Enum):
    """A moment of the circus that has a sound."""

    RATTLED = auto()
    DIE_LANDED = auto()
    STEPS_TO_COUNT = auto()  # the cue's number of them, on a board that the box cannot see
    STEPPED = auto()
    PARTNER_PLACED = auto()
    TOOK_PROP = auto()
    MET_PARTNER = auto()
    MAGICIAN_STEPPED = auto()  # the cue's number says how near he is, from 1 to NEAREST
    WAND_WAVED = auto()
    SPELL_HIT = auto()
    SPELL_MISSED = auto()
    SWEPT_BACK = auto()
    CAUGHT = auto()
    ENTERED_TENT = auto()
