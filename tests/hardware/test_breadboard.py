"""The breadboard's picture, traced hole by hole against the firmware and the circuit board."""

from collections import defaultdict
from pathlib import Path
from xml.etree import ElementTree

from gpiozero.pins.pi import PiBoardInfo

from hardware.pcb.board_file import read_board
from tablebox.settings import Pins
from tests.hardware.test_starter_guide import LEADS

PICTURE = ElementTree.parse(Path(__file__).parents[2] / "hardware/starter/breadboard.svg")
HEADER = PiBoardInfo.from_revision(0x902120).headers["J8"].pins
HOLES = [each for each in PICTURE.iterfind("{*}rect") if each.get("width") == "7"]
ROWS = sorted({float(hole.get("y")) + 3.5 for hole in HOLES})
LEGS = {leg.get("id"): (leg.get("cx"), leg.get("cy")) for leg in PICTURE.iterfind("{*}circle[@id]")}
WIRES = [
    [(wire.get(f"x{end}"), wire.get(f"y{end}")) for end in "12"]
    for wire in PICTURE.iterfind("{*}line[@data-is='wire']")
]
ON_THE_BOARD = {
    **{f"LAMP{seat}": (f"J{5 + seat}", ("-", "+")) for seat in (1, 2, 3, 4)},
    "PIEZO": ("J10", ("-", "+")),
    "DIE": ("J13", ("VCC", "GND", "DIN", "CS", "CLK")),
    "PI": ("J1", ()),
}


def strip(x, y):
    """The metal under a hole: two rails, five holes above the groove, five below, and a rail."""
    row = ROWS.index(float(y))
    return (x, row < 7) if 2 <= row < 12 else row


def joined_to(leg):
    strips = {strip(*LEGS[leg])}
    for ends in WIRES * 2:
        if strips & (both := {strip(*end) for end in ends}):
            strips |= both
    return {other for other, at in LEGS.items() if strip(*at) in strips}


def test_no_hole_holds_two_things_and_the_starters_leads_stay_where_they_are():
    holes = [*LEGS.values(), *(end for wire in WIRES for end in wire)]
    assert len(set(holes)) == len(holes)
    assert not {f"PI.{pin}" for pin in LEADS.values()} & LEGS.keys()


def test_each_of_the_firmwares_pins_reaches_its_own_part_through_a_chip():
    def pi(bcm):
        return next(f"PI.{number}" for number, pin in HEADER.items() if pin.name == f"GPIO{bcm}")

    sinks = {bcm: f"R{9 + seat}.1" for seat, bcm in enumerate(Pins().lamps, 1)}
    for channel, (bcm, part) in enumerate((sinks | {Pins().buzzer: "PIEZO.-"}).items(), 1):
        assert joined_to(pi(bcm)) == {pi(bcm), f"U1.{channel}"}
        assert part in joined_to(f"U1.{17 - channel}")
    for bcm, into, out, mark in ((10, 2, 3, "DIN"), (8, 5, 6, "CS"), (11, 9, 8, "CLK")):
        assert joined_to(pi(bcm)) == {pi(bcm), f"U2.{into}"}
        assert joined_to(f"U2.{out}") == {f"U2.{out}", f"DIE.{mark}"}


def test_it_is_the_circuit_of_the_board_which_is_simulated():
    parts, nets = read_board().parts, defaultdict(set)
    # The board also grounds two spare inputs, which have resistors to ground inside the chip.
    for leg in LEGS.keys() - {"U1.6", "U1.7"}:
        name, mark = leg.split(".")
        part, marks = ON_THE_BOARD.get(name, (name, ()))
        nets[parts[part].nets.get(marks.index(mark) + 1 if marks else int(mark), leg)].add(leg)
    for legs in nets.values():
        assert joined_to(min(legs)) == legs
