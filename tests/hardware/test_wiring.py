"""wiring.md and its pictures against the firmware's defaults and gpiozero's map of the header."""

import re
import tomllib
from pathlib import Path
from typing import NamedTuple

import pytest
from gpiozero.pins.pi import PiBoardInfo

from tablebox.pin_header import I2C_PINS, PHYSICAL_PIN, SPI_PINS
from tablebox.settings import DisplaySettings, Settings

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "wiring.md").read_text("utf-8")
PICTURES = ROOT / "hardware" / "wiring"
REVISIONS = {"Zero 2 W": 0x902120, "3 B+": 0xA020D3, "4": 0xC03111, "5": 0xC04170}
BUSES = ("i2c", "spi")


class Wire(NamedTuple):
    name: str
    signal: str  # a BCM number or a rail
    pin: int


def in_manual(bus: str) -> set[Wire]:
    other = "SPI" if bus == "i2c" else "I2C"
    text, cuts = re.subn(rf"### OLED on {other}\n.*?(?=\n##)", "", MANUAL, flags=re.DOTALL)
    assert cuts == 1
    tables = re.findall(r"\| Wire \| BCM \| Physical \| To \|\n.*\n((?:\|.*\n)+)", text)
    rows = (row.split("|")[1:4] for table in tables for row in table.splitlines())
    return {Wire(name.strip(), signal.strip(), int(pin)) for name, signal, pin in rows}


def in_diagram_source(bus: str) -> set[Wire]:
    wires = tomllib.loads((PICTURES / "header.toml").read_text("utf-8"))["wires"]
    return {
        Wire(wire["name"], wire.get("rail") or str(wire["bcm"]), wire["pin"])
        for wire in wires
        if wire.get("bus", bus) == bus
    }


def in_picture(name: str) -> set[Wire]:
    svg = (PICTURES / f"{name}.svg").read_text("utf-8")
    captions = re.findall(r">([^<>:]+): (?:BCM )?(\w+), pin (\d+)", svg)
    return {Wire(name, signal, int(pin)) for name, signal, pin in captions}


def in_firmware(bus: str) -> dict[str, int]:
    pins = Settings().pins
    on_bus = {
        "i2c": {"I2C data": I2C_PINS["SDA"], "I2C clock": I2C_PINS["SCL"]},
        "spi": {"OLED D/C": pins.display_dc, "OLED select": SPI_PINS["CE1"]},
    }
    return {
        **{f"Button {seat}": pin for seat, pin in enumerate(pins.buttons, 1)},
        **{f"Lamp {seat}": pin for seat, pin in enumerate(pins.lamps, 1)},
        "Piezo": pins.buzzer,
        "OLED reset": pins.display_reset,
        "SPI data": SPI_PINS["MOSI"],
        "SPI clock": SPI_PINS["SCLK"],
        "Die select": SPI_PINS["CE0"],
        **on_bus[bus],
    }


@pytest.mark.parametrize("bus", BUSES)
def test_the_manual_has_the_default_pins(bus: str) -> None:
    signals = {(wire.name, int(wire.signal)) for wire in in_manual(bus) if wire.signal.isdigit()}
    assert signals == set(in_firmware(bus).items())


@pytest.mark.parametrize("bus", BUSES)
def test_every_pin_that_the_firmware_takes_is_wired_or_reserved_by_spi(bus: str) -> None:
    taken = Settings(display=DisplaySettings(bus="spi" if bus == "spi" else "i2c")).wires().values()
    assert set(taken) == {*in_firmware(bus).values(), SPI_PINS["MISO"], SPI_PINS["CE1"]}


def test_the_manual_is_right_that_i2c_is_the_default() -> None:
    assert Settings().display.bus == "i2c"
    assert f"address 0x{Settings().display.address:X}" in MANUAL


@pytest.mark.parametrize("model", REVISIONS)
def test_physical_pins_are_where_gpiozero_has_them(model: str) -> None:
    header = PiBoardInfo.from_revision(REVISIONS[model]).headers["J8"].pins
    for name, signal, pin in in_manual("i2c") | in_manual("spi"):
        assert header[pin].name == (f"GPIO{signal}" if signal.isdigit() else signal), name
    for bcm, pin in enumerate(PHYSICAL_PIN):
        assert header[pin].name == f"GPIO{bcm}"


@pytest.mark.parametrize("bus", BUSES)
def test_no_header_pin_needs_two_leads(bus: str) -> None:
    wires = in_manual(bus)
    assert len({wire.pin for wire in wires}) == len(wires)


def test_pins_in_the_prose_are_right() -> None:
    pairs = re.findall(r"BCM (\d+)(?: \(|, which is )physical pin (\d+)", MANUAL)
    assert pairs
    assert all(PHYSICAL_PIN[int(bcm)] == int(pin) for bcm, pin in pairs)


@pytest.mark.parametrize("bus", BUSES)
def test_the_diagram_source_agrees_with_the_manual(bus: str) -> None:
    assert in_diagram_source(bus) == in_manual(bus)


@pytest.mark.parametrize("pictures", [["header"], ["oled", "die", "lamps", "buttons"]])
def test_the_pictures_are_up_to_date(pictures: list[str]) -> None:
    drawn = {wire for name in pictures for wire in in_picture(name)}
    assert drawn == in_manual("i2c") | in_manual("spi"), "run `make hardware`"
