"""`python3 progress.py PERCENT|failed`: a bar on an I2C OLED, before any library is installed.

It knows neither the language, nor the controller, nor which way is up, and drives no other pin.
"""

import fcntl
import os
import sys
from contextlib import suppress

I2C_SLAVE = 0x0703
ADDRESSES = (0x3C, 0x3D)
COMMANDS, DATA = b"\x00", b"\x40"
# The charge pump of an SSD1306, page addressing, the usual way up, and on.
SET_UP = bytes([0x8D, 0x14, 0x20, 0x02, 0xA1, 0xC8, 0xAF])
COLUMNS, LEFT, LENGTH = 132, 16, 100


def pixel(x: int, y: int, state: str) -> bool:
    along, down = x - LEFT, y - 24
    if state == "failed":
        return abs(abs(x - 66) - abs(y - 32)) < 3 and abs(y - 32) < 22
    is_inside = 0 <= along < LENGTH and 0 <= down < 16
    return is_inside and (along <= int(state) or along == LENGTH - 1 or down in (0, 15))


def show(address: int, state: str) -> None:
    with open("/dev/i2c-1", "r+b", buffering=0) as bus:  # noqa: PTH123
        fcntl.ioctl(bus, I2C_SLAVE, address)
        os.write(bus.fileno(), COMMANDS + SET_UP)
        for page in range(8):
            row = (
                sum(pixel(x, 8 * page + n, state) << n for n in range(8)) for x in range(COLUMNS)
            )
            os.write(bus.fileno(), COMMANDS + bytes([0xB0 | page, 0x00, 0x10]))
            os.write(bus.fileno(), DATA + bytes(row))


if __name__ == "__main__":
    for each in ADDRESSES:
        with suppress(OSError):
            show(each, sys.argv[1])
