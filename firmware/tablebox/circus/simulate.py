"""Bots play whole games, to show how long and how fair a board is."""

import statistics
from functools import partial
from pathlib import Path
from typing import Any

from tqdm import trange

from tablebox.chance import Chance
from tablebox.circus.board import Board
from tablebox.circus.boardfile import built_in_board, load_board
from tablebox.circus.bots import choose
from tablebox.circus.forecast import solve
from tablebox.circus.playout import play
from tablebox.errors import Refusal
from tablebox.seats import SEATS
from tablebox.words.text import Text


def simulate(players: int, games: int, seed: int, board: Board | None = None) -> dict[str, Any]:
    """Plays games with a strong bot in every seat, and returns their statistics.

    The seats take turns to start.
    """
    if not 2 <= players <= len(SEATS):
        raise Refusal(Text("the circus takes 2 to {} players, not {}").format(len(SEATS), players))
    if games < 1:
        raise Refusal(Text("the number of games must be at least 1, not {}").format(games))
    board = board or built_in_board()
    if cause := board.why_endless(players):
        raise Refusal(
            Text("{} is for {} players at most: {}").format(board.name, board.most_players, cause)
        )
    seats = SEATS[:players]
    bots = dict.fromkeys(seats, partial(choose, forecast=solve(board, players)))
    chance = Chance(seed)
    results = [
        play(board, bots, seats[n % players], chance.fork())
        for n in trange(games, delay=1, leave=False, disable=None)
    ]
    minutes = sorted(result.minutes for result in results)
    return {
        "board": board.name,
        "players": players,
        "games": games,
        "finished": sum(result.winner is not None for result in results),
        "wins_by_seat": [sum(result.winner == seat for result in results) for seat in seats],
        "wins_by_starter": sum(result.winner == result.first for result in results),
        "median_minutes": round(statistics.median(minutes), 2),
        "p90_minutes": minutes[games * 9 // 10],
        "games_with_spell": sum(result.spells > 0 for result in results),
        "median_spells": statistics.median(result.spells for result in results),
    }


def simulate_from_flags(
    players: int, games: int, seed: int, board: Path | None = None
) -> dict[str, Any]:
    """Runs `simulate` for the command line, where `board` is the path of a board file."""
    return simulate(players, games, seed, load_board(board) if board else None)
