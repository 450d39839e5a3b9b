"""500 kill -9s at random moments, across the modes: does the saved game open and play on?"""

import os
import random
import signal
import tempfile
import time
import zlib
from collections import Counter
from contextlib import closing
from pathlib import Path

import msgspec

from benchmarks.tools import say, verdict
from tablebox.home.games import MODES, mode_class
from tablebox.lifecycle.slot import Slot
from tablebox.seats import NEAR, SEATS
from tablebox.simulator.rehearsal import Rehearsal
from tablebox.simulator.robots import Robots
from tablebox.storage import FILE_NAME, Store
from tablebox.units import MS, SECOND
from tablebox.views.base import Action

KILLS = 500
ENTRY = 8 + 16  # in the journal: a digest, and the time
MOST_ACTS = 2000  # so that a player who is stuck fails the row, and does not hang it


def digest(state):
    return b"%08x" % zlib.crc32(msgspec.json.encode(state))


def act(table, mode, luck):
    robots = Robots(table)
    if mode == "referee" and robots.action(NEAR) is not Action.YES:
        robots.score_round(luck.choice(SEATS), 0)
        table.wait(4 * SECOND)
    elif chooser := robots.asked(Action.CHOOSE):
        robots.take(chooser, luck.randrange(2))
    else:
        table.wait(luck.randint(300, 2500) * MS)
        table.tap(robots.asked(Action.YES) or robots.asked(Action.ROLL) or luck.choice(SEATS))


def play_until_killed(mode, folder, seed, journal):
    """Tells `journal` of each action before the box has saved it."""
    save, finish = Slot.save, Slot.finish

    def tell(state, now):
        os.write(journal, digest(state) + b"%016x" % now)

    Slot.save = lambda slot, state, now: (tell(state, now), save(slot, state, now))
    Slot.finish = lambda slot: (tell(None, table.now), finish(slot))
    table, luck = Rehearsal(mode=mode, seed=seed, store=Store(folder)), random.Random(seed)
    for _ in range(MOST_ACTS):
        act(table, mode, luck)


def kill_once(mode, folder, luck, tally):
    seed, (reading, writing) = luck.getrandbits(32), os.pipe()
    if (child := os.fork()) == 0:
        try:
            play_until_killed(mode, folder, seed, writing)
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading, "rb") as journal:
        told = journal.read(3 * ENTRY)  # it is under way
        time.sleep(luck.uniform(0, 0.15))
        os.kill(child, signal.SIGKILL)
        assert os.waitpid(child, 0)[1] == signal.SIGKILL
        told += journal.read()
    actions = [told[n : n + 8] for n in range(0, len(told), ENTRY)]
    times = [told[n + 8 : n + ENTRY] for n in range(0, len(told), ENTRY)]
    tally["in mid-write"] += (folder / f"{FILE_NAME}-journal").exists()

    with closing(Rehearsal(store=Store(folder))) as table:
        opened = mode_class(mode)(table.box.stage, f"{mode}:everyone")
        slot = opened.slot
        game = slot.load()
        # One action can save twice at one instant, and then only its last save goes to the disk.
        allowed = actions[-1 - times.count(times[-1]) :]
        tally["behind by two saves of one instant"] += digest(game) in set(allowed) - set(
            actions[-2:]
        )
        tally["one action behind"] += digest(game) != actions[-1]
        if table.store.was_set_aside or digest(game) not in allowed:
            say(f"{mode}, seed {seed}: it opened {digest(game)}, after {actions[-6:]}")
            return False
        if game is None:
            tally["between matches"] += 1
            return bool(table.box.stage.memory.results())
        if not opened.is_worth_offering(game):
            tally["between matches"] += 1
            return True
        Robots(table).choose("Go on?")
        if any(act(table, mode, luck) or slot.load() != game for _ in range(20)):
            return True
        say(f"{mode}, seed {seed}: it does not play on from {table.screen}")
        return False


def measure():
    luck, tally, modes = random.Random(1), Counter(), list(MODES)
    with tempfile.TemporaryDirectory() as folder:
        good = sum(
            kill_once(modes[n % 4], Path(folder, modes[n % 4]), luck, tally) for n in range(KILLS)
        )
    say(", ".join(f"{count} {what}" for what, count in tally.items()))
    return verdict(
        f"{good} of {KILLS} opened at most one action behind, and played on", good == KILLS
    )
