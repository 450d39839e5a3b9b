"""A colour screen as the engine sees it. `painter.py` draws it, in a process of its own."""

import logging
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import IO

from tablebox.devices.framebuffer import Framebuffer
from tablebox.views.base import Scene
from tablebox.words.text import Words

log = logging.getLogger(__name__)

SHOWN, MOVED = b"s", b"m"  # the painter's answers: a scene's first frame, and a later one
TELL_FRAMES = "--tell-frames"
PATIENCE = 30  # seconds. A small Pi takes a while over its first picture
MOST_FAILURES = 3  # in a row. Then it is left alone until it is plugged in again
# Without it, glibc would keep the memory of large pictures after they are freed.
PAINTERS_ENVIRONMENT = {"MALLOC_MMAP_THRESHOLD_": str(128 * 1024)}


class ColourScreenDisplay:
    """Sends each scene to the painter, and waits until it is on the screen."""

    name, alarm_blinks = "colour screen", 0

    def __init__(
        self,
        find: Callable[[], Framebuffer | None],
        wake: Callable[[], None],
        on_frame: Callable[[], None] | None = None,
    ) -> None:
        """Sets up the display, but does not look for a screen yet.

        `wake` wakes the event loop. `on_frame` is called after each frame, so that a window can
        show it.
        """
        self._find, self._wake, self._on_frame = find, wake, on_frame
        self.keys: Mapping[int, Words] = {}  # that a window has for the seats
        self._target: Framebuffer | None = None
        self._changes = self._failures = 0
        self._looking = threading.Lock()
        self._painter: _PainterProcess | None = None

    @property
    def is_plugged_in(self) -> bool:
        return self._target is not None and self._failures < MOST_FAILURES

    def look(self) -> None:
        """Checks whether a screen was plugged in, unplugged or resized.

        Call it, from any thread, whenever that may have happened.
        """
        with self._looking:
            if (target := self._find()) == self._target:
                return
            if (target is None) != (self._target is None):
                log.info("the colour screen is %s", "on" if target else "gone")
            self._target, self._changes, self._failures = target, self._changes + 1, 0
        self._wake()

    def part_of(self, scene: Scene) -> Scene:
        return replace(scene, refreshes=scene.refreshes + self._changes, keys=self.keys)

    def show(self, scene: Scene) -> None:
        self.look()  # a card must not count as seen on a screen that has been pulled out
        if (target := self._target) is None:
            raise OSError("it has been pulled out")
        try:
            self._painter = self._painter or _PainterProcess(self._on_frame)
            self._painter.show(target, scene)
        except OSError:
            self._failures += 1
            self.close()
            raise
        self._failures = 0

    def close(self) -> None:
        painter, self._painter = self._painter, None
        if painter:
            painter.close()


class _PainterProcess:
    """The child process that paints, and the pipes to it."""

    def __init__(self, on_frame: Callable[[], None] | None) -> None:
        command = [sys.executable, "-P", "-m", "tablebox.devices.painter"]
        self._process = subprocess.Popen(
            [*command, TELL_FRAMES] if on_frame else command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | PAINTERS_ENVIRONMENT,
        )
        assert self._process.stdin and self._process.stdout
        self._orders = self._process.stdin
        self._answers: queue.SimpleQueue[bool] = queue.SimpleQueue()
        threading.Thread(
            target=self._listen, args=(self._process.stdout, on_frame), daemon=True
        ).start()

    def show(self, target: Framebuffer, scene: Scene) -> None:
        self._orders.write(pickle.dumps((target, scene)))
        self._orders.flush()
        with suppress(queue.Empty):
            if self._answers.get(timeout=PATIENCE):
                return
        raise OSError("the process that draws it has stopped")

    def close(self) -> None:
        # Closing the pipe can block too, behind a write to a painter that has stopped.
        (too_slow := threading.Timer(2, self._process.kill)).start()
        with suppress(OSError):
            self._orders.close()
        self._process.wait()
        too_slow.cancel()

    def _listen(self, answers: IO[bytes], on_frame: Callable[[], None] | None) -> None:
        with answers:
            while answer := answers.read(1):
                if on_frame:
                    on_frame()
                if answer == SHOWN:
                    self._answers.put(True)
        self._answers.put(False)
