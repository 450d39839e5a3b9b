"""Idle CPU on a real kernel, at the menu."""

import os
import subprocess
import sys
import threading
import time
from argparse import Namespace
from pathlib import Path

from benchmarks.tools import SlowBus, in_the_rig, say, verdict

# Under emulation the painter takes most of a minute to start. The box dims after two.
SETTLE, SECONDS = 70, 30


def measure():
    return in_the_rig(__name__, minutes=10)


def cpu_seconds():
    """Of this process and its children, such as the painter."""
    children = 0
    for path in Path("/proc").glob("[0-9]*/stat"):
        fields = path.read_text().rpartition(")")[2].split()
        if int(fields[1]) == os.getpid():
            children += int(fields[11]) + int(fields[12])
    return time.process_time() + children / os.sysconf("SC_CLK_TCK")


def report():
    time.sleep(SETTLE)
    began = cpu_seconds()
    time.sleep(SECONDS)
    print(100 * (cpu_seconds() - began) / SECONDS, flush=True)
    os._exit(0)


def usual_buttons():
    from gpiozero import Button
    from gpiozero.pins.lgpio import LGPIOFactory

    factory = LGPIOFactory(chip=0)
    buttons = [Button(pin, bounce_time=0.01, pin_factory=factory) for pin in (5, 6, 13, 19)]
    for button in buttons:
        button.when_pressed = print
    report()


def the_box():
    from tablebox.commands.run import serve
    from tablebox.devices.buses import Buses
    from tablebox.devices.pi import open_pi
    from tablebox.precedence import Sources
    from tablebox.settings import Settings

    options = Namespace(
        service=False, mode=None, seed=None, state_dir=Path("/run/idle"), config=None, record=None
    )
    with open_pi(Settings(), Buses(SlowBus, SlowBus)) as hardware:
        threading.Thread(target=report).start()
        serve(hardware, options, Sources({}))


if __name__ == "__main__":
    if sys.argv[1:]:
        {"usual": usual_buttons, "ours": the_box}[sys.argv[1]]()
    command = [sys.executable, "-m", "benchmarks.rows.idle"]
    usual, ours = (float(subprocess.check_output([*command, who])) for who in ("usual", "ours"))
    say(f"gpiozero buttons on lgpio: {usual:.2f}%")
    sys.exit(not verdict(f"ours: {ours:.2f}%", ours <= usual / 10))
