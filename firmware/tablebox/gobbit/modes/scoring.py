"""What Referee and Dealer share: the scoreboard, its news, and the end of a game."""

from collections.abc import Mapping

from tablebox.gobbit.match import Match
from tablebox.gobbit.views.races import KING, Crowning
from tablebox.lifecycle.mode import YOU_WIN, Trophy, Win
from tablebox.views.base import COMEBACK, TAKES_LEAD, News
from tablebox.views.common import Ending, Mark, MenuEntry, Standings
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

KEPT_VERDICTS = 10
NEARLY_THERE = 4  # points from the crown, which most rounds would bring
LAST_VERDICTS = MenuEntry(Symbol.CLOCK, Text("Replay", says="about-replay"), Text("the last races"))
MATCH_POINT = Text("nearly there!", says="match-point")
FOR_THE_ROUND = Text("+1 for the round")
WITH_CHAMELEONS = Text("+1 for the round,\n+{} for chameleons")
TROPHY = Trophy(Symbol.CROWN, Text("Gobbit", says="fame-of-gobbit"))


def target_entry(target: int) -> MenuEntry:
    return MenuEntry(
        Symbol.STAR,
        Text("To {}", says="target-is").format(target),
        Text("point to win", "points to win").format(target),
    )


def scoreboard(match: Match, title: Text) -> Standings:
    winner = match.seat_of(match.rounds[-1][0]) if match.rounds else None
    return Standings(
        title,
        {seat: Mark(Symbol.PERSON, score) for seat, score in match.scores.items()},
        frozenset([winner] if winner else []),
        note=Text("to {} point", "to {} points").format(match.target),
        news=news_of_the_score(match),
    )


def news_of_the_score(match: Match) -> tuple[News, ...]:
    """The news from the last round, if any: a match point, a comeback or a new leader."""
    player, points = match.rounds[-1] if match.rounds else (None, 0)
    if (winner := match.seat_of(player)) is None:
        return ()
    others = match.scores
    score, best = others.pop(winner), max(others.values(), default=0)
    if match.target - NEARLY_THERE <= score < match.target:
        return (News(winner, MATCH_POINT),)
    if 0 < best < score and score - points <= best:
        was_far_behind = best - (score - points) >= NEARLY_THERE
        return (News(winner, COMEBACK if was_far_behind else TAKES_LEAD),)
    return ()


def leader_of(amounts: Mapping[int, int]) -> int | None:
    """The seat with the largest amount, or None if several seats share it."""
    most = [seat for seat, amount in amounts.items() if amount == max(amounts.values())]
    return most[0] if len(most) == 1 else None


def win_of(match: Match, winner: int) -> Win:
    """Makes the `Win` for a game that the last round has decided, and explains its points."""
    picture, title = (Symbol.CROWN, KING) if winner == match.king else (Symbol.CUP, YOU_WIN)
    chameleons = match.rounds[-1][1] - 1
    why = WITH_CHAMELEONS.format(chameleons) if chameleons else FOR_THE_ROUND
    ending = Ending(winner, why, dict.fromkeys(match.seats, Symbol.PERSON), match.scores)
    win = Win(Crowning(winner, picture, title), ending, match.seats, match.scores)
    return win._replace(deed="is king of the island") if winner == match.king else win
