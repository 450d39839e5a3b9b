"""Part of the `stalls` row, in a process that has not loaded the renderer.

It runs a box with a speaker and the real painter, which is given the scenes pickled on its input.
They are read one at a time, since a real box holds no script of its evening.
"""

import os
import pickle
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from itertools import pairwise
from pathlib import Path

from benchmarks.live import referee
from benchmarks.tools import FULL_HD, file_as_framebuffer, verdict
from tablebox.devices.colour_screen import ColourScreenDisplay
from tablebox.devices.speaker import SYSTEM_DEFAULT, MixerSpeaker
from tablebox.units import SECOND

STILL_SECONDS = 5
MOST_MIB = 180
HURRY = 40  # times faster than life. The painter then has no rest, and its cache is soon full


def status(pid, key):
    lines = (
        line for task in Path(f"/proc/{pid}/task").iterdir() for line in (task / "status").open()
    )
    return [int(line.split()[1]) for line in lines if line.startswith(key)]


def whole_box(folder):
    target = file_as_framebuffer(folder, FULL_HD)
    screen = ColourScreenDisplay(lambda: target, lambda: None)
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    speaker = MixerSpeaker(lambda: SYSTEM_DEFAULT, lambda: None)
    speaker.look()
    with closing(screen), closing(speaker), referee(speaker):
        scenes = iter(partial(pickle.load, sys.stdin.buffer), None)
        for (sent_at, order), (until, _) in pairwise(scenes):
            screen.show(pickle.loads(order))
            time.sleep((until - sent_at) / SECOND / HURRY)
        time.sleep(4)
        painter = screen._painter._process.pid
        woken = sum(status(painter, "voluntary_ctxt"))
        time.sleep(STILL_SECONDS)
        woken = sum(status(painter, "voluntary_ctxt")) - woken
        ours, its = (status(pid, "VmHWM")[0] / 1024 for pid in (os.getpid(), painter))
    return verdict(
        f"a still picture woke the painter {woken} times in {STILL_SECONDS} s", not woken
    ) & verdict(
        f"peak MiB at 1920×1080: the box {ours:.0f} and the painter {its:.0f}",
        ours + its < MOST_MIB,
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(not whole_box(Path(folder)))
