"""`tablebox board`: make, export, check or print a circus board."""

import random
import sys
from argparse import Namespace
from collections.abc import Iterator

from tablebox.circus.board import Board
from tablebox.circus.boardfile import built_in_board, built_in_toml, load_board
from tablebox.circus.magician import Pair
from tablebox.circus.new_boards import SEEDS, Length, as_toml, new_board
from tablebox.errors import Refusal
from tablebox.files import check_output
from tablebox.render.pixels import font as pixel_font
from tablebox.render.vector import font

LARGEST_SEED = 10**20  # the board is named after it


def main(options: Namespace) -> None:
    if options.action in ("export", "new"):
        toml = built_in_toml() if options.action == "export" else _new_toml(options)
        sys.stdout.buffer.write(toml.encode())  # TOML is UTF-8, whatever the terminal is
        return
    board = load_board(options.file) if options.file else built_in_board()
    if options.action == "check":
        print(
            f"{board.name}: playable. {len(board.cells)} cells, {board.light} of them light; "
            f"dark loops: {len(board.dark)}; dots: {len(board.dots)}; ring: {board.ring}."
        )
    else:
        from tablebox.circus.printing.pdf import PRINTED_BOARD, print_board

        check_output(options.output, PRINTED_BOARD, [options.file])
        sheets = print_board(board, options.output)
        print(f"{board.name} is drawn on {sheets} sheets, A4 or US Letter, in {options.output}")
    for warning in _warnings(board):
        print(f"tablebox: warning: {warning}", file=sys.stderr)


def _new_toml(options: Namespace) -> str:
    seed = random.randrange(SEEDS) if options.seed is None else options.seed
    if not 0 <= seed <= LARGEST_SEED:
        raise Refusal(f"the seed must be from 0 to {LARGEST_SEED}")
    return as_toml(new_board(Length(options.length), seed))


def _warnings(board: Board) -> Iterator[str]:
    if (most := board.most_players) < len(Pair):
        yield f"it is for {most} players at most. For {most + 1}, {board.why_endless(most + 1)}"
    for key, name in (("name", board.name), *(("a loop's name", loop.name) for loop in board.dark)):
        lacking = [c for c in name if not (font.can_letter(c) and pixel_font.can_letter(c))]
        if lacking:
            yield (
                f"{key}: a screen or the paper shows … for {''.join(lacking)}; "
                "use Latin or Russian letters"
            )
