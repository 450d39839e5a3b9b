"""What the box says to systemd: that it has started, that it is alive, and to power off."""

import os
import socket
import subprocess
from contextlib import suppress
from pathlib import Path

from tablebox.errors import Refusal
from tablebox.units import US
from tablebox.words.text import Text


class Watchdog:
    """Tells systemd that the loop still turns, so that a hung box is restarted.

    Outside a service it is silent.
    """

    def __init__(self) -> None:
        self._address = os.environ.get("NOTIFY_SOCKET", "")
        self._period = int(os.environ.get("WATCHDOG_USEC", "0")) * US // 2
        self._due: int | None = 0 if self._address else None

    def beat(self, now: int) -> int | None:
        if self._due is not None and now >= self._due:
            # A local datagram to systemd: not a network socket.
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
                channel.setblocking(False)
                address = "\0" + self._address[1:] if self._address[0] == "@" else self._address
                channel.sendto(b"READY=1\nWATCHDOG=1", address)
            self._due = now + self._period if self._period else None
        return self._due


def runtime_file(name: str) -> Path | None:
    """Returns the path at which the installed service leaves a file for root to act on.

    Returns None when the box is not running as that service.
    """
    folder = os.environ.get("RUNTIME_DIRECTORY")
    return Path(folder, name) if folder else None


def power_off() -> None:
    try:
        if request := runtime_file("power-off"):
            request.touch()
        else:
            subprocess.run(["systemctl", "poweroff"], check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        failed = Text("could not power off ({}); it is safe to pull the plug")
        raise Refusal(failed.format(str(error))) from error
