"""The menu before a game. It offers the players and the options of last time."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Generic, TypeVar

from tablebox.menus.guides import guide_once
from tablebox.menus.menus import Command, Menu, agree, giving
from tablebox.menus.seating import (
    PLAYERS,
    Lineup,
    bots_entry,
    change_players,
    join,
    last_lineup,
    with_a_rival,
)
from tablebox.views.common import Mark, MenuEntry, Standings
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

if TYPE_CHECKING:
    from tablebox.lifecycle.mode import Mode

Saved = TypeVar("Saved")

PLAY = Text("Play!", says="about-starting")
NEW_GAME = MenuEntry(
    Symbol.AGAIN, Text("New", says="about-new-game"), Text("erases the saved game")
)


class Lobby(Generic[Saved]):
    """Gives a new game of a mode, or its saved one. A command that gives True starts a new one."""

    def __init__(self, mode: "Mode[Saved]", saved: Saved | None, extras: Sequence[Command]) -> None:
        self._mode, self._stage, self._saved, self._extras = mode, mode.stage, saved, extras
        self._menu = Menu(mode.stage, self._commands)
        people, bots = last_lineup(mode.stage, mode.name)
        is_enough = len(people) >= mode.fewest_people
        self._lineup = with_a_rival(people, bots) if is_enough else None

    async def run(self) -> Saved | None:
        if self._saved is None:
            await guide_once(self._stage, self._mode.name, self._mode.guide)
            if not (self._lineup or await self._join()):
                return None
        while command := await self._menu.choose():
            result: Saved | bool | None = await command.act()
            if not isinstance(result, bool):
                game = result
            elif await self._may_start(command) and self._lineup:
                game = await self._mode.new_game(self._lineup)
            else:
                game = None
            if game is not None:
                return game
        return None

    def _commands(self) -> list[Command]:
        mode, lineup = self._mode, self._lineup
        if self._saved is not None:
            commands = [mode.saved_game_command(self._saved), Command(NEW_GAME, giving(True), True)]
        else:
            commands = [Command(self._ready(), giving(True))]
        commands.append(Command(PLAYERS, self._change_people))
        if lineup and mode.bot_levels:
            commands.append(Command(bots_entry(lineup), partial(self._change_bots, lineup)))
        commands += [*mode.option_commands(), *self._extras]
        first = mode.first_views(lineup) if lineup else ()
        return [each._replace(page=replace(each.page, upcoming=first)) for each in commands]

    def _ready(self) -> Standings:
        """Who is about to play, each with tonight's wins."""
        assert self._lineup
        wins, seating = self._stage.memory.wins_tonight(), self._stage.memory.roster.seating
        faces = self._mode.faces(self._lineup)
        marks = {s: Mark(faces[s], wins[seating[s]] or None) for s in self._lineup.people}
        return Standings(PLAY, marks | dict.fromkeys(self._lineup.bots, Mark(Symbol.BOT)))

    async def _may_start(self, command: Command) -> bool:
        """A saved game is erased only by a hold."""
        is_safe = self._saved is None or command.needs_hold
        if not (is_safe or await agree(self._stage, NEW_GAME, by_hold=True)):
            return False
        return bool(self._lineup) or await self._join()

    async def _join(self) -> bool:
        if people := await join(self._stage, self._mode.fewest_people):
            self._lineup = with_a_rival(people, last_lineup(self._stage, self._mode.name).bots)
        return bool(people)

    async def _change_people(self) -> None:
        if await self._join():
            self._go_to_the_start()

    async def _change_bots(self, lineup: Lineup) -> None:
        self._lineup = await change_players(self._stage, lineup, self._mode.bot_levels)
        self._go_to_the_start()

    def _go_to_the_start(self) -> None:
        self._menu.index = 0 if self._saved is None else 1
