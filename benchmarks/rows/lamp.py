"""From the first edge to the winner's lamp, on mock pins in real time.

The baseline, the quiet box and the loaded box take turns, so that a noisy host hits all three.
"""

import os
import tempfile
import time
from collections import defaultdict, deque
from contextlib import closing, contextmanager
from itertools import count, cycle
from pathlib import Path

from gpiozero import LED, Button

from benchmarks.games import frames_of, scenes_of
from benchmarks.live import lamp_delays, meanwhile, referee
from benchmarks.tools import SlowBus, file_as_framebuffer, percentile, say, verdict
from tablebox.devices.buses import Buses
from tablebox.devices.colour_screen import ColourScreenDisplay
from tablebox.devices.oled import Oled
from tablebox.devices.speaker import SYSTEM_DEFAULT, MixerSpeaker
from tablebox.render.oled.frame import render
from tablebox.settings import Pins, Settings
from tablebox.simulator.bench import Bench
from tablebox.storage import Store
from tablebox.units import MS

TURNS, RACES = 20, 10


class TimedSpeaker(MixerSpeaker):
    """Notes the milliseconds from each request to SDL's mixer."""

    def __init__(self):
        os.environ["SDL_AUDIODRIVER"] = "dummy"  # it mixes in real time, and plays to nowhere
        self.card, self.asked_at, self.delays = None, deque(), []
        super().__init__(lambda: self.card, lambda: None)

    def plug(self, card):
        self.card = card
        self.look()

    def play(self, *what):
        self.asked_at.append(time.perf_counter())
        super().play(*what)

    def _play(self, *what):
        super()._play(*what)
        self.delays.append(1000 * (time.perf_counter() - self.asked_at.popleft()))


@contextmanager
def bare_callbacks():
    bench, kept = Bench(Settings()), []
    for button_pin, lamp_pin in zip(Pins().buttons, Pins().lamps, strict=True):
        button = Button(button_pin, pin_factory=bench.machine.factory)
        lamp = LED(lamp_pin, pin_factory=bench.machine.factory)
        button.when_pressed, button.when_released = lamp.on, lamp.off
        kept += [button, lamp]
    yield bench
    for device in kept:
        device.close()


@contextmanager
def loads():
    """Jobs that keep the bus, the disk and the painter busy. Full mode's figures never rest."""
    frames = cycle([sent.scene for sent in frames_of("full")])
    walks = cycle([scene for _, scene in scenes_of("full") if getattr(scene.view, "came_from", 0)])
    oled = Oled(Settings(), Bench(Settings()).machine.factory, Buses(smbus=SlowBus))
    with tempfile.TemporaryDirectory() as folder:
        store, saves = Store(Path(folder)), count()
        store.load()
        target = file_as_framebuffer(Path(folder), (1280, 720))
        with closing(ColourScreenDisplay(lambda: target, lambda: None)) as screen:
            screen.show(next(walks))
            yield (
                lambda: oled.show(render(next(frames))),
                lambda: store.write({"save": b"%4000d" % next(saves)}),
                lambda: (screen.show(next(walks)), time.sleep(0.25)),
            )


def measure():
    delays = defaultdict(list)
    with (
        loads() as jobs,
        bare_callbacks() as bare,
        closing(TimedSpeaker()) as speaker,
        referee(speaker) as (bench, _),
    ):
        for _ in range(TURNS):
            speaker.plug(None)
            delays["bare callback"] += lamp_delays(bare, RACES, apart=100 * MS)
            delays["quiet"] += lamp_delays(bench, RACES)
            speaker.plug(SYSTEM_DEFAULT)
            with meanwhile(*jobs):
                delays["loaded"] += lamp_delays(bench, RACES)
    for name, times in delays.items():
        say(f"{name}: median {percentile(times, 0.5):.2f} ms, p95 {percentile(times, 0.95):.2f} ms")
    over = percentile(delays["loaded"], 0.95) - percentile(delays["bare callback"], 0.95)
    sound = percentile(speaker.delays, 0.95)
    return verdict(f"loaded, p95: {over:.1f} ms over the bare callback", over <= 5) & verdict(
        f"{len(speaker.delays)} sounds reached the mixer, p95: {sound:.1f} ms", sound <= 20
    )
