"""`tablebox board`: make, export, check or print a circus board."""

import random
import sys
from argparse import Namespace
from collections.abc import Iterator

from tablebox.circus.board import Board
from tablebox.circus.boardfile import built_in_board, built_in_toml, load_board
from tablebox.circus.magician import Pair
from tablebox.circus.new_boards import SEEDS, Length, as_toml, new_board
from tablebox.circus.pace import FEWEST_PLAYERS
from tablebox.circus.playout import takes_too_long
from tablebox.commands.language import complain, say
from tablebox.errors import Refusal
from tablebox.files import check_output, write_new_file
from tablebox.render.pixels import font as pixel_font
from tablebox.render.vector import font
from tablebox.words.text import Text

LARGEST_SEED = 10**20  # the board is named after it


def main(options: Namespace) -> None:
    if options.action in ("export", "new"):
        toml = built_in_toml() if options.action == "export" else _new_toml(options)
        if options.output:
            write_new_file(options.output, toml.encode())
        else:
            sys.stdout.buffer.write(toml.encode())  # TOML is UTF-8, whatever the terminal is
        return
    board = load_board(options.file) if options.file else built_in_board()
    if options.action == "check":
        playable = Text(
            "{}: playable. {} cells, {} of them light; dark loops: {}; dots: {}; ring: {}."
        )
        counts = len(board.cells), board.light, len(board.dark), len(board.dots), board.ring
        say(playable.format(board.name, *counts))
    else:
        from tablebox.circus.printing.pdf import PRINTED_BOARD, print_board

        check_output(options.output, PRINTED_BOARD, [options.file])
        sheets = print_board(board, options.output)
        drawn = Text("{} is drawn on {} sheets, A4 or US Letter, in {}")
        say(drawn.format(board.name, sheets, options.output))
    for warning in _warnings(board):
        complain(Text("warning: {}").format(warning))


def _new_toml(options: Namespace) -> str:
    seed = random.randrange(SEEDS) if options.seed is None else options.seed
    if not 0 <= seed <= LARGEST_SEED:
        raise Refusal(Text("the seed must be from 0 to {}").format(LARGEST_SEED))
    return as_toml(new_board(Length(options.length), seed))


def _warnings(board: Board) -> Iterator[Text]:
    if (most := board.most_players) < len(Pair):
        too_harsh = Text("it is for {} players at most. For {}, {}")
        yield too_harsh.format(most, most + 1, board.why_endless(most + 1))
    if slow := [n for n in range(FEWEST_PLAYERS, most + 1) if takes_too_long(board, n)]:
        yield Text("the box declines it for {} players: a game takes over two hours").format(
            ", ".join(map(str, slow))
        )
    loops = ((Text("a loop's name"), loop.name) for loop in board.dark)
    for key, name in ((Text("the board's name"), board.name), *loops):
        if lacking := [c for c in name if not (font.can_letter(c) and pixel_font.can_letter(c))]:
            unlettered = Text(
                "{}: a screen or the paper shows … for {}; use Latin or Russian letters"
            )
            yield unlettered.format(key, "".join(lacking))
