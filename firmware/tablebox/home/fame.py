"""The hall of fame. Wins and records follow a player's badge, wherever they sit."""

from tablebox.badges import Badge
from tablebox.engine.stage import Stage
from tablebox.home.games import MODES, mode_class
from tablebox.lifecycle.mode import Trophy
from tablebox.lifecycle.results import best_reactions, count_wins, longest_runs
from tablebox.lifecycle.winning import tally
from tablebox.menus.menus import Command, Menu, doing
from tablebox.menus.people import identity
from tablebox.seats import SEATS
from tablebox.storage.declared import Result
from tablebox.units import MS
from tablebox.views.base import Identity, View
from tablebox.views.common import Mark, MenuEntry, Standings
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

ENTRY = MenuEntry(Symbol.CUP, Text("Winners", says="about-fame"), Text("hall of fame"))
EMPTY = MenuEntry(Symbol.CUP, Text("Empty", says="no-fame-yet"), Text("finish a game"))
OTHER_GAMES = Trophy(
    Symbol.CUP, Text("Other wins", says="fame-of-others")
)  # of modes that we do not have
CLEAR = MenuEntry(Symbol.CROSS, Text("Clear", says="about-clearing"), Text("erases every win"))
BRING_BACK = Text("Bring back", says="about-bringing-back")
CLEARED_GAMES = Text("{} cleared game", "{} cleared games")
RECENT = 10


async def show_fame(stage: Stage) -> None:
    results, tonight = stage.memory.results(), count_wins(stage.memory.record.tonight())
    by_trophy: dict[Trophy, list[Result]] = {_trophy(mode): [] for mode in MODES}
    for result in results:
        by_trophy.setdefault(_trophy(result.mode), []).append(result)
    pages: list[View] = [
        *([tally(stage, tonight)] if tonight else ()),
        *(page for trophy, won in by_trophy.items() if won for page in _wins(stage, trophy, won)),
        *_runs(stage, results),
        *_reaction_records(stage, results),
        *(_game(stage, n, result) for n, result in [*enumerate(results, 1)][: -RECENT - 1 : -1]),
    ]
    record, commands = stage.memory.record, [*map(Command, pages or [EMPTY])]
    if cleared := len(record.last_cleared()):
        entry = MenuEntry(Symbol.BACK, BRING_BACK, CLEARED_GAMES.format(cleared))
        commands.append(Command(entry, doing(record.take_back_clear), needs_hold=True))
    if pages:
        commands.append(Command(CLEAR, doing(record.clear), needs_hold=True))
    if chosen := await Menu(stage, lambda: commands).choose():
        await chosen.act()


def _trophy(mode: str) -> Trophy:
    return mode_class(mode).trophy if mode in MODES else OTHER_GAMES


def _wins(stage: Stage, trophy: Trophy, results: list[Result]) -> list[Standings]:
    wins = count_wins(results)
    values = dict.fromkeys(stage.memory.roster.seating.values(), 0) | wins
    return _pages(stage, trophy.title, values, max(wins.values(), default=None))


def _runs(stage: Stage, results: list[Result]) -> list[Standings]:
    longest = longest_runs(results)
    best = max(longest.values(), default=0)
    return (
        _pages(stage, Text("In a row", says="fame-of-streaks"), longest, best) if best > 1 else []
    )


def _reaction_records(stage: Stage, results: list[Result]) -> list[Standings]:
    best = {badge: time // MS for badge, time in best_reactions(results).items()}
    return _pages(
        stage, Text("Record, ms", says="fame-of-reactions"), best, min(best.values(), default=None)
    )


def _pages(
    stage: Stage, title: Text, values: dict[Badge, int], best: int | None
) -> list[Standings]:
    """Divides the players' values into pages for the hall of fame.

    Players at the table come first, each on their own side. Absent players follow, four to a page.
    """
    seating = stage.memory.roster.seating
    away = [badge for badge in values if badge not in seating.values()]
    tables = [
        seating,
        *(dict(zip(SEATS, away[n:], strict=False)) for n in range(0, len(away), len(SEATS))),
    ]
    pages = []
    for table in tables:
        shown = {seat: badge for seat, badge in table.items() if badge in values}
        marks = {s: Mark(b, values[b], identity(stage, b).name) for s, b in shown.items()}
        if marks:
            pages.append(
                Standings(title, marks, frozenset(s for s in marks if marks[s].value == best))
            )
    return pages


def _game(stage: Stage, number: int, result: Result) -> Standings:
    marks = {}
    for each in result.entrants:
        player = identity(stage, each.badge) if each.badge else Identity(Symbol.BOT)
        marks[each.seat] = Mark(player.badge, each.score, player.name)
    title = Text("Game {}", says="past-game").format(number)
    return Standings(title, marks, frozenset([result.winner.seat]), _trophy(result.mode).picture)
