"""Keeps a pause or a pulled plug from paying in Dealer mode.

Both give time to think about an open chance. After a pause the box knows who asked, and holds that
seat's next slap back to its slower times. After a power cut it does not know who is to blame, so
nobody gets a second go: the race is settled as it stood.
"""

import copy
from collections.abc import Collection, Mapping, Sequence
from statistics import median_low

import msgspec

from tablebox.chance import Chance
from tablebox.gobbit.bots import MEDIUM, QUICKEST, Bot, Level
from tablebox.gobbit.head_starts import CountedRace
from tablebox.gobbit.round import Round
from tablebox.gobbit.umpire import Umpire
from tablebox.gobbit.verdict import Verdict
from tablebox.slaps.contact import Press

# These stand among everybody's times, so that a few lucky guesses make nobody quick.
ASSUMED_REACTIONS = [MEDIUM.median_delay] * 5

Reactions = Mapping[int, Sequence[int]]  # by seat


class Ruling(msgspec.Struct, frozen=True):
    """A verdict as it is kept for the list of last races."""

    verdict: Verdict
    hands: CountedRace | None  # None if nobody had pressed before a power cut


class Settlement(msgspec.Struct, frozen=True):
    """Saved beside a live table: what it comes to if the power goes now."""

    round: Round
    ruling: Ruling


def close_race(umpire: Umpire) -> Ruling:
    presses = (Press(t, seat) for seat, t in umpire.presses.items())
    hands = CountedRace.of(presses, umpire.round.head_starts)
    return Ruling(umpire.close_race(), hands)


def settle(umpire: Umpire, bots: Collection[int], reactions: Reactions) -> Settlement | None:
    """Decides an interrupted race without more presses, and changes `umpire` to match.

    Returns None if no hand has landed and nobody has a chance. Hands that have landed count, and
    the others are too late. If none has landed, the bots go first. The people follow in a random
    order, weighted by their usual speed.
    """
    if umpire.presses:
        return Settlement(umpire.round, close_race(umpire))
    table = umpire.table
    able = [seat for seat in table.seats if table.hands(seat) and seat not in table.locked_out]
    if not able or umpire.round.over:
        return None
    luck, delays = copy.copy(umpire.round.chance).generator(), {}
    for seat in able:
        usual = max(QUICKEST + 1, median_low(_times(reactions, seat)))
        delays[seat] = Bot(seat, Level(usual, 0, 0), luck).delay(table) or usual
    # Bots are moved ahead of every person, whatever the head starts.
    behind = max(delays.values()) + max(umpire.round.head_starts.values(), default=0)
    umpire.appeared(0)
    umpire.presses = {s: delay if s in bots else delay + behind for s, delay in delays.items()}
    return Settlement(umpire.round, Ruling(umpire.close_race(), None))


def slow_reaction(reactions: Reactions, seat: int, chance: Chance) -> int:
    """Picks one of the slower half of a seat's reaction times at random.

    It does not change the game's later random numbers.
    """
    times = sorted(_times(reactions, seat))
    return Chance(chance.seed + seat, chance.draws).pick(times[len(times) // 2 :])


def _times(reactions: Reactions, seat: int) -> list[int]:
    return [*reactions.get(seat, ()), *ASSUMED_REACTIONS]
