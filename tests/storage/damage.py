"""Damages a real store in one place, and says what became of it. `make bench` tries every place."""

import shutil
from contextlib import closing

from tablebox.seats import SEATS
from tablebox.simulator.rehearsal import Rehearsal
from tablebox.storage import COPY_NAME, FILE_NAME, Store
from tablebox.units import SECOND
from tests.stored import result


def real_store(folder, matches=12):
    """A circus game in progress, after some evenings of Gobbit."""
    with closing(Rehearsal(mode="companion", seed=1, store=Store(folder))) as table:
        for number in range(matches):
            match = result("dealer", 1 + number % 4, [*SEATS], scores={1: 12, 2: number})
            table.box.stage.memory.record.add(match)
        for seat in SEATS:
            table.wait(6 * SECOND)
            table.tap(seat)
    return (folder / FILE_NAME).read_bytes(), dict(Store(folder).load())


def flipped(content, bit):
    damaged = bytearray(content)
    damaged[bit // 8] ^= 1 << bit % 8
    return bytes(damaged)


def open_damaged(folder, damaged, documents, copy=None):
    """How many documents are lost. It fails if one is misread, or is lost in silence."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    (folder / FILE_NAME).write_bytes(damaged)
    if copy:
        (folder / COPY_NAME).write_bytes(copy)
    store = Store(folder)
    found = dict(store.load())
    assert found.items() <= documents.items(), "misread"
    if lost := len(documents) - len(found):
        assert store.was_set_aside, "lost in silence"
        assert (folder / "set-aside-1.sqlite").read_bytes() == damaged
    store.write(newer := found | {"playing": b'"full"'})
    again = Store(folder)
    assert (again.load(), again.was_set_aside) == (newer, False), "saving did not come back"
    return lost
