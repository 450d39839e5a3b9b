"""The Pi itself: its board, kernel and GPIO chip, its supply, and leave to use the buses."""

import os
import platform
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tablebox.devices.overlays import BOOT_CONFIG, clashes
from tablebox.devices.power import voltage_is_low
from tablebox.doctor.findings import CheckUp, pin
from tablebox.words.text import Text

FAST_I2C = 400_000
I2C_CLOCK = "sys/bus/i2c/devices/i2c-1/of_node/clock-frequency"

BUS_OFF = Text(
    "{} is missing: put {} in /boot/firmware/config.txt and reboot, or run the installer"
)
NO_LEAVE = Text("No permission for {}: run the installer again, or sudo usermod -aG {} $USER")
SLOW_I2C = Text(
    "I2C runs at {} kHz: put dtparam=i2c_arm_baudrate=400000 in /boot/firmware/config.txt"
)
PIN_TAKEN = Text("{} in /boot/firmware/config.txt takes {}: remove that line, or move {}")
LOW_VOLTAGE = Text(
    "The Pi reports low voltage: charge the power bank, or try another supply or a shorter cable"
)
NO_ALSA = Text("There can be no voice, as libasound2 is missing: run sudo apt install alsa-utils")
THIRTY_TWO_BITS = Text("This system is 32-bit: write Raspberry Pi OS Lite (64-bit) to the card")
OVERLAY = Text("The overlay file system is on, so saves vanish: turn it off in raspi-config")


def _faults_of_the_software(root: Path) -> Iterator[Text]:
    if sys.maxsize < 2**32:
        yield THIRTY_TWO_BITS
    with suppress(OSError):
        if re.search(r"^\S+ / overlay ", (root / "proc/mounts").read_text(), re.MULTILINE):
            yield OVERLAY
    if (root / "usr/lib").is_dir() and not any(root.glob("usr/lib/*/libasound.so.2")):
        yield NO_ALSA


async def check_system(check_up: CheckUp) -> None:
    machine = check_up.box.hardware.machine
    check_up.note(Text("Board: Pi {}").format(machine.factory.board_info.model))
    check_up.note(Text("Kernel: {}").format(platform.release()))
    check_up.note(Text("GPIO: {}").format(machine.name))
    if machine.root is None:
        return
    if is_low := voltage_is_low(machine.root):
        check_up.fix(LOW_VOLTAGE)
    elif str(machine.factory.board_info.model).startswith("Zero"):
        check_up.note(Text("Voltage: a Zero cannot measure it"))
    elif is_low is not None:
        check_up.note(Text("Voltage: enough"))
    for fault in _faults_of_the_software(machine.root):
        check_up.fix(fault)
    config = machine.root / BOOT_CONFIG.relative_to("/")
    for line, bcm, job in clashes(config, check_up.stage.settings):
        check_up.fix(PIN_TAKEN.format(line.partition("#")[0].strip(), pin(bcm), job))
    settings, spi = check_up.stage.settings, ("dtparam=spi=on", "spi")
    on_i2c = settings.display.bus == "i2c"
    nodes = [("dev/spidev0.0", *spi)] if settings.fitted.die else []
    nodes += [("dev/i2c-1", "dtparam=i2c_arm=on", "i2c") if on_i2c else ("dev/spidev0.1", *spi)]
    for node, switch, group in nodes:
        if not (machine.root / node).exists():
            check_up.fix(BUS_OFF.format(f"/{node}", switch))
        elif not os.access(machine.root / node, os.R_OK | os.W_OK):
            check_up.fix(NO_LEAVE.format(f"/{node}", group))
    if on_i2c and (clock := machine.root / I2C_CLOCK).exists():
        hertz = int.from_bytes(clock.read_bytes())
        if hertz < FAST_I2C:
            check_up.fix(SLOW_I2C.format(hertz // 1000))
