"""Wrong winners through a real kernel, with bounce, both displays drawing and a CPU hog.

The box's own loop reads the buttons, but races come 12 a second rather than one in 500 ms, so a
program that only notes presses stands in for Referee mode.
"""

import bisect
import json
import os
import random
import subprocess
import sys
import threading
import time
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from benchmarks.tools import SlowBus, in_the_rig, percentile, say, verdict
from tablebox.chance import Chance
from tablebox.devices.buses import Buses
from tablebox.devices.hardware import Machine
from tablebox.gobbit.round import Round
from tablebox.gobbit.views.dealer import LiveTable
from tablebox.render.die import draw_face
from tablebox.render.oled.frame import render
from tablebox.seats import SEATS
from tablebox.settings import Pins, Settings
from tablebox.slaps.contact import Edge, Press
from tablebox.slaps.presses import Glimpse
from tablebox.units import MS, US
from tablebox.views.base import DieFace, Scene

RACES = 2000
GAPS = (0, MS, 3 * MS)
REST = 0.045
BUSES = Buses(SlowBus, SlowBus)


class Played(NamedTuple):
    gap: int  # as planned
    winner: int
    margin: int  # as written
    edges: list[Edge]


def measure():
    return in_the_rig(__name__, RACES, minutes=90)


def pictures():
    round_, shown = Round.deal(SEATS, Chance(1)), []
    for flip in range(40):
        round_.step()
        shown.append((LiveTable(round_.table(), frozenset(), {}), DieFace(str(flip % 6 + 1))))
    return cycle(shown)


def read_as_the_box(backend, heard):
    from tablebox.app import assemble
    from tablebox.devices.interpreter import tune_interpreter
    from tablebox.devices.pi import open_pi
    from tablebox.storage import Store

    async def take_notes(box):
        stage = box.stage
        for screen, die in pictures():
            stage.show(screen, die=die)
            while event := await stage.event(condition=lambda: stage.shown_at is not None):
                if isinstance(event, Press | Glimpse):
                    heard["verdict" if isinstance(event, Press) else "lamp"].append(
                        (event.t_ns, event.seat)
                    )

    settings = Settings(pins=Pins(backend))
    with open_pi(settings, BUSES) as hardware:
        box = assemble(hardware, settings, store=Store(Path("/run/winners")), program=take_notes)
        tune_interpreter()
        print("ready", flush=True)
        box.run()


def read_the_usual_way(heard):
    from gpiozero import Button
    from gpiozero.pins.lgpio import LGPIOFactory

    from tablebox.devices.die import Die
    from tablebox.devices.oled import Oled

    machine = Machine(LGPIOFactory(chip=0), "lgpio")
    buttons = [Button(pin, bounce_time=0.01, pin_factory=machine.factory) for pin in Pins().buttons]
    for seat, button in zip(SEATS, buttons, strict=True):
        button.when_pressed = lambda _, seat=seat: heard["verdict"].append(
            (time.monotonic_ns(), seat)
        )
    oled, die = Oled(Settings(), machine.factory, BUSES), Die(Settings().die, BUSES)
    print("ready", flush=True)
    for screen, face in pictures():
        oled.show(render(Scene(screen, "en")))
        die.show(draw_face(face))


def read(reader):
    """Listens until its input closes, then tells all that it heard."""
    heard = {"verdict": [], "lamp": []}

    def tell():
        sys.stdin.read()
        print(json.dumps(heard), flush=True)
        os._exit(0)

    threading.Thread(target=tell).start()
    read_the_usual_way(heard) if reader == "usual" else read_as_the_box(reader, heard)


def contest(reader, races):
    from tests.kernel.injector import PAIRS, Injector, race

    injector, luck = Injector(), random.Random(1)
    command = [sys.executable, "-m", "benchmarks.rows.winners", reader]
    listener = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    assert listener.stdout.readline() == b"ready\n"
    hog = subprocess.Popen(["sh", "-c", "while :; do :; done"])
    played = []
    for gap in GAPS:
        for number in range(races):
            time.sleep(REST)
            pair = PAIRS[number % len(PAIRS)]
            written = injector.play(race(luck, *pair, gap))
            first, second = (next(e.t_ns for e in written if e.seat == seat) for seat in pair)
            played.append(Played(gap, pair[0], second - first, written))
    time.sleep(1)
    hog.kill()
    return played, json.loads(listener.communicate()[0])


def misjudged(played, heard):
    """The races in which another seat was heard first, and those with none heard."""
    starts, winners = [race.edges[0].t_ns for race in played], {}
    for t_ns, seat in heard:
        winners.setdefault(bisect.bisect_right(starts, t_ns) - 1, seat)
    wrong = [race for n, race in enumerate(played) if winners.get(n, race.winner) != race.winner]
    return wrong, [race for n, race in enumerate(played) if n not in winners]


def by_gap(races):
    return [sum(race.gap == gap for race in races) for gap in GAPS]


def explain(race, heard):
    start = race.edges[0].t_ns
    near = [press for press in heard if abs(press[0] - start) < 200 * MS]
    for what, events in (("written", race.edges), ("heard", near)):
        say(f"  {what}, in µs: {[((t_ns - start) // US, *rest) for t_ns, *rest in events]}")


def compare(races):
    met = True
    for reader in ("gpiod", "lgpio", "usual"):
        played, heard = contest(reader, races)
        real = [percentile([r.margin for r in played if r.gap == gap], 0.5) / MS for gap in GAPS]
        say(f"{reader}: {races} races at each gap: {', '.join(f'{g:.2f}' for g in real)} ms")
        wrong, unheard = misjudged(played, heard["verdict"])
        wrong += unheard
        presses = f"{len(heard['verdict'])} presses of {2 * len(played)}"
        line = f"  wrong winners {by_gap(wrong)}; {presses}"
        if reader == "usual":
            say(line)
        else:
            wrong_lamps, skipped = map(by_gap, misjudged(played, heard["lamp"]))
            lamps = f"first lamps wrong {wrong_lamps}, skipped {skipped}"
            met &= verdict(f"{line}; {lamps}", not wrong)
            for race in wrong[:10]:
                explain(race, heard["verdict"])
    return met


if __name__ == "__main__":
    if sys.argv[1].isdigit():
        sys.exit(not compare(int(sys.argv[1])))
    read(sys.argv[1])
