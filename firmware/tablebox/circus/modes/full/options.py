"""The options of Full mode, which the box remembers."""

from collections.abc import Sequence
from functools import partial

import msgspec
from msgspec.structs import replace

from tablebox.circus.board import Board
from tablebox.circus.boardfile import built_in_board
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.engine.menus import Command, doing, following, read_out
from tablebox.engine.preferences import turn_it
from tablebox.engine.stage import Stage
from tablebox.errors import BadFile
from tablebox.views.common import MenuEntry
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text, UserText, joined

DOCUMENT = "options/full"
PARTNER_RULE = Text("Win only with the partner", says="about-partner-rule")
BOARD = Text("Board", says="about-board")
BROKEN_BOARDS = MenuEntry(Symbol.WARNING, Text("Boards with errors", says="about-bad-boards"))
TOO_MANY = Text("Too many players", says="board-too-harsh")
AT_MOST = Text("this board is for {} at most")


class Chosen(msgspec.Struct, frozen=True):
    """The options as they are stored."""

    board: Board | None = None  # None for the built-in one
    partner_required: bool = False


class FullOptions:
    """The boards on offer, and what the players have chosen."""

    def __init__(
        self, stage: Stage, own: Sequence[Board] = (), refusals: Sequence[BadFile] = ()
    ) -> None:
        self._stage, self._boards = stage, [built_in_board(), *own]
        self._errors = [joined(": ", [UserText(bad.file.name), bad.cause]) for bad in refusals]

    @property
    def chosen(self) -> Chosen:
        return self._stage.memory.get(DOCUMENT, Chosen) or Chosen()

    @property
    def board(self) -> Board:
        """A file that has been edited since is found by its name."""
        last = self.chosen.board
        same = (board for board in self._boards if board == last)
        named = (board for board in self._boards if last and board.name == last.name)
        return next(same, None) or next(named, self._boards[0])

    def commands(self) -> list[Command]:
        def setting(entry: MenuEntry, **change: object) -> Command:
            keep = partial(self._stage.memory.put, DOCUMENT, replace(self.chosen, **change))
            return Command(entry, doing(keep))

        required, board = self.chosen.partner_required, self.board
        partner = MenuEntry(Symbol.PERSON, PARTNER_RULE, turn_it(required))
        name = Text("Full Moon") if board is built_in_board() else UserText(board.name)
        errors = Command(BROKEN_BOARDS, partial(read_out, self._stage, self._errors))
        return [
            setting(MenuEntry(CircusSymbol.MAP, BOARD, name), board=following(board, self._boards)),
            setting(partner, partner_required=not required),
            *([errors] if self._errors else []),
        ]


def objection_to(board: Board, players: int) -> MenuEntry | None:
    if players <= board.most_players:
        return None
    return MenuEntry(CircusSymbol.MAP, TOO_MANY, AT_MOST.format(board.most_players))
