"""The displays' buses, opened through luma."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from typing import Any, Protocol

import luma.core.error
from luma.core.interface import serial

DO_NOTHING = 0xE3  # a command of all three OLED controllers
SPI_HERTZ = 1_000_000  # slow enough for jumper wires and a level shifter


class Serial(Protocol):
    """luma's view of a bus."""

    def command(self, *values: int) -> None: ...

    def data(self, values: Sequence[int]) -> None: ...

    def cleanup(self) -> None: ...


@dataclass(frozen=True)
class Buses:
    """Makers of an SMBus and a SpiDev. None lets luma open the machine's own."""

    smbus: Callable[[], Any] = lambda: None
    spidev: Callable[[], Any] = lambda: None
    sleep: Callable[[float], None] = time.sleep  # for a chip to wake up, which a model need not

    def i2c(self, address: int) -> Serial:
        bus: Serial = serial.i2c(bus=self.smbus(), port=1, address=address)
        return bus

    def answers(self, address: int) -> bool:
        """Whether a display acknowledges at this I2C address."""
        link = Link(lambda: self.i2c(address))
        try:
            with closing(link), link.bus() as bus:
                bus.command(DO_NOTHING)
        except OSError:
            return False
        return True

    def spi(self, chip_select: int, dc_output: Any = None) -> Serial:
        # Left alone, luma would import RPi.GPIO, claim BCM 24 and 25, and reset the OLED.
        bus: Serial = serial.spi(
            spi=self.spidev(),
            gpio=_DataCommandLine(dc_output) if dc_output else serial.noop(),
            device=chip_select,
            bus_speed_hz=SPI_HERTZ,
            gpio_DC=dc_output.pin.info.name if dc_output else None,
            gpio_RST=None,
        )
        return bus


OWN_BUSES = Buses()


class _DataCommandLine:
    """As much of RPi.GPIO as luma asks for, on a gpiozero output, which works on a Pi 5 too."""

    LOW, HIGH, OUT = 0, 1, "output"

    def __init__(self, output: Any) -> None:
        self._output = output

    def setup(self, pin: str, direction: str) -> None:
        """Does nothing, because gpiozero has already made the pin an output."""

    def output(self, pin: str, level: int) -> None:
        self._output.value = level


class Link:
    """A bus that opens when it is needed and starts afresh after any failure."""

    def __init__(self, open_bus: Callable[[], Serial]) -> None:
        self._open_bus = open_bus
        self._bus: Serial | None = None

    @contextmanager
    def bus(self) -> Iterator[Serial]:
        """Yields the bus, and opens it first if necessary.

        A failure closes the bus and raises OSError, even where luma has its own error type.
        """
        try:
            self._bus = self._bus or self._open_bus()
            yield self._bus
        except (OSError, ImportError, luma.core.error.Error) as error:
            self.close()
            raise OSError(str(error)) from error

    def close(self) -> None:
        bus, self._bus = self._bus, None
        if bus:
            with suppress(OSError):
                bus.cleanup()


class Script:
    """A bus that only takes notes, so that what luma says to a chip can be said again.

    Making a new luma device after each failure would not do: each stays in `atexit` for good.
    """

    def __init__(self) -> None:
        self.commands: list[tuple[int, ...]] = []
        self.words: list[list[int]] = []

    def command(self, *values: int) -> None:
        self.commands.append(values)

    def data(self, values: Sequence[int]) -> None:
        self.words.append(list(values))

    def cleanup(self) -> None:
        """Does nothing, because there is nothing to close."""
