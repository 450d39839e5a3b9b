"""Referee mode's one rule: hands pile up in order, and a straggler still lands on top.

A verdict stands until a while after the last new hand joined it. Until then any other seat joins
its end, and a seat that is in it only repeats itself, which is not counted. But a table may not
wait: two such seats that race again, well after the last new hand, begin a new verdict.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import reduce
from operator import attrgetter

from tablebox.slaps.contact import Edge, Press
from tablebox.slaps.races import RACE_WINDOW, Race, find_presses
from tablebox.units import MS, SECOND

LATE_HANDS = 3 * SECOND  # how long a verdict stands after its last hand, unless a setting differs
NEXT_CARD = 1500 * MS  # after the last hand. A repeat that comes sooner is about the same cards


@dataclass(frozen=True)
class Heap:
    """The latest verdict, and the repeats that it has not counted. Feed it in stamp order."""

    hands: Race | None = None  # the verdict: each seat's first press, earliest first
    stands: int = LATE_HANDS
    next_card: int = NEXT_CARD
    not_counted: frozenset[int] = frozenset()  # the seats that have repeated themselves
    repeats: tuple[Press, ...] = ()  # the latest ones, which may yet prove to be a new race
    cut_short: Race | None = None  # the verdict before, if it still stood when this one began

    def joined_by(self, press: Press) -> "Heap":
        repeats = [each for each in self.repeats if press.t_ns - each.t_ns < RACE_WINDOW]
        if self.hands and any(self._race_again(self.hands, each, press) for each in repeats):
            # Every hand of the flurry is in, or a later hand could be named ahead of a sooner one.
            before = tuple(each for each in self.hands.presses if each.t_ns < repeats[0].t_ns)
            flurry = [*repeats, *self.hands.presses[len(before) :], press]
            race = reduce(Race.joined_by, sorted(flurry, key=attrgetter("t_ns")), Race(()))
            again = frozenset(each.seat for each in flurry if each not in race.presses)
            return Heap(race, self.stands, self.next_card, again, cut_short=Race(before))
        if self.hands is None or press.t_ns >= self.stands_until:
            return Heap(Race((press,)), self.stands, self.next_card)
        if press.seat in self.hands.order:
            return replace(
                self, not_counted=self.not_counted | {press.seat}, repeats=(*repeats, press)
            )
        return replace(self, hands=self.hands.joined_by(press))

    @property
    def stands_until(self) -> int:
        return self.hands.presses[-1].t_ns + self.stands if self.hands else 0

    def verdict_ended_by(self, later: "Heap") -> Race | None:
        """This verdict's final order, if `later` has begun the next one."""
        if self.hands and later.hands and later.hands.t_ns != self.hands.t_ns:
            return later.cut_short or self.hands
        return None

    def _race_again(self, hands: Race, repeat: Press, press: Press) -> bool:
        placed = [each for each in hands.presses if each.t_ns < repeat.t_ns]
        return (
            press.seat != repeat.seat
            and repeat.t_ns - placed[-1].t_ns >= self.next_card
            and (press.seat in Race(tuple(placed)).order or press.t_ns >= self.stands_until)
        )


def find_verdicts(edges: Iterable[Edge], stands: int = LATE_HANDS) -> Iterator[Race]:
    """Replays edges, and groups the presses as Referee mode does."""
    heap = Heap(stands=stands)
    for press in find_presses(edges):
        before, heap = heap, heap.joined_by(press)
        if verdict := before.verdict_ended_by(heap):
            yield verdict
    if heap.hands:
        yield heap.hands
