"""Is Гоббит fair, short and proof against tricks? docs/balance.md has the conclusions.

Run `python benchmarks/gobbit_balance.py`. The exit status is 1 if a claim fails.
"""

import argparse
import math
import statistics
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from benchmarks.tools import wilson_interval
from tablebox.chance import Chance
from tablebox.gobbit.bots import EASY, HARD, MEDIUM, Bot
from tablebox.gobbit.playout import Reflexes, play
from tablebox.gobbit.round import Options, Round
from tablebox.gobbit.timing import MAX_HEAD_START, TOO_EARLY
from tablebox.gobbit.verdict import Outcome
from tablebox.seats import SEATS
from tablebox.units import MINUTE, MS

# The best moment for a blind press: no longer a guess, and ahead of every honest hand.
BLIND = TOO_EARLY + 10 * MS
SMALL_PILE = 2
LONGEST_MEDIAN = 9  # minutes
# Chi-squared that equal seats exceed once in 1,000 studies, by the number of seats.
CHI_SQUARED_LIMIT = {2: 10.83, 3: 13.82, 4: 16.27}

# Makes a player out of the honest bot that would have had its seat.
Strategy = Callable[[Bot], Reflexes]


def honest(bot: Bot) -> Reflexes:
    return bot.delay


def faster(bot: Bot) -> Reflexes:
    level = replace(bot.level, median_delay=bot.level.median_delay - 100 * MS)
    return replace(bot, level=level).delay


def easy(bot: Bot) -> Reflexes:
    return replace(bot, level=EASY).delay


def hard(bot: Bot) -> Reflexes:
    return replace(bot, level=HARD).delay


def every_flip(bot: Bot) -> Reflexes:
    return lambda table: BLIND if table.tops else None


def small_pile_only(bot: Bot) -> Reflexes:
    return lambda table: BLIND if 0 < table.pile_sizes[bot.seat] <= SMALL_PILE else None


def small_pile_else_honest(bot: Bot) -> Reflexes:
    gamble = small_pile_only(bot)
    return lambda table: gamble(table) or bot.delay(table)


def never(bot: Bot) -> Reflexes:
    return lambda table: None


TRICKS = {
    "Every flip": every_flip,
    "Small pile only": small_pile_only,
    "Small pile, else honest": small_pile_else_honest,
    "Never": never,
}


@dataclass(frozen=True)
class Record:
    finished: bool
    by_count: bool
    winner: int | None
    starter: int
    minutes: float
    haunted: bool  # a ghost squashed a pair


@dataclass(frozen=True)
class Study:
    players: int
    expert: bool
    rounds: int
    seed: int = 1
    flip_limit: int | None = None

    def __str__(self) -> str:
        return f"{self.players}, {'expert' if self.expert else 'basic'}"

    def run(self, strategy: Strategy = honest, head_start: int = 0) -> list[Record]:
        """Seat 1 follows `strategy` against medium bots. The starter rotates."""
        seats, chance = SEATS[: self.players], Chance(self.seed)
        bots = [Bot(seat, MEDIUM, chance.generator()) for seat in seats]
        players = {bot.seat: bot.delay for bot in bots} | {1: strategy(bots[0])}
        options = Options(self.expert, self.flip_limit, {1: head_start})
        records = []
        for number in range(self.rounds):
            starter = seats[number % self.players]
            round_ = Round.deal(seats, chance.fork(), options, starter)
            played = play(round_, players)
            minutes = played.duration / MINUTE
            haunted = any(
                deed.outcome is Outcome.SQUASHED_PAIR and deed.seat in verdict.table.ghosts
                for verdict in played.verdicts
                for deed in verdict.deeds
            )
            result = round_.result()
            winner = result.winner if result else None
            records.append(Record(round_.over, round_.called, winner, starter, minutes, haunted))
        return records

    def wins_by_seat(self, records: list[Record]) -> list[int]:
        wins = Counter(record.winner for record in records)
        return [wins[seat] for seat in SEATS[: self.players]]

    def wins_by_turn(self, records: list[Record]) -> list[int]:
        """The starter first. Rotation would hide an edge of this kind from the seats' totals."""
        wins = Counter((r.winner - r.starter) % self.players for r in records if r.winner)
        return [wins[place] for place in range(self.players)]


def chi_squared(wins: list[int]) -> float:
    fair = statistics.mean(wins)
    return sum((count - fair) ** 2 / fair for count in wins)


