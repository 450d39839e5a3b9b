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
    counted_t: int  # less the seat's head start
    place: int  # shared by tied hands

    def margin(self, rival: "Arrival", *, defence: bool = False) -> Margin:
        tie = self.place == rival.place
        gap = abs(rival.counted_t - self.counted_t)
        return Margin(rival.seat, gap, tie, by_lots=tie and not defence)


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
        arrivals += [Arrival(seat, presses[seat], waiting.pop(seat), place) for seat in tied]
    return arrivals
