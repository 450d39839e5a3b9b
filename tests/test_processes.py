"""What each of the box's two processes loads. Start-up time and memory depend on it."""

import subprocess
import sys

PLAY_EVERY_MODE = """
from tablebox.home.games import MODES
from tablebox.simulator.rehearsal import Rehearsal
for mode in MODES:
    with Rehearsal(mode=mode) as table:
        table.tap(1, 2, 1)
"""


def loaded_by(script):
    command = [sys.executable, "-c", f"{script}\nimport sys; print(*sys.modules)"]
    return set(subprocess.check_output(command, text=True).split())


def test_the_process_that_judges_loads_nothing_of_the_colour_screen_or_the_printer():
    loaded = loaded_by(PLAY_EVERY_MODE)
    assert {"tablebox.gobbit.oled.race", "tablebox.circus.oled.full"} <= loaded
    assert loaded.isdisjoint({"pygame", "fpdf", "tablebox.render.colour"})


def test_the_process_that_paints_loads_nothing_of_the_pins_or_the_modes():
    loaded = loaded_by("import tablebox.devices.painter")
    assert {"tablebox.gobbit.colour.race", "tablebox.circus.colour.full"} <= loaded
    assert loaded.isdisjoint({"gpiozero", "gpiod", "luma", "sqlite3", "tablebox.lifecycle.mode"})


def test_the_rules_load_no_library_but_msgspec():
    loaded = loaded_by("import tablebox.gobbit.round, tablebox.circus.game, tablebox.slaps.races")
    assert loaded.isdisjoint({"gpiozero", "luma", "PIL", "pygame", "tablebox.engine"})
