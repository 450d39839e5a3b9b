"""The die: an 8×8 LED matrix behind a MAX7219."""

from contextlib import suppress
from functools import cached_property, partial
from typing import Any

from PIL import Image

from tablebox.devices.buses import Buses, Link, Script
from tablebox.settings import DieSettings


def as_mounted(face: Image.Image, mounting: DieSettings) -> Image.Image:
    """Adjusts a face to how the die is mounted: mirrors it first, then turns it clockwise."""
    if mounting.mirror:
        face = face.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    return face.rotate(-mounting.rotate)


class Die:
    """The LED matrix, on its MAX7219. Its methods raise OSError."""

    def __init__(self, mounting: DieSettings, buses: Buses) -> None:
        self.mounting = mounting
        self._link = Link(partial(buses.spi, 0))
        self._script = Script()

    @cached_property
    def _chip_and_set_up(self) -> tuple[Any, list[list[int]]]:
        """Creates luma's driver for the chip, and returns it with its set-up commands.

        This is done on first use, so that the OLED's first frame does not wait for it.
        """
        from luma.led_matrix.device import max7219

        chip = max7219(self._script, contrast=self.mounting.brightness << 4)
        # The chip cannot be read back, and a spike can upset it, so every face repeats the set-up.
        # Its rows are left out: blanking them would flicker.
        return chip, [word for word in self._script.words if word[0] not in range(1, 9)]

    def show(self, face: Image.Image) -> None:
        chip, set_up = self._chip_and_set_up
        self._script.words.clear()
        chip.display(as_mounted(face, self.mounting))
        with self._link.bus() as bus:
            for word in self._script.words + set_up:
                bus.data(word)

    def close(self) -> None:
        with suppress(OSError):
            self.show(Image.new("1", (8, 8)))
        self._link.close()
