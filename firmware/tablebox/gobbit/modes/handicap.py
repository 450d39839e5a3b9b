"""What the box has learnt of each helped player. It follows the badge from match to match."""

import math
from collections.abc import Iterable, Mapping, Sequence
from statistics import median_low

from tablebox.badges import Badge
from tablebox.engine.stage import Stage
from tablebox.gobbit.help import FEWEST_TIMES, Help
from tablebox.gobbit.modes.documents import HELP
from tablebox.menus.menus import agree
from tablebox.menus.seating import set_help
from tablebox.units import MS
from tablebox.views.base import Action
from tablebox.views.common import MenuEntry
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

# Referee cannot time anybody, since it never sees a card appear. It borrows what Dealer has learnt.
UNTIMED_LEAD = 600 * MS
MOST_REFEREE_LEAD = 2000 * MS
FAR_SLOWER = 1.3  # times the winner's usual reaction
HELP_OFFER = MenuEntry(
    Symbol.CHILD,
    Text("Even it out?", says="offer-help"),
    Text("a fair chance for everybody"),
    labels={Action.BACK: Text("no")},
)


def helps_of(stage: Stage, people: Iterable[int]) -> dict[int, Help]:
    players = stage.players
    return {
        seat: stage.memory.get(HELP.of(players[seat].badge))
        for seat in people
        if players[seat].is_helped
    }


def remember(stage: Stage, helps: Mapping[int, Help], badges: Mapping[int, Badge]) -> None:
    for seat, learnt in helps.items():
        stage.memory.put(HELP.of(badges[seat]), learnt)


def referee_leads(stage: Stage, people: Iterable[int]) -> dict[int, int]:
    return {
        seat: UNTIMED_LEAD if len(each.times) < FEWEST_TIMES else min(each.lead, MOST_REFEREE_LEAD)
        for seat, each in helps_of(stage, people).items()
    }


async def offer_help(
    stage: Stage, reactions: Mapping[int, Sequence[int]], winner: int, people: Sequence[int]
) -> None:
    """Offers help after a game in which somebody was far slower than the winner.

    After a "no", it is not offered again that evening.
    """

    def usual(seat: int) -> float:
        times = reactions.get(seat, ())
        return median_low(times) if len(times) >= FEWEST_TIMES else math.inf

    unhelped = [seat for seat in people if not stage.players[seat].is_helped]
    is_one_sided = any(usual(seat) > FAR_SLOWER * usual(winner) for seat in unhelped)
    if is_one_sided and HELP_OFFER not in stage.declined:
        if await agree(stage, HELP_OFFER):
            set_help(stage, people)
            winners = reactions.get(winner, ())
            for seat in unhelped:
                known = Help.after_a_game(reactions.get(seat, ()), winners, len(people))
                stage.memory.put(HELP.of(stage.players[seat].badge), known)
        else:
            stage.declined.append(HELP_OFFER)
