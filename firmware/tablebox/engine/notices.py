"""The box's own news, such as a fault. Each waits its turn, so that it covers no verdict."""

from collections import deque

from tablebox.units import SECOND
from tablebox.words.text import Words

SHOWN_FOR = 4 * SECOND


class Notices:
    """A queue of notices, shown one at a time."""

    def __init__(self) -> None:
        self.waiting: deque[Words] = deque()  # the first may be on show
        self.shown_until: int | None = None
        self._time_left = SHOWN_FOR

    def add(self, notice: Words) -> None:
        if notice not in self.waiting:
            self.waiting.append(notice)

    def on_show(self, now: int, held_back: bool) -> Words | None:
        """Returns the notice to show now, or None.

        A notice that is interrupted is shown again later, for the rest of its time.
        """
        if self.shown_until is not None:
            self._time_left, self.shown_until = self.shown_until - now, None
            if self._time_left <= 0:
                self.waiting.popleft()
                self._time_left = SHOWN_FOR
        if held_back or not self.waiting:
            return None
        self.shown_until = now + self._time_left
        return self.waiting[0]
