"""Which hand came first, given head starts, ties and lots."""

from collections.abc import Mapping
from typing import NamedTuple

from tablebox.gobbit.round import Round
from tablebox.gobbit.verdict import Margin
from tablebox.slaps.races import TIE


class Arrival(NamedTuple):
    """One hand's place in a race."""

    seat: int
    t: int  # the real stamp
    place: int  # shared by tied hands

    def margin(self, rival: "Arrival", *, defence: bool = False) -> Margin:
        tie = self.place == rival.place
        gap = rival.t - self.t if self.place < rival.place else self.t - rival.t
        return Margin(rival.seat, abs(gap) if tie else gap, tie, by_lots=tie and not defence)


def in_order(round: Round, presses: Mapping[int, int]) -> list[Arrival]:
    """Sorts the hands by time, earliest first, allowing for head starts.

    Hands that tie with the first of their group are put in a random order.
    """
    leads = round.head_starts
    waiting = {seat: presses[seat] - leads.get(seat, 0) for seat in round.seats if seat in presses}
    arrivals: list[Arrival] = []
    while waiting:
        first, place = min(waiting.values()), len(arrivals)
        tied = [seat for seat, t in waiting.items() if t - first < TIE]
        if len(tied) > 1:
            tied = round.chance.shuffled(tied)
        arrivals += [Arrival(seat, presses[seat], place) for seat in tied]
        waiting = {seat: t for seat, t in waiting.items() if seat not in tied}
    return arrivals
