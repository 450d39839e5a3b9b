"""The hall of fame: a podium for each game, and a page for each person."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial

from tablebox.engine.stage import Stage
from tablebox.home.games import MODES, mode_class
from tablebox.lifecycle.evening import TONIGHT, podium
from tablebox.lifecycle.mode import Trophy
from tablebox.lifecycle.results import best_reactions, longest_runs
from tablebox.lifecycle.stickers import careers
from tablebox.menus.menus import TURN_THE_PAGE, Command, Menu, giving, leaf_through
from tablebox.menus.people import name_of
from tablebox.storage.declared import Result
from tablebox.views.base import Action
from tablebox.views.common import MenuEntry
from tablebox.views.fame import PersonPage, Podium, page_of
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text, milliseconds

ENTRY = MenuEntry(Symbol.CUP, Text("Winners", says="about-fame"), Text("hall of fame"))
EMPTY = MenuEntry(Symbol.CUP, Text("Empty", says="no-fame-yet"), Text("finish a game"))
OTHER_GAMES = Trophy(
    Symbol.CUP, Text("Other wins", says="fame-of-others")
)  # of modes that we do not have
CLEAR = MenuEntry(Symbol.CROSS, Text("Clear", says="about-clearing"), Text("erases every win"))
BRING_BACK = Text("Bring back", says="about-bringing-back")
CLEARED_GAMES = Text("{} cleared game", "{} cleared games")
MORE = Text("more")


def trophies() -> dict[str, Trophy]:
    return {mode: mode_class(mode).trophy for mode in MODES}


async def show_fame(stage: Stage) -> None:
    record, results = stage.memory.record, stage.memory.results()

    async def turn_the_page() -> None:
        menu.index += 1

    async def look_closer(page: PersonPage) -> None:
        await leaf_through(stage, _one_by_one(page))

    def leaving_after(change: Callable[[], None]) -> Callable[[], Awaitable[bool]]:
        async def act() -> bool:
            change()
            return True

        return act

    commands = [
        *(
            Command(replace(page, labels=TURN_THE_PAGE), turn_the_page)
            for page in _podiums(stage, results)
        ),
        *(Command(page, partial(look_closer, page)) for page in _people(stage, results)),
    ] or [Command(EMPTY, giving(True))]
    if cleared := len(record.last_cleared()):
        entry = MenuEntry(Symbol.BACK, BRING_BACK, CLEARED_GAMES.format(cleared))
        commands.append(Command(entry, leaving_after(record.take_back_clear), needs_hold=True))
    if results:
        commands.append(Command(CLEAR, leaving_after(record.clear), needs_hold=True))
    menu = Menu(stage, lambda: commands)
    await menu.run()


def _podiums(stage: Stage, results: Sequence[Result]) -> list[Podium]:
    """Tonight's podium, and that of each game that has been won."""
    known = trophies()
    by_trophy: dict[Trophy, list[Result]] = {TONIGHT: stage.memory.record.tonight()}
    by_trophy |= {each: [] for each in known.values()}
    for result in results:
        by_trophy.setdefault(known.get(result.mode, OTHER_GAMES), []).append(result)
    if len(by_trophy[TONIGHT]) < 2 or by_trophy[TONIGHT] in [*by_trophy.values()][1:]:
        del by_trophy[TONIGHT]  # it would only repeat another page
    return [podium(stage, trophy, won) for trophy, won in by_trophy.items() if won]


def _people(stage: Stage, results: Sequence[Result]) -> list[PersonPage]:
    runs, records = longest_runs(results), best_reactions(results)
    pages = [
        PersonPage(
            badge,
            name_of(stage, badge),
            her.games,
            her.wins,
            runs[badge],
            milliseconds(records[badge]) if badge in records else None,
            tuple(her.stickers),
            labels={Action.YES: MORE},
        )
        for badge, her in careers(results, MODES).items()
    ]
    return sorted(pages, key=lambda page: -page.wins)


def _one_by_one(page: PersonPage) -> list[MenuEntry]:
    """Her figures and her stickers, each on a page of its own."""
    facts = [MenuEntry(page.badge, fact) for fact in page.facts]
    return [*facts, *map(page_of, page.stickers)]
