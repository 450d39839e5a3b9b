"""What a mode is, and the life that all of them share: set up, play, pause, leave, play again."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from tablebox.engine.stage import Paused, Stage
from tablebox.lifecycle.lobby import Lobby
from tablebox.lifecycle.slot import Slot
from tablebox.menus.guides import rules_command
from tablebox.menus.menus import Command, Menu, agree, giving
from tablebox.menus.preferences import settings_command
from tablebox.menus.seating import PLAYERS, Lineup, join, remember_lineup, with_a_rival
from tablebox.storage.memory import Finished
from tablebox.units import SECOND
from tablebox.views.base import Action, News, View
from tablebox.views.common import Mark, MenuEntry, Message, Standings, Topic
from tablebox.views.symbols import Picture, Symbol
from tablebox.words.catalogues import Phrase
from tablebox.words.text import Text

Saved = TypeVar("Saved")

EVERYONE = ":everyone"

GO_ON = MenuEntry(Symbol.PLAY, Text("Go on", says="about-resuming"), Text("the game is paused"))
LEAVE = MenuEntry(Symbol.DOOR, Text("Leave", says="about-leaving"), Text("the game is kept"))
SAVED_GAME = MenuEntry(GO_ON.picture, GO_ON.title, Text("the saved game"))
END = MenuEntry(Symbol.CROSS, Text("End it", says="about-ending"), Text("nobody wins"))
BOT_PLAYS_ON = MenuEntry(
    Symbol.BOT,
    Text("A bot?", says="offer-bot"),
    Text("for whoever has left"),
    labels={Action.BACK: Text("no")},
)
SIT_AS_BEFORE = Text("Sit as before", says="ask-old-seats")


class Trophy(NamedTuple):
    """What a win earns in the hall of fame. The modes of one game share theirs."""

    picture: Picture
    title: Text


class Mode(ABC, Generic[Saved]):
    """One way to play a game: a subclass says how to set it up, and how to play it.

    `Saved` is all that is saved. After a pause or a power cut, `play` starts again from it.
    """

    entry: MenuEntry  # in the main menu
    trophy: Trophy
    shape: type[Saved]
    fewest_people = 2
    bot_levels = 0
    guide: Sequence[View] = ()  # pages that are shown before the first game
    rules: Sequence[Topic] = ()  # for the pause menu

    def __init__(self, stage: Stage, slot: str) -> None:
        """`slot` is the mode's name in the registry, with EVERYONE after it for such a game."""
        self.stage, self.name = stage, slot.removesuffix(EVERYONE)
        self.slot = Slot(stage.memory, slot, self.shape, self.result)
        self.paused_by: int | None = None  # the seat that asked for the latest pause
        self._set_up_at = 0

    def option_commands(self) -> Sequence[Command]:
        """For the menu before a game. An act that gives True starts the game."""
        return ()

    def faces(self, lineup: Lineup) -> Mapping[int, Picture]:
        """What each seat plays as."""
        return dict.fromkeys(lineup.seats, Symbol.PERSON)

    def first_views(self, lineup: Lineup) -> tuple[View, ...]:
        """How a game would begin, for a slow display to draw ahead."""
        return ()

    @abstractmethod
    async def set_up(self, lineup: Lineup) -> Saved | None:
        """A game for these players, after any last questions. None to go back."""

    @abstractmethod
    def for_everyone(self) -> Saved:
        """A game with all four seats in and no questions asked."""

    @abstractmethod
    async def play(self, game: Saved) -> Saved | None:
        """Returns the next game if they want to play again."""

    @abstractmethod
    def lineup(self, game: Saved) -> Lineup: ...

    @abstractmethod
    def reseat(self, game: Saved, lineup: Lineup) -> MenuEntry | None:
        """Lets players come and go in mid-game. If they cannot, it says why."""

    def leader(self, game: Saved) -> int | None:
        """Who is ahead, if the box knows."""
        return None

    @abstractmethod
    def result(self, game: Saved) -> Finished | None:
        """What the hall of fame has of this game. None until somebody has won."""

    def pause_commands(self, game: Saved, usual: Sequence[Command]) -> Sequence[Command]:
        """The pause menu, with the entries that every mode has.

        An act returns the game to go on with, or None to stay in the menu.
        """
        return [go_on_command(game), *usual]

    def setting_commands(self, game: Saved) -> Sequence[Command]:
        """The options that may change in mid-game."""
        return ()

    def is_worth_offering(self, game: Saved) -> bool:
        """Whether to ask "Go on?" about this saved game at power-on."""
        return True

    async def look_at_files(self) -> None:
        """Reads whatever files the mode depends on, before a game is opened."""

    def save(self, game: Saved) -> None:
        self.slot.save(game, self.stage.now)

    def finish(self) -> None:
        self.slot.finish(self.stage.now)

    async def open_from_menu(self, extras: Sequence[Command] = ()) -> None:
        """`extras` follow the options, in the menu before the game."""
        await self.look_at_files()
        await self.run_until_left(await Lobby(self, self.slot.load(), extras).run())

    async def open_for_everyone(self) -> None:
        # A slot of its own, so that it never replaces a game that was set up from the menu.
        self.slot = Slot(self.stage.memory, self.name + EVERYONE, self.shape, self.result)
        await self.look_at_files()
        if saved := self.slot.load():
            await self.resume(saved)
        else:
            await self.run_until_left(await self.new_game(None))

    async def resume(self, game: Saved) -> None:
        await self.run_until_left(await self._with_its_players(game))

    def saved_game_command(self, game: Saved) -> Command:
        return Command(SAVED_GAME, partial(self._with_its_players, game))

    async def _with_its_players(self, saved: Saved) -> Saved | None:
        """A game belongs to those who began it, so any who have moved are asked to sit as then."""
        stage, roster = self.stage, self.stage.memory.roster
        then = {seat: self.slot.seating[seat] for seat in self.lineup(saved).people}
        if then.items() <= roster.seating.items():
            return saved
        marks = {seat: Mark(badge, name=stage.player(badge).name) for seat, badge in then.items()}
        if not await agree(stage, Standings(SIT_AS_BEFORE, marks)):
            return None
        stage.memory.seat(roster.reseated(then))
        return saved

    async def new_game(self, lineup: Lineup | None) -> Saved | None:
        """For all four seats if there is no lineup. It replaces the saved one once it is set up."""
        try:
            with self.stage.pausable():
                game = await self.set_up(lineup) if lineup else self.for_everyone()
        except Paused:
            return None  # there is no game to pause yet, so it is the way back
        if game:
            self.slot.begin_match()
            self._set_up_at = self.stage.now
            if lineup:
                remember_lineup(self.stage, self.name, lineup)
        return game

    async def run_until_left(self, game: Saved | None) -> None:
        if game:
            self.stage.memory.put("last-mode", self.name)
            self.save(game)
        while game:
            with self.stage.with_bots(self.lineup(game).bots):
                game = await self._play_until_paused(game)
        self.slot.leave()

    async def _play_until_paused(self, game: Saved) -> Saved | None:
        """Gives the game to go on with."""
        try:
            with self.stage.pausable():
                next_game = await self.play(game)
        except Paused as pause:
            # The taps that asked for the pause were no answers, no slaps and no rolls.
            if pause.since < self._set_up_at:
                self.slot.take_back_match()
                return None
            self.paused_by = pause.seat
            return await self._pause(self.slot.as_of(max(pause.since, self.stage.committed_at)))
        if next_game:
            self.slot.begin_match()
            self.save(next_game)
        return next_game

    async def _pause(self, game: Saved) -> Saved | None:
        """The pause menu. Gives the game to go on with, or None to leave."""

        def commands() -> Sequence[Command]:
            usual = [
                *([rules_command(self.stage, self.rules)] if self.rules else ()),
                Command(PLAYERS, partial(self._change_people, game)),
                settings_command(self.stage, partial(self.setting_commands, game)),
                Command(END, giving(END), needs_hold=True),
                Command(LEAVE, giving(LEAVE), needs_hold=True),
            ]
            return self.pause_commands(game, usual)

        with self.stage.coming_back_here():
            chosen: Saved | MenuEntry | None = await Menu(self.stage, commands).run()
        if chosen is END:
            await self._end_early(game)
        if isinstance(chosen, MenuEntry):
            return None
        self.save(chosen or game)
        return chosen or game

    async def _change_people(self, game: Saved) -> Saved | None:
        """Whoever plays on taps again. So does a newcomer."""
        stage, before = self.stage, self.lineup(game)
        with stage.with_bots(()):
            if not (people := await join(stage, self.fewest_people)):
                return None
        bots, gone = dict(before.bots), set(before.people) - set(people)
        if gone and self.bot_levels and await agree(stage, BOT_PLAYS_ON):
            bots |= dict.fromkeys(gone, (self.bot_levels - 1) // 2)
        lineup = with_a_rival(people, bots)
        if objection := self.reseat(game, lineup):
            await agree(stage, objection)
            return None
        self.slot.checkpoints = ()  # Undo must not bring back whoever has left
        remember_lineup(stage, self.name, lineup)
        return game

    async def _end_early(self, game: Saved) -> None:
        leader = self.leader(game)
        self.finish()
        if leader:
            view = Message(
                leader, self.stage.players[leader].badge, Text("Ahead!", context="in the lead")
            )
            self.stage.show(replace(view, news=(News(leader, Phrase("was-ahead")),)), [leader])
            await self.stage.linger(3 * SECOND)


def go_on_command(game: object) -> Command:
    return Command(GO_ON, giving(game))
