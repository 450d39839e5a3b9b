"""The installed `tablebox`, unmodified, on a real kernel. `make test-kernel` runs it in the rig."""

import json
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from tablebox.badges import FIRST_SEATING
from tablebox.settings import Pins
from tablebox.storage import Store
from tests.kernel.injector import Injector, lamps, output
from tests.kernel.match import HEAD_START, HELPED, Players
from tests.stored import store_with_help

TABLEBOX = str(Path(sys.executable).with_name("tablebox"))


def check(backend, folder):
    injector = Injector()
    config, trace = folder / "settings.toml", folder / "trace.csv"
    config.write_text(f'colour_screen = false\n[pins]\nbackend = "{backend}"\n')
    Store(folder).write(store_with_help("referee", {FIRST_SEATING[HELPED]: HEAD_START}).load())
    flags = ["--config", config, "--state-dir", folder]
    box = subprocess.Popen(
        [TABLEBOX, "run", "--mode", "referee", "--record", trace, *flags],
        stderr=subprocess.PIPE,
        text=True,
    )
    for line in box.stderr:
        if "tablebox is ready" in line:
            break
    assert f"ready: {backend}" in line.lower().replace(".", ""), line

    doctor = subprocess.run([TABLEBOX, "doctor", *flags[:2]], capture_output=True, text=True)
    assert "cannot claim the pins" in doctor.stderr, doctor.stderr

    players = Players(injector)
    players.play_match()  # SIGTERM comes in the middle of the fanfare
    box.send_signal(signal.SIGTERM)
    log = box.stderr.read()
    assert box.wait() == 0, log
    assert (lamps(), output(Pins().buzzer)) == (set(), 0)
    assert "Traceback" not in log, log
    assert "the OLED is not working" in log, log

    assert "Seat 2 is king of the island, with 12 points" in log, log

    # The trace also has the presses in the menus, which the box did not take for races.
    judge = [TABLEBOX, "judge", trace, "--verdicts", *flags[:2]]
    verdicts = map(json.loads, subprocess.check_output([*judge, "--json"], text=True).splitlines())
    table = subprocess.check_output(judge, text=True).splitlines()[1:]
    judged = {
        f"Race: {row.split(maxsplit=2)[2]}": each for row, each in zip(table, verdicts, strict=True)
    }
    told = [judged[line] for line in log.splitlines() if line.startswith("Race")]
    assert [each["order"] for each in told] == players.orders, told
    assert log.count(f"With head starts: seat {HELPED} first") == players.won_by_help > 0, log
    gaps = zip(players.gaps_us, told, strict=True)
    errors = sorted(abs(gap - each["gaps_us"][1]) for gap, each in gaps if gap is not None)
    print(
        f"{backend}: {len(told)} verdicts right, {players.quick_cards} of them of quick cards; "
        f"{players.won_by_help} won by a head start; {players.worn_slaps} worn slaps; "
        f"median margin error {errors[len(errors) // 2]} us"
    )

    doctor = subprocess.run(
        [TABLEBOX, "doctor", *flags[:2], "--only", "system"], capture_output=True, text=True
    )
    assert (doctor.returncode, "dtparam=i2c_arm=on" in doctor.stdout) == (1, True), doctor


if __name__ == "__main__":
    os.environ["RPI_LGPIO_REVISION"] = "c03114"  # the shim would read it from a Pi's device tree
    for backend in sys.argv[1:] or ("gpiod", "lgpio", "rpigpio"):
        with tempfile.TemporaryDirectory() as folder:
            check(backend, Path(folder))
