"""Every time and duration in the box is a whole number of nanoseconds, as the kernel stamps it."""

US = 1_000
MS = 1_000_000
SECOND = 1_000_000_000
MINUTE = 60 * SECOND


def earliest(*moments: int | None) -> int | None:
    """The soonest deadline, ignoring None."""
    return min((moment for moment in moments if moment is not None), default=None)
