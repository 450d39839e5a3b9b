"""Referee mode's one rule for where a race ends, and the verdict that follows from it.

A race takes each seat's first press, until no new hand has joined it for 1.5 s. The next press
begins the next race, whoever makes it.

That press may come while the verdict before it still stands. As long as it is alone, it could be a
straggler as well as the next card, so it wins nothing: it is put at the end of that verdict.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from tablebox.slaps.contact import Edge, Press
from tablebox.slaps.races import Race, find_presses
from tablebox.units import MS, SECOND

STANDS = 3 * SECOND  # a verdict, after its last hand, unless a setting differs
NEXT_CARD = 1500 * MS  # with no new hand for this long, a race is over


@dataclass(frozen=True)
class Heap:
    """The hands that have landed lately. Feed it presses in the order of their stamps."""

    stands: int = STANDS
    head_starts: Mapping[int, int] = field(default_factory=dict)
    race: Race | None = None  # the latest, by the real stamps
    before: Race | None = None  # the verdict that still stood when that race began
    not_counted: frozenset[int] = frozenset()  # the seats that have pressed twice in that race

    def joined_by(self, press: Press) -> "Heap":
        if self.race is None or press.t_ns >= self.race_ends_at:
            before = self._hands if press.t_ns < self.stands_until else None
            return Heap(self.stands, self.head_starts, Race((press,)), before)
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
        """The order of hands to show, with each head start subtracted from its press's time."""
        return self._hands and self._counted(self._hands)

    @property
    def cut_short(self) -> Race | None:
        """The previous verdict, if it still stood when this verdict's race began.

        It is None while the latest press is in doubt.
        """
        return None if self.in_doubt else self.before and self._counted(self.before)

    @property
    def race_ends_at(self) -> int:
        return self._after_last_hand(min(NEXT_CARD, self.stands))

    @property
    def stands_until(self) -> int:
        return self._after_last_hand(self.stands)

    def verdict_ended_by(self, later: "Heap") -> Race | None:
        """This verdict's final order, if `later` has begun the next one."""
        if self._hands and later._hands and later._hands.t_ns != self._hands.t_ns:
            return later.cut_short or self.verdict
        return None

    @property
    def _hands(self) -> Race | None:
        return self.before.joined_by(self.in_doubt) if self.before and self.in_doubt else self.race

    def _after_last_hand(self, wait: int) -> int:
        """The time when this wait ends. The longest head start is added to it."""
        longest = max(self.head_starts.values(), default=0)
        return self.race.presses[-1].t_ns + wait + longest if self.race else 0

    def _counted(self, hands: Race) -> Race:
        presses = (Press(p.t_ns - self.head_starts.get(p.seat, 0), p.seat) for p in hands.presses)
        return Race(tuple(sorted(presses, key=lambda press: press.t_ns)))


def find_verdicts(edges: Iterable[Edge], stands: int = STANDS) -> Iterator[Race]:
    """Replays edges, and groups the presses as Referee mode does."""
    heap = Heap(stands)
    for press in find_presses(edges):
        before, heap = heap, heap.joined_by(press)
        if verdict := before.verdict_ended_by(heap):
            yield verdict
    if heap.verdict:
        yield heap.verdict
