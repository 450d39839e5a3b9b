"""Does a small child win her share of her first game on a new box? Each goes through the pins.

Run `python -m benchmarks.first_game`. Help was tuned on other children and other seeds.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import product

from benchmarks.help_through_pins import games_through_pins
from tablebox.gobbit.bots import MEDIUM, Level
from tablebox.seats import NEAR, SEATS
from tablebox.units import MS

# Their median delay, and the shares of chances overlooked and of slips.
CHILDREN = [
    Level(1080 * MS, 0.32, 0.02),
    Level(1650 * MS, 0.34, 0.03),
    Level(2350 * MS, 0.37, 0.03),
]
MARGIN = 10  # points


def she_wins(child, players, seed):
    people = dict.fromkeys(SEATS[:players], MEDIUM) | {NEAR: child}
    ((winner, _),) = games_through_pins(people, [NEAR], 1, seed=seed)
    return winner == NEAR


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=150, help="for each figure")
    seeds, holds = range(4000, 4000 + parser.parse_args().games), True
    with ProcessPoolExecutor() as pool:
        for child, players in product(CHILDREN, (2, 3, 4)):
            games = [pool.submit(she_wins, child, players, seed) for seed in seeds]
            share = 100 * sum(game.result() for game in games) / len(games)
            print(f"{child.median_delay // MS} ms, {players} players: {share:.0f}%", flush=True)
            holds &= abs(share - 100 / players) <= MARGIN
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
