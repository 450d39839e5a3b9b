"""The process that draws the colour screen. `colour_screen.py` starts it and talks to it.

It is a process and not a thread, so that drawing never holds the interpreter while an edge waits.
It reads pickled pairs of a framebuffer and a scene, and answers each with one byte.
"""

import logging
import mmap
import os
import pickle
import queue
import signal
import sys
import threading
import time
from contextlib import suppress
from typing import Any

from tablebox.devices.colour_screen import MOVED, SHOWN, TELL_FRAMES
from tablebox.devices.framebuffer import Framebuffer
from tablebox.home import games
from tablebox.render.colour.projector import Projector
from tablebox.units import SECOND, earliest
from tablebox.views.base import Scene, Wakefulness

# isort: split
import pygame  # after the renderer, which silences its greeting

log = logging.getLogger(__name__)

games.load("colour")

# The kernel's console wipes a screen soon after it is plugged in, so it is then drawn once more.
REDRAW_AFTER = 2 * SECOND

Order = tuple[Framebuffer, Scene] | None


class FramebufferWriter:
    """Copies parts of a picture into a framebuffer, in that one's pixel format."""

    def __init__(self, target: Framebuffer) -> None:
        self.target, height = target, target.size[1]
        with target.path.open("r+b") as file:
            memory = mmap.mmap(file.fileno(), target.stride * height)
        # pygame cannot wrap 16-bit pixels, so both sides are copied as plain bytes.
        self._bytes = pygame.image.frombuffer(memory, (target.stride, height), "P")
        self._format = pygame.Surface((1, 1), depth=target.depth)

    def copy(self, picture: pygame.Surface, areas: list[pygame.Rect]) -> None:
        step = self.target.depth // 8
        for area in areas:
            part = picture.subsurface(area).convert(self._format)
            pixels: Any = part.get_buffer()
            rows = pygame.image.frombuffer(pixels, (part.get_pitch(), area.h), "P")
            self._bytes.blit(rows, (area.x * step, area.y), (0, 0, area.w * step, area.h))


class Painter:
    """Draws scenes, and their motions, into one framebuffer."""

    def __init__(self, target: Framebuffer) -> None:
        self._writer, self._projector = FramebufferWriter(target), Projector(target.size)
        self._refreshes, self._drawn_at = -1, 0
        self._whole_at: int | None = None

    @property
    def target(self) -> Framebuffer:
        return self._writer.target

    def show(self, scene: Scene, now: int) -> None:
        picture, self._drawn_at = self._projector.picture, now
        try:
            changed = self._projector.show(scene, now)
        except Exception:  # a bug in a renderer costs one frame, and never the game
            log.exception("the colour screen could not draw a %s", type(scene.view).__name__)
            return
        if scene.refreshes != self._refreshes:
            self._writer, changed = FramebufferWriter(self.target), [picture.get_rect()]
            self._refreshes, self._whole_at = scene.refreshes, now + REDRAW_AFTER
        self._writer.copy(picture, changed)

    def advance(self, now: int) -> None:
        picture, changed, self._drawn_at = (
            self._projector.picture,
            self._projector.advance(now),
            now,
        )
        if self._whole_at is not None and now >= self._whole_at:
            changed, self._whole_at = [picture.get_rect()], None
        self._writer.copy(picture, changed)

    def seconds_to_wait(self, now: int) -> float | None:
        """None while the picture is still."""
        due = earliest(self._projector.next_frame_at(self._drawn_at), self._whole_at)
        return None if due is None else max(0, due - now) / SECOND


def paint(orders: "queue.SimpleQueue[Order]", tell_frames: bool) -> None:
    clock, painter = time.monotonic_ns, None
    while True:
        try:
            order = orders.get(timeout=painter.seconds_to_wait(clock()) if painter else None)
        except queue.Empty:
            assert painter
            painter.advance(clock())
            if tell_frames:
                os.write(sys.stdout.fileno(), MOVED)
            continue
        if order is None:
            break
        target, scene = order
        if painter is None or painter.target != target:
            painter = Painter(target)
        painter.show(scene, clock())
        os.write(sys.stdout.fileno(), SHOWN)
    if painter:
        with suppress(OSError):  # the screen may have gone
            painter.show(Scene(wakefulness=Wakefulness.ASLEEP), clock())


def _read(orders: "queue.SimpleQueue[Order]") -> None:
    try:
        with suppress(EOFError):
            while True:
                orders.put(pickle.load(sys.stdin.buffer))
    finally:
        orders.put(None)


if __name__ == "__main__":
    # It ends, and leaves the screen dark, when the box closes its input.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)  # judging comes first
    waiting: "queue.SimpleQueue[Order]" = queue.SimpleQueue()
    threading.Thread(target=_read, args=[waiting], daemon=True).start()
    try:
        paint(waiting, TELL_FRAMES in sys.argv)
    except OSError as error:
        print(f"the colour screen: {error}", file=sys.stderr)
        os._exit(1)  # a normal exit would wait for the reading thread's hold on the input
