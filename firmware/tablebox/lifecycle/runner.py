"""Takes a game from its menu to the rematch. It alone knows its phase, its players and its result.

While a game is playing or won, a pause opens a menu in which people can come and go.
"""

import logging
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import Generic

from tablebox.badges import Badge
from tablebox.engine.stage import Paused
from tablebox.lifecycle.evening import evening_so_far, show_the_evening_so_far
from tablebox.lifecycle.lobby import Lobby, NewGame
from tablebox.lifecycle.mode import EVERYONE, GO_ON, Mode, Saved, SetUp, Undone, Win
from tablebox.lifecycle.phases import TRANSITIONS, Outcome, Phase
from tablebox.lifecycle.winning import celebrate, last_menu, name_the_leader, new_stickers
from tablebox.menus.guides import rules_command
from tablebox.menus.joining import PLAYERS, ask_who_plays_now
from tablebox.menus.menus import Command, Menu, agree, giving
from tablebox.menus.people import Lineup, identity, remember_lineup, showing_players, sit_as_before
from tablebox.menus.preferences import settings_command
from tablebox.seats import SEATS
from tablebox.storage.declared import LAST_MODE, Entrant, Result
from tablebox.views.base import Identity
from tablebox.views.common import MenuEntry
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

log = logging.getLogger(__name__)

BOT = Identity(Symbol.BOT, is_bot=True)
LEAVE = MenuEntry(Symbol.DOOR, Text("Leave", says="about-leaving"), Text("the game is saved"))
END = MenuEntry(Symbol.CROSS, Text("End it", says="about-ending"), Text("nobody wins"))
END_WON = MenuEntry(Symbol.CROSS, Text("End it", says="about-ending-won"), Text("the win stays"))


