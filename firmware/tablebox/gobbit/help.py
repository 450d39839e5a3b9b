"""Dealer's help for a slow player: a head start that follows her speed and her luck with the cards.

| Part      | Is                                                                           |
|-----------|------------------------------------------------------------------------------|
| Gap       | How much slower than the others she usually is                               |
| Allowance | A little more, since a slower player is also less even and overlooks more    |
| Trim      | It rises when she loses cards and falls when she wins them, and slowly fades |

Until she has slapped, the box takes her for a slow child. Her first time replaces that guess.

Her own mistakes do not move the trim. Since it fades, it repays only a part of the chances that she
overlooks, so paying attention still wins. Help is a gift: it does not try to catch a feigner.
"""

from collections.abc import Sequence
from statistics import median_low
from typing import Self

import msgspec
from msgspec.structs import replace

from tablebox.gobbit.verdict import Outcome, Verdict
from tablebox.units import MS

KEPT_TIMES = 21
FEWEST_TIMES = 3  # to know how quick somebody is
USUAL_RIVAL = 700 * MS  # until the others have been timed
FIRST_GUESS = 2000 * MS  # her usual time, until her first slap
UNKNOWN_CHILD = 2800 * MS  # the table waits for her as if she took this long, until it knows
ALLOWANCE, ALLOWED_SHARE = 120 * MS, 0.115  # a fixed part, and a share of the gap
MOST_LEAD = 3500 * MS
MOST_TRIM, TRIM_PER_CARD, TRIM_KEPT = 900 * MS, 20 * MS, 0.99  # kept from one race to the next
PATIENCE = 1.7  # times her usual time
HELPED_MISTAKE_COST = 2  # cards, where others lose three or their whole pile


class Help(msgspec.Struct, frozen=True):
    """What the box has learnt of one helped player, and the head start that follows from it."""

    times: tuple[int, ...] = ()  # her latest reactions
    rivals: tuple[int, ...] = ()  # and those of the players who set the pace
    trim: float = 0

    @classmethod
    def after_a_game(cls, times: Sequence[int], winners: Sequence[int]) -> Self:
        """Starts a player's help from her times and the winner's, in a game that had no help."""
        return cls(tuple(times[-KEPT_TIMES:]), tuple(winners[-KEPT_TIMES:]))

    @property
    def usual(self) -> int:
        return median_low(self.times) if len(self.times) >= FEWEST_TIMES else UNKNOWN_CHILD

    @property
    def lead(self) -> int:
        """The head start, to the nearest 10 ms."""
        theirs = median_low([*self.rivals, *[USUAL_RIVAL] * FEWEST_TIMES])
        gap = max(0, median_low(self.times or [FIRST_GUESS]) - theirs)
        lead = gap + min(ALLOWANCE, gap) + ALLOWED_SHARE * gap + self.trim
        return max(0, round(min(lead, MOST_LEAD) / (10 * MS)) * 10 * MS)

    @property
    def patience(self) -> int:
        """How long the game waits for this player to press when she has a chance."""
        return round(self.usual * PATIENCE)

    def after(self, verdict: Verdict, seat: int, gain: float, rivals: list[int]) -> Self:
        """Returns this player's help, updated with the result of one race.

        `gain` is the number of cards that she won in the race, minus the average of all seats.
        """
        if any(deed.seat == seat and deed.outcome is Outcome.ERRED for deed in verdict.deeds):
            gain = 0
        own = [verdict.reactions[seat]] if seat in verdict.reactions else []
        return replace(
            self,
            times=(*self.times, *own)[-KEPT_TIMES:],
            rivals=(*self.rivals, *rivals)[-2 * KEPT_TIMES :],
            trim=max(-MOST_TRIM, min(MOST_TRIM, TRIM_KEPT * self.trim - TRIM_PER_CARD * gain)),
        )
