"""The installed box finds, loses and finds again a screen of the real kernel's (its vkms)."""

import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

from tablebox.devices.framebuffer import find_framebuffer
from tablebox.slaps.contact import CLOSED, OPEN, Edge
from tablebox.units import MS
from tests.kernel.injector import Injector

UNIT = Path(__file__).parents[2] / "firmware/tablebox/card/system/tablebox.service"
PATIENCE = 240  # seconds: the emulated processor is slow
CREAM, BLACK = (255, 246, 222), (0, 0, 0)  # the game's picture has the one and not the other


def glass(target):
    with target.path.open("rb") as file:
        pixels = file.read(target.stride * target.size[1])
    return Image.frombytes("RGB", target.size, pixels, "raw", "BGR;16", target.stride)


def colours(target):
    return {colour for _, colour in glass(target).getcolors(1 << 20)}


def wait_for(condition):
    end = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < end, "the screen did not get there"
        time.sleep(2)


def hide_the_console():
    """With the service's own command. The rig has chvt only in busybox."""
    (line,) = re.findall(r"/bin/sh -c '(.*chvt.*)'", UNIT.read_text())
    command = line.replace("\\\\", "\\").replace("chvt", "busybox chvt")
    subprocess.run(["/bin/sh", "-c", command], check=True)


def check(folder):
    hide_the_console()
    (connector,) = Path("/sys/class/drm").glob("card*-Virtual-1/status")
    target, injector = find_framebuffer(), Injector()
    assert target.depth == 16
    connector.write_text("off")
    command = [Path(sys.executable).with_name("tablebox"), "run", "--mode", "companion"]
    box = subprocess.Popen([*command, "--state-dir", folder], stderr=subprocess.PIPE, text=True)

    def logs(words):
        assert any(words in line for line in box.stderr), words

    def plug(state, words):
        connector.write_text(state)
        box.send_signal(signal.SIGWINCH)  # as the installer's udev rule does
        logs(words)

    logs("tablebox is ready")
    time.sleep(5)
    assert glass(target).getbbox() is None
    plug("on", "the colour screen is on")
    wait_for(lambda: CREAM in colours(target))
    before = glass(target)
    plug("off", "the colour screen is gone")
    injector.play([Edge(0, 1, CLOSED), Edge(60 * MS, 1, OPEN)])
    logs("Seat 1 rolls")
    plug("on", "the colour screen is on")
    wait_for(lambda: glass(target) != before and BLACK not in colours(target))
    box.send_signal(signal.SIGTERM)
    assert "Traceback" not in box.stderr.read()
    assert (box.wait(), glass(target).getbbox()) == (0, None)
    print(f"screen: {target.size} at {target.depth} bits; plugged in, pulled and plugged in again")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        check(folder)