def is_even(wins: list[int]) -> bool:
    return chi_squared(wins) < CHI_SQUARED_LIMIT[len(wins)]


def tally(records: list[Record]) -> tuple[int, int]:
    """Seat 1's wins, and the rounds that anyone won."""
    return sum(r.winner == 1 for r in records), sum(r.winner is not None for r in records)


def median_with_interval(records: list[Record]) -> tuple[float, float, float]:
    """The median minutes, then the order statistics that bound it with 95% confidence."""
    minutes = sorted(record.minutes for record in records)
    low = max(0, math.floor(len(minutes) / 2 - 0.98 * math.sqrt(len(minutes))) - 1)
    return statistics.median(minutes), minutes[low], minutes[-1 - low]


def share(wins: int, rounds: int) -> str:
    low, high = wilson_interval(wins, rounds)
    return f"{100 * wins / rounds:.1f} ({100 * abs(low):.1f}–{100 * high:.1f})"


# Each row of a table is its cells, and whether the claims that they bear on hold.
Row = tuple[list[str], bool]


def length_row(study: Study, records: list[Record]) -> Row:
    median, low, high = median_with_interval(records)
    ended = sum(record.finished for record in records)
    cells = [
        f"{ended}/{len(records)}",
        f"{median:.2f} ({low:.2f}–{high:.2f})",
        f"{max(record.minutes for record in records):.1f}",
        f"{sum(record.by_count for record in records) / len(records):.0%}",
        f"{sum(record.winner is None for record in records) / len(records):.1%}",
        f"{sum(record.haunted for record in records) / len(records):.0%}",
    ]
    return cells, ended == len(records) and high <= LONGEST_MEDIAN


def fairness_row(study: Study, records: list[Record]) -> Row:
    tallies = study.wins_by_seat(records), study.wins_by_turn(records)
    cells = []
    for wins in tallies:
        cells += [", ".join(share(n, sum(wins)) for n in wins), f"{chi_squared(wins):.1f}"]
    return cells, all(is_even(wins) for wins in tallies)


def skill_row(study: Study) -> Row:
    runs = study.run(faster), study.run(hard), study.run(easy), study.run(easy, MAX_HEAD_START)
    low, _ = wilson_interval(*tally(runs[0]))
    return [share(*tally(run)) for run in runs], low > 1 / study.players


def tricks_row(study: Study) -> Row:
    tallies = [tally(study.run(trick)) for trick in TRICKS.values()]
    beaten = all(wilson_interval(*counts)[1] < 1 / study.players for counts in tallies)
    return [share(*counts) for counts in tallies], beaten


def tables(studies: list[Study]) -> Iterator[tuple[str, list[str], list[Row]]]:
    equal = [(study, study.run()) for study in studies]
    lengths = [
        "Ended",
        "Median minutes",
        "Longest",
        "Decided by count",
        "No winner",
        "A ghost struck",
    ]
    yield "Length", lengths, [length_row(*run) for run in equal]
    fairness = ["Wins by seat, %", "χ²", "Wins by turn, starter first, %", "χ²"]
    yield "Fairness", fairness, [fairness_row(*run) for run in equal]
    skills = ["100 ms faster", "Hard bot", "Easy bot", "Easy bot, 300 ms head start"]
    yield "Skill", skills, [skill_row(study) for study in studies]
    yield "Tricks", list(TRICKS), [tricks_row(study) for study in studies]
    quick = [replace(study, flip_limit=100) for study in studies]
    yield "Quick rounds", lengths, [length_row(study, study.run()) for study in quick]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1200, help="for each figure")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--flip-limit", type=int)
    parser.add_argument("--length-only", action="store_true", help="stop after the first table")
    args = parser.parse_args()
    studies = [
        Study(players, expert, args.rounds, args.seed, args.flip_limit)
        for expert in (False, True)
        for players in (2, 3, 4)
    ]
    all_hold = True
    for title, columns, rows in tables(studies):
        print(f"\n## {title}\n\n| Players | {' | '.join(columns)} |")
        print("|---" * (1 + len(columns)) + "|")
        for study, (cells, holds) in zip(studies, rows, strict=True):
            print(f"| {study} | {' | '.join(cells)} |{'' if holds else ' FAILS'}", flush=True)
            all_hold &= holds
        if args.length_only:
            break
    return 0 if all_hold else 1


if __name__ == "__main__":
    sys.exit(main())
