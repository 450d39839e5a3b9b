"""When the box dims and sleeps, and which presses only wake it."""

from tablebox.engine.stage import ButtonEvent
from tablebox.settings import Timings
from tablebox.slaps.contact import Press, Release
from tablebox.slaps.gestures import Hold
from tablebox.slaps.races import RACE_WINDOW
from tablebox.units import MINUTE, SECOND
from tablebox.views.base import Wakefulness


class IdleTimer:
    """Counts the time since the last press, and says how awake the box is."""

    def __init__(self, timings: Timings, now: int) -> None:
        self.last_press_at = now
        self.wakefulness = Wakefulness.AWAKE
        self._dim_after, self._sleep_after = timings.dim_s * SECOND, timings.sleep_s * SECOND
        self._deaf_until = now  # a button that was down at power-on does nothing either
        self._ignored: set[int] = set()

    @property
    def asleep(self) -> bool:
        return self.wakefulness == Wakefulness.ASLEEP

    def admits(self, event: ButtonEvent) -> bool:
        """Notes a button event, and returns whether to pass it on to the mode.

        A press that wakes the box is not passed on, nor are presses at almost the same time.
        """
        if isinstance(event, Release | Hold):
            return event.seat not in self._ignored
        if isinstance(event, Press):
            if self.asleep:
                self._deaf_until = event.t_ns + RACE_WINDOW
            self.last_press_at, self.wakefulness = event.t_ns, Wakefulness.AWAKE
            self._ignored.discard(event.seat)
            if event.t_ns <= self._deaf_until:
                self._ignored.add(event.seat)
        return not self.asleep and event.t_ns > self._deaf_until

    def pass_time(self, now: int) -> None:
        idle = now - self.last_press_at
        if idle >= self._sleep_after:
            self.wakefulness = Wakefulness.ASLEEP
        elif idle >= self._dim_after:
            self.wakefulness = Wakefulness.DIMMED

    def an_hour_asleep_at(self) -> int:
        return self.last_press_at + self._sleep_after + 60 * MINUTE

    def next_deadline(self) -> int | None:
        if self.asleep:
            return None
        dim_next = self.wakefulness == Wakefulness.AWAKE and self._dim_after < self._sleep_after
        return self.last_press_at + (self._dim_after if dim_next else self._sleep_after)
