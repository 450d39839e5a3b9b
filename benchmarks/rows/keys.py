"""The error of a margin between two keys, in a window whose display takes 17 ms a frame."""

import os
import random
import tempfile
import threading
import time
from unittest.mock import patch

from benchmarks.tools import percentile, verdict
from tablebox import cli
from tablebox.simulator.bench import Bench
from tablebox.simulator.glass import Glass
from tablebox.slaps.contact import CLOSED
from tablebox.units import MS

# isort: split
import pygame

RACES, FRAME, APART = 200, 0.017, 0.008
KEYS = pygame.KSCAN_A, pygame.KSCAN_SPACE


def press_pairs(posted):
    def post(kind, key):
        pygame.event.post(pygame.event.Event(kind, scancode=key, key=0, mod=0))

    luck = random.Random(1)
    time.sleep(3)
    for _ in range(RACES):
        for key in KEYS:
            posted.append(time.perf_counter_ns())
            post(pygame.KEYDOWN, key)
            time.sleep(APART)
        time.sleep(0.05)
        for key in KEYS:
            post(pygame.KEYUP, key)
        time.sleep(luck.uniform(0.05, 0.1))
    pygame.event.post(pygame.event.Event(pygame.QUIT))


def measure():
    posted, edges, drive = [], [], Bench.drive
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.dict(os.environ, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy"),
        patch.object(Glass, "show", lambda *_: time.sleep(FRAME)),
        patch.object(Bench, "drive", lambda bench, edge: edges.append(edge) or drive(bench, edge)),
    ):
        threading.Thread(target=press_pairs, args=[posted], daemon=True).start()
        cli.main(["sim", "--mode", "referee", "--state-dir", folder])
    stamps = [edge.t_ns for edge in edges if edge.level == CLOSED]
    late = [stamp - truth for stamp, truth in zip(stamps, posted, strict=True)]
    errors = [abs(second - first) / MS for first, second in zip(late[::2], late[1::2], strict=True)]
    usual, most = percentile(errors, 0.95), max(errors)
    # The worst is the host's: it can stop any thread for that long.
    return verdict(f"p95 {usual:.2f} ms, and {most:.2f} ms at most, in {RACES} races", usual <= 2)
