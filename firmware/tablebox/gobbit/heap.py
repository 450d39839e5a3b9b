"""Referee mode's one rule for where a race ends, and the verdict that follows from it.

A race takes each seat's first press, until no new hand has joined it for 1.5 s. The next press
begins the next race, whoever makes it.

That press may come while the verdict before it still stands. As long as it is alone, it could be a
straggler as well as the next card, so it wins nothing: it is put at the end of that verdict.

It knows nothing of head starts, so they cannot change where anybody's race begins or ends.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from tablebox.slaps.contact import Edge, Press
from tablebox.slaps.races import Race, find_presses
from tablebox.units import MS, SECOND

STANDS = 3 * SECOND  # a verdict, after its last hand, unless a setting differs
NEXT_CARD = 1500 * MS  # with no new hand for this long, a race is over


@dataclass(frozen=True)
class Heap:
    """The hands that have landed lately. Feed it presses in the order of their stamps."""

    stands: int = STANDS
    race: Race | None = None  # the latest
    before: Race | None = None  # the verdict that still stood when that race began
    not_counted: frozenset[int] = frozenset()  # the seats that have pressed twice in that race

    def joined_by(self, press: Press) -> "Heap":
        if self.race is None or press.t_ns >= self.race_ends_at:
            before = self.verdict if press.t_ns < self.stands_until else None
            return Heap(self.stands, Race((press,)), before)
        if press.seat in self.race.order:
            return replace(self, not_counted=self.not_counted | {press.seat})
        return replace(self, race=self.race.joined_by(press))

    @property
    def in_doubt(self) -> Press | None:
        """The latest race's only press, if it came while the previous verdict still stood.

        Such a press may be a late slap at the previous card, or a slap at the next one.
        """
        is_alone = self.race is not None and len(self.race.presses) == 1
        return self.race.presses[0] if self.race and self.before and is_alone else None

    @property
    def verdict(self) -> Race | None:
        """The order of hands to show. A press that is in doubt stands at its end."""
        return self.before.joined_by(self.in_doubt) if self.before and self.in_doubt else self.race

    @property
    def cut_short(self) -> Race | None:
        """The previous verdict, if it still stood when this verdict's race began.

        It is None while the latest press is in doubt.
        """
        return None if self.in_doubt else self.before

    @property
    def race_ends_at(self) -> int:
        return self._after_last_hand(min(NEXT_CARD, self.stands))

    @property
    def stands_until(self) -> int:
        return self._after_last_hand(self.stands)

    def verdict_ended_by(self, later: "Heap") -> Race | None:
        """This verdict's final order, if `later` has begun the next one."""
        if self.verdict and later.verdict and later.verdict.t_ns != self.verdict.t_ns:
            return later.cut_short or self.verdict
        return None

    def _after_last_hand(self, wait: int) -> int:
        return self.race.presses[-1].t_ns + wait if self.race else 0


def find_verdicts(edges: Iterable[Edge], stands: int = STANDS) -> Iterator[Race]:
    """Replays edges, and groups the presses as Referee mode does."""
    heap = Heap(stands)
    for press in find_presses(edges):
        before, heap = heap, heap.joined_by(press)
        if verdict := before.verdict_ended_by(heap):
            yield verdict
    if heap.verdict:
        yield heap.verdict
