"""The stickers. Each follows from the results alone, so a merge keeps it and an Undo takes it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field

from tablebox.badges import Badge
from tablebox.seats import SEATS
from tablebox.storage.declared import Entrant, Result
from tablebox.units import MS
from tablebox.views.symbols import Sticker

QUICK = 450 * MS


@dataclass
class Career:
    """What one person's games add up to, so far."""

    unplayed: set[str]  # modes
    unwon: set[str]
    games: int = 0
    wins: int = 0
    run: int = 0  # of wins, or below zero of games without one
    stickers: dict[Sticker, Result] = field(default_factory=dict)  # with the game that earned each


# Each is asked after a game of hers. The first seven need no win.
RULES: dict[Sticker, Callable[[Career, Result, Entrant], bool]] = {
    Sticker.TICKET: lambda her, game, line: True,
    Sticker.FRIENDS: lambda her, game, line: _people_in(game) == len(SEATS),
    Sticker.KITE: lambda her, game, line: her.games >= 10,
    Sticker.RAINBOW: lambda her, game, line: not her.unplayed,
    Sticker.LIGHTNING: lambda her, game, line: (line.best_reaction or QUICK) < QUICK,
    Sticker.MOUNTAIN: lambda her, game, line: her.run <= -5,
    Sticker.CAKE: lambda her, game, line: her.games >= 50,
    Sticker.MEDAL: lambda her, game, line: her.wins >= 1,
    Sticker.COG: lambda her, game, line: her.run > 0 and _people_in(game) < len(game.entrants),
    Sticker.FLAME: lambda her, game, line: her.run >= 3,
    Sticker.KEY: lambda her, game, line: not her.unwon,
    Sticker.DIAMOND: lambda her, game, line: her.wins >= 10,
}


def careers(results: Iterable[Result], modes: Collection[str]) -> dict[Badge, Career]:
    """Adds up each person's games, in their order. `modes` are all that the box has."""
    found = defaultdict[Badge, Career](lambda: Career({*modes}, {*modes}))
    for game in results:
        for line in game.entrants:
            if line.badge:
                _add(found[line.badge], game, line)
    return dict(found)


def _add(her: Career, game: Result, line: Entrant) -> None:
    her.games += 1
    her.unplayed.discard(game.mode)
    if line is game.winner:
        her.wins, her.run = her.wins + 1, max(her.run, 0) + 1
        her.unwon.discard(game.mode)
    else:
        her.run = min(her.run, 0) - 1
    for sticker, is_earned in RULES.items():
        if sticker not in her.stickers and is_earned(her, game, line):
            her.stickers[sticker] = game


def _people_in(game: Result) -> int:
    return sum(each.badge is not None for each in game.entrants)


def earned_in(games: Collection[Result], her: Career) -> list[Sticker]:
    """Her stickers from these very games. An equal game that is another one does not count."""
    return [s for s, game in her.stickers.items() if any(game is each for each in games)]
