"""What Referee and Dealer share: the scoreboard, its news, and the end of a game."""

from collections.abc import Mapping

from tablebox.gobbit.match import Match
from tablebox.gobbit.views.races import Crowning
from tablebox.gobbit.views.symbols import GobbitSymbol
from tablebox.lifecycle.mode import Trophy, Win
from tablebox.lifecycle.winning import Feats, by_seat, distinctions
from tablebox.views.base import News
from tablebox.views.common import Ending, Mark, MenuEntry, Remark, Standings
from tablebox.views.symbols import Symbol
from tablebox.words.catalogues import Phrase
from tablebox.words.text import Text

KEPT_VERDICTS = 10
NEARLY_THERE = 4  # points from the crown, which most rounds would bring
LAST_VERDICTS = MenuEntry(Symbol.CLOCK, Text("Replay", says="about-replay"), Text("the last races"))
KING = Text("You rule the island!", says="wins-gobbit")
WINS = Text("You win!", says="wins-game")
TROPHY = Trophy(Symbol.CROWN, Text("Gobbit", says="fame-of-gobbit"))
PRAISE = {
    "ate": Remark(GobbitSymbol.JAWS, Text("{} pile won", "{} piles won", says="good-hunter")),
    "defended": Remark(
        GobbitSymbol.SHIELD, Text("{} pile saved", "{} piles saved", says="good-defender")
    ),
    "squashed": Remark(GobbitSymbol.SQUASH, Text("{} splat", "{} splats", says="good-squasher")),
    "won_ritual": Remark(Symbol.CROWN, Text('{} "Gobbit!"', '{} "Gobbits!"', says="good-shouter")),
    "first": Remark(Symbol.HAND, Text("first {} time", "first {} times", says="good-hand")),
    "close": Remark(Symbol.CLOCK, Text("{} close race", "{} close races", says="good-finisher")),
    "rounds": Remark(Symbol.STAR, Text("{} round won", "{} rounds won", says="good-rounds")),
}


def target_entry(target: int) -> MenuEntry:
    return MenuEntry(
        Symbol.STAR,
        Text("To {}", says="target-is").format(target),
        Text("point to win", "points to win").format(target),
    )


def scoreboard(match: Match, title: Text | None = None) -> Standings:
    winner = match.seat_of(match.rounds[-1][0]) if match.rounds else None
    return Standings(
        title or Text("To {}", says="standings").format(match.target),
        {seat: Mark(Symbol.PERSON, score) for seat, score in match.scores.items()},
        frozenset([winner] if winner else []),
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
        return (News(winner, Phrase("match-point")),)
    if 0 < best < score and score - points <= best:
        was_far_behind = best - (score - points) >= NEARLY_THERE
        return (News(winner, Phrase("comeback") if was_far_behind else Phrase("takes-lead")),)
    return ()


def leader_of(amounts: Mapping[int, int]) -> int | None:
    """The seat with the largest amount, or None if several seats share it."""
    most = [seat for seat, amount in amounts.items() if amount == max(amounts.values())]
    return most[0] if len(most) == 1 else None


def win_of(match: Match, winner: int, feats: Feats) -> Win:
    """Makes the `Win` for a game that the last round has decided.

    The reason that it shows is that round's points: the chameleons, plus one.
    """
    picture, title = (Symbol.CROWN, KING) if winner == match.king else (Symbol.CUP, WINS)
    points, others = match.rounds[-1][1], [seat for seat in match.seats if seat != winner]
    ending = Ending(
        winner,
        Remark(GobbitSymbol.CHAMELEON, Text("{}+1 = {}").format(points - 1, points)),
        points - 1,
        distinctions(others, by_seat(feats, match.players), PRAISE),
        dict.fromkeys(match.seats, Symbol.PERSON),
        match.scores,
    )
    win = Win(Crowning(winner, picture, title), ending, match.seats, match.scores)
    return win._replace(deed="is king of the island") if winner == match.king else win
