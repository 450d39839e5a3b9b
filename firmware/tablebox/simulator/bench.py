"""A box's wiring on a laptop: gpiozero's mock pins, and fake buses to model chips."""

import time
from collections import deque
from collections.abc import Callable
from typing import Any

from gpiozero.pins.mock import MockFactory, MockPWMPin

from tablebox.devices.buses import Buses
from tablebox.devices.hardware import Machine
from tablebox.seats import SEATS
from tablebox.settings import Settings
from tablebox.simulator.buses import FakeSmbus, FakeSpidev, Wire
from tablebox.simulator.chips import MatrixChip, OledChip
from tablebox.slaps.contact import CLOSED, Edge
from tablebox.units import SECOND


class StampedPin(MockPWMPin):  # type: ignore[misc]
    """A mock pin whose edges carry the stamps that they are given.

    gpiozero's own mock stamps edges by the wall's clock, and remembers every one for ever.
    """

    grounded = False
    watcher: Callable[[], None] | None = None
    _state: float

    def edge(self, t_ns: int, level: int) -> None:
        """Simulates an edge on the pin. As with the kernel, the same level may come twice."""
        self._state, self._last_change, self.grounded = level, t_ns / SECOND, level == CLOSED
        if self._when_changed is not None:
            self._call_when_changed()

    def drive_high(self) -> None:
        """Pulls the pin high, unless a switch is holding it to ground."""
        self._state = not self.grounded

    def _change_state(self, value: float) -> bool:
        changed, self._state = self._state != value, value
        if self.watcher:
            self.watcher()
        return changed


class Bench:
    """Mock pins and model chips, wired as a box.

    `wiring` is how the box was really built, which the firmware's settings may get wrong.
    """

    def __init__(
        self,
        wiring: Settings,
        # On Windows before Python 3.13, `monotonic` ticks only every 15.6 ms.
        clock: Callable[[], int] = time.perf_counter_ns,
        changed: Callable[[], None] = lambda: None,
    ) -> None:
        self.wiring = wiring
        self.sleeps: deque[float] = deque(maxlen=2)  # the latest that the firmware asked for
        self.oled, self.die = OledChip(wiring.display.controller), MatrixChip()
        self.oled_wire, self.die_wire = Wire(changed), Wire(changed)
        factory, pins = MockFactory(pin_class=StampedPin), wiring.pins
        self.buttons = {
            seat: factory.pin(pin) for seat, pin in zip(SEATS, pins.buttons, strict=True)
        }
        self.lamp_pins = {
            seat: factory.pin(pin) for seat, pin in zip(SEATS, pins.lamps, strict=True)
        }
        self.buzzer: Any = factory.pin(pins.buzzer)
        for output in (*self.lamp_pins.values(), self.buzzer):
            output.watcher = changed
        reset, dc = factory.pin(pins.display_reset), factory.pin(pins.display_dc)
        reset.watcher = lambda: None if reset.state else self.oled.reset()
        buses = Buses(
            smbus=lambda: FakeSmbus(self.oled_wire, self.oled, wiring.display.address),
            spidev=lambda: FakeSpidev(
                (self.die_wire, self.oled_wire), self.die, self.oled, lambda: bool(dc.state)
            ),
            sleep=self.sleeps.append,
        )
        self.machine = Machine(factory, "mock pins", buses, clock, root=None)

    def drive(self, edge: Edge) -> None:
        self.buttons[edge.seat].edge(edge.t_ns, edge.level)

    @property
    def lamps(self) -> set[int]:
        return {seat for seat, pin in self.lamp_pins.items() if pin.state}

    @property
    def held(self) -> set[int]:
        return {seat for seat, pin in self.buttons.items() if pin.grounded}

    @property
    def hertz(self) -> int:
        return int(self.buzzer.frequency or 0) if self.buzzer.state else 0
