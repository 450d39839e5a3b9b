"""Models of the display chips. The window and the tests see only what the bus bytes put in them."""

import random

from PIL import Image, ImageOps

from tablebox.settings import Controller

PAGES, GLASS_COLUMNS = 8, 128
HORIZONTAL, VERTICAL, PAGE = range(3)

# How many bytes follow each command that takes any.
COMMON = dict.fromkeys((0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
ARGUMENTS: dict[Controller, dict[int, int]] = {
    "ssd1306": COMMON | {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1},
    "ssd1309": COMMON | {0x20: 1, 0x21: 2, 0x22: 2, 0xFD: 1},  # it has no charge pump
    "sh1106": COMMON | {0xAD: 1},  # nor any addressing but by page
}


class OledChip:
    """An SSD1306, SSD1309 or SH1106: its commands, its memory and its glass."""

    def __init__(self, controller: Controller) -> None:
        self._arguments = ARGUMENTS[controller]
        self._columns = 132 if controller == "sh1106" else GLASS_COLUMNS
        self._wraps = controller != "sh1106"
        self.power_on()

    def power_on(self) -> None:
        snow = random.Random(0)
        self._ram = [bytearray(snow.randbytes(self._columns)) for _ in range(PAGES)]
        self.reset()

    def reset(self) -> None:
        self.on, self.contrast = False, 0x7F
        self._mode, self._page, self._column = PAGE, 0, 0
        self._window = [0, self._columns - 1, 0, PAGES - 1]
        self._mirrored = self._flipped = True  # as the usual modules are glued
        self._pending: list[int] = []

    def command(self, byte: int) -> None:
        self._pending.append(byte)
        code, *arguments = self._pending
        if len(arguments) == self._arguments.get(code, 0):
            self._pending = []
            self._obey(code, arguments)

    def _obey(self, code: int, arguments: list[int]) -> None:
        by_page = self._mode == PAGE
        match code, arguments:
            case 0x20, [mode]:
                self._mode = mode & 3
            case 0x21, [first, last] if not by_page:
                self._column, self._window[:2] = first & 127, (first & 127, last & 127)
            case 0x22, [first, last] if not by_page:
                self._page, self._window[2:] = first & 7, (first & 7, last & 7)
            case 0x81, [contrast]:
                self.contrast = contrast
            case ((0xAE | 0xAF), _):
                self.on = code == 0xAF
            case ((0xA0 | 0xA1), _):
                self._mirrored = code == 0xA0
            case ((0xC0 | 0xC8), _):
                self._flipped = code == 0xC0
            case _ if by_page and code <= 0x0F:
                self._column = self._column & 0xF0 | code
            case _ if by_page and code <= 0x1F:
                self._column = self._column & 0x0F | (code & 0x0F) << 4
            case _ if by_page and 0xB0 <= code <= 0xB7:
                self._page = code & 7

    def data(self, values: bytes) -> None:
        if self._mode == PAGE and self._column + len(values) < self._columns:
            self._ram[self._page][self._column : self._column + len(values)] = values
            self._column += len(values)
            return
        for byte in values:
            if self._column < self._columns:
                self._ram[self._page][self._column] = byte
            self._advance()

    def _advance(self) -> None:
        left, right, top, bottom = self._window
        at_right, at_bottom = self._column >= right, self._page >= bottom
        if self._mode == PAGE:
            self._column = (
                0 if self._wraps and self._column + 1 == self._columns else self._column + 1
            )
            return
        if self._mode == HORIZONTAL or at_bottom:
            self._column = left if at_right else self._column + 1
        if self._mode == VERTICAL or at_right:
            self._page = top if at_bottom else self._page + 1

    def glass(self) -> Image.Image:
        image = Image.new("1", (GLASS_COLUMNS, 8 * PAGES))
        if not self.on:
            return image
        for page, row in enumerate(self._ram):
            strip = Image.frombytes("1", (8, self._columns), bytes(row), "raw", "1;R")
            left = (GLASS_COLUMNS - self._columns) // 2
            image.paste(strip.transpose(Image.Transpose.TRANSPOSE), (left, 8 * page))
        image = ImageOps.mirror(image) if self._mirrored else image
        return ImageOps.flip(image) if self._flipped else image


class MatrixChip:
    """A MAX7219. It may wake with every LED lit, so the model does."""

    DECODE, INTENSITY, SCAN_LIMIT, AWAKE, TEST = 0x9, 0xA, 0xB, 0xC, 0xF

    def __init__(self) -> None:
        self.registers = [0] * 16
        self.registers[self.TEST] = 1

    def write(self, word: bytes) -> None:
        """Stores a value in a register, using only the last 16 bits of `word`.

        The real chip keeps only the last 16 bits that arrive before chip select rises.
        """
        register, value = word.rjust(2, b"\0")[-2:]
        self.registers[register & 0xF] = value

    def glass(self) -> Image.Image:
        registers = self.registers
        if registers[self.TEST] & 1:
            return Image.new("1", (8, 8), 255)
        scanned = (registers[self.SCAN_LIMIT] & 7) + 1 if registers[self.AWAKE] & 1 else 0
        columns = bytes(registers[1 : 1 + scanned]).ljust(8, b"\0")
        return Image.frombytes("1", (8, 8), columns, "raw", "1;R").transpose(
            Image.Transpose.TRANSPOSE
        )
