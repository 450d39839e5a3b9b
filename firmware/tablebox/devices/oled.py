"""The 128×64 OLED. luma sets it up and carries the bytes; we send only those that changed."""

import re
from collections.abc import Container, Iterator
from contextlib import suppress
from functools import cache, partial
from typing import Any

import luma.oled.device
from gpiozero import OutputDevice
from PIL import Image

from tablebox.devices.buses import Buses, Link, Script, Serial
from tablebox.settings import Controller, Settings

WIDTH, PAGES = 128, 8
OFF, DIM, BRIGHT = 0, 1, 0xCF

DISPLAY_OFF, DISPLAY_ON, SET_CONTRAST = 0xAE, 0xAF, 0x81
SET_PAGE, SET_COLUMN_LOW, SET_COLUMN_HIGH = 0xB0, 0x00, 0x10
PAGE_ADDRESSING = (0x20, 0x02)
# The controllers ask for 10 µs. But some modules are slow, so a retry waits as long as u8g2 does.
RESET_SECONDS, SLOW_RESET_SECONDS = 0.0001, 0.1

# A new address costs 3 bytes, and 4 more of I2C framing, so a shorter gap is cheaper to send.
CHANGED_RUN = re.compile(rb"[^\0]+(?:\0{1,6}[^\0]+)*")


def pack(image: Image.Image) -> list[bytes]:
    """Converts an image to the controller's pages of bytes.

    Each byte is a column of 8 pixels, with the top pixel in bit 0.
    """
    columns = image.transpose(Image.Transpose.ROTATE_270).tobytes()
    return [columns[PAGES - 1 - page :: PAGES] for page in range(PAGES)]


def changes(old: list[bytes] | None, new: list[bytes]) -> Iterator[tuple[int, int, bytes]]:
    """Yields the page, first column and bytes of each run of bytes that has changed.

    If `old` is None, it yields every page whole.
    """
    for page, row in enumerate(new):
        if old is None:
            yield page, 0, row
        elif old[page] != row:
            difference = (int.from_bytes(old[page]) ^ int.from_bytes(row)).to_bytes(WIDTH)
            for run in CHANGED_RUN.finditer(difference):
                yield page, run.start(), row[run.start() : run.end()]


@cache
def _set_up_commands(controller: Controller) -> list[tuple[int, ...]]:
    class SetUpOnly(getattr(luma.oled.device, controller)):  # type: ignore[misc]
        def clear(self) -> None:
            """Does nothing, because our first frame overwrites the whole display."""

        def show(self) -> None:
            """Does nothing, so that the display stays off until our first frame is sent.

            At power-on the chip's memory holds random pixels.
            """

    script = Script()
    SetUpOnly(script)
    assert script.commands[0][0] == DISPLAY_OFF
    script.commands[0] = script.commands[0][1:]  # so that the rest can be repeated unseen
    # luma's own contrast would dim the picture each time that the set-up is repeated.
    commands = [command for command in script.commands if command[0] != SET_CONTRAST]
    # The SH1106 knows page addressing only. The others can do it too, so one way serves all.
    return commands + ([] if controller == "sh1106" else [PAGE_ADDRESSING])


class Oled:
    """The OLED's controller.

    Its methods raise OSError, and the next frame then sets it up again.
    Its `display` may be changed, before a frame that is shown afresh.
    """

    def __init__(
        self, settings: Settings, factory: Any, buses: Buses, foreign_pins: Container[int] = ()
    ) -> None:
        self.display, pins = settings.display, settings.pins
        self._reset = self._data_command = None
        if pins.display_reset not in foreign_pins:
            self._reset = OutputDevice(pins.display_reset, initial_value=True, pin_factory=factory)
        if self.display.bus == "spi" and pins.display_dc not in foreign_pins:
            self._data_command = OutputDevice(pins.display_dc, pin_factory=factory)
        self._link = Link(partial(self._open_bus, buses))
        self._pages: list[bytes] | None = None
        self._brightness, self._has_tried, self._sleep = OFF, False, buses.sleep

    def show(
        self,
        image: Image.Image,
        brightness: int = BRIGHT,
        afresh: bool = False,
        whole: bool = False,
    ) -> None:
        """Shows an image on the OLED, and normally sends only the bytes that changed.

        `afresh` resets the chip first, which makes it flicker. `whole` sends the set-up and the
        whole image again, without a reset.
        """
        if self.display.upside_down:
            image = image.transpose(Image.Transpose.ROTATE_180)
        # Until the last byte is through, nobody knows what the chip holds.
        is_retry, self._has_tried = self._has_tried and self._pages is None, True
        old, self._pages = None if afresh else self._pages, None
        new = pack(image)
        # The SH1106 has 132 columns, and the glass shows the middle 128.
        first_column = 2 if self.display.controller == "sh1106" else 0
        with self._link.bus() as bus:
            if old is None:
                self._pulse_reset(SLOW_RESET_SECONDS if is_retry else RESET_SECONDS)
                bus.command(DISPLAY_OFF)  # a module may have no reset pin
            if old is None or whole:
                self._set_up(bus)
            for page, start, run in changes(None if whole else old, new):
                high, low = divmod(first_column + start, 16)
                bus.command(SET_PAGE | page, SET_COLUMN_LOW | low, SET_COLUMN_HIGH | high)
                bus.data(list(run))
            if brightness != self._brightness or old is None or whole:
                bus.command(SET_CONTRAST, brightness, DISPLAY_ON if brightness else DISPLAY_OFF)
        self._pages, self._brightness = new, brightness

    def _open_bus(self, buses: Buses) -> Serial:
        if self.display.bus == "i2c":
            return buses.i2c(self.display.address)
        if self._data_command is None:
            raise OSError("pins.display_dc may be wired to something else")
        return buses.spi(1, self._data_command)

    def _pulse_reset(self, seconds: float) -> None:
        if self._reset is None:
            return
        for level in (0, 1):
            self._reset.value = level
            self._sleep(seconds)

    def _set_up(self, bus: Serial) -> None:
        for command in _set_up_commands(self.display.controller):
            bus.command(*command)

    def close(self) -> None:
        with suppress(OSError), self._link.bus() as bus:
            bus.command(DISPLAY_OFF)
        self._link.close()
        for output in (self._reset, self._data_command):
            if output is not None:
                output.close()
