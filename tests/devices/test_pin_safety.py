"""The box drives only pins that are surely its own outputs, whatever the settings file holds."""

import sys
import types
from contextlib import contextmanager

import pytest

from tablebox.cli import main
from tablebox.commands import run
from tablebox.devices import pi
from tablebox.devices.box import Box
from tablebox.settings import Settings
from tablebox.simulator.bench import Bench

REWIRED = """language = "en"
[fitted]
lamps = false
[pins]
buttons = [17, 27, 22, 23]
[display]
controller = "sh1106"
address = 0x3D
"""
LAMPS, PIEZO, RESET = {17, 27, 22, 23}, 12, 25


@pytest.fixture
def boot(monkeypatch, tmp_path):
    """Starts the service on mock pins. Gives the pins that it drives, and its settings."""
    seen, factories = [], []
    backend = types.SimpleNamespace(RPiGPIOFactory=lambda: factories[-1])
    monkeypatch.setitem(sys.modules, "gpiozero.pins.rpigpio", backend)
    monkeypatch.setattr(pi, "_open_lgpio", pi._open_rpi_gpio)
    monkeypatch.setattr(pi, "get_pi_revision", lambda: 0xC03114)
    monkeypatch.setattr(pi, "BOOT_CONFIG", tmp_path / "config.txt")
    monkeypatch.setenv("LG_WD", str(tmp_path))
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr("tablebox.commands.live.tune_interpreter", lambda: None)

    @contextmanager
    def open_pi(settings, **options):
        machine = Bench(Settings()).machine
        factories.append(machine.factory)
        with pi.open_pi(settings, machine.buses, **options) as hardware:
            yield hardware

    def look_and_stop(box, heartbeat):
        outputs = {pin for pin in range(2, 28) if factories[-1].pin(pin).function == "output"}
        seen.append((outputs, box.stage.settings))
        box.close()

    monkeypatch.setattr(run, "open_pi", open_pi)
    monkeypatch.setattr(Box, "run", look_and_stop)

    def boot(content, config_txt=""):
        path = tmp_path / "settings.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        (tmp_path / "config.txt").write_text(config_txt)
        assert main(["run", "--service", "--config", str(path), "--state-dir", str(tmp_path)]) == 0
        return seen.pop()

    return boot


@pytest.mark.parametrize("typo", ["oops\n", "langauge = 1\n", "[timings]\ndim_s = 1\n"])
def test_with_no_good_file_before_a_typo_nothing_is_driven(boot, typo):
    outputs, used = boot(REWIRED + typo)
    assert outputs == set()
    assert used == Settings()


@pytest.mark.parametrize("broken", ["}{", REWIRED.replace("0x3D", "3D"), REWIRED.encode("utf-16")])
def test_a_typo_gets_the_last_good_settings(boot, broken):
    good = boot(REWIRED)
    assert good[0] == {PIEZO, RESET}
    assert boot(broken) == (set(), good[1])


@pytest.mark.parametrize(
    "broken",
    [
        REWIRED + "oops",
        REWIRED.replace("lamps = false", "lamps = flase"),
        REWIRED.replace("[fitted]", "[fited]").replace("buttons", "butons"),
        REWIRED.replace("[fitted]", "[fitted").replace("23]", "23"),
        "[pins]\nbuttons = [11, 13, 15, 16]",  # the same four holes, by their physical numbers
        f"# кнопки\n{REWIRED}".encode("cp1251"),
    ],
)
def test_the_last_good_lamps_are_not_driven_once_buttons_may_be_on_their_pins(boot, broken):
    assert boot("")[0] == {*LAMPS, PIEZO, RESET}
    assert boot(broken)[0] == set()


@pytest.mark.parametrize(
    ("line", "outputs"),
    [
        ("dtoverlay=gpio-shutdown,gpio_pin=17", {PIEZO, RESET}),
        ("dtoverlay=audremap", {*LAMPS, RESET}),
        ("gpio=25=ip,pu", {*LAMPS, PIEZO}),
    ],
)
def test_a_pin_that_config_txt_gives_away_is_left_alone_and_the_box_starts(boot, line, outputs):
    assert boot("", line)[0] == outputs


def test_the_cause_is_left_for_the_boot_drive_in_both_languages(boot, tmp_path, monkeypatch):
    monkeypatch.setenv("RUNTIME_DIRECTORY", str(tmp_path))
    boot("")
    assert not (tmp_path / run.SETTINGS_PROBLEM).exists()
    boot("langauge = 1")
    lines = (tmp_path / run.SETTINGS_PROBLEM).read_text("utf-8").splitlines()
    assert [("langauge" in line, line.isascii()) for line in lines] == [(True, True), (True, False)]
