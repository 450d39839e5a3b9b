"""Wrong, missed or phantom presses in 200,000 generated races with every allowed fault."""

import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from benchmarks.tools import say, verdict
from tablebox.slaps.contact import CLOSED, Press
from tablebox.slaps.races import find_presses
from tablebox.units import MS
from tests.slaps.generator import PERIOD, make_races

BATCHES, RACES = 200, 1000
LOCK_OUT = 50 * MS


def with_a_lock_out(edges):
    """The usual way: a closing edge is a press, unless that seat had one in the last 50 ms."""
    last = {}
    for t_ns, seat, level in edges:
        if level == CLOSED and t_ns - last.get(seat, -LOCK_OUT) >= LOCK_OUT:
            last[seat] = t_ns
            yield Press(t_ns, seat)


def faults(made, found):
    """A press that is found within its own bounce is not missed, though it may lose for it."""
    by_race = [[] for _ in made]
    for press in found:
        by_race[round((press.t_ns - made[0].race[0].t_ns) / PERIOD)].append(press)
    count = Counter()
    for each, presses in zip(made, by_race, strict=True):
        hits = sum(
            any(p.seat == q.seat and 0 <= q.t_ns - p.t_ns <= 10 * MS for q in presses)
            for p in each.presses
        )
        first = min(presses, key=lambda press: press.t_ns, default=None)
        count["wrong winner"] += first is None or first.seat != each.race[0].seat
        count["missed"] += len(each.presses) - hits
        count["phantom"] += len(presses) - hits
        count["races with any stamp wrong"] += set(presses) != set(each.presses)
    return count


def batch(seed):
    made = list(make_races(random.Random(seed), RACES))
    edges = [edge for each in made for edge in each.edges]
    return faults(made, find_presses(edges)), faults(made, with_a_lock_out(edges))


def measure():
    ours, usual = Counter(), Counter()
    with ProcessPoolExecutor() as pool:
        for mine, theirs in pool.map(batch, range(BATCHES)):
            ours.update(mine)
            usual.update(theirs)
    say(f"50 ms lock-out: {dict(usual)}")
    return verdict(f"ours: {dict(ours)}", not ours.total())
