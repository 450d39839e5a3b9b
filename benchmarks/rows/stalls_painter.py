"""Part of the `stalls` row, in a process in which nothing has been drawn yet.

It plays the evening on its input through the painter, and prints its figures as JSON. The clock is
virtual while the painter rests, and runs with the processor's time while it works, so a step of
drawing ahead can delay a view.
"""

import json
import pickle
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from benchmarks.tools import FULL_HD, file_as_framebuffer, percentile
from benchmarks.unit import Unit
from tablebox.devices.interpreter import tune_interpreter
from tablebox.devices.painter import Painter
from tablebox.gobbit.views.dealer import LiveTable
from tablebox.units import SECOND

POWER_ON = 2 * SECOND  # in which there has been no time to draw ahead
SCENES_TO_A_UNIT = 20


class Evening:
    def __init__(self, painter):
        self.painter, self.now = painter, 0
        self.waits, self.moving_frames, self.patchy = [], [], []

    def spend(self, job):
        began = time.thread_time_ns()
        job()
        self.now += (spent := time.thread_time_ns() - began)
        return spent

    def play(self, sent_at, order, until):
        painter, projector = self.painter, self.painter.projector
        self.now = max(self.now, sent_at)
        self.spend(lambda: painter.show(pickle.loads(order), self.now))
        kind = "power-on" if sent_at < POWER_ON else type(pickle.loads(order).view).__name__
        self.waits.append((self.now - sent_at, kind))
        finished_at = self.now if projector.is_complete else None
        was_whole = projector.is_complete
        while (due := painter.due_at(self.now)) is not None and max(due, self.now) < until:
            self.now, window = max(due, self.now), projector.window
            spent = self.spend(lambda: painter.go_on(self.now))
            if projector.window != window:
                self.moving_frames.append(spent)
            finished_at = finished_at or (self.now if projector.is_complete else None)
        if not was_whole and kind != "power-on":
            self.patchy.append((finished_at or self.now) - sent_at)


def measure(scenes, folder):
    tune_interpreter()
    evening, unit = Evening(Painter(file_as_framebuffer(folder, FULL_HD))), Unit()
    for number, ((sent_at, order), (until, _)) in enumerate(pairwise(scenes)):
        evening.play(sent_at, order, until)
        if number % SCENES_TO_A_UNIT == 0:
            unit.take()
    ns = unit.finish()
    later, slowest = max(each for each in evening.waits if each[1] != "power-on")
    times = {
        "first": max(wait for wait, kind in evening.waits if kind == "power-on"),
        "later": later,
        "live": max(wait for wait, kind in evening.waits if kind == LiveTable.__name__),
        "moving": percentile(evening.moving_frames, 0.95),
        "patches": max(evening.patchy, default=0),
    }
    figures = {name: spent / ns for name, spent in times.items()}
    return figures | {"unit": ns, "slowest": slowest, "patchy": len(evening.patchy)}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        print(json.dumps(measure(pickle.load(sys.stdin.buffer), Path(temporary))))
