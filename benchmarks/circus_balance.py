"""Is the circus board a good game? docs/balance.md has the conclusions.

Run: python benchmarks/circus_balance.py [--games N] [--seed S] [--board FILE]
"""

import argparse
import math
import random
import time
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from benchmarks.tools import wilson_interval
from tablebox.chance import Chance
from tablebox.circus.board import Board
from tablebox.circus.boardfile import built_in_board, load_board
from tablebox.circus.bots import choose, choose_casually
from tablebox.circus.forecast import solve
from tablebox.circus.game import Game
from tablebox.circus.options import Kind, Option
from tablebox.circus.playout import Bot, PlayedGame, play
from tablebox.circus.simulate import simulate
from tablebox.seats import SEATS

TABLE_SIZES = (2, 3, 4)


def keep_to(path: Kind, game: Game, luck: random.Random) -> Option:
    """Takes `path` at every fork, stops for every prop and sidesteps ahead."""
    options = game.legal_actions()
    wanted = [option for option in options if option.kind in (path, Kind.STOP, Kind.AHEAD)]
    on_path = [o for o in wanted if game.board.cells[o.cell].dark == (path is Kind.DARK)]
    return luck.choice(on_path or wanted or options)


def simple_bots(luck: random.Random) -> dict[str, Bot]:
    return {
        "always light": partial(keep_to, Kind.LIGHT, luck=luck),
        "always dark": partial(keep_to, Kind.DARK, luck=luck),
        "random": lambda game: luck.choice(game.legal_actions()),
        "casual bot": partial(choose_casually, luck=luck),
    }


def series(board: Board, bots: list[Bot], games: int, seed: int) -> list[PlayedGame]:
    """The bots sit in seats 1, 2 and so on. The starting seat rotates."""
    seated, chance = dict(zip(SEATS, bots, strict=False)), Chance(seed)
    return [play(board, seated, SEATS[n % len(bots)], chance.fork()) for n in range(games)]


def wins_alone(board: Board, one: Bot, rest: Bot, players: int, games: int, seed: int) -> int:
    results = series(board, [one] + [rest] * (players - 1), games, seed)
    return sum(result.winner == SEATS[0] for result in results)


def share(count: int, games: int) -> str:
    low, high = wilson_interval(count, games)
    return f"{count / games:.1%} ({100 * low:.1f}–{100 * high:.1f})"


def median(values: Iterable[float]) -> str:
    """With its 95% interval, read off the order statistics."""
    ranked = sorted(values)
    middle, spread = len(ranked) // 2, math.ceil(0.98 * math.sqrt(len(ranked)))
    low, high = ranked[max(middle - spread, 0)], ranked[min(middle + spread, len(ranked) - 1)]
    return f"{ranked[middle]:.1f} ({low:.1f}–{high:.1f})"


def describe(results: list[PlayedGame], players: int) -> dict[str, str]:
    games = len(results)
    winners = [result.winner for result in results]
    return {
        "Games that end": f"{games - winners.count(None):,} of {games:,}",
        "Median minutes": median(result.minutes for result in results),
        "Longest game, minutes": f"{max(result.minutes for result in results):.1f}",
        "Games with a spell": share(sum(result.spells > 0 for result in results), games),
        "Median spells": median(result.spells for result in results),
        **{
            f"Seat {seat} wins": share(winners.count(seat), games) if seat <= players else ""
            for seat in SEATS
        },
        "Whoever starts wins": share(sum(r.winner == r.first for r in results), games),
    }


def dark_share(board: Board, strong: Bot, players: int, games: int, seed: int) -> str:
    """How often the strong bot turns off the light path: near 0 or 100, a fork is no question."""
    kinds = []

    def watched(game: Game) -> Option:
        option = strong(game)
        kinds.append(option.kind)
        return option

    series(board, [watched] * players, games, seed)
    return f"{kinds.count(Kind.DARK) / (kinds.count(Kind.DARK) + kinds.count(Kind.LIGHT)):.0%}"


def study(board: Board, players: int, games: int, seed: int) -> dict[str, dict[str, str]]:
    """One column of every table."""
    started = time.process_time()
    strong = partial(choose, forecast=solve(board, players))
    solved = time.process_time()
    simulate(players, 1000, seed, board)
    simulated = time.process_time()

    simple = simple_bots(random.Random(seed))
    duel = partial(wins_alone, board, players=players, games=games, seed=seed)
    light, dark, casual = simple["always light"], simple["always dark"], simple["casual bot"]
    return {
        "Strong bots": describe(series(board, [strong] * players, games, seed), players)
        | {"Forks taken dark": dark_share(board, strong, players, games // 10, seed)},
        "Casual bots": describe(series(board, [casual] * players, games, seed), players),
        "One strong bot wins against": {
            name: share(duel(strong, bot), games) for name, bot in simple.items()
        },
        "Short or safe": {
            "One always-dark wins among always-light": share(duel(dark, light), games),
            "One always-light wins among always-dark": share(duel(light, dark), games),
        },
        "CPU seconds": {
            "The hint table": f"{solved - started:.2f}",
            "1,000 games": f"{simulated - solved:.1f}",
        },
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--board", type=Path)
    arguments = parser.parse_args()
    board = load_board(arguments.board) if arguments.board else built_in_board()

    columns = [study(board, players, arguments.games, arguments.seed) for players in TABLE_SIZES]
    for title, rows in columns[0].items():
        print(f"\n| {title} |", " | ".join(f"{players} players" for players in TABLE_SIZES), "|")
        print("|---" * (len(columns) + 1) + "|")
        for row in rows:
            print(f"| {row} |", " | ".join(column[title][row] for column in columns), "|")


if __name__ == "__main__":
    main()
