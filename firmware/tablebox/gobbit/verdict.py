"""What a race came to, with everything that a screen needs to explain it."""

from dataclasses import dataclass
from enum import Enum

from tablebox.gobbit.cards import Back, Face
from tablebox.gobbit.table import Table
from tablebox.gobbit.timing import FIRST_DEED_SHOWN, FURTHER_DEED_SHOWN, NEW_BACK_SHOWN


class Outcome(Enum):
    """What a hand did. Saves hold these numbers, so none may change."""

    ATE = 1
    SQUASHED = 2
    SQUASHED_PAIR = 3
    DEFENDED = 4
    WON_RITUAL = 5
    LATE = 6
    ERRED = 7


class Fault(Enum):
    """Why a slap was a mistake. Saves hold these numbers, so none may change."""

    NOTHING_TO_SLAP = 1
    TOO_EARLY = 2


@dataclass(frozen=True, slots=True)
class Margin:
    """How close it was. The rival is the hand that lost or, for a late deed, the one that won."""

    rival: int
    ns: int  # by the real stamps, so it is below zero where a head start decided
    tie: bool  # too close to measure, so the defence won or lots were drawn
    by_lots: bool


@dataclass(frozen=True, slots=True)
class Deed:
    """What one hand did, and to whom."""

    outcome: Outcome
    seat: int
    # The seat's own open card, if it had one.
    face: Face | None
    # The victims, the hunters that a defence kept off, or the ritual's last.
    against: tuple[int, ...] = ()
    # The other cards that allowed it: those of `against` (a ghost has none), or the ritual's flies.
    why: tuple[Face, ...] = ()
    moved: int = 0  # cards
    margin: Margin | None = None
    fault: Fault | None = None
    last_by_lots: bool = False  # lots chose the ritual's last
    spared_by: int = 0  # how much later than the ritual's last a helped hand really was


@dataclass(frozen=True, slots=True)
class Verdict:
    """The result of one race."""

    table: Table  # as shown during the race
    deeds: tuple[Deed, ...]  # in the order they applied
    order: tuple[int, ...]  # the seats that pressed, after head starts and lots
    reactions: dict[int, int]  # real times, of the presses that answered the newest card
    new_ghosts: tuple[int, ...]
    new_back: Back | None  # only if it differs from the one that was in force

    @property
    def shown(self) -> tuple[Deed, ...]:
        """The deeds to show: all but the late ones, or the first one if all were late.

        Otherwise a late hand appears only as the margin by which its rival won.
        """
        return tuple(d for d in self.deeds if d.outcome is not Outcome.LATE) or self.deeds[:1]

    @property
    def duration(self) -> int:
        deeds = FIRST_DEED_SHOWN + FURTHER_DEED_SHOWN * (len(self.shown) - 1)
        return deeds if self.new_back is None else deeds + NEW_BACK_SHOWN
