"""A turn of the loop and a save, with 30,000 matches stored and with none; and a merge."""

import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

import msgspec

from benchmarks.tools import say, verdict
from tablebox.settings import Settings
from tablebox.simulator.rehearsal import Rehearsal
from tablebox.storage import FILE_NAME, Store
from tablebox.storage.declared import LAST_MODE
from tablebox.storage.memory import Memory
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


def record(size, box):
    match = msgspec.json.encode(result("dealer", 1, [1, 2, 3, 4], scores={1: 12, 2: 7}))
    results = {f"result/{number:08}-{box * 12}": match for number in range(1, size + 1)}
    return results | {f"ended/{box}{number:011}": b"true" for number in range(size)}


def merging(size):
    memory, other = Memory(record(size, "a"), Settings()), record(size, "b")
    took = seconds(lambda: memory.take_in(other))
    assert memory.games_taken_in == size
    return took


def measure():
    few, many = (min(merging(size) for _ in range(3)) for size in (MATCHES // 10, MATCHES))
    is_in_proportion = verdict(
        f"merging two of {MATCHES}: {1000 * many:.0f} ms, {many / few:.1f} times that of a tenth",
        many <= 20 * few,
    )
    with tempfile.TemporaryDirectory() as name, ExitStack() as stack:
        empty, full = Path(name, "empty"), Path(name, "full")
        Store(full).write(record(MATCHES, "a"))
        size = (full / FILE_NAME).stat().st_size / 2**20
        power_on = seconds(lambda: Rehearsal(store=Store(full)).close())
        say(f"their file has {size:.1f} MiB, and a power-on with it takes {1000 * power_on:.0f} ms")
        tables = [
            stack.enter_context(closing(Rehearsal(mode="referee", store=Store(folder))))
            for folder in (empty, full)
        ]
        runs = [[t for table in tables for t in turn_and_save(table, n)] for n in range(RUNS)]
    turn, save, full_turn, full_save = (1000 * median(each) for each in zip(*runs, strict=True))
    return (
        is_in_proportion
        & verdict(
            f"a turn: {turn:.3f} ms with none, {full_turn:.3f} ms with {MATCHES}",
            full_turn <= 2 * turn,
        )
        & verdict(
            f"a save: {save:.2f} ms with none, {full_save:.2f} ms with {MATCHES}",
            full_save <= 2 * save,
        )
    )
