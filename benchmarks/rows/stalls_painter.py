"""Part of the `stalls` row, in a process in which nothing has been drawn yet.

It plays the evening on its input through the painter. The clock is virtual while the painter rests,
and runs with the processor's time while it works, so a step of drawing ahead can delay a view.
"""

import pickle
import sys
import tempfile
import time
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

from benchmarks.tools import FULL_HD, file_as_framebuffer, percentile, say, verdict
from tablebox.devices.painter import Painter
from tablebox.gobbit.views.dealer import LiveTable
from tablebox.units import MINUTE, MS, SECOND

POWER_ON = 2 * SECOND  # in which there has been no time to draw ahead


def copy_time(picture):
    times, other = [], picture.copy()
    for _ in range(101):
        began = time.thread_time_ns()
        other.blit(picture)
        times.append(time.thread_time_ns() - began)
    return percentile(times, 0.5)


class Evening:
    def __init__(self, painter):
        self.painter, self.now = painter, 0
        self.waits, self.moving_frames, self.unfinished = defaultdict(list), [], []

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
        self.waits[kind].append(self.now - sent_at)
        finished_at = self.now if projector.is_complete else None
        was_whole = projector.is_complete
        while (due := painter.due_at(self.now)) is not None and max(due, self.now) < until:
            self.now, window = max(due, self.now), projector.window
            spent = self.spend(lambda: painter.go_on(self.now))
            if projector.window != window:
                self.moving_frames.append(spent)
            finished_at = finished_at or (self.now if projector.is_complete else None)
        if not was_whole:
            self.unfinished.append(((finished_at or self.now) - sent_at, kind, sent_at))


def measure(scenes, folder):
    painter = Painter(file_as_framebuffer(folder, FULL_HD))
    copy, evening = copy_time(painter.projector.picture), Evening(painter)
    for (sent_at, order), (until, _) in pairwise(scenes):
        evening.play(sent_at, order, until)

    def against(what, spent, copies):
        return verdict(
            f"{what}: {spent / MS:.1f} ms, {spent / copy:.1f} copies", spent <= copies * copy
        )

    waits = {kind: max(each) for kind, each in evening.waits.items()}
    first, slowest = waits.pop("power-on"), max(waits, key=waits.get)
    late = [wait for wait, kind, _ in evening.unfinished if kind != "power-on"]
    say(f"a copy: {copy / MS:.2f} ms; {len(scenes)} scenes in {scenes[-1][0] // MINUTE} minutes")
    say(f"{len(late)} had plain patches at first, for {max(late, default=0) / MS:.0f} ms at most")
    met = against("the slowest wait at power-on", first, 30)
    met &= against(f"the slowest later wait, for a {slowest}", waits[slowest], 30)
    met &= against("the slowest live table", waits[LiveTable.__name__], 10)
    met &= against(
        "a frame with the picture moving, p95", percentile(evening.moving_frames, 0.95), 5
    )
    return met


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(not measure(pickle.load(sys.stdin.buffer), Path(temporary)))
