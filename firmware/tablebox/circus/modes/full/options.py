"""The menu before a game of Full mode."""

from dataclasses import dataclass
from functools import partial

from tablebox.circus.board import Board
from tablebox.circus.boardfile import built_in_board
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.engine.menus import Command, Menu, agree, doing, read_out
from tablebox.engine.mode import START
from tablebox.engine.preferences import turn_it
from tablebox.engine.seating import Lineup, bots_entry, change_players
from tablebox.engine.stage import Stage
from tablebox.views.common import MenuEntry
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text, UserText

CASUAL, STRONG = BOT_LEVELS = (0, 1)
HINTS = Text("Hints", says="about-hints")
PARTNER_RULE = Text("Win only with the partner", says="about-partner-rule")
BOARD = Text("Board", says="about-board")
BROKEN_BOARDS = MenuEntry(Symbol.WARNING, Text("Boards with errors", says="about-bad-boards"))
TOO_MANY = Text("Too many players", says="board-too-harsh")
AT_MOST = Text("this board is for {} at most")


@dataclass
class FullOptions:
    """The menu before a game. It changes its own fields until somebody says "Play!"."""

    stage: Stage
    players: Lineup
    boards: list[Board]  # the chosen one first
    errors: list[Text]  # why each other board file is not on offer
    hints: bool = False
    partner_required: bool = False

    async def agree(self) -> bool:
        return await Menu(self.stage, self._commands).run() is not None

    def _commands(self) -> list[Command]:
        def setting(entry: MenuEntry, name: str, value: object) -> Command:
            return Command(entry, doing(partial(setattr, self, name, value)))

        hints = MenuEntry(Symbol.BULB, HINTS, turn_it(self.hints))
        partner = MenuEntry(Symbol.PERSON, PARTNER_RULE, turn_it(self.partner_required))
        is_ours = self.boards[0] is built_in_board()
        name = Text("Full Moon") if is_ours else UserText(self.boards[0].name)
        board = MenuEntry(CircusSymbol.MAP, BOARD, name)
        errors = Command(BROKEN_BOARDS, partial(read_out, self.stage, self.errors))
        return [
            Command(START, self._start),
            Command(bots_entry(self.players), self._change_players),
            setting(hints, "hints", not self.hints),
            setting(partner, "partner_required", not self.partner_required),
            setting(board, "boards", [*self.boards[1:], self.boards[0]]),
            *([errors] if self.errors else []),
        ]

    async def _start(self) -> MenuEntry | None:
        if len(self.players.seats) <= (most := self.boards[0].most_players):
            return START
        await agree(self.stage, MenuEntry(CircusSymbol.MAP, TOO_MANY, AT_MOST.format(most)))
        return None

    async def _change_players(self) -> None:
        self.players = await change_players(self.stage, self.players, len(BOT_LEVELS))
