"""The Pi's low-voltage alarm. Its kernel driver asks the Pi's firmware every 2 s."""

import logging
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tablebox.devices.hardware import Machine
from tablebox.units import MINUTE
from tablebox.words.text import Text

log = logging.getLogger(__name__)

LOW_VOLTAGE = Text("Low power. Check the battery or cable")
TELL_EVERY = 5 * MINUTE  # a weak supply sags at every lamp, and the game must go on


def voltage_is_low(root: Path | None) -> bool | None:
    """Whether the Pi reports low voltage, or None if this machine cannot tell."""
    for sensor in root.glob("sys/class/hwmon/*") if root else ():
        with suppress(OSError):
            if (sensor / "name").read_text().strip() == "rpi_volt":
                return (sensor / "in0_lcrit_alarm").read_text().strip() == "1"
    return None


class PowerWatch:
    """Tells the players when the supply is too weak, but not too often."""

    def __init__(self, machine: Machine, tell: Callable[[Text], None]) -> None:
        self._machine, self._tell = machine, tell
        self._quiet_until = 0

    def look(self) -> None:
        """Checks the low-voltage alarm, and warns the players unless it did so recently.

        Call it, from any thread, whenever the alarm may have changed.
        """
        now = self._machine.clock()
        if now >= self._quiet_until and voltage_is_low(self._machine.root):
            self._quiet_until = now + TELL_EVERY
            log.warning("the Pi reports low voltage")
            self._tell(LOW_VOLTAGE)
