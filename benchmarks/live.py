"""A referee on mock pins in real time, and a hand to time its lamp with."""

import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

from tablebox.app import assemble
from tablebox.devices.hardware import open_hardware
from tablebox.devices.interpreter import tune_interpreter
from tablebox.settings import Settings, Timings
from tablebox.simulator.bench import Bench
from tablebox.slaps.contact import Edge
from tablebox.storage import Store
from tablebox.units import MS, SECOND, US


@contextmanager
def referee(speaker=None):
    bench, settings = Bench(Settings()), Settings(timings=Timings(verdict_ms=500))
    with (
        open_hardware(bench.machine, Settings()) as hardware,
        tempfile.TemporaryDirectory() as folder,
    ):
        box = assemble(
            hardware, settings, store=Store(Path(folder)), mode="referee", speaker=speaker
        )
        tune_interpreter()
        loop = threading.Thread(target=box.run)
        loop.start()
        try:
            yield bench, box
        finally:
            box.stop()
            loop.join()


@contextmanager
def meanwhile(*jobs):
    """Runs each job over and over, on a thread of its own."""
    done = threading.Event()

    def repeat(job):
        while not done.is_set():
            job()

    threads = [threading.Thread(target=repeat, args=[job]) for job in jobs]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        done.set()
        for thread in threads:
            thread.join()


def lamp_delays(bench, races, apart=560 * MS):
    """Milliseconds from each first edge to its lamp. Seats 2 and 3 win by turns.

    An edge is stamped with the time at which it was due, as a kernel would stamp it, so any wait
    for the GIL counts.
    """
    lit_at, delays = {}, []
    for seat, pin in bench.lamp_pins.items():
        pin.watcher = lambda seat=seat, pin=pin: (
            pin.state and lit_at.setdefault(seat, time.monotonic_ns())
        )
    for race in range(races):
        winner, loser = (2, 3) if race % 2 else (3, 2)
        start = time.monotonic_ns() + apart - 60 * MS
        bounce = [(0, winner, 0), (300 * US, winner, 1), (700 * US, winner, 0)]
        lit_at.clear()
        for after, seat, level in (
            *bounce,
            (20 * MS, loser, 0),
            (59 * MS, winner, 1),
            (60 * MS, loser, 1),
        ):
            time.sleep(max(0, start + after - time.monotonic_ns()) / SECOND)
            bench.drive(Edge(start + after, seat, level))
        delays.append((lit_at.get(winner, float("inf")) - start) / MS)
    return delays
