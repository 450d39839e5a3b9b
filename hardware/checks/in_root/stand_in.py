"""Asks of the service unit what the firmware does. SIGUSR1 hangs it."""

import os
import signal
import socket
import time
from contextlib import suppress
from pathlib import Path


def notify(message: bytes) -> None:
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
        channel.sendto(message, os.environ["NOTIFY_SOCKET"])


def main() -> None:
    signal.signal(signal.SIGUSR1, lambda *_: time.sleep(600))
    Path(os.environ["LG_WD"], "trial").touch()
    with suppress(OSError):
        Path("/var/lib/tablebox/trial").touch()
        print("wrote its files", flush=True)
    try:
        socket.socket(socket.AF_INET).close()
    except OSError:
        print("no network socket", flush=True)
    notify(b"READY=1")
    while True:
        notify(b"WATCHDOG=1")
        time.sleep(int(os.environ["WATCHDOG_USEC"]) / 2e6)


if __name__ == "__main__":
    main()
