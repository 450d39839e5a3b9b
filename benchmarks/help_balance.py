"""Is help fair to a child, and what does it give to others? docs/balance.md has the conclusions.

Run `python -m benchmarks.help_balance`. The exit status is 1 if a claim fails.
"""

import argparse
import statistics
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import count, pairwise

from benchmarks.help_through_pins import games_through_pins
from tablebox.badges import bot_on
from tablebox.chance import Chance
from tablebox.gobbit.bots import CHILD, LADDER, MEDIUM, Bot, Level
from tablebox.gobbit.help import Help
from tablebox.gobbit.match import Match
from tablebox.gobbit.playout import play
from tablebox.gobbit.round import Options, Round
from tablebox.seats import FAR, NEAR, SEATS
from tablebox.units import MINUTE, MS, SECOND

PLAYERS = (2, 3, 4)
CHILDREN = (1000, 1500, 2000, 2500)
EVENING = 4  # rounds, after which the study takes a new child whom the box does not know
COLUMNS = "2 players | 3 players | 4 players |\n|---|---|---|---|"
MARGIN = 10  # points


def child(ms=1500, overlooks=CHILD.overlooks):
    return lambda luck, number: (
        Bot(NEAR, replace(CHILD, median_delay=ms * MS, overlooks=overlooks), luck).delay
    )


def drummer(luck, number):
    honest = child()(luck, number)
    return lambda table: honest(table) or luck.randrange(300 * MS, 1500 * MS)


def adult(luck, number):
    return Bot(NEAR, MEDIUM, luck).delay


def slow_then_fast(slow_tables):
    """He sees as well as ever, but waits on purpose over the match's first tables."""

    def player(luck, number):
        honest = adult(luck, number)

        def delay(table):
            wait, time = SECOND if next(number) < slow_tables else 0, honest(table)
            return time and time + wait

        return delay

    return player


CASES = {
    **{f"A child of {ms / 1000} s": child(ms) for ms in CHILDREN},
    "Overlooks 15%": child(overlooks=0.15),
    "Overlooks 55%": child(overlooks=0.55),
    "Drums": drummer,
    "Is given help": adult,
    "1 s slow for 40 tables, then fast": slow_then_fast(40),
    "1 s slow throughout": slow_then_fast(10**9),
}

# Slower people also overlook more, as on the bots' ladder.
MIXED = {
    1: Level(540 * MS, 0.06, 0.006),
    2: Level(720 * MS, 0.13, 0.01),
    3: Level(950 * MS, 0.23, 0.02),
    4: Level(1400 * MS, 0.33, 0.03),
}
MIXED_HELPED, DREAMER = "A mixed table, three helped", "The same, and the third overlooks 55%"
TABLES = {
    "A helped child and an adult": ({NEAR: CHILD, FAR: MEDIUM}, [NEAR]),
    "Four equals, no help": (dict.fromkeys(SEATS, MEDIUM), []),
    "A mixed table, no help": (MIXED, []),
    MIXED_HELPED: (MIXED, SEATS[1:]),
    DREAMER: (MIXED | {3: replace(MIXED[3], overlooks=0.55)}, SEATS[1:]),
}


def rounds_of(case, players, chance):
    """One newcomer's rounds, without end: the result and the minutes of each."""
    seats, helps = SEATS[:players], {NEAR: Help()}
    bots = {seat: Bot(seat, MEDIUM, chance.generator()).delay for seat in seats}
    bots[NEAR] = CASES[case](chance.generator(), count())
    while True:
        round_ = Round.deal(seats, chance.fork(), Options())
        round_.helps = helps
        minutes, helps = play(round_, bots).duration / MINUTE, round_.helps
        yield round_.result(), minutes


def later_rounds(case, players, rounds):
    """Her share of the wins from her second round on, and the median minutes of a round."""
    chance, played = Chance(1), []
    while len(played) < rounds:
        evening = rounds_of(case, players, chance)
        played += [next(evening) for _ in range(EVENING)][1:]
    winners = Counter(result.winner for result, _ in played if result and result.winner)
    return 100 * winners[NEAR] / winners.total(), statistics.median(m for _, m in played)


