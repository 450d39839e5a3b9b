"""Help for a slow player: a head start that follows her speed and her luck with the cards.

The head start has three parts:

| Part       | Is                                                                             |
|------------|--------------------------------------------------------------------------------|
| Gap        | How much slower than the others she usually is                                 |
| Unevenness | A little more if her times vary, and she misses chances as a child does        |
| Trim       | It rises when she loses cards and falls when she wins them, and slowly fades   |

Until she has slapped, the box takes her for a slow child. Her first time replaces that guess.

Help makes up for slowness, and not for everything. Her own mistakes do not move the trim. Since it
fades, it repays only a part of the chances that she overlooks. So paying attention still wins.
"""

import math
from collections.abc import Sequence
from statistics import median_low, quantiles
from typing import Self

import msgspec
from msgspec.structs import replace

from tablebox.gobbit.verdict import Outcome, Verdict
from tablebox.units import MS

KEPT_TIMES = 21
FEWEST_TIMES = 3  # to know how quick somebody is
USUAL_RIVAL = 700 * MS  # until the others have been timed
UNKNOWN_CHILD = 2800 * MS  # the table waits for her as if she took this long, until it knows
FIRST_GUESS = 2000 * MS  # her usual time, until her first slap
MOST_LEAD = 3500 * MS
GAP_BY_CHANCE = 450 * MS  # over the root of the number of times. A smaller gap earns nothing
MOST_GAPS = 4  # the head start is at most this many times the rest of the gap
MOST_TRIM, TRIM_PER_CARD, TRIM_KEPT = 900 * MS, 20 * MS, 0.99  # kept from one race to the next
OVERLOOKED_SHARE = 0.9  # of the cards that she lost without slapping, as the trim counts them
KEPT_BACK = 80 * MS  # of the gap, since the table also waits for her
SHARED_GAP = 0.9  # the part that is made up where everybody has help, in place of those limits
# An uneven player needs more than her gap, and more still against more hands. By number of seats:
FOR_UNEVENNESS = {2: 430 * MS, 3: 440 * MS, 4: 445 * MS}
USUAL_CHILD, GROWTH = 1500 * MS, 0.55  # those amounts are for this time, and grow by this power
FIRST_GROWTH = 0.8  # both ways, in her first game, since the trim cannot yet make up for an error
EVEN, UNEVEN = 0.18, 0.33  # the middle half of her times, as a share of her usual one
# Until there are enough times to tell, she counts as this uneven, by the number of seats.
TIMES_FOR_SPREAD, FIRST_UNEVENNESS = 10, {2: 0.95, 3: 0.6, 4: 0.48}
KEPT_CHANCES, CHILDS_MISSES = 25, 0.22
GUESSED_CHANCES = 3  # what the first guess at her misses weighs, so that an adult soon loses it
SPEEDING_UP = ((3, 0.6), (5, 0.74))  # her last few times, and their share of her usual one
PATIENCE = 1.7  # times her usual time
HELPED_MISTAKE_COST = 2  # cards, where others lose three or their whole pile


class Help(msgspec.Struct, frozen=True):
    """What the box has learnt of one helped player, and the head start that follows from it."""

    times: tuple[int, ...] = ()  # her latest reactions
    rivals: tuple[int, ...] = ()  # and those of the players who set the pace
    trim: float = 0
    misses: float = CHILDS_MISSES  # the share of her latest chances that she let pass
    seats: int = 2  # in her last game. It may be 1, for somebody who played alone against bots
    all_helped: bool = False  # everybody in that game was, so nobody can gain by asking for help

    @classmethod
    def after_a_game(cls, times: Sequence[int], winners: Sequence[int], seats: int) -> Self:
        """Makes a player's help from her reaction times, and the winner's, in the last game.

        It is for players who have just turned help on, so that their next game is already even.
        """
        guessed = (USUAL_CHILD,) * (FEWEST_TIMES - len(times))  # every race was over before her
        latest, rivals = (*guessed, *times[-KEPT_TIMES:]), tuple(winners[-KEPT_TIMES:])
        misses = CHILDS_MISSES if times != winners else 0
        return cls(latest, rivals, misses=misses, seats=seats, all_helped=True)

    @property
    def usual(self) -> int:
        return median_low(self.times) if len(self.times) >= FEWEST_TIMES else UNKNOWN_CHILD

    @property
    def lead(self) -> int:
        """The head start, to the nearest 10 ms."""
        usual = median_low(self.times or [FIRST_GUESS])
        gap = usual - median_low([*self.rivals, USUAL_RIVAL, USUAL_RIVAL, USUAL_RIVAL])
        sure_gap = gap - GAP_BY_CHANCE / math.sqrt(max(len(self.times), FEWEST_TIMES))
        if self.all_helped:
            lead = SHARED_GAP * (gap + self._for_unevenness) + self.trim
        else:
            lead = min(gap - KEPT_BACK + self._for_unevenness + self.trim, MOST_GAPS * sure_gap)
        return max(0, round(min(lead, MOST_LEAD) / (10 * MS)) * 10 * MS)

    @property
    def _for_unevenness(self) -> float:
        unevenness = FIRST_UNEVENNESS[max(2, self.seats)]
        if len(self.times) >= TIMES_FOR_SPREAD:
            low, _, high = quantiles(self.times)
            unevenness = min(1, max(0, ((high - low) / self.usual - EVEN) / (UNEVEN - EVEN)))
        # An adult can be uneven on purpose, but will not also let his chances pass.
        likeness = min(1, self.misses / CHILDS_MISSES) ** 2
        share = max(0, median_low(self.times or [FIRST_GUESS])) / USUAL_CHILD
        is_new = len(self.times) < KEPT_TIMES
        slowness = math.pow(share, FIRST_GROWTH) if is_new else math.pow(max(1, share), GROWTH)
        return FOR_UNEVENNESS[max(2, self.seats)] * unevenness * likeness * slowness

    @property
    def patience(self) -> int:
        """How long the game waits for this player to press when she has a chance."""
        return round(self.usual * PATIENCE)

    def after(
        self, verdict: Verdict, seat: int, gain: float, rivals: list[int], all_helped: bool
    ) -> Self:
        """Returns this player's help, updated with the result of one race.

        `gain` is the number of cards that she won in the race, minus the average of all seats.
        """
        if any(deed.seat == seat and deed.outcome is Outcome.ERRED for deed in verdict.deeds):
            gain = 0
        elif gain < 0 and seat not in verdict.order and verdict.table.hands(seat):
            gain *= OVERLOOKED_SHARE
        misses = self.misses
        if verdict.table.hands(seat) and not verdict.table.ritual:
            weight = min(KEPT_CHANCES, GUESSED_CHANCES + len(self.times))
            misses += ((seat not in verdict.order) - misses) / weight
        own = [verdict.reactions[seat]] if seat in verdict.reactions else []
        return replace(
            self,
            misses=misses,
            all_helped=all_helped,
            seats=len(verdict.table.seats),
            times=_still_true((*self.times, *own)[-KEPT_TIMES:]),
            rivals=(*self.rivals, *rivals)[-2 * KEPT_TIMES :],
            trim=max(-MOST_TRIM, min(MOST_TRIM, TRIM_KEPT * self.trim - TRIM_PER_CARD * gain)),
        )


def _still_true(times: tuple[int, ...]) -> tuple[int, ...]:
    """The reaction times that still apply: only the latest, if she is clearly faster now."""
    for last, share in SPEEDING_UP:
        if len(times) > last and median_low(times[-last:]) < share * median_low(times):
            return times[-last:]
    return times
