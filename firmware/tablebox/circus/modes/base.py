"""What both circus modes are built on: who goes first, Undo, and the end of a game."""

import logging
from abc import abstractmethod
from collections.abc import Mapping, Sequence

import msgspec

from tablebox.badges import Badge
from tablebox.circus.board import Board
from tablebox.circus.boardfile import built_in_board, find_boards
from tablebox.circus.magician import Pair
from tablebox.circus.modes.documents import YOUNGEST
from tablebox.circus.views.cues import CircusCue
from tablebox.circus.views.story import Bow
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.engine.stage import Stage
from tablebox.errors import BadFile
from tablebox.lifecycle.mode import Mode, Saved, Trophy, Undone, Win
from tablebox.menus.menus import Command
from tablebox.menus.people import People
from tablebox.menus.picking import whose_button
from tablebox.seats import clockwise_from
from tablebox.slaps.gestures import LONGEST_PAUSE_SIGNAL
from tablebox.storage.declared import Checkpoint
from tablebox.views.common import Ending, MenuEntry, Victory
from tablebox.views.symbols import Picture, Symbol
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

WHO_IS_YOUNGEST = Text("Youngest?", says="ask-youngest")
MOST_THROWS_UNDONE = 8  # Undo mends a slip. Later on, it would erase the game since then


async def own_boards(stage: Stage) -> tuple[list[Board], list[BadFile]]:
    """Reads the players' board files on a worker thread, and returns boards and errors.

    It also loads the built-in board there, so that it is ready for later.
    """

    def read() -> tuple[list[Board], list[BadFile]]:
        built_in_board()
        return find_boards(stage.boards_folder) if stage.boards_folder else ([], [])

    return await stage.result_of("thinking", read)


class CircusMode(Mode[Saved]):
    """A mode with Undo. Luck is saved with the game, so after an Undo the dice fall as they did."""

    trophy = Trophy(CircusSymbol.TENT, Text("Circus", says="fame-of-circus"))
    has_places = True
    _youngest: Sequence[Badge] = ()

    @abstractmethod
    def throws(self, game: Saved) -> int:
        """How many dice have been thrown so far."""

    def allow_undo(self, before: msgspec.Raw, what: str, who: Picture) -> None:
        self.slot.allow_undo(Checkpoint(what, who, before))

    async def youngest(self, people: People, ask_again: bool = False) -> int:
        """Asks who is the youngest, and returns that seat, which goes first.

        The same people as last time are not asked again, unless `ask_again` is set.
        """
        badges = {badge: seat for seat, badge in people.items()}
        known = self.stage.memory.get(YOUNGEST)
        if set(known) == set(badges) and not ask_again:
            first = badges[known[0]]
        elif len(people) > 1:
            first = await whose_button(self.stage, WHO_IS_YOUNGEST, Symbol.CHILD, people)
        else:
            first = min(people)
        self._youngest = [people[seat] for seat in clockwise_from(first, people)]
        return first

    def remember_youngest(self) -> None:
        """Stores who is the youngest.

        It is called once play begins, so that a cancelled set-up stores nothing.
        """
        if self._youngest:
            self.stage.memory.put(YOUNGEST, list(self._youngest))

    def win_of(self, victory: Victory, faces: Mapping[int, Picture]) -> Win:
        return Win(victory, Ending(victory.seat, Text("First in!"), faces), list(faces))

    async def take_a_bow(self, game: Saved) -> None:
        """Has everybody bow. No press skips it, since the tap that ended play may begin a pause."""
        win = self.win(game)
        assert win
        self.stage.show(Bow(win.ending.faces), win.ending.faces)
        self.stage.announce(CircusCue.ENTERED_TENT)
        await self.stage.linger(LONGEST_PAUSE_SIGNAL)

    def undo_commands(self, game: Saved) -> Sequence[Command]:
        for last in self.slot.record.undo[-1:]:
            if self.throws(game) - self.throws(self.slot.last_checkpoint()) <= MOST_THROWS_UNDONE:
                picture = CircusSymbol.TENT if last.what == "arrival" else Pair(last.who)
                entry = MenuEntry(picture, UNDO, UNDONE[last.what])
                return [Command(entry, self._undo, needs_hold=True)]
        return ()

    async def _undo(self) -> Undone[Saved]:
        log.info("Undone: %s", UNDONE[self.slot.record.undo[-1].what].en)
        return Undone(self.slot.undo())
