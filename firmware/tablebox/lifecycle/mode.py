"""What a game must say about each way to play it. The runner does the rest."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from tablebox.engine.stage import Stage
from tablebox.lifecycle.slot import Slot
from tablebox.menus.help_choice import Gifts
from tablebox.menus.menus import Command
from tablebox.menus.people import Lineup
from tablebox.views.base import View
from tablebox.views.common import Ending, MenuEntry, Topic, Victory
from tablebox.views.symbols import Picture, Symbol
from tablebox.words.text import Text

Saved = TypeVar("Saved")
SetUp = Callable[[Lineup], Awaitable[Saved | None]]  # `Mode.set_up`, or a variant of it

EVERYONE = ":everyone"  # after a mode's name: the slot of a game that skipped the menu
YOU_WIN = Text("You win!", says="wins-game")
GO_ON = MenuEntry(Symbol.PLAY, Text("Go on", says="about-resuming"), Text("the game is paused"))


class Trophy(NamedTuple):
    """What a win earns in the hall of fame. The modes of one game share theirs."""

    picture: Picture
    title: Text


class Win(NamedTuple):
    """How a game was won: its two screens, and what the hall of fame is to keep."""

    victory: Victory
    ending: Ending
    seats: Sequence[int]  # that took part
    scores: Mapping[int, int] = {}
    best_reactions: Mapping[int, int] = {}
    deed: str = "wins the game"  # for the log


@dataclass(frozen=True)
class Undone(Generic[Saved]):
    """What an Undo gives: the game as it was before. Nothing else can take back a win."""

    game: Saved


class Mode(ABC, Generic[Saved]):
    """One way to play a game: a subclass says how to start it, play it and win it.

    `Saved` is all that is saved. After a pause or a power cut, `play` starts again from it.
    """

    entry: MenuEntry  # in the main menu
    trophy: Trophy
    shape: type[Saved]
    fewest_people = 2
    bot_levels = 0
    has_places = False  # whether the others may play on once somebody has won
    guide: Sequence[View] = ()  # pages that are shown before the first game
    rules: Sequence[Topic] = ()  # for the pause menu
    kinds_of_help: Mapping[int, Text] = {}  # by the number that is stored, the usual kind first

    def __init__(self, stage: Stage, slot: str) -> None:
        """Sets up the mode, and the slot that holds its saved game.

        `slot` is the mode's name, with EVERYONE after it for a game that skips the menu.
        """
        self.stage, self.name = stage, slot.removesuffix(EVERYONE)
        self.slot = Slot(stage.memory, slot, self.shape)
        self.gifts = Gifts(stage, self.name, self.kinds_of_help)

    def save(self, game: Saved) -> None:
        self.slot.save(game, self.stage.now)

    def won_by(self, seat: int, why: Text, scores: Mapping[int, int] = {}) -> Win:
        """Makes the usual `Win`: the trophy for this seat, and then a screen that says why."""
        seats = self.slot.lineup.seats
        ending = Ending(seat, why, dict.fromkeys(seats, Symbol.PERSON), scores)
        return Win(Victory(seat, self.trophy.picture, YOU_WIN), ending, seats, scores)

    # Every mode has these.

    @abstractmethod
    def new_game(self, lineup: Lineup) -> Saved:
        """Makes a game for these players, with no questions asked."""

    @abstractmethod
    async def play(self, game: Saved) -> None:
        """Plays until somebody has won, and saves after each action."""

    @abstractmethod
    def win(self, game: Saved) -> Win | None:
        """Says who has won, if anybody has."""

    # A mode may have these.

    async def set_up(self, lineup: Lineup) -> Saved | None:
        """Makes a game with the menu's options, after any last questions. None goes back."""
        return self.new_game(lineup)

    def reseat(self, game: Saved, lineup: Lineup) -> MenuEntry | None:
        """Lets players come and go, or says why they cannot.

        Keep points and times by `lineup.players`, and they follow each person to any seat.
        """
        return None

    def faces(self, lineup: Lineup, game: Saved | None = None) -> Mapping[int, Picture]:
        """What each seat plays as in this game, or would in a new one, if not as its badge."""
        return {}

    async def prepare(self) -> None:
        """Reads or makes whatever the next game needs, such as its board."""

    def option_commands(self) -> Sequence[Command]:
        """The options in the menu before a game. An act that gives a `SetUp` starts one by it."""
        return ()

    def pause_commands(
        self, game: Saved, shared: Sequence[Command], paused_by: int | None
    ) -> Sequence[Command]:
        """The entries of the pause menu: the `shared` ones in their order, and two more at most.

        An entry's `act` returns the game to continue with, or None to stay in the menu.
        """
        return shared

    def undo_commands(self, game: Saved) -> Sequence[Command]:
        """The Undo entry, if there is something to take back. Its act gives an `Undone`."""
        return ()

    def setting_commands(self, game: Saved) -> Sequence[Command]:
        """The options that may change in mid-game."""
        return ()

    def leader(self, game: Saved) -> int | None:
        """The seat that is ahead, if the box knows."""
        return None

    async def play_on(self, game: Saved) -> None:
        """Lets the others play on for places, once the game is won."""

    async def after_last_screen(self, game: Saved) -> None:
        """Makes any offer that follows from the game that is over."""
