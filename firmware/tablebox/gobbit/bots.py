"""Players for empty seats. They see what people see, and hesitate and slip as people do."""

import random
from dataclasses import dataclass
from itertools import pairwise

from tablebox.gobbit.table import Table
from tablebox.units import MS

QUICKEST = 200 * MS  # seeing and moving, with no thought in between
SPREAD = 0.35  # thinking time is log-normal: mostly near its median, now and then far slower
BACK_SLOWDOWN = 1.2  # an expert rule takes longer to think through


@dataclass(frozen=True)
class Level:
    """How quick and how careful a bot is."""

    median_delay: int
    overlooks: float  # the share of chances that it lets pass
    slips: float  # the share of tables with nothing for it on which it presses anyway


EASY = Level(median_delay=1000 * MS, overlooks=0.25, slips=0.02)
MEDIUM = Level(median_delay=700 * MS, overlooks=0.12, slips=0.01)
HARD = Level(median_delay=480 * MS, overlooks=0.04, slips=0.005)
LEVELS = (EASY, MEDIUM, HARD)
CHILD = Level(median_delay=1500 * MS, overlooks=0.35, slips=0.03)  # a guess at a five-year-old
RUNGS_PER_LEVEL = 4


def _between(low: Level, high: Level, part: float) -> Level:
    def blend(one: float, other: float) -> float:
        return float(one ** (1 - part) * other**part)

    delay = round(blend(low.median_delay, high.median_delay))
    return Level(delay, blend(low.overlooks, high.overlooks), blend(low.slips, high.slips))


# The box's bots. One of LEVELS nearly always beats the one below it, so there are rungs between.
LADDER = (
    *(
        _between(low, high, rung / RUNGS_PER_LEVEL)
        for low, high in pairwise(LEVELS)
        for rung in range(RUNGS_PER_LEVEL)
    ),
    HARD,
)


@dataclass
class Bot:
    """One seat's reflexes."""

    seat: int
    level: Level
    luck: random.Random

    def delay(self, table: Table) -> int | None:
        """How long after `table` appears the bot presses, or None if it does not.

        Call it for every table that appears, and drop the earlier answer. The bot can then notice a
        chance that it missed before, for as long as that chance is open.
        """
        if not self._wants_to_press(table):
            return None
        thinking = (self.level.median_delay - QUICKEST) * self.luck.lognormvariate(0, SPREAD)
        return QUICKEST + round(thinking if table.back is None else thinking * BACK_SLOWDOWN)

    def _wants_to_press(self, table: Table) -> bool:
        if table.ritual:  # never overlooked: the game would wait for ever
            return self.seat not in table.ghosts
        if table.hands(self.seat):
            return self.luck.random() >= self.level.overlooks
        # It takes two open cards to mistake one for the other's prey.
        return len(table.tops) > 1 and self.luck.random() < self.level.slips
