"""Does a small child win her share of her first game on a new box? Each goes through the pins.

Run `python -m benchmarks.first_game`.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from statistics import mean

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
# Points from a fair share. One figure is only good to 8, so the mean is the finer test.
FOR_EACH, FOR_THE_MEAN = 15, 7


def she_wins(child, players, seed):
    people = dict.fromkeys(SEATS[:players], MEDIUM) | {NEAR: child}
    ((winner, _),) = games_through_pins(people, [NEAR], 1, seed=seed)
    return winner == NEAR


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=150, help="for each figure")
    seeds, misses = range(4000, 4000 + parser.parse_args().games), []
    with ProcessPoolExecutor() as pool:
        for child, players in product(CHILDREN, (2, 3, 4)):
            games = [pool.submit(she_wins, child, players, seed) for seed in seeds]
            share = 100 * sum(game.result() for game in games) / len(games)
            print(f"{child.median_delay // MS} ms, {players} players: {share:.0f}%", flush=True)
            misses.append(abs(share - 100 / players))
    print(f"From a fair share: {mean(misses):.1f} points on average, and {max(misses):.0f} at most")
    return 0 if max(misses) <= FOR_EACH and mean(misses) <= FOR_THE_MEAN else 1


if __name__ == "__main__":
    sys.exit(main())
