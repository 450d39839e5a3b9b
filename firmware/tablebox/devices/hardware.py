"""All the devices together: the one seam between the firmware and the world."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gpiozero import InputDevice

from tablebox.devices.buses import OWN_BUSES, Buses
from tablebox.devices.buttons import PinButtons
from tablebox.devices.die import Die
from tablebox.devices.oled import Oled
from tablebox.devices.outputs import Buzzer, LampPins
from tablebox.pin_header import SPI_PINS
from tablebox.settings import Fitted, Settings

if TYPE_CHECKING:  # the first frame must not wait for the engine's imports
    from tablebox.engine.devices import Buttons


@dataclass(frozen=True)
class Machine:
    """What differs between a Pi and a laptop."""

    factory: Any  # gpiozero's pin factory
    name: str
    buses: Buses = OWN_BUSES
    clock: Callable[[], int] = time.monotonic_ns
    open_buttons: Callable[[Any, Any], "Buttons"] = PinButtons
    root: Path | None = Path("/")  # where to look for /dev and /sys, if they matter
    # These may be wired to something else, so they are neither driven nor probed.
    foreign_pins: frozenset[int] = frozenset()

    @contextmanager
    def probing(self, pins: list[int]) -> Iterator[Callable[[], set[int]]]:
        """Yields a function that returns which of these unused pins are connected to ground."""
        with ExitStack() as stack:
            probes = {}
            for pin in set(pins) - self.foreign_pins:
                # Another driver may have the pin, and each library says so in its own way.
                with suppress(Exception):
                    probe = InputDevice(pin, pull_up=True, pin_factory=self.factory)
                    probes[pin] = stack.enter_context(probe)
            yield lambda: {pin for pin, probe in probes.items() if probe.value}


@dataclass
class Hardware:
    """The parts of one box, opened and ready."""

    machine: Machine
    buttons: "Buttons"
    lamps: LampPins
    buzzer: Buzzer
    oled: Oled
    die: Die | None
    fitted: Fitted  # less the parts that have a foreign pin

    def refit(self, settings: Settings) -> None:
        """Lets go of the parts that these settings lack, and drives the others as they say."""
        has, wanted = self.fitted, settings.fitted
        self.fitted = Fitted(
            has.lamps and wanted.lamps, has.piezo and wanted.piezo, has.die and wanted.die
        )
        self.oled.display = settings.display
        if not wanted.lamps:
            self.lamps.close()
        if not wanted.piezo:
            self.buzzer.close()
        if self.die:
            self.die.mounting = settings.die


@contextmanager
def open_hardware(machine: Machine, settings: Settings) -> Iterator[Hardware]:
    """Opens all the devices, and turns off every light and sound when the block ends.

    A part that is not fitted takes no pin.
    """
    pins, factory, is_ours = settings.pins, machine.factory, machine.foreign_pins.isdisjoint
    fitted = Fitted(
        lamps=settings.fitted.lamps and is_ours(pins.lamps),
        piezo=settings.fitted.piezo and is_ours([pins.buzzer]),
        die=settings.fitted.die and is_ours(SPI_PINS[name] for name in ("CE0", "MOSI", "SCLK")),
    )
    with ExitStack() as stack:
        yield Hardware(
            machine,
            stack.enter_context(closing(machine.open_buttons(pins.buttons, factory))),
            stack.enter_context(closing(LampPins(pins.lamps if fitted.lamps else (), factory))),
            stack.enter_context(closing(Buzzer(pins.buzzer if fitted.piezo else None, factory))),
            stack.enter_context(
                closing(Oled(settings, factory, machine.buses, machine.foreign_pins))
            ),
            stack.enter_context(closing(Die(settings.die, machine.buses))) if fitted.die else None,
            fitted,
        )
