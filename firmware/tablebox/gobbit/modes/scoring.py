"""What Referee and Dealer share: the target, the scoreboard and the crowning."""

import logging

from tablebox.engine.mode import Trophy
from tablebox.engine.stage import Stage
from tablebox.engine.winning import celebrate
from tablebox.gobbit.match import Match
from tablebox.gobbit.views.races import Crowning
from tablebox.views.common import Mark, MenuEntry, Standings
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

log = logging.getLogger(__name__)

KEPT_VERDICTS = 10
LAST_VERDICTS = MenuEntry(Symbol.CLOCK, Text("Replay", says="about-replay"), Text("the last races"))
KING = Text("You rule the island!", says="wins-gobbit")
TROPHY = Trophy(Symbol.CROWN, Text("Gobbit", says="fame-of-gobbit"))


def target_entry(target: int) -> MenuEntry:
    return MenuEntry(
        Symbol.STAR,
        Text("To {}", says="target-is").format(target),
        Text("point to win", "points to win").format(target),
    )


def scoreboard(match: Match, title: Text | None = None) -> Standings:
    winner = match.rounds[-1][0] if match.rounds else None
    return Standings(
        title or Text("To {}", says="standings").format(match.target),
        {seat: Mark(Symbol.PERSON, score) for seat, score in match.scores.items()},
        frozenset([winner] if winner else []),
    )


async def crown(stage: Stage, king: int, points: int) -> None:
    log.info("Seat %d is king of the island, with %d points", king, points)
    await celebrate(stage, Crowning(king, Symbol.CROWN, KING))
