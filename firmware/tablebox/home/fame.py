"""The hall of fame. Wins and records follow a player's badge, wherever they sit."""

from collections import Counter

from tablebox.badges import Badge
from tablebox.engine.stage import Stage
from tablebox.home.games import MODES, mode_class
from tablebox.lifecycle.mode import Trophy
from tablebox.lifecycle.winning import tally
from tablebox.menus.menus import Command, Menu
from tablebox.seats import SEATS
from tablebox.storage.memory import Finished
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
RECENT = 10


async def show_fame(stage: Stage) -> None:
    matches = stage.memory.finished_matches()
    by_trophy: dict[Trophy, list[Finished]] = {_trophy(mode): [] for mode in MODES}
    for match in matches:
        by_trophy.setdefault(_trophy(match.mode), []).append(match)
    tonight = stage.memory.wins_tonight()
    pages: list[View] = [
        *([tally(stage, tonight)] if tonight else ()),
        *(page for trophy, won in by_trophy.items() if won for page in _wins(stage, trophy, won)),
        *_streaks(stage, matches),
        *_reaction_records(stage),
        *(_match(stage, n, match) for n, match in [*enumerate(matches, 1)][: -RECENT - 1 : -1]),
    ]
    commands = (
        [*map(Command, pages), Command(CLEAR, needs_hold=True)] if pages else [Command(EMPTY)]
    )
    if (chosen := await Menu(stage, lambda: commands).choose()) and chosen.page is CLEAR:
        stage.memory.forget_matches()


def _trophy(mode: str) -> Trophy:
    return mode_class(mode).trophy if mode in MODES else OTHER_GAMES


def _wins(stage: Stage, trophy: Trophy, matches: list[Finished]) -> list[Standings]:
    wins = Counter(m.players[m.winner] for m in matches if m.winner not in m.bots)
    values = dict.fromkeys(stage.memory.roster.seating.values(), 0) | wins
    return _pages(stage, trophy.title, values, max(wins.values(), default=None))


def _streaks(stage: Stage, matches: list[Finished]) -> list[Standings]:
    """Each badge's longest run of wins. A game that she sat out does not break it."""
    running, longest = Counter[Badge](), dict[Badge, int]()
    for match in matches:
        for seat in set(match.seats) - set(match.bots):
            badge = match.players[seat]
            running[badge] = running[badge] + 1 if seat == match.winner else 0
            longest[badge] = max(longest.get(badge, 0), running[badge])
    best = max(longest.values(), default=0)
    return (
        _pages(stage, Text("In a row", says="fame-of-streaks"), longest, best) if best > 1 else []
    )


def _reaction_records(stage: Stage) -> list[Standings]:
    best = {badge: time // MS for badge, time in stage.memory.best_reactions().items()}
    return _pages(
        stage, Text("Record, ms", says="fame-of-reactions"), best, min(best.values(), default=None)
    )


def _pages(
    stage: Stage, title: Text, values: dict[Badge, int], best: int | None
) -> list[Standings]:
    """Those at the table are on their own sides. Those who are away follow, four to a page."""
    seating = stage.memory.roster.seating
    away = [badge for badge in values if badge not in seating.values()]
    tables = [
        seating,
        *(dict(zip(SEATS, away[n:], strict=False)) for n in range(0, len(away), len(SEATS))),
    ]
    pages = []
    for table in tables:
        shown = {seat: badge for seat, badge in table.items() if badge in values}
        marks = {s: Mark(b, values[b], stage.player(b).name) for s, b in shown.items()}
        if marks:
            pages.append(
                Standings(title, marks, frozenset(s for s in marks if marks[s].value == best))
            )
    return pages


def _match(stage: Stage, number: int, match: Finished) -> Standings:
    marks = {}
    for seat in match.seats:
        player = Identity(Symbol.BOT) if seat in match.bots else stage.player(match.players[seat])
        marks[seat] = Mark(player.badge, match.scores.get(seat), player.name)
    title = Text("Game {}", says="past-game").format(number)
    return Standings(title, marks, frozenset([match.winner]), _trophy(match.mode).picture)