def matches(case, players, number):
    chance, won = Chance(1), 0
    for _ in range(number):
        match, evening = (
            Match({seat: bot_on(seat) for seat in SEATS[:players]}),
            rounds_of(case, players, chance),
        )
        while match.king is None:
            result, _ = next(evening)
            match.score(result.winner, result.points)
        won += match.king == NEAR
    return 100 * won / number


def rung(low, high, rounds):
    chance, won = Chance(1), 0
    bots = {1: Bot(1, high, chance.generator()).delay, 2: Bot(2, low, chance.generator()).delay}
    for _ in range(rounds):
        play(round_ := Round.deal((1, 2), chance.fork(), Options()), bots)
        won += round_.result().winner == 1
    return round(100 * won / rounds)


def evenings(pool, people, helped, games):
    """Each seat's share of the wins from an evening's second game on, and all games' minutes."""
    seeds = range(games // (EVENING - 1))
    jobs = [pool.submit(games_through_pins, people, helped, EVENING, seed=n) for n in seeds]
    wins = Counter(winner for job in jobs for winner, _ in job.result()[1:])
    shares = [round(100 * wins[seat] / wins.total()) for seat in people]
    return shares, [minutes for job in jobs for _, minutes in job.result()]


def through_the_pins(pool, games):
    shares, holds = {}, True
    print("\n| Through the pins | Wins, % | Minutes: median, and 9 in 10 |\n|---|---|---|")
    for name, (people, helped) in TABLES.items():
        shares[name], minutes = evenings(pool, people, helped, games)
        usual, long = statistics.median(minutes), statistics.quantiles(minutes, n=10)[-1]
        print(f"| {name} | {shares[name]} | {usual:.1f}, {long:.1f} |")
        holds &= long < 18 and (usual <= 10 or bool(helped))
        if len(helped) == 1:
            holds &= all(abs(share - 100 / len(people)) <= MARGIN for share in shares[name])
    holds &= (
        5 <= min(shares[MIXED_HELPED]) <= max(shares[MIXED_HELPED]) <= 55
    )  # everybody wins some
    return holds and shares[DREAMER][2] < shares[MIXED_HELPED][2]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--rounds", type=int, default=600, help="for each figure; half as many matches"
    )
    rounds, names, holds = parser.parse_args().rounds, list(CASES), True
    with ProcessPoolExecutor() as pool:
        jobs = {n: [pool.submit(later_rounds, n, p, rounds) for p in PLAYERS] for n in names[:7]}
        adults = {n: [pool.submit(matches, n, p, rounds // 2) for p in PLAYERS] for n in names[7:]}
        rungs = [pool.submit(rung, *pair, rounds // 2) for pair in pairwise(LADDER)]
        wins = {name: [job.result()[0] for job in row] for name, row in jobs.items()}
        print(f"| Rounds won, % (median minutes) | {COLUMNS}")
        for name, row in jobs.items():
            print(
                f"| {name} | {' | '.join('{:.0f} ({:.1f})'.format(*job.result()) for job in row)} |"
            )
        for n, players in enumerate(PLAYERS):
            fair = 100 / players
            holds &= all(
                abs(wins[name][n] - fair) <= MARGIN and jobs[name][n].result()[1] < 12
                for name in names[:4]
            )
            holds &= wins["Overlooks 15%"][n] > wins[names[1]][n] > wins["Overlooks 55%"][n]
            holds &= wins["Drums"][n] < fair
        print(f"\n| Matches won by an adult, % | {COLUMNS}")
        for name, row in adults.items():
            print(f"| {name} | {' | '.join(f'{job.result():.0f}' for job in row)} |")
        print("\nEach rung beats the one below, %:", *(job.result() for job in rungs))
        holds &= through_the_pins(pool, rounds // 4)
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
