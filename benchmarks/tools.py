"""What the rows share."""

import math
import os
import subprocess
import sys
import time
from pathlib import Path

from tablebox.devices.framebuffer import Framebuffer

ROOT = Path(__file__).parents[1]
FULL_HD = (1920, 1080)
I2C_SECONDS_PER_BYTE = 9 / 100_000


def say(line):
    print(f"  {line}", flush=True)


def verdict(line, met):
    say(f"{line}: {'met' if met else 'MISSED'}")
    return met


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def in_the_rig(module, *arguments, minutes):
    command = [ROOT / "tests/kernel/rig", sys.executable, "-m", module, *map(str, arguments)]
    environment = os.environ | {"GPIO_RIG_TIMEOUT": str(minutes * 60)}
    return subprocess.run(command, cwd=ROOT, env=environment).returncode == 0


class SlowBus:
    """An SMBus and a SpiDev that take as long as 100 kHz I2C does, and free the GIL meanwhile."""

    def write_i2c_block_data(self, address, control, values):
        time.sleep((len(values) + 2) * I2C_SECONDS_PER_BYTE)

    def writebytes(self, values):
        pass

    def open(self, port, chip_select):
        pass

    def close(self):
        pass


def file_as_framebuffer(folder, size):
    depth = 16  # as on a Pi
    path, stride = folder / "framebuffer", size[0] * depth // 8
    with path.open("wb") as file:
        file.truncate(stride * size[1])
    return Framebuffer(path, size, stride, depth)


def wilson_interval(wins, games):
    """The 95% interval of a winning share."""
    z = 1.96
    centre = wins + z * z / 2
    spread = z * math.sqrt(wins * (games - wins) / games + z * z / 4)
    return (centre - spread) / (games + z * z), (centre + spread) / (games + z * z)
