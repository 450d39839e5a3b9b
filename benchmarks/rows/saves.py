"""A turn of the loop and a save, with 30,000 matches stored and with none."""

import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

import msgspec

from benchmarks.tools import say, verdict
from tablebox.simulator.rehearsal import Rehearsal
from tablebox.storage import Store
from tablebox.storage.declared import LAST_MODE
from tests.stored import result

MATCHES, RUNS = 30_000, 300


def seconds(act):
    began = time.perf_counter()
    act()
    return time.perf_counter() - began


def turn_and_save(table, number):
    """In a rehearsal, the turn after a change also writes it to both files and syncs them."""
    turn = seconds(table.box.step)
    table.box.stage.memory.put(LAST_MODE, str(number))
    save = seconds(table.box.step)
    assert table.box.stage.is_saved
    return turn, save


def measure():
    match = msgspec.json.encode(result("dealer", 1, [1, 2, 3, 4], scores={1: 12, 2: 7}))
    with tempfile.TemporaryDirectory() as name, ExitStack() as stack:
        empty, full = Path(name, "empty"), Path(name, "full")
        Store(full).write({f"result/{number:08}": match for number in range(1, MATCHES + 1)})
        say(f"reading them at power-on: {1000 * seconds(Store(full).load):.0f} ms")
        tables = [
            stack.enter_context(closing(Rehearsal(mode="referee", store=Store(folder))))
            for folder in (empty, full)
        ]
        runs = [[t for table in tables for t in turn_and_save(table, n)] for n in range(RUNS)]
    turn, save, full_turn, full_save = (1000 * median(each) for each in zip(*runs, strict=True))
    return verdict(
        f"a turn: {turn:.3f} ms with none, {full_turn:.3f} ms with {MATCHES}", full_turn <= 2 * turn
    ) & verdict(
        f"a save: {save:.2f} ms with none, {full_save:.2f} ms with {MATCHES}", full_save <= 2 * save
    )
