"""Simulate the button, lamp and piezo circuits in ngspice. Exits with 1 if a limit is broken.

The circuit is read from the board's file. Each trial adds the Pi's pins and what is plugged in.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from math import inf
from pathlib import Path
from typing import NamedTuple

from board_file import Board, read_board

from tablebox.pin_header import PHYSICAL_PIN
from tablebox.settings import Pins
from tablebox.slaps.contact import PULSE
from tablebox.slaps.races import TIE
from tablebox.sound.notes import HIGH_C
from tablebox.units import US

MODELS = Path(__file__).with_name("models.cir").read_text("utf-8")
PINS = Pins()
# From Raspberry Pi's documentation: the worst of the Pi 3's and the Pi 4's figures.
LOW_V, HIGH_V, WEAK_OUTPUT_V, PIN_MA, PULL_UP_OHMS = 0.8, 2.0, 2.6, 16, 73e3
# Assumed: about a metre of twisted pair, which lies close to a lamp's pair all the way.
LEAD_F, COUPLING_F = 100e-12, 30e-12
PIEZO_F = 25e-9
RESISTOR_MW = 250
UNITS = {"V": 1, "mA": 1e3, "mW": 1e3, "µs": 1e6}


class Result(NamedTuple):
    what: str
    value: float  # in volts, amperes, watts or seconds
    unit: str  # of the limits
    least: float = -inf
    most: float = inf

    def holds(self) -> bool:
        return self.least <= self.value * UNITS[self.unit] <= self.most

    def __str__(self) -> str:
        bounds = (("at least", self.least), ("at most", self.most))
        limits = ", ".join(f"{word} {bound:g}" for word, bound in bounds if abs(bound) != inf)
        verdict = "ok   " if self.holds() else "FAULT"
        return f"{verdict} {self.what}: {self.value * UNITS[self.unit]:.3g} {self.unit} ({limits})"


def node(net: str) -> str:
    return "0" if net == "GND" else "n" + re.sub(r"\W", "", net)


def pin(board: Board, bcm: int) -> str:
    return node(board.parts["J1"].nets[PHYSICAL_PIN[bcm]])


def plug(board: Board, label: str) -> tuple[str, str]:
    nets = board.labelled(label).nets
    return node(nets[1]), node(nets[2])


def circuit(board: Board, supply: float = 5.1) -> str:
    """The board's resistors, capacitors and U1, on the Pi's two supplies."""
    header, legs = board.parts["J1"].nets, board.parts["U1"].nets
    lines = [f"V5 {node(header[2])} 0 {supply}", f"V3 {node(header[1])} 0 3.3"]
    for name, part in board.parts.items():
        if name[0] in "RC":
            lines.append(f"{name} {node(part.nets[1])} {node(part.nets[2])} {part.amount()}")
    for way_in in range(1, 8):
        if 17 - way_in in legs:
            nodes = " ".join(node(legs[leg]) for leg in (way_in, 17 - way_in, 8, 9))
            lines.append(f"Xu{way_in} {nodes} darlington")
    return "\n".join(lines)


def run(elements: str, span: str, **measures: str) -> dict[str, float]:
    """Simulate for `span` seconds, and give each of ngspice's `.measure` results by its name."""
    asked = "\n".join(f".measure tran {name} {what}" for name, what in measures.items())
    step = "{" + span + "/5000}"
    deck = f"tablebox\n{MODELS}\n{elements}\n.tran {step} {span}\n{asked}\n.end\n"
    done = subprocess.run(["ngspice", "-b"], input=deck, capture_output=True, text=True, timeout=60)
    found = dict(re.findall(r"^(\w+) += +([-+.\de]+)", done.stdout, re.MULTILINE))
    if done.returncode or not measures.keys() <= found.keys():
        sys.exit(f"FAULT ngspice could not measure {', '.join(measures)}:\n{done.stderr}")
    return {name: float(found[name]) for name in measures}


def driver_model() -> Iterator[Result]:
    """The model must keep between the typical and the worst figures of Toshiba's datasheet."""
    for load, drive, typical, worst in (("100m", "250u", 0.9, 1.1), ("350m", "500u", 1.3, 1.6)):
        bench = f"X1 in out 0 com darlington\nV1 com 0 5\nI1 0 in {drive}\nI2 0 out {load}"
        drop = run(bench, "1u", drop="max v(out)")["drop"]
        yield Result(f"U1's model, drop at {load[:-1]} mA", drop, "V", typical, worst)


def switch(at_pi: str, no: str, com: str, lead: float) -> str:
    """A button that is down from 10 to 50 µs."""
    return f"""
Rpull {at_pi} n3V3 {PULL_UP_OHMS}
Cpin {at_pi} 0 5p
Clead {no} {com} {lead}
Vhand hand 0 pulse(0 1 10u 1n 1n 40u 1)
Sbutton {no} {com} hand 0 contact"""


def press(elements: str, at_pi: str) -> dict[str, float]:
    return run(
        elements,
        "100u",
        low=f"find v({at_pi}) at=45u",
        high=f"find v({at_pi}) at=5u",
        closing=f"trig at=10u targ v({at_pi}) val={LOW_V} fall=1",
        opening=f"trig at=50u targ v({at_pi}) val={HIGH_V} rise=1",
    )


