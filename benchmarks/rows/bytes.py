"""Bytes on the bus for a card flip, and for each frame of a whole game."""

from itertools import pairwise
from statistics import mean

from luma.oled.device import ssd1306

from benchmarks.games import frames_of
from benchmarks.tools import say, verdict
from tablebox.gobbit.views.dealer import LiveTable
from tablebox.home.games import MODES
from tablebox.render.oled.frame import render
from tablebox.settings import Settings
from tablebox.simulator.bench import Bench


def is_flip(before, after):
    if not (isinstance(before, LiveTable) and isinstance(after, LiveTable)):
        return False
    return sum(after.table.pile_sizes.values()) == sum(before.table.pile_sizes.values()) + 1


def measure():
    games = {mode: frames_of(mode) for mode in MODES}
    bench = Bench(Settings())
    luma = ssd1306(bench.machine.buses.i2c(0x3C))
    bench.oled_wire.bytes_sent = 0
    luma.display(render(games["dealer"][0].scene))
    full = bench.oled_wire.bytes_sent
    say(f"luma's frame: {full}")

    pairs = pairwise(games["dealer"])
    flips = [new.size for old, new in pairs if is_flip(old.scene.view, new.scene.view)]
    line = f"a flip, of {len(flips)}: mean {mean(flips):.0f}, most {max(flips)}"
    met = verdict(line, max(flips) <= full / 4)
    for mode, sent in games.items():
        average = mean(each.size for each in sent)
        say(f"{mode}, {len(sent)} frames: mean {average:.0f}")
    return met
