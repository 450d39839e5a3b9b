"""The slowest waits of a cold evening at 1920×1080 and 16 bits, in units of one `smoothscale`."""

import contextlib
import io
import json
import os
import pickle
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.tools import ROOT, say, verdict
from benchmarks.unit import Unit
from tablebox.circus.board import Board
from tablebox.circus.new_boards import as_toml
from tablebox.circus.paths import DarkLoop
from tablebox.devices.colour_screen import PAINTERS_ENVIRONMENT
from tablebox.devices.interpreter import tune_interpreter
from tablebox.seats import NEAR, SEATS
from tablebox.simulator.camera import Camera
from tablebox.simulator.demo import play_every_mode
from tablebox.simulator.rehearsal import Rehearsal
from tablebox.simulator.robots import Robots
from tablebox.units import MINUTE, MS, SECOND

RUNS = 3  # a slowest wait is one event, which the host can stretch
TURNS_TO_A_UNIT = 100
# About what a Zero 2 W needs to answer in 100 ms, and to move at 25 frames a second.
TARGETS = {
    "first": ("the first picture after power-on", 10),
    "later": ("the slowest later wait", 2.5),
    "live": ("the slowest live table", 1.5),
    "moving": ("a frame with the picture moving, p95", 1),
    "turn": ("the longest turn of the loop, on the largest board", 1),
}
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
        table.delays["disk"] = 2 * MS  # the quickest that the `saves` row has seen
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
        robots, step, turns, unit = Robots(table), table.box.step, [], Unit()

        def timed_step():
            began = time.thread_time_ns()
            due = step()
            turns.append(time.thread_time_ns() - began)
            if len(turns) % TURNS_TO_A_UNIT == 0:
                unit.take()
            return due

        robots.choose_language()
        tune_interpreter()
        table.box.step = timed_step
        robots.choose("Full circus")
        robots.join(SEATS[:3], bots={SEATS[3]: 2})
        for seat in SEATS[:3]:
            robots.give_help(seat)
        robots.choose("Board")
        robots.pick_pairs(NEAR)
        for minutes in (2, 4):
            end = table.now + minutes * MINUTE
            robots.play_full(SEATS[:3], lambda end=end: table.now > end or robots.sees("Play on?"))
            table.pause(SEATS[3])
            table.tap(NEAR)
        return max(turns) / unit.finish()


def part(name, scenes, **options):
    command = [sys.executable, "-m", f"benchmarks.rows.{name}"]
    return subprocess.run(command, cwd=ROOT, input=scenes, **options)


def one_run(scenes):
    environment = os.environ | PAINTERS_ENVIRONMENT
    painter = part("stalls_painter", scenes, stdout=subprocess.PIPE, check=True, env=environment)
    figures = json.loads(painter.stdout)
    with tempfile.TemporaryDirectory() as folder:
        return figures | {"turn": longest_turn(Path(folder))}


def measure():
    scenes = evening()
    runs = [one_run(pickle.dumps(scenes)) for _ in range(RUNS)]

    def middle(name):
        return median(run[name] for run in runs)

    say(f"{len(scenes)} scenes in {scenes[-1][0] // MINUTE} minutes")
    say(f"the unit is {middle('unit') / MS:.1f} ms")
    say(f"the slowest later views: {', '.join(run['slowest'] for run in runs)}")
    say(f"{middle('patchy')} had plain patches at first, for {middle('patches'):.0f} units at most")
    met = [
        verdict(
            f"{what}: {middle(name):.2f}, of {', '.join(f'{run[name]:.2f}' for run in runs)}",
            middle(name) <= most,
        )
        for name, (what, most) in TARGETS.items()
    ]
    one_by_one = b"".join(map(pickle.dumps, [*scenes, None]))
    return all([*met, part("stalls_memory", one_by_one).returncode == 0])
