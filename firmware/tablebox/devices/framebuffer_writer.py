"""Copies the painter's picture into a framebuffer, in that one's pixel format."""

import ctypes
import mmap
from typing import Any

from tablebox.devices import rgb565
from tablebox.devices.framebuffer import Framebuffer
from tablebox.render.colour.images import turned

# isort: split
import pygame  # after the renderer, which silences its greeting

BAND = 30_000  # pixels that SDL converts at a time, so that no large copy is made on the way


class FramebufferWriter:
    """Holds a framebuffer open, and copies parts of a 32-bit picture into it."""

    def __init__(self, target: Framebuffer) -> None:
        self.target, height = target, target.size[1]
        with target.path.open("r+b") as file:
            self._memory = mmap.mmap(file.fileno(), target.stride * height)
        # pygame cannot wrap 16-bit pixels, so both sides are copied as plain bytes.
        self._bytes = pygame.image.frombuffer(self._memory, (target.stride, height), "P")
        self._format = pygame.Surface((1, 1), depth=target.depth)
        self._convert = rgb565.load() if target.depth == 16 else None

    def copy(self, picture: pygame.Surface, areas: list[pygame.Rect]) -> None:
        for area in areas:
            part = picture.subsurface(area)
            if turn := self.target.turn:
                part, area = pygame.transform.rotate(part, -turn), turned(area, picture.size, turn)
            self._put(part, *area.topleft)

    def _put(self, part: pygame.Surface, left: int, top: int) -> None:
        stride = self.target.stride
        if self._convert:
            # C checks no bounds, so the part must be known to fit.
            assert pygame.Rect((0, 0), self.target.size).contains((left, top), part.size)
            to = ctypes.addressof(ctypes.c_char.from_buffer(self._memory, top * stride + left * 2))
            self._convert(part._pixels_address, part.get_pitch(), to, stride, *part.size)
        elif self.target.depth == part.get_bitsize():
            self._put_bytes(part, left, top)
        else:
            rows = max(1, BAND // part.width)
            for row in range(0, part.height, rows):
                band = part.subsurface(part.get_rect().clip(0, row, part.width, rows))
                self._put_bytes(band.convert(self._format), left, top + row)

    def _put_bytes(self, part: pygame.Surface, left: int, top: int) -> None:
        whole, (x, y), step = part.get_abs_parent(), part.get_abs_offset(), part.get_bytesize()
        pixels: Any = whole.get_buffer()
        plain = pygame.image.frombuffer(pixels, (whole.get_pitch(), whole.height), "P")
        self._bytes.blit(plain, (left * step, top), (x * step, y, part.width * step, part.height))
