"""A whole Referee match on a real kernel, with every kind of slap, worn contacts and noise."""

import random
import time

from tablebox.seats import NEAR, RIGHT, SEATS
from tablebox.slaps.contact import CLOSED, OPEN, Edge
from tablebox.units import MS, US
from tests.kernel.injector import FALLS_OPEN, PAIRS, lamps, race

STANDS = 3  # seconds
GAPS = (300 * US, MS, 3 * MS)  # a round for each; with no gap at all, hands can really tie
CHAMELEONS = 3  # so three rounds make the 12 points


class Players:
    def __init__(self, injector):
        self._injector, self._luck = injector, random.Random(1)
        self.orders, self.gaps_us = [], []
        self.second_races = self.worn_slaps = 0

    def play_match(self):
        """Seat 2 wins every round."""
        for gap in GAPS:
            for number, pair in enumerate(PAIRS):
                if number % 3 == 0:
                    self._race_too_soon_after(pair[::-1], gap)
                self._fight(pair, gap, second_slap=number % 2 == 0, stragglers=number % 3)
            self._pause()
            self._tap(NEAR, *[RIGHT] * CHAMELEONS, NEAR)
            if gap != GAPS[-1]:
                time.sleep(STANDS)  # or `judge`, which sees no menu, would join the next race to it

    def _race(self, pair, gap, stragglers=()):
        worn = self._luck.choice(((), pair[:1], pair[1:], pair))
        written = self._injector.play(race(self._luck, *pair, gap, worn), keep_gaps=True)
        starts = [next(edge.t_ns for edge in written if edge.seat == seat) for seat in pair]
        self.orders.append([*pair, *stragglers])
        self.gaps_us.append((starts[1] - starts[0]) // 1000)
        self.worn_slaps += len(worn)

    def _race_too_soon_after(self, pair, gap):
        """Its verdict still stands when the same two race again."""
        self._race(pair, gap)
        self._watch(pair[0], time.monotonic() + 1.8, settling=0.2)
        self.second_races += 1

    def _fight(self, pair, gap, second_slap, stragglers):
        winner, loser = pair
        others, lit = [seat for seat in SEATS if seat not in pair], lamps()
        self._injector.noise(others[0], pulses=3)
        time.sleep(0.03)
        assert lamps() == lit, f"noise on {others[0]} lit {lamps()}"
        self._race(pair, gap, others[:stragglers])
        last_hand = time.monotonic()
        self._watch(winner, last_hand + 0.6, settling=0.2)
        for seat in others[:stragglers]:
            last_hand = time.monotonic()
            self._press(seat)
            self._watch(winner, last_hand + 0.9)
        if second_slap:
            self._press(loser)
        self._injector.noise(others[1], pulses=2)
        self._watch(winner, last_hand + STANDS - 0.2)
        time.sleep(max(0, last_hand + STANDS + 0.3 - time.monotonic()))
        assert lamps() == set(), f"{lamps()} still lit after {self.orders[-1]}"

    def _watch(self, winner, until, settling=0):
        time.sleep(settling)
        while time.monotonic() < until:
            assert lamps() == {winner}, f"{self.orders[-1]} lit {lamps()}"
            time.sleep(0.05)

    def _press(self, seat, held=70 * MS):
        """On a worn contact, so a menu that took it for two presses would get the score wrong."""
        moves = (0, CLOSED), (15 * MS, OPEN), (15 * MS + FALLS_OPEN, CLOSED), (held, OPEN)
        self._injector.play([Edge(at, seat, level) for at, level in moves])

    def _tap(self, *seats, apart=0.5):
        for seat in seats:
            self._press(seat)
            time.sleep(apart)

    def _pause(self):
        self._tap(2, 2, apart=0.15)
        self._press(2, 1200 * MS)
        time.sleep(0.5)
