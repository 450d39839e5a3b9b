"""Bots play whole rounds in virtual time, under the same umpire as people do."""

import statistics
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from tqdm import trange

from tablebox.chance import Chance
from tablebox.errors import Refusal
from tablebox.gobbit.bots import CHILD, MEDIUM, Bot, Level
from tablebox.gobbit.help import Help
from tablebox.gobbit.round import Options, Round
from tablebox.gobbit.table import Table
from tablebox.gobbit.timing import NORMAL_BEAT
from tablebox.gobbit.umpire import Umpire
from tablebox.gobbit.verdict import Outcome, Verdict
from tablebox.seats import NEAR, SEATS
from tablebox.units import MINUTE, MS

GIVE_UP_AFTER = 120 * MINUTE

# Sees a table appear, and says how much later it presses, if at all.
Reflexes = Callable[[Table], int | None]


@dataclass
class PlayedRound:
    """How long a round of bots took, and its verdicts."""

    duration: int = 0
    verdicts: list[Verdict] = field(default_factory=list)


def play(round: Round, players: Mapping[int, Reflexes], beat: int = NORMAL_BEAT) -> PlayedRound:
    """Plays the round to its end, unless it drags on or nobody answers a ritual."""
    umpire, now, verdicts = Umpire(round, beat), 0, []
    while not round.over and now < GIVE_UP_AFTER:
        umpire.appeared(now)
        delays = [(player(umpire.table), seat) for seat, player in players.items()]
        for t, seat in sorted((now + delay, seat) for delay, seat in delays if delay is not None):
            step_at = umpire.next_step_at
            if step_at is None or t < step_at:
                umpire.press(seat, t)
        if (closes_at := umpire.race_closes_at) is not None:
            verdicts.append(umpire.close_race())
            now = closes_at + verdicts[-1].duration
        elif (step_at := umpire.next_step_at) is not None:
            umpire.step()
            now = step_at
        else:
            break
    return PlayedRound(now, verdicts)


def simulate(
    players: int,
    games: int,
    seed: int,
    expert: bool = False,
    flip_limit: int | None = None,
    child: Level | None = None,
) -> dict[str, object]:
    """Equal bots play `games` rounds at the normal tempo. The starting seat rotates.

    A `child` takes seat 1, with help, which she keeps from round to round.
    """
    if not 2 <= players <= len(SEATS):
        raise Refusal(f"Gobbit is for 2 to {len(SEATS)} players, not {players}")
    if games < 1:
        raise Refusal(f"the number of games must be 1 or more, not {games}")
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
    """`simulate`, as the command line asks for it: `child` is her median delay in milliseconds."""
    if flip_limit is not None and flip_limit < 1:
        raise Refusal(f"--flip-limit must be 1 or more, not {flip_limit}")
    if child is not None and not 300 <= child <= 5000:
        raise Refusal(f"--child must be 300 to 5000 ms, not {child}")
    level = replace(CHILD, median_delay=child * MS) if child else None
    return simulate(players, games, seed, expert, flip_limit, level)
