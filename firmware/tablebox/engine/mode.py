"""What a mode is, and the life that all of them share: set up, play, pause, leave, play again."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from tablebox.engine.guides import rules_command
from tablebox.engine.memory import Finished
from tablebox.engine.menus import Command, Menu, agree, giving
from tablebox.engine.preferences import preference_commands
from tablebox.engine.slot import Slot
from tablebox.engine.stage import Paused, Stage
from tablebox.views.base import View
from tablebox.views.common import Mark, MenuEntry, Standings
from tablebox.views.symbols import Picture, Symbol
from tablebox.words.text import Text

Saved = TypeVar("Saved")

EVERYONE = ":everyone"

GO_ON = MenuEntry(Symbol.PLAY, Text("Go on", says="about-resuming"), Text("the game is paused"))
LEAVE = MenuEntry(Symbol.DOOR, Text("Leave", says="about-leaving"), Text("the game is kept"))
SAVED_GAME = MenuEntry(GO_ON.picture, GO_ON.title, Text("the saved game"))
START = MenuEntry(Symbol.PLAY, Text("Play!", says="about-starting"), Text("or browse the options"))
NEW_GAME = MenuEntry(
    Symbol.AGAIN, Text("New", says="about-new-game"), Text("erases the saved game")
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
    rules: Sequence[View] = ()  # pages for the pause menu

    def __init__(self, stage: Stage, slot: str) -> None:
        """`slot` is the mode's name in the registry, with EVERYONE after it for such a game."""
        self.stage, self.name = stage, slot.removesuffix(EVERYONE)
        self.slot = Slot(stage.memory, slot, self.shape, self.result)
        self.paused_by: int | None = None  # the seat that asked for the latest pause
        self._set_up_at = 0

    @abstractmethod
    async def set_up(self) -> Saved | None:
        """Asks who plays and how. None to go back."""

    @abstractmethod
    def for_everyone(self) -> Saved:
        """A game with all four seats in and no questions asked."""

    @abstractmethod
    async def play(self, game: Saved) -> Saved | None:
        """Returns the next game if they want to play again."""

    @abstractmethod
    def seats(self, game: Saved) -> Collection[int]:
        """All that play, bots too."""

    def bots(self, game: Saved) -> Collection[int]:
        return ()

    @abstractmethod
    def result(self, game: Saved) -> Finished | None:
        """What the hall of fame has of this game. None until somebody has won."""

    def pause_commands(self, game: Saved) -> Sequence[Command]:
        """How the pause menu begins. An act returns the game to go on with, or None to stay."""
        return [go_on_command(game)]

    def why_outdated(self, game: Saved) -> MenuEntry | None:
        """Says so, if the settings have changed in a way that this saved game does not follow."""
        return None

    def is_worth_offering(self, game: Saved) -> bool:
        """Whether to ask "Go on?" about this saved game at power-on."""
        return True

    async def look_at_files(self) -> None:
        """Reads whatever files the mode depends on, before a game is opened."""

    def save(self, game: Saved) -> None:
        self.slot.save(game, self.stage.now)

    def finish(self) -> None:
        self.slot.finish(self.stage.now)

    async def open_from_menu(self) -> None:
        await self.look_at_files()
        if saved := self.slot.load():
            await self.run_until_left(await self._saved_or_new(saved))
        elif game := await self._new_game():
            await self.run_until_left(game)

    async def open_for_everyone(self) -> None:
        # A slot of its own, so that it never replaces a game that was set up from the menu.
        self.slot = Slot(self.stage.memory, self.name + EVERYONE, self.shape, self.result)
        await self.look_at_files()
        saved = self.slot.load()
        await (
            self.confirm_saved_game(saved) if saved else self.run_until_left(await self._new_game())
        )

    async def confirm_saved_game(self, game: Saved) -> None:
        ask = self._saved_or_new if self.why_outdated(game) else self._with_its_players
        await self.run_until_left(await ask(game))

    async def _saved_or_new(self, saved: Saved) -> Saved | None:
        commands = [
            Command(self.why_outdated(saved) or SAVED_GAME, partial(self._with_its_players, saved)),
            Command(NEW_GAME, self._new_game, needs_hold=True),
        ]
        chosen = await Menu(self.stage, lambda: commands).choose()
        game: Saved | None = await chosen.act() if chosen else None
        return game

    async def _with_its_players(self, saved: Saved) -> Saved | None:
        """A game belongs to those who began it, so any who have moved are asked to sit as then."""
        stage, roster = self.stage, self.stage.memory.roster
        people = set(self.seats(saved)).difference(self.bots(saved))
        then = {seat: self.slot.seating[seat] for seat in people}
        if then.items() <= roster.seating.items():
            return saved
        marks = {seat: Mark(badge, name=stage.player(badge).name) for seat, badge in then.items()}
        if not await agree(stage, Standings(SIT_AS_BEFORE, marks)):
            return None
        stage.memory.seat(roster.reseated(then))
        return saved

    async def _new_game(self) -> Saved | None:
        """The saved game is replaced only once the new one is set up."""
        try:
            with self.stage.pausable(), self.stage.with_bots(()):
                everyone = self.slot.name.endswith(EVERYONE)
                game = self.for_everyone() if everyone else await self.set_up()
        except Paused:
            return None  # there is no game to pause yet, so it is the way back
        if game:
            self.slot.begin_match()
            self._set_up_at = self.stage.now
        return game

    async def run_until_left(self, game: Saved | None) -> None:
        if game:
            self.save(game)
        while game:
            with self.stage.with_bots(self.bots(game)):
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

        def commands() -> list[Command]:
            return [
                *self.pause_commands(game),
                *([rules_command(self.stage, self.rules)] if self.rules else ()),
                *preference_commands(self.stage),
                Command(NEW_GAME, self._new_game, needs_hold=True),
                Command(LEAVE, giving(LEAVE), needs_hold=True),
            ]

        chosen: Saved | MenuEntry | None = await Menu(self.stage, commands).run()
        if isinstance(chosen, MenuEntry):
            return None
        if chosen:
            self.save(chosen)
        return chosen or game


def go_on_command(game: object) -> Command:
    return Command(GO_ON, giving(game))
