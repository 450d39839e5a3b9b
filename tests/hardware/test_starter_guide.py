"""The starter in docs/building.md: its leads, picture, template and price, and its upgrades."""

import math
import re
import tomllib
from pathlib import Path
from xml.etree import ElementTree

import pytest
from gpiozero.pins.pi import PiBoardInfo

from hardware.pcb.board_file import read_board
from tablebox.pin_header import I2C_PINS
from tablebox.settings import Fitted, Pins

ROOT = Path(__file__).parents[2]
GUIDE = (ROOT / "docs" / "building.md").read_text("utf-8")
DRAWINGS = ROOT / "hardware" / "starter"
# The physical pin of each lead, by its part and terminal.
LEADS = {
    (part, mark): int(pin)
    for part, pins in re.findall(r"^\| (Button \d|OLED)[^|]*\| (.+) \|$", GUIDE, re.MULTILINE)
    for mark, pin in (lead.split(" to pin ") for lead in pins.split(", "))
}


def test_the_leads_go_to_the_firmwares_pins_and_each_has_a_pin_to_itself() -> None:
    expected = {("OLED", "GND"): "GND", ("OLED", "VCC"): "3V3"}
    expected |= {("OLED", line): f"GPIO{bcm}" for line, bcm in I2C_PINS.items()}
    for seat, bcm in enumerate(Pins().buttons, 1):
        expected |= {(f"Button {seat}", "NO"): f"GPIO{bcm}", (f"Button {seat}", "COM"): "GND"}
    header = PiBoardInfo.from_revision(0x902120).headers["J8"].pins
    assert {lead: header[pin].name for lead, pin in LEADS.items()} == expected
    assert len(set(LEADS.values())) == 12


def test_the_full_kit_keeps_every_lead_on_its_pin_and_gives_that_pin_to_nothing_else() -> None:
    manual = (ROOT / "wiring.md").read_text("utf-8")
    full_kit = re.sub(r"### OLED on SPI\n.*?(?=\n##)", "", manual, flags=re.DOTALL)
    for (part, mark), pin in LEADS.items():
        (to,) = re.findall(rf"^\|[^|]+\| \w+ \| {pin} \| (.+) \|$", full_kit, re.MULTILINE)
        connector = "OLED I2C" if part == "OLED" else part.upper()
        assert to.split(" → ")[-1] == f"{connector}: {mark}"


def test_leads_can_stay_on_the_stacking_header_since_no_chip_shares_their_signals() -> None:
    board = read_board()
    header = board.parts["J1"].nets
    signals = {header[pin] for pin in LEADS.values()} - {"GND", "+3V3"}
    sharing = {name for name, part in board.parts.items() if signals & set(part.nets.values())}
    assert len(signals) == 6
    assert {board.parts[name].value for name in sharing} == {"PI", "OLED I2C", "220"}


def test_the_upgrades_name_every_part_that_can_be_missing() -> None:
    settings = tomllib.loads("\n".join(re.findall(r"`(\w+ = true)`", GUIDE)))
    assert set(settings) == set(Fitted.__struct_fields__)


def test_the_picture_has_the_guides_leads() -> None:
    svg = (DRAWINGS / "leads.svg").read_text("utf-8")
    captions = {(mark, int(pin)) for mark, pin in re.findall(r">([A-Z]+) (\d+)<", svg)}
    assert captions == {(mark, pin) for (_, mark), pin in LEADS.items()}
    assert set(map(int, re.findall(r'id="pin(\d+)"', svg))) == set(LEADS.values())


def test_the_template_is_true_to_size_with_the_seats_clockwise_and_equally_far() -> None:
    sheet = ElementTree.parse(DRAWINGS / "lid.svg").getroot()
    assert (sheet.get("width"), sheet.get("height")) == ("210mm", "279mm")
    assert sheet.get("viewBox") == "0 0 210 279"
    named = {shape.attrib["id"]: shape.attrib for shape in sheet.iterfind(".//*[@id]")}
    length = float(named["ruler"]["x2"]) - float(named["ruler"]["x1"])
    assert f"this line is {length:g} mm" in "".join(sheet.itertext())

    scad = (ROOT / "hardware" / "enclosure" / "dimensions.scad").read_text("utf-8")
    oled = named["oled"]
    middle = tuple(
        float(oled[at]) + float(oled[size]) / 2 for at, size in (("x", "width"), ("y", "height"))
    )
    distances = []
    for seat, group in enumerate(sheet.iterfind("{*}g"), 1):
        hole = named[f"hole{seat}"]
        assert f"button_hole = {2 * float(hole['r']):g};" in scad
        assert group.get("transform") == "rotate({} {:g} {:g})".format(90 * (seat - 1), *middle)
        distances.append(math.dist(middle, (float(hole["cx"]), float(hole["cy"]))))
    assert distances == distances[:1] * 4


def test_the_prices_add_up() -> None:
    lists = (ROOT / "hardware" / "parts.md").read_text("utf-8").split("\n## ")[1:]
    totals = []
    for parts in lists:
        *prices, total = map(float, re.findall(r"\| \**\$([\d.]+)\** \|$", parts, re.MULTILINE))
        assert sum(prices) == pytest.approx(total)
        totals.append(total)
    assert all(f"**${total:g}**" in GUIDE for total in totals[:2])
