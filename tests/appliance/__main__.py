"""`python -m tests.appliance [SUITE] [TRIAL...]`: the installed box on a real kernel."""

import subprocess
import sys
import tempfile
import time
from functools import cache
from pathlib import Path

from tests.appliance import boots, cards, cuts, games, races
from tests.appliance.machine import BOOT, HERE, ROOT

SUITES = ("bookworm", "trixie")
# Each trial, and what is on its card to begin with.
TRIALS = {
    "games": (games.referee_and_circus, "full"),
    "starter": (boots.starter, "starter"),
    "pi5": (boots.pi_5, "full"),
    "overlay": (boots.overlay_holds_a_pin, "full"),
    "races": (races.race, "full"),
    "cuts": (cuts.cut_the_power, "full"),
    "card": (cards.first_boot, "blank"),
    "card-damaged": (cards.damaged_card, "blank"),
    "card-upgrade": (cards.upgrade, "158313c"),
    "card-new": (cards.new_card, "blank"),
    "card-cuts": (cards.cuts_while_installing, "blank"),
}


@cache
def installed(folder, suite, what):
    subprocess.run([HERE / "build_card", image := folder / f"{what}.img", suite, what], check=True)
    return image


def fresh_card(folder, suite, what):
    image = installed(folder, suite, what)
    (folder / BOOT).unlink(missing_ok=True)
    overlay = ["qemu-img", "create", "-qf", "qcow2", "-F", "raw", "-b", image, folder / ROOT]
    subprocess.run(overlay, check=True)
    return folder


if __name__ == "__main__":
    names = sys.argv[1:]
    suite = names.pop(0) if names and names[0] in SUITES else SUITES[0]
    if unknown := set(names) - set(TRIALS):
        sys.exit(f"no such trial: {', '.join(sorted(unknown))}; the trials are {' '.join(TRIALS)}")
    with tempfile.TemporaryDirectory(dir="/var/tmp") as folder:
        for name in names or TRIALS:
            (trial, what), began = TRIALS[name], time.monotonic()
            result = trial(fresh_card(Path(folder), suite, what))
            print(f"{name}: {result} ({time.monotonic() - began:.0f} s)", flush=True)
