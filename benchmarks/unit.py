"""The unit of the `stalls` row, which is bound by the processor, as drawing is."""

import time
from statistics import median

from benchmarks.tools import FULL_HD
from tablebox.render import colour  # noqa: F401  (it silences pygame's greeting)

# isort: split
import pygame


class Unit:
    """The time of one `smoothscale` from 1280×720 to 1920×1080. Take it in turns with the work."""

    def __init__(self):
        self._small, self._large = (pygame.Surface(s, depth=32) for s in ((1280, 720), FULL_HD))
        self._times = []

    def take(self):
        began = time.thread_time_ns()
        pygame.transform.smoothscale(self._small, FULL_HD, self._large)
        self._times.append(time.thread_time_ns() - began)

    @property
    def ns(self):
        return median(self._times)
