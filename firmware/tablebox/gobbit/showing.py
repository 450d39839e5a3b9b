"""A table on show since a known moment: what makes a press a guess, late, or a true reaction."""

from dataclasses import dataclass

from tablebox.gobbit.table import Table
from tablebox.gobbit.timing import LATE_GRACE, TOO_EARLY


@dataclass(frozen=True, slots=True)
class Showing:
    """A table, when it appeared, and the table that it replaced."""

    table: Table
    since: int
    replaced: Table | None = None  # None after a verdict or a pause, when no hand was on its way
    new_card: bool = False

    def is_guess(self, t: int) -> bool:
        return self.new_card and t - self.since < TOO_EARLY

    def excuses(self, seat: int, t: int, slowness: int = 0) -> bool:
        """Whether a press that wins nothing is only late, and so no mistake."""
        if self.table.hands(seat) and not self.is_guess(t):
            return True
        return t - self.since < LATE_GRACE + slowness and self._had_hand_before(seat)

    def reaction(self, seat: int, t: int) -> int | None:
        """The time taken to answer the new card. None if the press may answer something else."""
        if not self.new_card or self.is_guess(t) or self._had_hand_before(seat):
            return None
        return t - self.since if self.table.hands(seat) else None

    def _had_hand_before(self, seat: int) -> bool:
        return self.replaced is not None and bool(self.replaced.hands(seat))