class Runner(Generic[Saved]):
    """Takes one mode's games through their phases, until the players go home."""

    _game: Saved

    def __init__(self, mode: Mode[Saved], all_modes: Collection[str]) -> None:
        self._all_modes = all_modes
        self._mode, self._stage, self._slot = mode, mode.stage, mode.slot
        self._started_at = 0  # of a game that replaced the saved one

    async def open_from_menu(self) -> None:
        """Shows the menu before a game, and then runs the new or saved game that is chosen."""
        await self._mode.prepare()
        saved = self._slot.load()
        lobby = Lobby(self._mode, saved is not None)
        while choice := await lobby.choose():
            if isinstance(choice, NewGame) and await self._start(*choice):
                self._started_at = self._stage.now
                return await self._run()
            if saved is not None and choice == "the saved game" and await self._take_up(saved):
                return await self._run()

    async def open_at_once(self) -> None:
        """Runs the saved game with no menu before it, or else a new one for all four seats."""
        await self._mode.prepare()
        saved, was_played = self._slot.load(), self._slot.is_on_offer
        if await (self._start(self._all_four) if saved is None else self._take_up(saved)):
            if not was_played:  # a box that was started before it was wired has nothing to offer
                self._slot.leave()
            await self._run()

    async def _take_up(self, saved: Saved) -> bool:
        if is_seated := await sit_as_before(self._stage, self._slot.lineup.people):
            self._go_on(saved)
        return is_seated

    @property
    def _all_four(self) -> Lineup:
        return Lineup(self._stage.memory.roster.seating, {})

    async def _start(self, lineup: Lineup, set_up: SetUp[Saved] | None = None) -> bool:
        """Sets up a new game, and gives False if they go back instead."""
        if self._slot.name.endswith(EVERYONE) and lineup == self._all_four:
            game: Saved | None = self._mode.new_game(lineup)
        else:
            try:
                with self._stage.pausable():
                    game = await (set_up or self._mode.set_up)(lineup)
            except Paused:
                game = None  # there is no game to pause yet, so it is the way back
        if game is not None:
            self._slot.begin(lineup)
            self._stage.chapter += 1
            self._go_on(game)
        return game is not None

    async def _run(self) -> None:
        steps = {Phase.PLAYING: self._playing, Phase.WON: self._won, Phase.OVER: self._over}
        self._stage.memory.put(LAST_MODE, self._mode.name)
        if not self._slot.name.endswith(EVERYONE):
            remember_lineup(self._stage, self._mode.name, self._slot.lineup)
        phase = Phase.WON if self._slot.record.result else Phase.PLAYING
        while phase is not Phase.HOME:
            self._stage.empty_seats = frozenset(SEATS) - self._slot.record.players.keys()
            with showing_players(self._stage, partial(self._seated, phase)):
                phase = TRANSITIONS[phase, await steps[phase]()]
        self._stage.empty_seats = frozenset()
        self._slot.leave()

    def _seated(self, phase: Phase) -> dict[int, Identity]:
        """What the screens and the voice call each seat: by its face in this game, or its badge."""
        stage, record, helped = self._stage, self._slot.record, self._mode.gifts.given
        sitters: dict[int, Badge | int | None] = {**stage.memory.roster.seating, **record.players}
        if phase is Phase.OVER and record.result:  # somebody else may have taken her seat since
            sitters[record.result.winner.seat] = record.result.winner.badge
        seated = {
            seat: identity(stage, who, who in helped and seat in record.players)
            if isinstance(who, Badge)
            else BOT
            for seat, who in sitters.items()
        }
        faces = self._mode.faces(self._slot.lineup, self._game).items()
        return seated | {seat: seated[seat]._replace(badge=face) for seat, face in faces}

    def _go_on(self, game: Saved | Undone[Saved]) -> Outcome:
        """Saves this as the game to go on with, and takes back a win that an Undo has removed."""
        self._game, outcome = game.game if isinstance(game, Undone) else game, Outcome.GO_ON
        if (result := self._slot.record.result) and isinstance(game, Undone):
            win = self._mode.win(self._game)
            # A win whose score was corrected is entered again.
            if not win or win.scores.get(win.victory.seat) != result.winner.score:
                self._slot.undo_win()
                outcome = Outcome.WIN_UNDONE
        self._mode.save(self._game)
        return outcome

    async def _playing(self) -> Outcome:
        paused_by, likely_menu = None, self._pause_menu(self._slot.lineup.seats[0])
        try:
            with self._stage.pausable(), self._stage.leading_to(likely_menu.first_page()):
                await self._mode.play(self._game)
        except Paused as pause:
            if pause.since < self._started_at:  # its first tap answered the set-up's last question
                self._slot.take_back_beginning()
                return Outcome.LEAVE
            self._go_back_to_before(pause)
            paused_by = pause.seat
        if not (win := self._mode.win(self._game)):
            return await self._pause(paused_by)
        self._slot.enter_win(self._result_of(win))
        if self._mode.has_places:
            self._mode.save(self._game)
        else:
            self._slot.finish()
        with self._stage.leading_to(self._last_menu().first_page()):
            await celebrate(self._stage, win.victory)
        return Outcome.WIN

    async def _won(self) -> Outcome:
        try:
            with self._stage.pausable(), self._stage.leading_to(self._last_menu().first_page()):
                await self._mode.play_on(self._game)
        except Paused as pause:
            self._go_back_to_before(pause)
            return await self._pause(pause.seat)
        return Outcome.END

    async def _over(self) -> Outcome:
        mode, game, lineup = self._mode, self._game, self._slot.lineup
        self._slot.finish()
        await mode.prepare()
        chosen: Lineup | Undone[Saved] | None = await self._last_menu().run()
        if isinstance(chosen, Undone):
            return self._go_on(chosen)
        if chosen and chosen != lineup:
            remember_lineup(self._stage, mode.name, chosen)
        await show_the_evening_so_far(self._stage)
        await mode.after_last_screen(game)
        if not chosen:
            return Outcome.LEAVE
        with showing_players(self._stage):
            return Outcome.AGAIN if await self._start(chosen) else Outcome.LEAVE

    def _last_menu(self) -> Menu:
        stage, mode, game, lineup = self._stage, self._mode, self._game, self._slot.lineup
        win = mode.win(game)
        assert win

        def others() -> list[Command]:
            players = Command(PLAYERS, self._ask_who_plays_now)
            helping = mode.gifts.commands(lineup.people)
            return [*mode.undo_commands(game), *mode.setting_commands(game), players, *helping]

        stickers = new_stickers(stage, self._slot.record.result_id, lineup, self._all_modes)
        ending = replace(win.ending, stickers=stickers, news=()) if stickers else win.ending
        return last_menu(stage, replace(ending, upcoming=(*evening_so_far(stage),)), lineup, others)

    def _go_back_to_before(self, pause: Paused) -> None:
        """Restores the game to how it was before the taps that asked for the pause.

        Those taps may have counted as answers, slaps or throws.
        """
        self._game = self._slot.as_of(max(pause.since, self._stage.committed_at))

    def _pause_menu(self, paused_by: int | None) -> Menu:
        stage, mode, game = self._stage, self._mode, self._game

        def settings() -> list[Command]:
            helping = mode.gifts.commands(self._slot.lineup.people, then=game)
            return [*helping, *mode.setting_commands(game)]

        def commands() -> Sequence[Command]:
            shared = [
                Command(GO_ON, giving(game)),
                *mode.undo_commands(game),
                *([rules_command(stage, mode.rules)] if mode.rules else ()),
                Command(PLAYERS, self._reseat),
                settings_command(stage, settings),
                Command(END_WON if self._slot.record.result else END, giving(END), needs_hold=True),
                Command(LEAVE, giving(LEAVE), needs_hold=True),
            ]
            return mode.pause_commands(game, shared, paused_by)

        return Menu(stage, commands)

    async def _pause(self, paused_by: int | None) -> Outcome:
        stage, mode, game = self._stage, self._mode, self._game
        chosen: Saved | Undone[Saved] | MenuEntry | None = await self._pause_menu(paused_by).run()
        if chosen is END and not self._slot.record.result:
            self._slot.finish()
            await name_the_leader(stage, mode.leader(game))
        if isinstance(chosen, MenuEntry):
            return Outcome.END if chosen is END else Outcome.LEAVE
        return self._go_on(chosen or game)

    async def _ask_who_plays_now(self) -> Lineup | None:
        mode, before = self._mode, self._slot.lineup
        return await ask_who_plays_now(self._stage, before, mode.fewest_people, mode.bot_levels)

    async def _reseat(self) -> Saved | None:
        if not (lineup := await self._ask_who_plays_now()):
            return None
        if objection := self._mode.reseat(self._game, lineup):
            await agree(self._stage, objection)
            return None
        self._slot.reseat(lineup)
        remember_lineup(self._stage, self._mode.name, lineup)
        return self._game

    def _result_of(self, win: Win) -> Result:
        def entrant(seat: int) -> Entrant:
            badge = self._slot.lineup.people.get(seat)
            return Entrant(seat, badge, win.scores.get(seat), win.best_reactions.get(seat))

        winner = entrant(win.victory.seat)
        points = "" if winner.score is None else f", with {winner.score} points"
        log.info("Seat %d %s%s", winner.seat, win.deed, points)
        return Result(
            self._mode.name,
            winner,
            tuple(entrant(s) for s in sorted(win.seats) if s != winner.seat),
        )
