"""The lamps show what the mode asks for, or blink an alarm about a device."""

from collections import deque

from tablebox.engine.devices import Lamps
from tablebox.seats import SEATS
from tablebox.units import MS

BLINK = 200 * MS


class LampsAndAlarm:
    """Lights the lamps that the mode asks for, except while an alarm is being blinked."""

    def __init__(self, lamps: Lamps) -> None:
        self._lamps = lamps
        self._blinks: deque[tuple[int, bool]] = deque()  # when each ends, and whether it is lit
        self._alarms: deque[int] = deque()  # those still to be blinked

    def raise_alarm(self, blinks: int) -> None:
        """Queues an alarm, in which all four lamps blink together. No game does that."""
        if blinks not in self._alarms:
            self._alarms.append(blinks)

    @property
    def has_alarm(self) -> bool:
        return bool(self._alarms or self._blinks)

    def stop_blinking(self) -> None:
        self._blinks.clear()

    def update(self, lamps: frozenset[int], now: int, holds_alarms: bool) -> None:
        while self._blinks and self._blinks[0][0] <= now:
            self._blinks.popleft()
        if holds_alarms:
            self.stop_blinking()
        elif self._alarms and not self._blinks:
            # Darkness first, so that it is not taken for part of what the lamps showed before.
            start, blinks = now + 3 * BLINK, self._alarms.popleft()
            self._blinks.extend((start + n * BLINK, n % 2 == 1) for n in range(2 * blinks + 1))
        if self._blinks:
            lamps = frozenset(SEATS if self._blinks[0][1] else ())
        self._lamps.light(lamps)

    def next_deadline(self) -> int | None:
        return self._blinks[0][0] if self._blinks else None
