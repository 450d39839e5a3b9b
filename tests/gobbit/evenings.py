"""Evenings of real cards whose true races are known. It shares no code with Referee's rule."""

from typing import NamedTuple

from tablebox.seats import SEATS
from tablebox.units import MS

PACE, STANDS = 1500 * MS, 3000 * MS


class Card(NamedTuple):
    hands: dict  # each seat's first press in the race for it
    repeats: list  # second slaps inside that race, as (stamp, seat)
    late: list  # at most one more press, after the race and while its verdict stands

    @property
    def presses(self):
        return sorted([*((t, seat) for seat, t in self.hands.items()), *self.repeats, *self.late])

    def order(self, leads):
        return sorted(self.hands, key=lambda seat: self.hands[seat] - leads.get(seat, 0))


def evening(luck, start, cards):
    """Each card's first hand lands from 1.5 s after the last new hand."""

    def soon_after(t_ns):
        return t_ns + PACE + luck.choice((0, luck.randrange(PACE)))

    for _ in range(cards):
        hands, last = {}, start
        for seat in luck.sample(SEATS, luck.choice((1, 2, 2, 2, 3, 4))):
            last += luck.randrange(MS, luck.choice((5, 300, 1499)) * MS) if hands else 0
            hands[seat] = last
        again = [seat for seat in hands if luck.random() < 0.3]
        repeats = [(luck.randint(hands[s] + 200 * MS, last + PACE - 200 * MS), s) for s in again]
        late = [(last := soon_after(last), luck.choice(SEATS))] if luck.random() < 0.3 else []
        yield Card(hands, repeats, late)
        start = soon_after(last) + luck.choice((0, 0, 0, STANDS))
