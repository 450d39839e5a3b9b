"""Bots play many rounds, to show how long and how fair the game is."""

import statistics
from collections import Counter
from dataclasses import replace

from tqdm import trange

from tablebox.chance import Chance
from tablebox.errors import Refusal
from tablebox.gobbit.bots import CHILD, MEDIUM, Bot, Level
from tablebox.gobbit.help import Help
from tablebox.gobbit.playout import play
from tablebox.gobbit.round import Options, Round
from tablebox.gobbit.verdict import Outcome
from tablebox.seats import NEAR, SEATS
from tablebox.units import MINUTE, MS
from tablebox.words.text import Text


def simulate(
    players: int,
    games: int,
    seed: int,
    expert: bool = False,
    flip_limit: int | None = None,
    child: Level | None = None,
) -> dict[str, object]:
    """Lets equal bots play `games` rounds at the normal tempo, and returns statistics.

    The starting seat rotates. A `child` takes seat 1, with help, which she keeps from round to
    round.
    """
    if not 2 <= players <= len(SEATS):
        raise Refusal(Text("Gobbit is for 2 to {} players, not {}").format(len(SEATS), players))
    if games < 1:
        raise Refusal(Text("the number of games must be 1 or more, not {}").format(games))
    seats, chance = SEATS[:players], Chance(seed)
    bots = {seat: Bot(seat, MEDIUM, chance.generator()).delay for seat in seats}
    helps = {}
    if child:
        bots[NEAR], helps = Bot(NEAR, child, chance.generator()).delay, {NEAR: Help()}
    options = Options(expert, flip_limit)
    winners: Counter[int | None] = Counter()
    outcomes: Counter[Outcome] = Counter()
    minutes, flips, called = [], [], 0
    for game in trange(games, delay=1, leave=False, disable=None):
        round_ = Round.deal(seats, chance.fork(), options, starter=seats[game % players])
        round_.helps = helps
        played = play(round_, bots)
        helps = round_.helps
        if result := round_.result():
            winners[result.winner] += 1
        outcomes.update(deed.outcome for verdict in played.verdicts for deed in verdict.deeds)
        minutes.append(played.duration / MINUTE)
        flips.append(round_.flips)
        called += round_.called
    figures: dict[str, object] = {
        "games": games,
        "finished": winners.total(),
        "wins_by_seat": [winners[seat] for seat in seats],
        "no_winner": winners[None],
        "ended_by_count": called,
        "median_minutes": round(statistics.median(minutes), 2),
        "longest_minutes": round(max(minutes), 2),
        "median_flips": statistics.median(flips),
        "deeds_per_game": {o.name.lower(): round(outcomes[o] / games, 2) for o in Outcome},
    }
    if child:
        figures["head_start_ms"] = helps[NEAR].lead // MS
    return figures


def simulate_from_flags(
    players: int,
    games: int,
    seed: int,
    expert: bool = False,
    flip_limit: int | None = None,
    child: int | None = None,
) -> dict[str, object]:
    """Checks the command line's options, and calls `simulate` with them.

    `child` is the child's median delay in milliseconds.
    """
    if flip_limit is not None and flip_limit < 1:
        raise Refusal(Text("--flip-limit must be 1 or more, not {}").format(flip_limit))
    if child is not None and not 300 <= child <= 5000:
        raise Refusal(Text("--child must be 300 to 5000 ms, not {}").format(child))
    level = replace(CHILD, median_delay=child * MS) if child else None
    return simulate(players, games, seed, expert, flip_limit, level)
