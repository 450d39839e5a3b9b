"""Does any trick beat honest play in Dealer mode? docs/balance.md has the conclusions.

Run `python -m benchmarks.tricks`. The exit status is 1 if a trick pays.
"""

import argparse
import logging
import math
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from unittest.mock import patch

from benchmarks.gobbit_balance import share
from benchmarks.tricksters import HONEST, KNOWN_TRICKS, CheatedRound, random_trick
from tablebox.devices.displays import DieDisplay, OledDisplay

RIVALS = ("bots", "person")
QUICK_ROUND = 30  # flips, in the search
FRESH_SEEDS = 1_000_000
# A trick that merely equals honest play is called a winner once in a thousand tries.
Z_LIMIT = 3.1


def wins(trick, rivals, seeds, flip_limit=None):
    logging.disable(logging.WARNING)
    # Nobody looks at the pixels here, and drawing them is most of the time.
    with patch.object(OledDisplay, "show"), patch.object(DieDisplay, "show"):
        return sum(CheatedRound(trick, rivals, seed, flip_limit).play().won for seed in seeds)


def pays(won, honest, rounds):
    """Whether one count of wins is clearly above the other."""
    pooled = (won + honest) / (2 * rounds)
    return won - honest > Z_LIMIT * math.sqrt(2 * rounds * pooled * (1 - pooled))


def compare(pool, title, tricks, seeds):
    print(f"\n| {title} | Against two hard bots | Against one person |\n|---|---|---|")
    tricks = {"Honest play": HONEST, **tricks}
    jobs = {
        name: [pool.submit(wins, trick, rivals, seeds) for rivals in RIVALS]
        for name, trick in tricks.items()
    }
    honest, none_pays = [job.result() for job in jobs["Honest play"]], True
    for name, pair in jobs.items():
        won = [job.result() for job in pair]
        paid = any(map(partial(pays, rounds=len(seeds)), won, honest))
        cells = " | ".join(share(count, len(seeds)) for count in won)
        print(f"| {name} | {cells} |{' PAYS' if paid else ''}", flush=True)
        none_pays &= not paid
    return none_pays


def search(pool, luck, candidates, finalists):
    """Each pass keeps the better third, and gives those more rounds on new seeds."""
    tricks, seeds = list(dict.fromkeys(random_trick(luck) for _ in range(candidates))), range(6)
    while len(tricks) > finalists:
        jobs = [[pool.submit(wins, t, r, seeds, QUICK_ROUND) for r in RIVALS] for t in tricks]
        scores = {
            t: sum(job.result() for job in pair) for t, pair in zip(tricks, jobs, strict=True)
        }
        tricks = sorted(tricks, key=scores.get, reverse=True)[: max(finalists, len(tricks) // 3)]
        seeds = range(seeds.stop, seeds.stop + 2 * len(seeds))
    return tricks


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=150, help="for each figure")
    parser.add_argument("--candidates", type=int, default=150, help="for the search")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--processes", type=int)
    args = parser.parse_args()
    seeds = range(args.seed * FRESH_SEEDS, args.seed * FRESH_SEEDS + args.rounds)
    with ProcessPoolExecutor(args.processes) as pool:
        known = compare(pool, "Trick", KNOWN_TRICKS, seeds)
        found = search(pool, random.Random(args.seed), args.candidates, finalists=4)
        unknown = compare(pool, "The search's best", {str(each): each for each in found}, seeds)
    return 0 if known and unknown else 1


if __name__ == "__main__":
    sys.exit(main())
