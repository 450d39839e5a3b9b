"""Are new boards as long as they should be, with spells, and with forks worth thinking about?"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from tablebox.chance import Chance
from tablebox.circus.bots import choose
from tablebox.circus.forecast import solve
from tablebox.circus.new_boards import Length, new_board
from tablebox.circus.options import Kind
from tablebox.circus.playout import play
from tablebox.circus.simulate import simulate
from tablebox.seats import SEATS

MINUTES = {Length.SHORT: (4, 9), Length.NORMAL: (9, 17)}
LEAST_WITH_A_SPELL = 0.85
LEAST_OF_EITHER_WAY = 0.1


def dark_share(board, games):
    """Of the forks at which strong bots have both kinds of way."""
    forecast, taken, chance = solve(board, len(SEATS)), Counter(), Chance(1)

    def bot(game):
        option = choose(game, forecast)
        taken[option.kind] += {each.kind for each in game.legal_actions()} == {
            Kind.LIGHT,
            Kind.DARK,
        }
        return option

    for _ in range(games):
        play(board, dict.fromkeys(SEATS, bot), 1, chance.fork())
    return taken[Kind.DARK] / (taken[Kind.DARK] + taken[Kind.LIGHT])


def figures_of(length, seed, games):
    board = new_board(length, seed)
    result = simulate(len(SEATS), games, 1, board)
    return (
        result["median_minutes"],
        result["games_with_spell"] / games,
        dark_share(board, games // 4),
    )


def holds(length, minutes, with_a_spell, dark):
    least, most = MINUTES[length]
    is_open = LEAST_OF_EITHER_WAY <= dark <= 1 - LEAST_OF_EITHER_WAY
    return least <= minutes <= most and with_a_spell >= LEAST_WITH_A_SPELL and is_open


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=100, help="of each length")
    parser.add_argument("--games", type=int, default=100, help="on each board")
    options, all_hold = parser.parse_args(), True
    print("| Length | Median minutes | Games with a spell | Forks taken dark | Misses |")
    with ProcessPoolExecutor() as pool:
        for length in Length:
            jobs = [
                pool.submit(figures_of, length, n, options.games) for n in range(options.boards)
            ]
            rows = [job.result() for job in jobs]
            spans = (f"{min(each):.2f} to {max(each):.2f}" for each in zip(*rows, strict=True))
            misses = [seed for seed, row in enumerate(rows) if not holds(length, *row)]
            print(f"| {length} | {' | '.join(spans)} | {misses} |")
            all_hold &= not misses
    return 0 if all_hold else 1


if __name__ == "__main__":
    sys.exit(main())
