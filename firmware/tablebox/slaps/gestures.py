"""What a press means when it lasts: a hold, the pause signal, or a stuck button."""

from collections import deque
from dataclasses import dataclass

from tablebox.slaps.contact import Press, Release
from tablebox.units import MS, SECOND

HOLD = 900 * MS
STUCK = 20 * SECOND
# Tap, tap, hold: the presses begin within this of each other, and none within it before them.
# It is less than a race takes, so nobody can see a verdict first and then make the slap a pause.
PAUSE_TAPS_APART = 600 * MS
LONGEST_PAUSE_SIGNAL = 2 * PAUSE_TAPS_APART + HOLD + 100 * MS  # until the box is sure of it


@dataclass(frozen=True, slots=True)
class Hold:
    """A press that has lasted long enough to be a hold."""

    t_ns: int
    seat: int
    pause_from: int | None = None  # for "tap, tap, hold": the stamp of the first tap


@dataclass(frozen=True, slots=True)
class Stuck:
    """A press that has lasted so long that its button must be jammed."""

    t_ns: int
    seat: int


class Gestures:
    """Finds holds, pause signals and stuck buttons. Feed it in the order of the stamps."""

    def __init__(self) -> None:
        self._recent: deque[Press] = deque(maxlen=4)
        self._due: dict[int, Hold | Stuck] = {}

    def feed(self, event: Press | Release) -> None:
        if isinstance(event, Press):
            self._recent.append(event)
            self._due[event.seat] = Hold(event.t_ns + HOLD, event.seat)
        else:
            self._due.pop(event.seat, None)

    def next_deadline(self) -> int | None:
        return min((gesture.t_ns for gesture in self._due.values()), default=None)

    def until(self, t_ns: int) -> list[Hold | Stuck]:
        """The gestures that are complete by `t_ns`."""
        done: list[Hold | Stuck] = []
        while (due := self.next_deadline()) is not None and due <= t_ns:
            gesture = next(each for each in self._due.values() if each.t_ns == due)
            if isinstance(gesture, Hold):
                done.append(Hold(due, gesture.seat, self.first_pause_tap(gesture.seat)))
                self._due[gesture.seat] = Stuck(due - HOLD + STUCK, gesture.seat)
            else:
                done.append(self._due.pop(gesture.seat))
        return done

    def first_pause_tap(self, seat: int) -> int | None:
        """The time of the first tap, if the latest presses are this seat's pause signal.

        The signal is exactly three presses by one seat, with no other press close to them. A slap
        has fewer presses, and constant tapping has more.
        """
        run: list[Press] = []
        for press in reversed(self._recent):
            if run and run[-1].t_ns - press.t_ns > PAUSE_TAPS_APART:
                break
            run.append(press)
        return run[-1].t_ns if [press.seat for press in run] == [seat] * 3 else None
