"""What stands in the way on a real machine becomes advice. `make test-kernel` has the rest."""

import os
import sys
import types
from pathlib import Path

import pytest
from gpiozero import PinUnknownPi

from tablebox.cli import main
from tablebox.devices import pi
from tablebox.errors import Refusal
from tablebox.settings import Pins, Settings
from tablebox.simulator.bench import Bench


@pytest.fixture
def on_a_pi(monkeypatch, tmp_path):
    monkeypatch.setattr(pi, "get_pi_revision", lambda: 0xC03114)
    monkeypatch.setattr(pi, "DEV", tmp_path)
    monkeypatch.setenv("LG_WD", str(tmp_path))

    def install(name, **members):
        monkeypatch.setitem(
            sys.modules, name, types.SimpleNamespace(**members) if members else None
        )

    return install


def refusal_of(backend):
    with pytest.raises(Refusal) as refusal, pi.open_pi(Settings(pins=Pins(backend))):
        pass
    return str(refusal.value)


@pytest.mark.parametrize("command", ["run", "doctor"])
def test_off_a_pi_it_points_to_the_simulator(monkeypatch, capsys, command):
    def no_pi():
        raise PinUnknownPi

    monkeypatch.setattr(pi, "get_pi_revision", no_pi)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    assert main([command]) == 2
    assert "tablebox sim" in capsys.readouterr().err


def test_a_missing_library_is_named(on_a_pi):
    on_a_pi("lgpio")
    assert "lgpio is missing" in refusal_of("gpiod")


@pytest.fixture
def holders():
    """By pin, as the kernel names them."""
    return {}


@pytest.fixture
def chips(on_a_pi, tmp_path, holders):
    """A Pi 5 on an older kernel, where the header is chip 4."""
    opened, labels = [], {0: "gpio-brcmstb@107d508500", 4: "pinctrl-rp1"}
    for number in labels:
        (tmp_path / f"gpiochip{number}").touch()
    on_a_pi(
        "lgpio",
        gpiochip_open=int,
        gpiochip_close=int,
        gpio_get_chip_info=lambda chip: [0, 54, f"gpiochip{chip}", labels[chip]],
        gpio_get_line_info=lambda _, pin: [0, pin, int(pin in holders), "", holders.get(pin, "")],
        error=RuntimeError,
    )
    factory = Bench(Settings()).machine.factory
    on_a_pi("gpiozero.pins.lgpio", LGPIOFactory=lambda chip: opened.append(chip) or factory)
    return opened


def test_the_headers_chip_is_found_by_its_label(chips):
    with pi.open_pi(Settings(pins=Pins("lgpio")), Bench(Settings()).machine.buses) as hardware:
        assert chips == [4]
        assert hardware.machine.name.endswith("gpiochip4")


@pytest.mark.parametrize(
    ("pin", "holder", "advice"),
    [
        (12, "gpio-fan", 'BCM 12 (physical pin 32) is held by "gpio-fan"; stop that program'),
        (19, "", "BCM 19 (physical pin 35) is held by a driver"),
        (5, "tablebox", "sudo systemctl stop tablebox"),
    ],
)
def test_a_taken_pin_is_named_with_its_holder(chips, holders, pin, holder, advice):
    holders[pin] = holder
    assert advice in refusal_of("lgpio")


def test_rpi_gpio_is_imported_where_lgpio_may_write(on_a_pi, monkeypatch):
    class Shim:
        def __getattr__(self, name):
            if name == "RPiGPIOFactory":
                Path(os.environ["LG_WD"], ".lgd-nfy0").touch()
                return lambda: Bench(Settings()).machine.factory
            raise AttributeError(name)

    monkeypatch.delenv("LG_WD")
    monkeypatch.setitem(sys.modules, "gpiozero.pins.rpigpio", Shim())
    with pi.open_pi(Settings(pins=Pins("rpigpio")), Bench(Settings()).machine.buses) as hardware:
        assert "RPi.GPIO" in hardware.machine.name


def test_no_permission_names_the_groups(chips, monkeypatch):
    monkeypatch.setattr("os.access", lambda *_: False)
    assert "usermod -aG gpio" in refusal_of("lgpio")


def test_rpi_gpios_failure_on_a_new_kernel_becomes_advice(on_a_pi, monkeypatch):
    def fail(_):
        raise RuntimeError("Failed to add edge detection")

    factory = Bench(Settings()).machine.factory
    monkeypatch.setattr(factory.pin_class, "_enable_event_detect", fail)
    on_a_pi("gpiozero.pins.rpigpio", RPiGPIOFactory=lambda: factory)
    assert "uninstall it, and the system's python3-rpi-lgpio" in refusal_of("rpigpio")
