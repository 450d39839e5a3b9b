"""The menu before a game. It offers the players and the options of last time."""

from dataclasses import replace
from functools import partial
from typing import Any, Literal, NamedTuple

from tablebox.lifecycle.mode import GO_ON, Mode, SetUp
from tablebox.lifecycle.results import count_wins
from tablebox.menus.bot_choice import bots_entry, choose_bots
from tablebox.menus.guides import guide_once, note_as_shown, was_shown
from tablebox.menus.joining import PLAYERS, join, joining_of
from tablebox.menus.menus import Command, Menu, agree, giving
from tablebox.menus.people import Lineup, identity, last_lineup, remember_lineup, with_a_rival
from tablebox.seats import SEATS
from tablebox.views.common import Mark, MenuEntry, Ready
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

PLAY = Text("Play!", says="about-starting")
HELP_IS_NEXT = Text("A small child? Help is next", says="help-is-next")
NEW_GAME = MenuEntry(
    Symbol.AGAIN, Text("New", says="about-new-game"), Text("erases the saved game")
)
SAVED_GAME = MenuEntry(GO_ON.picture, GO_ON.title, Text("the saved game"))


class NewGame(NamedTuple):
    """A new game that the players ask for: who plays, and how it is to be set up."""

    lineup: Lineup
    set_up: SetUp[Any]


class Lobby:
    """The menu of one mode. A command that gives a way to set up a game asks for a new one."""

    def __init__(self, mode: Mode[Any], has_saved_game: bool) -> None:
        self._mode, self._stage = mode, mode.stage
        self._has_saved_game, self._menu = has_saved_game, Menu(mode.stage, self._commands)
        self._tip = f"help/{mode.name}"  # its name among the guides

    @property
    def _has_tip(self) -> bool:
        return bool(self._mode.kinds_of_help) and not was_shown(self._stage, self._tip)

    @property
    def _lineup(self) -> Lineup | None:
        people, bots = last_lineup(self._stage, self._mode.name)
        return with_a_rival(people, bots) if len(people) >= self._mode.fewest_people else None

    @property
    def _usual_four(self) -> Lineup:
        return Lineup(self._stage.memory.roster.seating, {})

    async def choose(self) -> NewGame | Literal["the saved game"] | None:
        """Runs the menu, and returns a new game or "the saved game".

        Returns None if the players go back.
        """
        if not self._has_saved_game:
            opening = Menu(self._stage, partial(self._commands, self._usual_four)).first_page()
            with self._stage.leading_to(joining_of(SEATS), opening):
                await guide_once(self._stage, self._mode.name, self._mode.guide)
                has_players = self._lineup or await self._join()
            if not has_players:
                return None
        while command := await self._menu.choose():
            with self._stage.leading_to(replace(self._stage.view, upcoming=())):
                answer = await command.act()
            if answer is SAVED_GAME:
                return "the saved game"
            if answer is PLAY:
                self._go_to_the_start(0)
            if callable(answer) and (lineup := await self._starting_lineup(command)):
                if self._has_tip:
                    note_as_shown(self._stage, self._tip)
                return NewGame(lineup, answer)
        return None

    def _commands(self, otherwise: Lineup | None = None) -> list[Command]:
        mode, lineup = self._mode, self._lineup or otherwise
        if self._has_saved_game:
            commands = [
                Command(SAVED_GAME, giving(SAVED_GAME)),
                Command(NEW_GAME, giving(mode.set_up), needs_hold=True),
            ]
        else:
            commands = [Command(self._ready(lineup), giving(mode.set_up))]
        commands += mode.gifts.commands(lineup.people, then=PLAY) if lineup else ()
        opening = replace(commands[0].page, upcoming=mode.entry.upcoming)
        commands[0] = commands[0]._replace(page=opening)
        if lineup and mode.bot_levels:
            commands.append(Command(bots_entry(lineup), partial(self._change_bots, lineup)))
        # It is last, so that it is one tap to the left of "Play!".
        players = Command(replace(PLAYERS, upcoming=(joining_of(SEATS),)), self._change_people)
        return [*commands, *mode.option_commands(), players]

    def _ready(self, lineup: Lineup | None) -> Ready:
        """The view of who is about to play, with each person's wins tonight and her help."""
        stage, gifts = self._stage, self._mode.gifts
        assert lineup
        wins, faces = count_wins(stage.memory.record.tonight()), self._mode.faces(lineup)
        marks = {
            seat: Mark(
                faces.get(seat, Symbol.PERSON), wins[badge] or None, identity(stage, badge).name
            )
            for seat, badge in lineup.people.items()
        }
        helps = {seat: gifts.kinds[kind] for seat, kind in gifts.at(lineup.people).items()}
        tip = HELP_IS_NEXT if self._has_tip and not helps else None
        bots = dict.fromkeys(lineup.bots, Mark(Symbol.BOT))
        return Ready(PLAY, marks | bots, note=tip, helps=helps)

    async def _starting_lineup(self, command: Command) -> Lineup | None:
        """Gives the players of a new game, or None if they go back from a question.

        It asks for a hold if a saved game would be erased, and for players if there are none.
        """
        is_safe = not self._has_saved_game or command.needs_hold
        if not (is_safe or await agree(self._stage, NEW_GAME, by_hold=True)):
            return None
        return self._lineup if self._lineup or await self._join() else None

    async def _join(self) -> bool:
        before, bots = last_lineup(self._stage, self._mode.name)
        if people := await join(self._stage, self._mode.fewest_people, before):
            remember_lineup(self._stage, self._mode.name, Lineup(people, bots))
        return bool(people)

    async def _change_people(self) -> None:
        if await self._join():
            self._go_to_the_start()

    async def _change_bots(self, lineup: Lineup) -> None:
        changed = await choose_bots(self._stage, lineup, self._mode.bot_levels)
        remember_lineup(self._stage, self._mode.name, changed)
        self._go_to_the_start()

    def _go_to_the_start(self, index: int = 1) -> None:
        """Turns to "Play!" or, with a saved game, to this entry. Entry 1 is "New"."""
        self._menu.index = index if self._has_saved_game else 0
