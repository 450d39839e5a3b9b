"""The unit of the `stalls` row, which is bound by the processor, as drawing is.

It is taken in a process of its own, since the painter's allocator setting would treble it.
"""

import os
import subprocess
import sys
import time
from statistics import median

from benchmarks.tools import FULL_HD, ROOT
from tablebox.devices.colour_screen import PAINTERS_ENVIRONMENT


class Unit:
    """The time of one `smoothscale` from 1280×720 to 1920×1080. Take it in turns with the work."""

    def __init__(self):
        self._times = []
        self._process = subprocess.Popen(
            [sys.executable, "-u", "-m", "benchmarks.unit"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            cwd=ROOT,
            env={key: os.environ[key] for key in os.environ.keys() - PAINTERS_ENVIRONMENT.keys()},
        )

    def take(self):
        self._process.stdin.write(b"\n")
        self._times.append(int(self._process.stdout.readline()))

    def finish(self):
        """Ends the process, and returns the unit in nanoseconds."""
        self._process.communicate()
        return median(self._times)


if __name__ == "__main__":
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    import pygame

    small, large = (pygame.Surface(size, depth=32) for size in ((1280, 720), FULL_HD))
    for _ in sys.stdin:
        began = time.thread_time_ns()
        pygame.transform.smoothscale(small, FULL_HD, large)
        print(time.thread_time_ns() - began)
