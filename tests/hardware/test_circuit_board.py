"""The circuit board's file against the firmware's pins, wiring.md, the parts list and the box.

`make -C hardware pcb` shows that the copper and the schematic agree with the nets read here.
"""

import json
import re
from pathlib import Path

import pytest
from gpiozero.pins.pi import PiBoardInfo

from hardware.pcb.board_file import read_board
from tablebox.pin_header import I2C_PINS, PHYSICAL_PIN, SPI_PINS
from tablebox.settings import Pins

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "wiring.md").read_text("utf-8")
ROWS = re.findall(r"^\| ([^|]+) \| (?:\d+|GND|3V3|5V) \| (\d+) \| (.+) \|$", MANUAL, re.MULTILINE)
BOARD = read_board()
HEADER = BOARD.parts["J1"]
PINS = Pins()
SEATS = range(1, 5)

# From the datasheets that docs/circuit-board.md names: each input's leg, and its output's.
CHANNELS = {
    "ULN2003A": {1: 16, 2: 15, 3: 14, 4: 13, 5: 12, 6: 11, 7: 10},
    "74AHCT125": {2: 3, 5: 6, 9: 8, 12: 11},
}
TERMINALS = {
    "BUTTON": ["NO", "COM"],
    "LAMP": ["−", "+"],
    "PIEZO": ["−", "+"],
    "OLED": ["GND", "VCC", "SCL", "SDA", "RES", "DC", "CS"],
    "DIE": ["VCC", "GND", "DIN", "CS", "CLK"],
}

Pad = tuple[str, int]  # a part's reference, and a pad's number


def net(pad: Pad) -> str:
    return BOARD.parts[pad[0]].nets[pad[1]]


def terminal(name: str) -> Pad:
    label, mark = name.split(": ")
    (part,) = (reference for reference, part in BOARD.parts.items() if part.value == label)
    return part, TERMINALS[label.split()[0]].index(mark) + 1


def follow(pin: int, route: str) -> set[Pad]:
    """Walk one of wiring.md's routes from a header pin, and give the pads on the way."""
    here, passed = HEADER.nets[pin], set()
    for step in route.split(" → "):
        ways_out: list[Pad] = []
        if found := re.fullmatch(r"(U\d) in (\d+), out (\d+)", step):
            chip, way_in, way_out = found[1], int(found[2]), int(found[3])
            assert CHANNELS[BOARD.parts[chip].value][way_in] == way_out, step
            ways_in, ways_out = [(chip, way_in)], [(chip, way_out)]
        elif found := re.fullmatch(r"(\w+) legs? ([\d, ]+)", step):
            ways_in = [(found[1], int(leg)) for leg in found[2].split(",")]
        elif re.fullmatch(r"R\d+", step):
            near, far = (1, 2) if net((step, 1)) == here else (2, 1)
            ways_in, ways_out = [(step, near)], [(step, far)]
        else:
            ways_in = [terminal(step)]
        assert {net(pad) for pad in ways_in} == {here}, f"pin {pin} does not reach {step}"
        passed |= {*ways_in, *ways_out}
        here = net(ways_out[0]) if ways_out else here
    return passed


def reached(bcm: int) -> set[Pad]:
    """The connectors' pads that a GPIO leads to, through resistors and chips but no supply."""
    supplies = {HEADER.nets[pin] for pin in (1, 2, 6)}
    ways = {**CHANNELS, "R": {1: 2, 2: 1}}
    links = [
        (part.nets[way_in], part.nets[way_out])
        for name, part in BOARD.parts.items()
        for way_in, way_out in ways.get(part.value, ways.get(name[0], {})).items()
        if way_out in part.nets
    ]
    nets = {HEADER.nets[PHYSICAL_PIN[bcm]]}
    while more := {end for start, end in links if start in nets} - nets - supplies:
        nets |= more
    return {
        (name, pad)
        for name, part in BOARD.parts.items()
        for pad, its_net in part.nets.items()
        if name.startswith("J") and part is not HEADER and its_net in nets
    }


FIRMWARE = {
    **{pin: [f"BUTTON {seat}: NO"] for seat, pin in zip(SEATS, PINS.buttons, strict=True)},
    **{pin: [f"LAMP {seat}: −"] for seat, pin in zip(SEATS, PINS.lamps, strict=True)},
    PINS.buzzer: ["PIEZO: −"],
    PINS.display_reset: ["OLED I2C: RES", "OLED SPI: RES"],
    PINS.display_dc: ["OLED SPI: DC"],
    I2C_PINS["SDA"]: ["OLED I2C: SDA"],
    I2C_PINS["SCL"]: ["OLED I2C: SCL"],
    SPI_PINS["MOSI"]: ["OLED SPI: SDA", "DIE: DIN"],
    SPI_PINS["SCLK"]: ["OLED SPI: SCL", "DIE: CLK"],
    SPI_PINS["CE0"]: ["DIE: CS"],
    SPI_PINS["CE1"]: ["OLED SPI: CS"],
}