def buttons(board: Board) -> Iterator[Result]:
    presses, shorts = [], []
    for seat, bcm in enumerate(PINS.buttons, 1):
        at_pi = pin(board, bcm)
        bench = circuit(board) + switch(at_pi, *plug(board, f"BUTTON {seat}"), LEAD_F)
        presses.append(press(bench, at_pi))
        driven = f"{bench}\nVpin {at_pi} 0 3.3"
        shorts.append(-run(driven, "50u", out="find i(Vpin) at=45u")["out"])
    worst = {name: max(each[name] for each in presses) for name in presses[0]}
    yield Result("Button down, at the pin", worst["low"], "V", most=LOW_V)
    yield Result("Button up, at the pin", min(each["high"] for each in presses), "V", HIGH_V)
    yield Result("Contact to low, slowest seat", worst["closing"], "µs", most=TIE / US / 10)
    yield Result("Release to high, slowest seat", worst["opening"], "µs", most=PULSE / US / 10)
    yield Result("Pin driven high while its button is down", max(shorts), "mA", most=PIN_MA)


def lamp(board: Board, seat: int, colour: str, volts: float) -> str:
    """A lamp that is lit from 10 to 50 µs, with its current in Vlamp."""
    minus, plus = plug(board, f"LAMP {seat}")
    return f"""
Vpin {pin(board, PINS.lamps[seat - 1])} 0 pulse(0 {volts} 10u 5n 5n 40u 1)
Vlamp {plus} anode 0
Rlamp anode led 150
Dlamp led {minus} {colour}"""


def lamps(board: Board) -> Iterator[Result]:
    dim, bright, mixed_up = [], [], []
    currents = {"lit": "find i(Vlamp) at=45u", "dark": "find i(Vlamp) at=95u"}
    for seat in range(1, 5):
        weak = circuit(board, 4.75) + lamp(board, seat, "blue", WEAK_OUTPUT_V)
        dim.append(run(weak, "100u", **currents)["lit"])
        strong = circuit(board, 5.25) + lamp(board, seat, "red", 3.3)
        bright.append(run(strong, "100u", **currents, drive="find i(Vpin) at=45u"))
        minus, _ = plug(board, f"LAMP {seat}")
        shorted = run(f"{strong}\nRswitch anode {minus} 0.2", "100u", **currents)["lit"]
        mixed_up.append(shorted**2 * board.parts[f"R{9 + seat}"].amount())
    yield Result("Blue lamp on 4.75 V, from a weak pin", min(dim), "mA", 3)
    yield Result("Red lamp on 5.25 V", max(each["lit"] for each in bright), "mA", most=20)
    yield Result("Dark lamp", max(abs(each["dark"]) for each in bright), "mA", most=0.01)
    yield Result("Out of a lamp's pin", max(-each["drive"] for each in bright), "mA", most=1)
    yield Result("Switch on a lamp's socket, in its resistor", max(mixed_up), "mW", 0, RESISTOR_MW)


def crosstalk(board: Board) -> Iterator[Result]:
    """A lamp that lights must not pull its own open button down to a press."""
    dips = []
    for seat, bcm in enumerate(PINS.buttons, 1):
        no, com = plug(board, f"BUTTON {seat}")
        minus, _ = plug(board, f"LAMP {seat}")
        leads = f"\nClead {no} {com} {LEAD_F}\nCnear {no} {minus} {COUPLING_F}"
        # A leak takes the dark lamp's wire up to 5 V, for the largest step.
        bench = circuit(board) + lamp(board, seat, "red", 3.3) + leads + f"\nRleak {minus} n5V 1meg"
        dips.append(run(bench, "20u", dip=f"min v({pin(board, bcm)})")["dip"])
    yield Result("Open button while its lamp lights", min(dips), "V", HIGH_V)


def piezo(board: Board) -> Iterator[Result]:
    minus, plus = plug(board, "PIEZO")
    period = 1 / HIGH_C
    bench = f"""{circuit(board)}
Vpin {pin(board, PINS.buzzer)} 0 pulse(0 {WEAK_OUTPUT_V} 0 5n 5n {period / 2} {period})
Vpiezo {plus} plate 0
Rpiezo plate disc 10
Cpiezo disc {minus} {PIEZO_F}"""
    found = run(bench, "2m", swing=f"pp v({minus}) from=1m", peak="max i(Vpiezo)")
    yield Result(f"Piezo's swing at {HIGH_C} Hz", found["swing"], "V", 3.5)
    yield Result("Piezo's peak current in U1", found["peak"], "mA", most=500)


def starter() -> Iterator[Result]:
    """No board: a switch straight on a pin, which has only the Pi's own pull-up."""
    found = press("V3 n3V3 0 3.3" + switch("pin", "pin", "0", LEAD_F), "pin")
    yield Result("Starter, contact to low", found["closing"], "µs", most=TIE / US / 10)
    yield Result("Starter, release to high", found["opening"], "µs", most=PULSE / US / 10)


def main() -> int:
    board = read_board()
    trials = (buttons(board), lamps(board), crosstalk(board), piezo(board))
    results = [result for trial in (driver_model(), *trials, starter()) for result in trial]
    print(*results, sep="\n")
    return 0 if all(result.holds() for result in results) else 1


if __name__ == "__main__":
    sys.exit(main())
