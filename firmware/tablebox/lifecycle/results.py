"""What follows from the list of results: wins, runs and records, each by badge."""

from collections import Counter
from collections.abc import Iterable

from tablebox.badges import Badge
from tablebox.storage.declared import Result


def count_wins(results: Iterable[Result]) -> Counter[Badge]:
    """How often each person has won. Bots are left out."""
    return Counter(result.winner.badge for result in results if result.winner.badge)


def count_games(results: Iterable[Result]) -> Counter[Badge]:
    """How many games each person has played to their end."""
    return Counter(each.badge for result in results for each in result.entrants if each.badge)


def longest_runs(results: Iterable[Result]) -> dict[Badge, int]:
    """Each person's most wins in a row. A game that she had no part in does not end a run."""
    running, longest = Counter[Badge](), dict[Badge, int]()
    for result in results:
        for badge in filter(None, (each.badge for each in result.entrants)):
            running[badge] = running[badge] + 1 if badge == result.winner.badge else 0
            longest[badge] = max(longest.get(badge, 0), running[badge])
    return longest


def best_reactions(results: Iterable[Result]) -> dict[Badge, int]:
    """Each person's quickest reaction in any game, if she has one."""
    best: dict[Badge, int] = {}
    for each in (each for result in results for each in result.entrants):
        if each.badge and each.best_reaction:
            best[each.badge] = min(each.best_reaction, best.get(each.badge, each.best_reaction))
    return best
