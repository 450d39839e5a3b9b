"""Presses that belong together, and who among them was first."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tablebox.slaps.contact import Edge, Press
from tablebox.slaps.presses import SETTLING, PressFinder
from tablebox.units import MS, SECOND, US

RACE_WINDOW = 500 * MS
# One interrupt stamps the pins one after another, so a smaller gap is about pins, not hands.
TIE = 50 * US


@dataclass(frozen=True, slots=True)
class Race:
    """The hands that slapped together: each seat's first press, earliest first."""

    presses: tuple[Press, ...]

    @property
    def t_ns(self) -> int:
        return self.presses[0].t_ns

    @property
    def closes_at(self) -> int:
        return self.t_ns + RACE_WINDOW

    @property
    def order(self) -> list[int]:
        return [press.seat for press in self.presses]

    @property
    def gaps_us(self) -> list[int]:
        return [(press.t_ns - self.t_ns) // US for press in self.presses]

    @property
    def places(self) -> dict[int, int]:
        """Each seat's place: one more than the number of hands that were clearly ahead of it."""
        return {
            press.seat: 1 + sum(press.t_ns - other.t_ns >= TIE for other in self.presses)
            for press in self.presses
        }

    @property
    def winners(self) -> list[int]:
        return [seat for seat, place in self.places.items() if place == 1]

    @property
    def tie(self) -> bool:
        return len(self.winners) > 1

    def __str__(self) -> str:
        winners = " and ".join(f"seat {seat}" for seat in self.winners)
        behind = list(zip(self.order, self.gaps_us, strict=True))[len(self.winners) :]
        first = f"{winners} {'tie' if self.tie else 'first'}"
        return ", ".join([first, *(f"seat {seat} +{gap / 1000:.3f} ms" for seat, gap in behind)])

    def joined_by(self, press: Press) -> "Race":
        if press.seat in self.order:
            return self
        return Race(tuple(sorted((*self.presses, press), key=lambda each: each.t_ns)))


def race_after(race: Race | None, press: Press) -> Race:
    """The race that `press` is part of: the one that is open, or a new one."""
    if race and press.t_ns < race.closes_at:
        return race.joined_by(press)
    return Race((press,))


def find_presses(edges: Iterable[Edge]) -> Iterator[Press]:
    """Finds the presses in recorded edges, using the edges' own times as the clock."""
    finder, now, asked_at = PressFinder(), 0, 0
    for edge in edges:
        finder.feed(edge)
        now = max(now, edge.t_ns)
        if now - asked_at >= SETTLING:  # asking at every edge gives the same, more slowly
            asked_at = now
            yield from (event for event in finder.settled(now) if isinstance(event, Press))
    yield from (event for event in finder.settled(now + SECOND) if isinstance(event, Press))


def find_races(edges: Iterable[Edge]) -> Iterator[Race]:
    race = None
    for press in find_presses(edges):
        before, race = race, race_after(race, press)
        if before and press.t_ns >= before.closes_at:
            yield before
    if race:
        yield race
