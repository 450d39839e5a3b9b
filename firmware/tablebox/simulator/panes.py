"""What the window shows: the colour screen, and beside it the box from above."""

import math
import mmap
from contextlib import suppress
from itertools import count
from pathlib import Path

import pygame
from pygame import Rect, Surface

from tablebox.devices.framebuffer import Framebuffer
from tablebox.render.colour import images
from tablebox.settings import Language
from tablebox.simulator import top_view
from tablebox.simulator.bench import Bench
from tablebox.simulator.keys import key_labels
from tablebox.words.text import Text, translate

BOX_SHARES = 0.15, 0.27  # of the window's width. It gives way, to keep the colour screen wide
GROUND, HELP_INK = "#14122b", "#b8b3d9"
HELP = Text("Keys, arrows or mouse\nPause: tap, tap, hold\nTab: the box alone\nF11: full screen")
SHORT_HELP = Text("Tab: colour screen\n▬ hold for a second\n••▬ pause: tap, tap, hold")


class Panes:
    """Shares the window between the colour screen and the box, and draws both."""

    def __init__(self, bench: Bench, folder: Path) -> None:
        """The colour screen's pixels are a file in `folder`, which the painter's process writes."""
        self.framebuffer: Framebuffer | None = None
        self.labels = key_labels()
        self._bench, self._paths = bench, (folder / f"screen-{n:06}" for n in count())
        self._pixels: Surface | None = None
        self._box = self._side = Rect()

    def lay_out(self, size: tuple[int, int], with_colour: bool) -> None:
        width, height = size
        least, most = (round(width * share) for share in BOX_SHARES)
        side = max(least, min(most, width - height * 3 // 2)) if with_colour else width
        self._side = Rect(width - side, 0, side, height)
        self._box = Rect((0, 0), top_view.SIZE).fit(self._side)
        if with_colour:
            self._box.move_ip(0, -min(self._box.top, height // 8))
            self._make_framebuffer((width - side, height))
        else:
            self.framebuffer = self._pixels = None

    def seat_at(self, point: tuple[int, int]) -> int | None:
        zoom = self._box.width / top_view.SIZE[0]
        return top_view.seat_at((point[0] - self._box.x) / zoom, (point[1] - self._box.y) / zoom)

    def draw_screen(self, window: Surface) -> None:
        if self._pixels:
            window.blit(self._pixels)

    def draw_box(self, window: Surface, language: Language) -> None:
        box, alone = self._box, self.framebuffer is None
        window.fill(GROUND, self._side)
        zoom = max(2, math.ceil(box.width / top_view.SIZE[0]))
        caption = translate(SHORT_HELP, language) if alone else ""
        image = top_view.top_view(self._bench, zoom, self.labels, caption)
        picture = pygame.image.frombytes(image.tobytes(), image.size, "RGB")
        window.blit(pygame.transform.smoothscale(picture, box.size), box)
        if not alone:
            fitted = images.fit_text(translate(HELP, language), box.width // 17, box.width, 4)
            words = images.lettering(*fitted, HELP_INK)
            window.blit(words, words.get_rect(midtop=(box.centerx, box.bottom + box.width // 20)))

    def _make_framebuffer(self, size: tuple[int, int]) -> None:
        if self.framebuffer and self.framebuffer.size == size:
            return
        path, old = next(self._paths), self._pixels
        # The painter may still be about to open the last file, but no earlier one.
        for unused in sorted(path.parent.iterdir())[:-1]:
            with suppress(OSError):
                unused.unlink()
        with path.open("w+b") as file:
            file.truncate(4 * size[0] * size[1])
            pixels = pygame.image.frombuffer(mmap.mmap(file.fileno(), 0), size, "BGRA")
        pixels.set_alpha(None)
        if old:  # stands in until the painter has drawn at the new size
            pygame.transform.scale(old, size, pixels)
        self._pixels, self.framebuffer = pixels, Framebuffer(path, size, 4 * size[0], 32)
