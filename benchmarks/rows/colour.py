"""The colour screen: a frame of animation, a new view, a still picture, and memory."""

import pickle
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from benchmarks.games import scenes_of
from benchmarks.tools import ROOT, file_as_framebuffer, percentile, verdict
from tablebox.circus.colour.board import fit_board
from tablebox.devices.painter import FramebufferWriter
from tablebox.home.games import MODES
from tablebox.render.colour import cache, images
from tablebox.render.colour.projector import Projector
from tablebox.units import MS

SIZE = 1280, 720
MOST_SCENES = 500  # of each mode
COLD_EVERY = 10


def timed(job, *arguments):
    start = time.perf_counter_ns()
    job(*arguments)
    return (time.perf_counter_ns() - start) / MS


def drawing(evening, target):
    """Each includes the copy into the framebuffer, and the baseline is a bare copy."""
    writer, projector = FramebufferWriter(target), Projector(SIZE)
    frames, views, copies, whole = [], [], [], projector.picture.copy()

    def draw(step, *arguments):
        writer.copy(projector.picture, step(*arguments))

    for (now, scene), (until, _) in pairwise(evening):
        views.append(timed(draw, projector.show, scene, now))
        copies.append(timed(whole.blit, projector.picture))
        while (now := projector.next_frame_at(now)) is not None and now < until:
            frames.append(timed(draw, projector.advance, now))
    cold = []
    for _, scene in evening[::COLD_EVERY]:
        for forget in (
            cache.images.clear,
            cache.backdrops.clear,
            fit_board.cache_clear,
            images.fit_text.cache_clear,
        ):
            forget()
        projector = Projector(SIZE)
        cold.append(timed(draw, projector.show, scene, 0))
    frame, copy, view, scratch = (percentile(each, 0.95) for each in (frames, copies, views, cold))
    return verdict(
        f"{len(frames)} frames, p95: {frame:.2f} ms, {frame / copy:.1f}× a copy's {copy:.2f} ms",
        frame <= 5 * copy,
    ) & verdict(
        f"{len(views)} views, p95: {view:.1f} ms; from vector art, {scratch:.0f} ms",
        view <= scratch / 5,
    )


def measure():
    evening, start = [], 0
    for mode in MODES:
        scenes = scenes_of(mode)[:MOST_SCENES]
        evening += [(start + at - scenes[0][0], scene) for at, scene in scenes]
        start = evening[-1][0] + 2000 * MS
    with tempfile.TemporaryDirectory() as folder:
        met = drawing(evening, file_as_framebuffer(Path(folder), SIZE))
    command = [sys.executable, "-m", "benchmarks.rows.colour_memory"]
    scenes = b"".join(pickle.dumps(scene) for _, scene in evening)
    return met & (subprocess.run(command, cwd=ROOT, input=scenes).returncode == 0)
