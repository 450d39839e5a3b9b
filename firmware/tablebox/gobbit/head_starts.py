"""A race as it counts once the head starts are taken off, and what they changed in it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from tablebox.slaps.contact import Press
from tablebox.slaps.races import Race


class Overtaking(NamedTuple):
    """A hand that a head start has put before one that really landed sooner."""

    seat: int
    later_by: int  # than the soonest hand that it passed


@dataclass(frozen=True)
class CountedRace(Race):
    """A race whose presses have had their head starts taken off.

    Nobody else's stamp changes, so the other hands keep their order and their margins.
    """

    head_starts: dict[int, int] = field(default_factory=dict)  # of the seats that are in it

    @classmethod
    def of(cls, presses: Iterable[Press], head_starts: Mapping[int, int]) -> Self:
        counted = _shifted(presses, head_starts, -1)
        return cls(counted, {p.seat: lead for p in counted if (lead := head_starts.get(p.seat))})

    @property
    def real(self) -> Race:
        return Race(_shifted(self.presses, self.head_starts, 1))

    @property
    def overtaking(self) -> Overtaking | None:
        """The foremost hand that owes its place to a head start, if any does."""
        stamps = [press.t_ns + self.head_starts.get(press.seat, 0) for press in self.presses]
        for place, seat in enumerate(self.order):
            if (later_by := stamps[place] - min(stamps[place:])) > 0:
                return Overtaking(seat, later_by)
        return None


def _shifted(presses: Iterable[Press], leads: Mapping[int, int], sign: int) -> tuple[Press, ...]:
    moved = (Press(p.t_ns + sign * leads.get(p.seat, 0), p.seat) for p in presses)
    return tuple(sorted(moved, key=lambda press: press.t_ns))
