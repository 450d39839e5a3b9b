"""The process that draws the colour screen. `colour_screen.py` starts it and talks to it.

It is a process and not a thread, so that drawing never holds the interpreter while an edge waits.
It reads pickled pairs of a framebuffer and a scene, and answers each with one byte.
"""

import logging
import os
import pickle
import queue
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from tablebox.devices.colour_screen import MOVED, SHOWN, TELL_FRAMES
from tablebox.devices.framebuffer import Framebuffer
from tablebox.devices.framebuffer_writer import FramebufferWriter
from tablebox.devices.interpreter import tune_interpreter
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


class Painter:
    """Draws scenes, and their motions, into one framebuffer."""

    def __init__(self, target: Framebuffer) -> None:
        size = target.size[::-1] if target.turn % 180 else target.size
        self._writer, self.projector = FramebufferWriter(target), Projector(size)
        self._refreshes, self._drawn_at = -1, 0
        self._whole_at: int | None = None

    @property
    def target(self) -> Framebuffer:
        return self._writer.target

    def show(self, scene: Scene, now: int) -> None:
        picture, self._drawn_at = self.projector.picture, now
        changed = _surviving(partial(self.projector.show, scene, now), type(scene.view).__name__)
        if scene.refreshes != self._refreshes:
            self._writer, changed = FramebufferWriter(self.target), [picture.get_rect()]
            self._refreshes, self._whole_at = scene.refreshes, now + REDRAW_AFTER
        self._writer.copy(picture, changed)

    def go_on(self, now: int) -> bool:
        """Draws a frame if one is due, or else does one step of other drawing work.

        Returns True if the picture changed.
        """
        projector, due = self.projector, self._next_frame_at()
        if due is None or now < due:
            changed = _surviving(projector.work, "view ahead")
        else:
            changed, self._drawn_at = projector.advance(now), now
        if self._whole_at is not None and now >= self._whole_at:
            changed, self._whole_at = [projector.picture.get_rect()], None
        self._writer.copy(projector.picture, changed)
        return bool(changed)

    def due_at(self, now: int) -> int | None:
        """Returns the time at which to call `go_on` next.

        Returns None once the picture is still and nothing is left to draw in advance.
        """
        return now if self.projector.has_work else self._next_frame_at()

    def _next_frame_at(self) -> int | None:
        return earliest(self.projector.next_frame_at(self._drawn_at), self._whole_at)


def _surviving(draw: Callable[[], list[pygame.Rect]], what: str) -> list[pygame.Rect]:
    """Calls `draw` and logs any exception, so that a bug loses a frame but not the game."""
    try:
        return draw()
    except Exception:
        log.exception("the colour screen could not draw a %s", what)
        return []


def paint(orders: "queue.SimpleQueue[Order]", tell_frames: bool) -> None:
    clock, painter = time.perf_counter_ns, None
    while True:
        due = painter.due_at(clock()) if painter else None
        try:
            order = orders.get(timeout=None if due is None else max(0, due - clock()) / SECOND)
        except queue.Empty:
            assert painter
            if painter.go_on(clock()) and tell_frames:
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
    tune_interpreter()
    waiting: "queue.SimpleQueue[Order]" = queue.SimpleQueue()
    threading.Thread(target=_read, args=[waiting], daemon=True).start()
    try:
        paint(waiting, TELL_FRAMES in sys.argv)
    except OSError as error:
        print(f"the colour screen: {error}", file=sys.stderr)
        os._exit(1)  # a normal exit would wait for the reading thread's hold on the input
