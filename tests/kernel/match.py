"""A whole Referee match on a real kernel, with every kind of slap, worn contacts and noise."""

import random
import time

from tablebox.seats import NEAR, RIGHT, SEATS
from tablebox.slaps.contact import CLOSED, OPEN, Edge
from tablebox.units import MS, US
from tests.kernel.injector import FALLS_OPEN, PAIRS, lamps, race

HELPED, HEAD_START = RIGHT, 300  # milliseconds: enough for any race here, and for no straggler
STANDS = 3  # seconds
GAPS = (300 * US, MS, 3 * MS)  # a round for each; with no gap at all, hands can really tie
CHAMELEONS = 3  # so three rounds make the 12 points
# The ways in which the next card can come while a verdict stands. Each has what the table did
# before, and who then races. A to D are the seats of that turn, and A has just been first.
QUICK_CARDS = {
    "the same two": ("AB", "BA"),
    "the winner again": ("AB", "AB"),
    "a newcomer beats the winner": ("AB", "CA"),
    "the loser beats a newcomer": ("AB", "BC"),
    "two newcomers": ("AB", "CD"),
    "the last beats the first": ("ABC", "CA"),
    "after a lone slap": ("A", "CD"),
    "after a lone slap, with its hand": ("A", "CA"),
    "after a repeat": ("ABB", "CB"),
    "after a late straggler": ("AB-C", "DB"),
    "after a late repeat": ("AB-B", "BC"),
    "three cards in a row": ("AB", "CD", "DA"),
}
NEXT_CARD, SETTLING = 1.7, 0.2  # seconds


def _winner(hands):
    return HELPED if HELPED in hands[:2] else hands[0]


class Players:
    def __init__(self, injector):
        self._injector, self._luck = injector, random.Random(1)
        self.orders, self.gaps_us = [], []  # of each verdict. A lone slap has no gap
        self.quick_cards = self.worn_slaps = self.won_by_help = 0
        self._last_hand = 0

    def play_match(self):
        """Seat 2 wins every round."""
        for gap in GAPS:
            for number, (pair, cards) in enumerate(zip(PAIRS, QUICK_CARDS.values(), strict=True)):
                seats = dict(
                    zip("ABCD", [*pair, *(s for s in SEATS if s not in pair)], strict=True)
                )
                self._noise(seats["C"], pulses=3)
                for card in cards:
                    self._play_card(card, seats, gap)
                self.quick_cards += len(cards) - 1
                self._finish(seats, stragglers=number % 3)
            self._pause()
            self._tap(NEAR, *[RIGHT] * CHAMELEONS, NEAR)
            if gap != GAPS[-1]:
                time.sleep(STANDS)  # or `judge`, which sees no menu, would join the next race to it

    def _play_card(self, card, seats, gap):
        """The first two hands race. Others follow in time or, after a dash, too late."""
        if self._last_hand:
            time.sleep(max(0, self._last_hand + NEXT_CARD - time.monotonic()))
        in_time, late = ([seats[hand] for hand in part] for part in card.partition("-")[::2])
        self._race(in_time[:2], gap)
        self._watch(_winner(in_time), self._last_hand + 0.6, SETTLING)
        for seat in in_time[2:]:
            self._follow(seat)
            self._watch(_winner(in_time), time.monotonic() + 0.3)
        for seat in late:
            time.sleep(max(0, self._last_hand + NEXT_CARD - time.monotonic()))
            self._follow(seat)
            self._last_hand = time.monotonic()
            time.sleep(SETTLING)
            assert lamps() == set(), f"{lamps()} lit by a hand that may be a straggler"

    def _race(self, hands, gap):
        self.orders.append(list(hands))
        if len(hands) == 1:
            self._press(hands[0])
            self.gaps_us.append(None)
        else:
            worn = self._luck.choice(((), hands[:1], hands[1:], hands))
            written = self._injector.play(race(self._luck, *hands, gap, worn), keep_gaps=True)
            starts = [next(edge.t_ns for edge in written if edge.seat == seat) for seat in hands]
            self.gaps_us.append((starts[1] - starts[0]) // 1000)
            self.worn_slaps += len(worn)
            self.won_by_help += hands[1] == HELPED
        self._last_hand = time.monotonic()

    def _follow(self, seat):
        """A straggler, or a repeat if that seat has a place already."""
        if seat not in self.orders[-1]:
            self.orders[-1].append(seat)
            self._last_hand = time.monotonic()
        self._press(seat)

    def _finish(self, seats, stragglers):
        """The last card's verdict takes its stragglers, and stands for its whole time."""
        winner = _winner(self.orders[-1])  # before the stragglers, since every last card is a race
        for seat in [seat for seat in seats.values() if seat not in self.orders[-1]][:stragglers]:
            self._follow(seat)
            self._watch(winner, self._last_hand + 0.9)
        self._noise(self.orders[-1][1], pulses=2)
        self._watch(winner, self._last_hand + STANDS - 0.5)
        time.sleep(max(0, self._last_hand + STANDS + 0.3 - time.monotonic()))
        assert lamps() == set(), f"{lamps()} still lit after {self.orders[-1]}"

    def _noise(self, seat, pulses):
        lit = lamps()
        self._injector.noise(seat, pulses=pulses)
        time.sleep(0.03)
        assert lamps() == lit, f"noise on {seat} lit {lamps()}"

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
