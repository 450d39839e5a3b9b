"""From start to the first frame, and peak memory, with no window."""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median

from benchmarks.tools import ROOT, say, verdict

RUNS = 21
SETTINGS = ROOT / "firmware/tablebox/card/system/settings.toml"

# A bus that says when the display has been switched on, which follows its first frame.
BUS = """
import os, sys, time
def mark(name): os.write(1, f"{name} {time.monotonic()}\\n".encode())
def peak(): os.write(1, [l for l in open("/proc/self/status", "rb") if b"VmHWM" in l][0])
class Bus:
    def write_i2c_block_data(self, address, control, values):
        if control == 0 and values[-1] == 0xAF: mark("on")
    open = close = writebytes = lambda *_: None
"""
BASELINE = """
import gpiozero
from luma.core.interface.serial import i2c
from luma.oled.device import ssd1306
from PIL import Image
ssd1306(i2c(bus=Bus())).display(Image.new("1", (128, 64), 1))
mark("first"); peak(); os._exit(0)
"""
OURS = """
import signal, threading
from gpiozero.pins.mock import MockFactory, MockPWMPin
from tablebox import cli
from tablebox.devices import buses, hardware, pi
machine = lambda: hardware.Machine(MockFactory(pin_class=MockPWMPin), "mock", buses.Buses(Bus, Bus))
pi.open_pi = lambda settings, **_: hardware.open_hardware(machine(), settings)
threading.Timer(1.5, os.kill, (os.getpid(), signal.SIGTERM)).start()
class Log:
    write = lambda _, line: "ready" in line and mark("menu")
    flush = lambda _: None
sys.stderr = Log()
cli.main(["run", "--service", "--config", sys.argv[2], "--state-dir", sys.argv[1]])
peak()
"""


def run(script, folder):
    # An installed package is compiled, so the first run leaves its bytecode for the rest.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
    began = time.monotonic()
    lines = subprocess.check_output(
        [sys.executable, "-c", BUS + script, folder, SETTINGS], text=True, env=environment
    )
    marks = {line.split()[0]: float(line.split()[1]) for line in reversed(lines.splitlines())}
    first = marks.get("first", marks["on"])
    return (first - began) * 1000, (marks.get("menu", first) - began) * 1000, marks["VmHWM:"] / 1024


def measure():
    with tempfile.TemporaryDirectory() as folder:
        runs = [(*run(BASELINE, folder), *run(OURS, folder)) for _ in range(RUNS)]
    base, _, base_memory, first, menu, memory = map(median, zip(*runs, strict=True))
    say(f"ready for the menu: {menu:.0f} ms, {menu / base:.2f}×")
    return verdict(
        f"first frame: baseline {base:.0f} ms, ours {first:.0f} ms, {first / base:.2f}×",
        first <= 1.5 * base,
    ) & verdict(
        f"MiB: baseline {base_memory:.1f}, ours {memory:.1f}, {memory / base_memory:.2f}×",
        memory <= 2 * base_memory,
    )
