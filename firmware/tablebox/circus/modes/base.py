"""What both circus modes are built on: Undo, and the end of a game."""

import logging
from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial

import msgspec

from tablebox.circus.board import Board
from tablebox.circus.boardfile import find_boards
from tablebox.circus.magician import Pair
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.engine.memory import Checkpoint
from tablebox.engine.menus import Command, Menu, choose
from tablebox.engine.mode import Mode, Saved, Trophy, go_on_command
from tablebox.engine.stage import Stage
from tablebox.engine.winning import PLAY_AGAIN
from tablebox.errors import BadFile
from tablebox.views.base import Action
from tablebox.views.common import Mark, MenuEntry, Standings
from tablebox.words.text import Text

log = logging.getLogger(__name__)
UNDO = Text("Undo", says="about-undo")
UNDONE = {
    "pair": Text("the choice of a pair"),
    "partner": Text("the partner's place"),
    "fork": Text("the choice of a path"),
    "prop": Text("the choice at a prop"),
    "sidestep": Text("the step aside"),
    "arrival": Text("the arrival at the tent"),
}
PLAY_ON = MenuEntry(
    CircusSymbol.TENT,
    Text("Play on?", says="offer-places"),
    Text("until all are in the tent"),
    labels={Action.BACK: Text("finish")},
)

MOST_THROWS_UNDONE = 8  # Undo mends a slip. Later on, it would erase the game since then


async def own_boards(stage: Stage) -> tuple[list[Board], list[BadFile]]:
    """The players' board files, read off the loop's thread."""
    if (folder := stage.boards_folder) is None:
        return [], []
    found = stage.workers.start("thinking", partial(find_boards, folder))
    await stage.wait_until(found.done)
    return found.result()


class CircusMode(Mode[Saved]):
    """A mode with Undo. Luck is saved with the game, so after an Undo the dice fall as they did."""

    trophy = Trophy(CircusSymbol.TENT, Text("Circus", says="fame-of-circus"))

    @abstractmethod
    def throws(self, game: Saved) -> int:
        """How many dice have been thrown so far."""

    def allow_undo(self, before: msgspec.Raw, what: str, who: Pair) -> None:
        self.slot.allow_undo(Checkpoint(what, who, before))

    def pause_commands(self, game: Saved) -> Sequence[Command]:
        return [go_on_command(game), *self._undo_commands(game)]

    async def show_places(
        self,
        game: Saved,
        pairs: Mapping[int, Pair],
        in_the_tent: Sequence[int],
        again: Callable[[], Saved],
    ) -> Saved | None:
        """Shows the places, and offers to play again or to undo the end."""
        places = {seat: place for place, seat in enumerate(in_the_tent, 1)}
        marks = {seat: Mark(pair, places.get(seat)) for seat, pair in pairs.items()}
        bravo = Standings(Text("Bravo!", says="places"), marks, frozenset(in_the_tent[:1]))
        await choose(self.stage, [bravo], can_go_back=False)
        commands = [Command(PLAY_AGAIN), *self._undo_commands(game)]
        if not (chosen := await Menu(self.stage, lambda: commands).choose()):
            return None
        if chosen.page is PLAY_AGAIN:
            return again()
        self.save(game := await chosen.act())
        return await self.play(game)

    def _undo_commands(self, game: Saved) -> list[Command]:
        return [
            Command(MenuEntry(Pair(last.who), UNDO, UNDONE[last.what]), self._undo, needs_hold=True)
            for last in self.slot.checkpoints[-1:]
            if self.throws(game) - self.throws(self.slot.last_checkpoint()) <= MOST_THROWS_UNDONE
        ]

    async def _undo(self) -> Saved:
        log.info("Undone: %s", UNDONE[self.slot.checkpoints[-1].what].en)
        return self.slot.undo()
