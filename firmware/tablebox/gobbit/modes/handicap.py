"""What the box has learnt of each helped player. It follows the badge from match to match."""

from collections.abc import Iterable, Mapping

from tablebox.badges import Badge
from tablebox.engine.stage import Stage
from tablebox.gobbit.help import FEWEST_TIMES, Help
from tablebox.units import MS

# Referee cannot time anybody, since it never sees a card appear. It borrows what Dealer has learnt.
UNTIMED_LEAD = 600 * MS
MOST_REFEREE_LEAD = 2000 * MS


def helps_of(stage: Stage, people: Iterable[int]) -> dict[int, Help]:
    players = stage.players
    return {
        seat: stage.memory.get(f"help/{players[seat].badge}", Help) or Help()
        for seat in people
        if players[seat].is_helped
    }


def remember(stage: Stage, helps: Mapping[int, Help], badges: Mapping[int, Badge]) -> None:
    for seat, learnt in helps.items():
        stage.memory.put(f"help/{badges[seat]}", learnt)


def referee_leads(stage: Stage, people: Iterable[int]) -> dict[int, int]:
    return {
        seat: UNTIMED_LEAD if len(each.times) < FEWEST_TIMES else min(each.lead, MOST_REFEREE_LEAD)
        for seat, each in helps_of(stage, people).items()
    }
