"""The life of every game. The runner alone knows its phase, who plays it, and its result.

| Phase      | When                              | Leads to   | And                              |
|------------|-----------------------------------|------------|----------------------------------|
| Setting up | They start a game                 | Playing    | It replaces the saved one        |
|            | They go on with the saved game    | Its phase  |                                  |
| Playing    | Somebody wins                     | Won        | One result is added to the list  |
| Won        | Nobody is left to play on         | Over       | The saved game is removed        |
| Won, Over  | Undo takes back the winning move  | Playing    | Its result leaves the list       |
| Over       | They play again, or change seats  | Playing    | With whoever is here now         |
| Any        | They go back, leave, or end it    | Home       | A game that they leave is kept   |

While a game is Playing or Won, a pause opens a menu in which people can come and go. That changes
neither the phase nor the result.
"""

import logging
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import Generic

from tablebox.badges import Badge
from tablebox.engine.stage import Paused
from tablebox.lifecycle.lobby import Lobby
from tablebox.lifecycle.mode import EVERYONE, Mode, Saved, Undone, Win
from tablebox.lifecycle.winning import celebrate, end_on, name_the_leader
from tablebox.menus.guides import rules_command
from tablebox.menus.menus import Command, Menu, agree, giving
from tablebox.menus.preferences import settings_command
from tablebox.menus.seating import (
    PLAYERS,
    Lineup,
    ask_who_plays_now,
    remember_lineup,
    showing_players,
    sit_as_before,
)
from tablebox.seats import SEATS
from tablebox.storage.declared import LAST_MODE, Entrant, Result, Sitter
from tablebox.views.common import MenuEntry
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

log = logging.getLogger(__name__)

ALL_FOUR = Lineup(list(SEATS), {})
LEAVE = MenuEntry(Symbol.DOOR, Text("Leave", says="about-leaving"), Text("the game is saved"))
END = MenuEntry(Symbol.CROSS, Text("End it", says="about-ending"), Text("nobody wins"))


class Phase(Enum):
    """Where a game that has been set up is in its life."""

    PLAYING = auto()
    WON = auto()
    OVER = auto()
    HOME = auto()


