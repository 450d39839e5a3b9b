"""The box as other builders have it: a starter, a Pi 5, a clashing overlay."""

import re
import time

from tablebox.devices.power import LOW_VOLTAGE
from tablebox.doctor.findings import SIDES
from tablebox.seats import FAR, NEAR, SEATS
from tablebox.settings import Fitted, Pins, Settings
from tablebox.slaps.contact import CLOSED, OPEN, Edge
from tablebox.units import MS, SECOND
from tests.appliance.games import begin_circus, leave, race
from tests.appliance.machine import Machine, wait_for
from tests.appliance.twins import Twins, keep, press

BOUNCE = 3 * MS


def starter(card):
    with Machine(card) as machine:
        twins = Twins(machine.boot(), Settings(fitted=Fitted(False, False, False)))
        _sag(twins)
        _one_race(twins)
        leave(twins)
        begin_circus(twins)
        for _ in range(4):
            twins.roll()
        keep("starter", machine.parts.oled.glass())
        assert machine.parts.written_to <= {("i2c", 0x3C), ("pin", Pins().display_reset)}
        assert not machine.lines("not working"), machine.log
        bounces = _doctor(machine)
    return f"{twins.compared} pictures as on mock pins; low voltage told; doctor: {bounces}"


def _sag(twins):
    alarm = "tee /sys/class/hwmon/*/in0_lcrit_alarm"
    twins.machine.run(f"echo 1 | {alarm}")
    twins.twin.box.tell(LOW_VOLTAGE)
    twins.twin.at(twins.twin.now + 1, lambda: None)
    twins.twin.wait(SECOND)
    twins.compare()
    twins.machine.run(f"echo 0 | {alarm}")
    twins.twin.wait(5 * SECOND)
    twins.compare()


def _one_race(twins):
    twins.begin("Referee", (NEAR, FAR))
    race(twins, FAR, NEAR)


def _doctor(machine):
    """As a builder runs it, through sudo. Every question gets its first answer: all is well."""
    starts = len(machine.lines("tablebox is ready"))
    machine.run(
        "useradd -m builder && hostname kitchen-pi && cd ~builder"
        """ && printf '[names]\\ncat = "Masha"\\n' >>/etc/tablebox/settings.toml"""
        " && { (yes 1 | SUDO_UID=$(id -u builder) SUDO_GID=$(id -g builder)"
        " tablebox doctor --report report.txt; echo status $?) >/run/said 2>&1 & }"
    )

    def wait_until_said(words):
        wait_for(lambda: time.sleep(0.5) or words in machine.run("cat /run/said"), repr(words))

    for seat in SEATS:
        wait_until_said(f"Press the {SIDES[seat].en} button")
        bouncing = [Edge(0, seat, CLOSED), Edge(MS, seat, OPEN), *press(seat, 150 * MS, BOUNCE)]
        for _ in range(3):
            time.sleep(0.5)
            machine.play(bouncing)
    wait_until_said("status")
    said = machine.run("cat /run/said")
    assert "No fault found.\nstatus 0" in said, said
    assert machine.run("stat -c %U ~builder/report.txt") == "builder\n"
    report = machine.run("cat ~builder/report.txt")
    for wanted in ("gpiozero", "Board: Pi", "BCM 5 (physical pin 29)", "tablebox is ready"):
        assert wanted in report, report
    assert not re.search("Masha|builder|kitchen", report), report
    bounces = re.findall(r"bounce ([\d.]+) ms", report)
    assert len(bounces) == len(SEATS), report
    wait_for(lambda: len(machine.lines("tablebox is ready")) > starts, "restart")
    return f"no fault, and bounces of {BOUNCE // MS} ms measured as {', '.join(bounces)}"


def pi_5(card):
    with Machine(card, model=5) as machine:
        twins = Twins(machine.boot())
        assert machine.run("cd /dev && echo gpiochip*").split() == [
            f"gpiochip{n}" for n in range(11, 16)
        ]
        waits = re.findall(
            r"udevadm wait.*status=(\d+)", machine.run("systemctl show -p ExecStartPre tablebox")
        )
        assert waits == ["0", "0"], "a wait for a device timed out"
        _one_race(twins)
        doctor = _doctor(machine)
        return f"{machine.log[0]}; no wait timed out; doctor: {doctor}"


def overlay_holds_a_pin(card):
    with Machine(card, hog=Pins().buzzer) as machine:
        machine.boot(until="cannot claim")
        said = machine.run("tablebox doctor 2>&1 </dev/null", status=2)
        assert 'BCM 12 (physical pin 32) is held by "gpio-fan"' in said, said
        return said.strip()
