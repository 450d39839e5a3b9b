"""What the circus stores besides its saved games."""

import msgspec

from tablebox.badges import Badge
from tablebox.circus.board import Board
from tablebox.circus.magician import Dice, Pair
from tablebox.circus.new_boards import Length
from tablebox.storage.declared import Document


class RealSet(msgspec.Struct, frozen=True):
    """Companion's ring and dice, and what the settings said of them when they were last read."""

    dice: Dice = Dice()
    in_settings: Dice = Dice()


class Chosen(msgspec.Struct, frozen=True):
    """The options of Full mode."""

    board: Board | Length | None = None  # a length for a new board each game; None, the built-in
    partner_required: bool = False


REAL_SET = Document("real-set", RealSet, RealSet())
OPTIONS = Document("options/full", Chosen, Chosen())
KEPT_BOARDS = Document("kept-boards", list[Board], [])
PAIRS = Document("pairs", dict[Badge, Pair], {})  # each person's last
YOUNGEST = Document("youngest", list[Badge], [])  # and then those whom she played with
