"""Presses the simulated GPIO chip's buttons, from inside the rig."""

import os
import time
from contextlib import contextmanager
from itertools import permutations

from tablebox.seats import SEATS
from tablebox.settings import Pins
from tablebox.slaps.contact import CLOSED, OPEN, Edge
from tablebox.units import MS, SECOND

CHIP = "/sys/devices/platform/gpio-sim.0/gpiochip0"
PULLS = {CLOSED: b"pull-down", OPEN: b"pull-up"}
PAIRS = list(permutations(SEATS, 2))
HELD, FALLS_OPEN = 30 * MS, 25 * MS
SPIN = MS  # sleeping is too coarse for less


def output(pin):
    with open(f"{CHIP}/sim_gpio{pin}/value", "rb") as value:  # noqa: PTH123
        return int(value.read())


def lamps():
    return {seat for seat, pin in zip(SEATS, Pins().lamps, strict=True) if output(pin)}


def race(luck, first, second, gap, worn=()):
    """Two bouncing slaps, in nanoseconds from the first. A `worn` seat falls open in mid-press."""
    edges = []
    for seat, start in ((first, 0), (second, gap)):
        moves = [(start, CLOSED), (start + HELD, OPEN)]
        if seat in worn:
            moves += [(start + HELD + FALLS_OPEN, CLOSED), (start + 4 * HELD, OPEN)]
        for at, level in moves:
            rebounds = sorted(at + luck.randint(1, 4 * MS) for _ in range(2 * luck.randrange(3)))
            edges += [Edge(t, seat, level ^ n % 2) for n, t in enumerate([at, *rebounds])]
    return sorted(edges, key=lambda edge: edge.t_ns)


class Injector:
    def __init__(self, chip=CHIP):
        self._files = {
            seat: os.open(f"{chip}/sim_gpio{pin}/pull", os.O_WRONLY)
            for seat, pin in zip(SEATS, Pins().buttons, strict=True)
        }
        self.play([Edge(0, seat, OPEN) for seat in SEATS])

    def play(self, edges, keep_gaps=False):
        """Returns them with the times at which they were really written.

        A busy host can hold one edge up until the next is due. `keep_gaps` delays that one too.
        """
        written = []
        with _above_the_firmware():
            start = time.monotonic_ns()
            for t_ns, seat, level in edges:
                if (ahead := start + t_ns - time.monotonic_ns()) > SPIN:
                    time.sleep((ahead - SPIN) / SECOND)
                while (now := time.monotonic_ns()) < start + t_ns:
                    pass
                os.pwrite(self._files[seat], PULLS[level], 0)
                written.append((now, seat, level))
                if keep_gaps:
                    start = max(start, time.monotonic_ns() - t_ns)
        return [Edge(*edge) for edge in written]

    def noise(self, seat, pulses):
        """Each pulse is over before the kernel's thread reads the level, as a real spike is."""
        for _ in range(pulses):
            with _above_the_firmware(priority=60):
                for level in (CLOSED, OPEN):
                    os.pwrite(self._files[seat], PULLS[level], 0)
            time.sleep(0.003)


@contextmanager
def _above_the_firmware(priority=40):
    """By default below the interrupt threads (50), or an edge overwrites the last stamp."""
    os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(priority))
    try:
        yield
    finally:
        os.sched_setscheduler(0, os.SCHED_OTHER, os.sched_param(0))
