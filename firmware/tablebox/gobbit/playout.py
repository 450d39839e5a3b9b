"""Bots play a round to its end in virtual time, under the same umpire as people do."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from tablebox.gobbit.round import Round
from tablebox.gobbit.table import Table
from tablebox.gobbit.timing import NORMAL_BEAT
from tablebox.gobbit.umpire import Umpire
from tablebox.gobbit.verdict import Verdict
from tablebox.units import MINUTE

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
