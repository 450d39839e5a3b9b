"""What the box says to systemd: that it has started, that it is alive, and what root is to do."""

import os
import socket
import subprocess
from contextlib import suppress
from pathlib import Path

from tablebox.errors import Refusal
from tablebox.units import US
from tablebox.words.text import Text

COPY_SOCKET, COPY_SECONDS = "/run/tablebox-copy.socket", 60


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


def ask_for_the_copy() -> None:
    """Has root move the draft of the record's copy to the boot drive, and waits until it has."""
    # A local socket, on which systemd starts to-the-card.sh: not a network socket.
    with socket.socket(socket.AF_UNIX) as channel:
        channel.settimeout(COPY_SECONDS)
        channel.connect(COPY_SOCKET)
        if channel.recv(16) != b"done\n":
            raise OSError("root could not write the boot drive")


def power_off() -> None:
    try:
        if request := runtime_file("power-off"):
            request.touch()
        else:
            subprocess.run(["systemctl", "poweroff"], check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        failed = Text("could not power off ({}); it is safe to pull the plug")
        raise Refusal(failed.format(str(error))) from error
