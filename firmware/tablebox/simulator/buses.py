"""Stand-ins for smbus2 and spidev, with model chips on their far ends."""

import errno
from collections.abc import Callable, Sequence

from tablebox.simulator.chips import MatrixChip, OledChip

I2C_DATA = 0x40
# luma looks this name up whenever a transfer fails, and only Linux has it.
NO_ANSWER: int = vars(errno).setdefault("EREMOTEIO", 121)


class Wire:
    """The way to one chip. It counts bytes, and can be cut or can lose a transfer part-way."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self.bytes_sent = 0
        self.connected = True
        self.fails_after: int | None = None
        self._changed = changed

    def carry(self, values: Sequence[int], chip: Callable[[bytes], None]) -> None:
        if not self.connected:
            raise OSError(NO_ANSWER, "Remote I/O error")
        through = bytes(values)[: self.fails_after]
        self.bytes_sent += len(through)
        if len(through) < len(values):
            self.fails_after = None
            chip(through)
            raise OSError(errno.EIO, "Input/output error")
        if self.fails_after is not None:
            self.fails_after -= len(through)
        chip(through)
        self._changed()


def _to_oled(chip: OledChip, is_data: bool) -> Callable[[bytes], None]:
    def commands(values: bytes) -> None:
        for byte in values:
            chip.command(byte)

    return chip.data if is_data else commands


class FakeSmbus:
    """An I2C bus with only the OLED on it."""

    def __init__(self, wire: Wire, chip: OledChip, address: int) -> None:
        self._wire, self._chip, self._address = wire, chip, address

    def write_i2c_block_data(self, address: int, control: int, values: list[int]) -> None:
        if address != self._address:
            raise OSError(NO_ANSWER, "Remote I/O error")
        self._wire.carry(values, _to_oled(self._chip, control == I2C_DATA))


class FakeSpidev:
    """An SPI bus with the die on chip select 0, and the OLED on 1."""

    def __init__(
        self,
        wires: tuple[Wire, Wire],
        die: MatrixChip,
        oled: OledChip,
        dc_is_high: Callable[[], bool],
    ) -> None:
        self._wires, self._die, self._oled, self._dc_is_high = wires, die, oled, dc_is_high
        self._chip_select = 0

    def open(self, port: int, chip_select: int) -> None:
        self._chip_select = chip_select

    def writebytes(self, values: list[int]) -> None:
        chip = _to_oled(self._oled, self._dc_is_high()) if self._chip_select else self._die.write
        self._wires[self._chip_select].carry(values, chip)

    def close(self) -> None:
        """Does nothing, because nothing was opened."""
