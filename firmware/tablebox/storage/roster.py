"""Who sits where, and who has help. It outlasts every game."""

from collections.abc import Mapping
from typing import Self

import msgspec
from msgspec.structs import replace

from tablebox.badges import FIRST_SEATING, Badge


class Roster(msgspec.Struct, frozen=True):
    """The badge on each seat, and the badges that have help."""

    seating: dict[int, Badge] = msgspec.field(default_factory=FIRST_SEATING.copy)
    helped: tuple[Badge, ...] = ()

    @property
    def helped_seats(self) -> set[int]:
        return {seat for seat, badge in self.seating.items() if badge in self.helped}

    def reseated(self, wanted: Mapping[int, Badge]) -> Self:
        """Returns the roster with the `wanted` badges on their seats.

        A player who moves keeps her badge. The seat that she left gets a badge that is now free,
        unless another is wanted there.
        """
        before, wanted = self.seating, {**self.seating, **wanted}
        seating: dict[int, Badge] = {}
        for seat in sorted(wanted, key=lambda seat: wanted[seat] == before[seat]):
            taken = *wanted.values(), *seating.values()
            free = next(badge for badge in (*before.values(), *Badge) if badge not in taken)
            seating[seat] = free if wanted[seat] in seating.values() else wanted[seat]
        return replace(self, seating=dict(sorted(seating.items())))
