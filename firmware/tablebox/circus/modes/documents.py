"""What the circus stores besides its saved games."""

import msgspec

from tablebox.badges import Badge
from tablebox.circus.board import Board
from tablebox.circus.magician import Pair
from tablebox.circus.new_boards import Length
from tablebox.storage.declared import Document


class Chosen(msgspec.Struct, frozen=True):
    """The options of Full mode."""

    board: Board | Length | None = None  # a length for a new board each game; None, the built-in
    partner_required: bool = False


OPTIONS = Document("options/full", Chosen, Chosen())
KEPT_BOARDS = Document("kept-boards", list[Board], [])
PAIRS = Document("pairs", dict[Badge, Pair], {})  # each person's last
YOUNGEST = Document("youngest", list[Badge], [])  # and then those whom she played with
