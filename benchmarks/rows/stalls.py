"""The slowest waits of a cold evening at 1920×1080, in copies of one whole frame."""

import contextlib
import io
import pickle
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from pygame import Surface

from benchmarks.rows.stalls_painter import copy_time
from benchmarks.tools import FULL_HD, ROOT, verdict
from tablebox.circus.board import Board
from tablebox.circus.new_boards import as_toml
from tablebox.circus.paths import DarkLoop
from tablebox.seats import FAR, NEAR, SEATS
from tablebox.simulator.camera import Camera
from tablebox.simulator.demo import play_every_mode
from tablebox.simulator.rehearsal import Rehearsal
from tablebox.simulator.robots import Robots
from tablebox.units import MINUTE, MS, SECOND

# As many cells and dots as a board may have.
LARGEST = Board(
    name="Largest",
    light=12,
    dark=tuple(
        DarkLoop(name, 247, 2 + 2 * n, 4 + 2 * n, tuple(range(1, 248)))
        for n, name in enumerate("ABCD")
    ),
)


def evening():
    """The demo's four games from power-on, as pairs of a time and a pickled scene."""
    with Rehearsal(seed=1, colour_screen=(480, 480), speaker=True) as table:
        began, scenes = table.now, [(0, pickle.dumps(table.monitor.scene))]
        table.monitor.show = lambda scene: scenes.append((table.now - began, pickle.dumps(scene)))
        table.wait(2 * SECOND)
        tap = table.tap
        # People take a moment to read a menu, and the robots take none.
        table.tap = lambda *seats: [
            (table.wait(700 * MS if table.screen.menu else 0), tap(s)) for s in seats
        ]
        with contextlib.redirect_stdout(io.StringIO()):
            play_every_mode(table, Camera(table, loaded=False), seed=1)
        return scenes


def longest_turn(folder):
    """The displays and the thinking have lanes of their own, as on the box."""
    (folder / "largest.toml").write_text(as_toml(LARGEST), encoding="utf-8")
    with Rehearsal(seed=1, boards_folder=folder) as table:
        table.delays |= dict.fromkeys(("OLED", "die", "disk", "thinking"), MS)
        robots, step, turns = Robots(table), table.box.step, []

        def timed_step():
            began = time.thread_time_ns()
            due = step()
            turns.append(time.thread_time_ns() - began)
            return due

        robots.choose_language()
        table.box.step = timed_step
        robots.choose_setting("Help")
        table.tap(*SEATS)
        table.hold(NEAR)
        table.tap(FAR)
        robots.choose("Full circus")
        robots.join(SEATS[:3], bots={SEATS[3]: 2})
        robots.choose("Board")
        robots.pick_pairs(NEAR)
        for minutes in (2, 4):
            end = table.now + minutes * MINUTE
            robots.play_full(SEATS[:3], lambda end=end: table.now > end or robots.sees("Play on?"))
            table.pause(SEATS[3])
            table.tap(NEAR)
        return max(turns)


def measure():
    scenes, met = pickle.dumps(evening()), True
    for part in ("stalls_painter", "stalls_memory"):
        command = [sys.executable, "-m", f"benchmarks.rows.{part}"]
        met &= subprocess.run(command, cwd=ROOT, input=scenes).returncode == 0
    with tempfile.TemporaryDirectory() as folder:
        turn, copy = longest_turn(Path(folder)), copy_time(Surface(FULL_HD, depth=32))
    line = f"the longest turn of the loop, on the largest board: {turn / MS:.1f} ms"
    return met & verdict(f"{line}, {turn / copy:.1f} copies", turn <= 10 * copy)