class Runner(Generic[Saved]):
    """Takes one mode's games through their phases, until the players go home."""

    _game: Saved

    def __init__(self, mode: Mode[Saved]) -> None:
        self._mode, self._stage, self._slot = mode, mode.stage, mode.slot
        self._started_at = 0  # of a game that replaced the saved one

    async def open_from_menu(self, extras: Sequence[Command] = ()) -> None:
        """Shows the menu before a game, and then runs the new or saved game that is chosen.

        In that menu, `extras` come after the options.
        """
        await self._mode.prepare()
        saved = self._slot.load()
        lobby = Lobby(self._mode, saved is not None, extras)
        while choice := await lobby.choose():
            if isinstance(choice, Lineup) and await self._start(choice):
                self._started_at = self._stage.now
                return await self._run()
            if saved and not isinstance(choice, Lineup) and await self._take_up(saved):
                return await self._run()

    async def open_at_once(self) -> None:
        """Runs the saved game with no menu before it, or else a new one for all four seats."""
        await self._mode.prepare()
        saved = self._slot.load()
        if await (self._take_up(saved) if saved else self._start(ALL_FOUR)):
            await self._run()

    async def _take_up(self, saved: Saved) -> bool:
        self._game, players = saved, self._slot.record.players.items()
        return await sit_as_before(self._stage, {s: b for s, b in players if isinstance(b, Badge)})

    async def _start(self, lineup: Lineup) -> bool:
        """Sets up a new game, and gives False if they go back instead."""
        if self._slot.name.endswith(EVERYONE) and lineup == ALL_FOUR:
            game: Saved | None = self._mode.for_everyone()
        else:
            try:
                with self._stage.pausable():
                    game = await self._mode.set_up(lineup)
            except Paused:
                game = None  # there is no game to pause yet, so it is the way back
        if game:
            self._game = game
            self._slot.begin(self._sitters(lineup))
            self._stage.chapter += 1
        return bool(game)

    async def _run(self) -> None:
        steps = {Phase.PLAYING: self._playing, Phase.WON: self._won, Phase.OVER: self._over}
        self._stage.memory.put(LAST_MODE, self._mode.name)
        if not self._slot.name.endswith(EVERYONE):
            remember_lineup(self._stage, self._mode.name, self._slot.lineup)
        phase = self._go_on(self._game)
        while phase is not Phase.HOME:
            with showing_players(
                self._stage, self._slot.lineup.bots, lambda: self._mode.faces_in(self._game)
            ):
                phase = await steps[phase]()
        self._slot.leave()

    def _go_on(self, game: Saved | Undone[Saved]) -> Phase:
        """Saves this as the game to go on with, and gives its phase."""
        self._game, result = (
            game.game if isinstance(game, Undone) else game,
            self._slot.record.result,
        )
        if result and isinstance(game, Undone) and not self._mode.win(self._game):
            self._stage.memory.take_back_result(result)
            self._slot.set_result(None)
        self._mode.save(self._game)
        return Phase.WON if self._slot.record.result else Phase.PLAYING

    async def _playing(self) -> Phase:
        try:
            with self._stage.pausable():
                await self._mode.play(self._game)
        except Paused as pause:
            if pause.since < self._started_at:  # its first tap answered the set-up's last question
                self._slot.take_back_beginning()
                return Phase.HOME
            self._go_back_to_before(pause)
        if not (win := self._mode.win(self._game)):
            return await self._pause()
        self._slot.set_result(result := self._result_of(win))
        self._stage.memory.add_result(result)
        if self._mode.has_places:
            self._mode.save(self._game)
        else:
            self._slot.finish()
        await celebrate(self._stage, replace(win.victory, upcoming=(win.ending,)))
        return Phase.WON

    async def _won(self) -> Phase:
        try:
            with self._stage.pausable():
                await self._mode.play_on(self._game)
        except Paused as pause:
            self._go_back_to_before(pause)
            return await self._pause()
        return Phase.OVER

    async def _over(self) -> Phase:
        mode, game, lineup = self._mode, self._game, self._slot.lineup
        self._slot.finish()
        await mode.prepare()
        win = mode.win(game)
        assert win

        def others() -> list[Command]:
            players = Command(PLAYERS, self._ask_who_plays_now)
            return [*mode.setting_commands(game), *mode.undo_commands(game), players]

        chosen: Lineup | Undone[Saved] | None = await end_on(
            self._stage, win.ending, lineup, others
        )
        if isinstance(chosen, Undone):
            return self._go_on(chosen)
        await mode.after_last_screen(game)
        return self._go_on(self._game) if chosen and await self._start(chosen) else Phase.HOME

    def _go_back_to_before(self, pause: Paused) -> None:
        """Restores the game to how it was before the taps that asked for the pause.

        Those taps may have counted as answers, slaps or throws.
        """
        self._mode.paused_by = pause.seat
        self._game = self._slot.as_of(max(pause.since, self._stage.committed_at))

    async def _pause(self) -> Phase:
        stage, mode, game = self._stage, self._mode, self._game

        def commands() -> Sequence[Command]:
            usual = [
                *([rules_command(stage, mode.rules)] if mode.rules else ()),
                Command(PLAYERS, self._reseat),
                settings_command(stage, partial(mode.setting_commands, game)),
                Command(END, giving(END), needs_hold=True),
                Command(LEAVE, giving(LEAVE), needs_hold=True),
            ]
            return mode.pause_commands(game, usual)

        chosen: Saved | Undone[Saved] | MenuEntry | None = await Menu(stage, commands).run()
        if chosen is END and self._slot.record.result:
            return Phase.OVER
        if chosen is END:
            self._slot.finish()
            await name_the_leader(stage, mode.leader(game))
        return Phase.HOME if isinstance(chosen, MenuEntry) else self._go_on(chosen or game)

    async def _ask_who_plays_now(self) -> Lineup | None:
        stage, mode, before = self._stage, self._mode, self._slot.lineup
        if lineup := await ask_who_plays_now(stage, before, mode.fewest_people, mode.bot_levels):
            remember_lineup(stage, mode.name, lineup)
        return lineup

    async def _reseat(self) -> Saved | None:
        if not (lineup := await self._ask_who_plays_now()):
            return None
        sitters, before = self._sitters(lineup), self._slot.sitters
        newcomers = [seat for seat, sitter in sitters.items() if sitter != before.get(seat)]
        if objection := self._mode.reseat(self._game, lineup, newcomers):
            await agree(self._stage, objection)
            return None
        self._slot.reseat(sitters)
        return self._game

    def _sitters(self, lineup: Lineup) -> dict[int, Sitter]:
        seating = self._stage.memory.roster.seating
        return {seat: lineup.bots.get(seat, seating[seat]) for seat in lineup.seats}

    def _result_of(self, win: Win) -> Result:
        def entrant(seat: int) -> Entrant:
            badge = sitter if isinstance(sitter := self._slot.sitters[seat], Badge) else None
            return Entrant(seat, badge, win.scores.get(seat), win.best_reactions.get(seat))

        winner = entrant(win.victory.seat)
        points = "" if winner.score is None else f", with {winner.score} points"
        log.info("Seat %d %s%s", winner.seat, win.deed, points)
        return Result(
            self._mode.name,
            winner,
            tuple(entrant(s) for s in sorted(win.seats) if s != winner.seat),
        )