@pytest.mark.parametrize("bcm", FIRMWARE)
def test_each_of_the_firmwares_pins_leads_to_its_connector_and_no_other(bcm: int) -> None:
    assert reached(bcm) == set(map(terminal, FIRMWARE[bcm]))


def test_the_header_has_its_supplies_where_a_pi_has_them_and_takes_no_other_gpio() -> None:
    pins = PiBoardInfo.from_revision(0xC03111).headers["J8"].pins
    rails = {"3V3": "+3V3", "5V": "+5V", "GND": "GND"}
    supplies = {number: rails[pin.name] for number, pin in pins.items() if pin.name in rails}
    signals = {number: net for number, net in HEADER.nets.items() if number not in supplies}
    assert supplies.items() <= HEADER.nets.items()
    assert set(signals) == {PHYSICAL_PIN[bcm] for bcm in FIRMWARE}
    assert not set(signals.values()) & set(rails.values())


def test_the_manual_describes_every_connection_and_no_other() -> None:
    described = {
        pad for _, pin, to in ROWS for route in to.split("; ") for pad in follow(int(pin), route)
    }
    on_board = {(name, pad) for name, part in BOARD.parts.items() for pad in part.nets}
    assert described == {pad for pad in on_board if pad[0] != "J1"}


def test_the_manual_and_the_parts_list_have_the_boards_values() -> None:
    prefixes = {"": 1, "k": 1e3, "n": 1e-9, "µ": 1e-6}
    expected = {name: part.amount() for name, part in BOARD.parts.items() if name[0] in "RC"}
    row = r"^\| ([RC])(\d+)(?: to R(\d+))? \|(?: \d+ \|)? ([\d.]+) (\w?)[ΩF]"
    for page in (MANUAL, (ROOT / "hardware" / "parts.md").read_text("utf-8")):
        listed = {
            f"{kind}{number}": float(value) * prefixes[prefix]
            for kind, first, last, value, prefix in re.findall(row, page, re.MULTILINE)
            for number in range(int(first), int(last or first) + 1)
        }
        assert listed == pytest.approx(expected)


def test_every_connector_is_labelled_on_the_board() -> None:
    plugs = [part for name, part in BOARD.parts.items() if name[0] == "J" and part is not HEADER]
    assert len(plugs) == 12
    assert all(part.value in part.printed for part in plugs)


def test_the_four_switches_have_equal_tracks() -> None:
    lengths, kinds = [], set()
    for seat, bcm in zip(SEATS, PINS.buttons, strict=True):
        nets = {HEADER.nets[PHYSICAL_PIN[bcm]], net(terminal(f"BUTTON {seat}: NO"))}
        tracks = [track for track in BOARD.tracks if track.net in nets]
        assert {track.net for track in tracks} == nets
        assert not nets & set(BOARD.vias)
        lengths.append(sum(track.length for track in tracks))
        kinds |= {(track.layer, track.width) for track in tracks}
    assert len(kinds) == 1
    assert max(lengths) - min(lengths) < 0.01
    assert f"{lengths[0]:.2f} mm" in (ROOT / "docs" / "circuit-board.md").read_text("utf-8")


def test_the_header_lies_over_the_pis() -> None:
    """Its middle is half way between two screws, and pin 1 is in the inner row, by the SD card."""
    for pin, place in HEADER.pads.items():
        x = 32.5 + 2.54 * ((pin - 1) // 2 - 9.5)
        assert place == pytest.approx((x, 3.5 + (1.27 if pin % 2 else -1.27)), abs=0.01), pin


def test_the_enclosure_has_the_boards_size_and_holes() -> None:
    scad = (ROOT / "hardware" / "enclosure" / "dimensions.scad").read_text("utf-8")
    sizes = {
        name: json.loads(value) for name, value in re.findall(r"\n(board\w*) = (\[.*\]);", scad)
    }
    holes = [part.at for name, part in BOARD.parts.items() if name[0] == "H"]
    assert sizes["board"] == pytest.approx(BOARD.size)
    assert sorted(sizes["board_holes"]) == sorted([round(x, 2), round(y, 2)] for x, y in holes)
