"""The lamps and the buzzer: quick enough to be driven from the thread that judges."""

from collections.abc import Sequence
from typing import Any

from gpiozero import OutputDevice

from tablebox.seats import SEATS


class LampPins:
    """The four lamps, each on an output pin."""

    def __init__(self, pins: Sequence[int], factory: Any) -> None:
        """Opens one pin for each seat's lamp. If `pins` is empty, there are no lamps."""
        self._lamps = {
            seat: OutputDevice(pin, pin_factory=factory)
            for seat, pin in zip(SEATS, pins, strict=False)
        }
        self._lit: frozenset[int] = frozenset()

    def light(self, seats: frozenset[int]) -> None:
        if not self._lamps:
            return
        # Off before on, so that two winners are never on show unless they tied.
        for seat in self._lit - seats:
            self._lamps[seat].off()
        for seat in seats - self._lit:
            self._lamps[seat].on()
        self._lit = seats

    def close(self) -> None:
        self.light(frozenset())
        while self._lamps:
            self._lamps.popitem()[1].close()


class Buzzer:
    """A passive piezo, on the pin's own PWM. With no pin it makes no sound."""

    def __init__(self, pin: int | None, factory: Any) -> None:
        self._output = None if pin is None else OutputDevice(pin, pin_factory=factory)
        self._hertz: int | None = None

    def sound(self, hertz: int | None) -> None:
        """Sounds the buzzer at this pitch, or silences it.

        Zero is silence with the PWM still running, ready for the next note. None stops the PWM.
        """
        if hertz == self._hertz or self._output is None:
            return
        self._hertz = hertz
        if hertz != 0:
            self._output.pin.frequency = hertz
        # Stopping lgpio's PWM can leave the pin high, so silence is written too.
        self._output.pin.state = 0.5 if hertz else 0

    def close(self) -> None:
        self.sound(None)
        if self._output is not None:
            self._output.close()
        self._output = None
