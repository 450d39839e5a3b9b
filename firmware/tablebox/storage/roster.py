"""Who sat last on each seat. It outlasts every game."""

from collections.abc import Mapping
from typing import Self

import msgspec

from tablebox.badges import FIRST_SEATING, Badge


class Roster(msgspec.Struct, frozen=True):
    """A different badge for each seat, also for a seat that is empty now."""

    seating: dict[int, Badge] = msgspec.field(default_factory=FIRST_SEATING.copy)

    def reseated(self, people: Mapping[int, Badge]) -> Self:
        """Returns the roster with these people on their seats.

        An empty seat whose badge has moved away gets one that has become free.
        """
        free = (badge for badge in self.seating.values() if badge not in people.values())
        spare = [badge for badge in free if badge in map(self.seating.get, people)]
        seating = {
            seat: people.get(seat) or (spare.pop() if badge in people.values() else badge)
            for seat, badge in self.seating.items()
        }
        return type(self)(seating)
