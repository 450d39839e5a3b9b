"""The options of Full mode, which the box remembers."""

import random
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from tablebox.circus.board import Board
from tablebox.circus.boardfile import built_in_board
from tablebox.circus.modes.documents import KEPT_BOARDS, OPTIONS, Chosen
from tablebox.circus.modes.full.views import first_views
from tablebox.circus.new_boards import SEEDS, Length, new_board
from tablebox.circus.playout import takes_too_long
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.engine.stage import Stage
from tablebox.errors import BadFile
from tablebox.menus.menus import Command, doing, following, read_out
from tablebox.menus.preferences import turn_it
from tablebox.views.common import MenuEntry
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text, UserText, Words, joined

NEW_BOARDS = {
    Length.NORMAL: Text("a new board", says="board-new"),
    Length.SHORT: Text("a new short one", says="board-new-short"),
}
KEEP = Text("Keep the board?", says="offer-to-keep-board")
FORGET = Text("Kept. Forget it?", says="offer-to-forget-board")
PARTNER_RULE = Text("Only as a pair", says="about-partner-rule")
BOARD = Text("Board", says="about-board")
BROKEN_BOARDS = MenuEntry(Symbol.WARNING, Text("Boards with errors", says="about-bad-boards"))
TOO_LONG = MenuEntry(
    CircusSymbol.MAP, Text("Too long", says="board-too-harsh"), Text("over two hours on this board")
)


class FullOptions:
    """The boards on offer, and what the players have chosen."""

    def __init__(
        self, stage: Stage, own: Sequence[Board] = (), refusals: Sequence[BadFile] = ()
    ) -> None:
        self._stage, self._in_files = stage, [built_in_board(), *own]
        self._errors = [joined(": ", [UserText(bad.file.name), bad.cause]) for bad in refusals]
        self.new_boards: dict[Length, Board] = {}

    async def make_new_boards(self) -> None:
        """Makes one new board of each length, on a worker thread.

        The seed comes from the state of the box's random numbers, and uses none of them up.
        """
        seed = random.Random(str(self._stage.chance)).randrange(SEEDS)
        self.new_boards = await self._stage.result_of(
            "thinking", partial(_one_of_each_length, seed)
        )

    @property
    def chosen(self) -> Chosen:
        return self._stage.memory.get(OPTIONS)

    @property
    def choice(self) -> Board | Length:
        """The board that the players last chose, or the length if they chose a new board.

        If the board's file has been edited since then, the board is found by its name.
        """
        last, boards = self.chosen.board, [*self._in_files, *kept_boards(self._stage)]
        if isinstance(last, Length):
            return last
        same = (board for board in boards if board == last)
        named = (board for board in boards[1:] if last and board.name == last.name)
        return next(same, None) or next(named, boards[0])

    @property
    def board(self) -> Board:
        return self.new_boards[choice] if isinstance(choice := self.choice, Length) else choice

    async def objection(self, players: int) -> MenuEntry | None:
        """Says why this many cannot play on the chosen board. The box's own boards suit all."""
        if isinstance(self.choice, Length) or self.board is built_in_board():
            return None
        return await self._stage.result_of("thinking", partial(objection_to, self.board, players))

    def commands(self) -> list[Command]:
        chosen, choice, kept = self.chosen, self.choice, kept_boards(self._stage)

        def setting(entry: MenuEntry, **change: object) -> Command:
            keep = partial(self._stage.memory.put, OPTIONS, replace(chosen, **change))
            return Command(entry, doing(keep))

        required = chosen.partner_required
        partner = MenuEntry(CircusSymbol.TENT, PARTNER_RULE, turn_it(required))
        built_in, *own = self._in_files
        choices = list(dict.fromkeys([built_in, *own, *NEW_BOARDS, *kept]))
        board = MenuEntry(CircusSymbol.MAP, BOARD, _name(choice), upcoming=first_views(self.board))
        errors = Command(BROKEN_BOARDS, partial(read_out, self._stage, self._errors))
        return [
            setting(board, board=following(choice, choices)),
            *([keeping_command(self._stage, self.board)] if choice in kept else []),
            setting(partner, partner_required=not required),
            *([errors] if self._errors else []),
        ]


def _one_of_each_length(seed: int) -> dict[Length, Board]:
    return {length: new_board(length, seed) for length in Length}


def _name(choice: Board | Length) -> Words:
    if isinstance(choice, Length):
        return NEW_BOARDS[choice]
    return Text("Full Moon") if choice is built_in_board() else UserText(choice.name)


def kept_boards(stage: Stage) -> list[Board]:
    return stage.memory.get(KEPT_BOARDS)


def keeping_command(stage: Stage, board: Board) -> Command:
    """The menu command that adds a board to the favourites, or removes it if it is there.

    Removing a board needs a hold.
    """
    kept, put = kept_boards(stage), partial(stage.memory.put, KEPT_BOARDS)
    if board in kept:
        entry = MenuEntry(Symbol.STAR, FORGET, UserText(board.name))
        others = [each for each in kept if each != board]
        return Command(entry, doing(partial(put, others)), needs_hold=True)
    entry = MenuEntry(CircusSymbol.MAP, KEEP, UserText(board.name))
    return Command(entry, doing(partial(put, [*kept, board])))


def objection_to(board: Board, players: int) -> MenuEntry | None:
    """Says why this many cannot play on the board, or gives None. It may take seconds at first."""
    return TOO_LONG if board != built_in_board() and takes_too_long(board, players) else None
