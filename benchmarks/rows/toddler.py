"""1,000,000 random presses, holds and chords, in virtual time, with bus errors."""

import gc
import sys
from concurrent.futures import ProcessPoolExecutor

from benchmarks.tools import say, verdict
from tests.family.toddler import Toddler

TODDLERS, PRESSES, LOOKS = 2, 500_000, 10


def soak(seed):
    toddler, blocks = Toddler(seed), []
    for _ in range(LOOKS):
        toddler.play(PRESSES // LOOKS)
        gc.collect()
        blocks.append(sys.getallocatedblocks())
        say(f"toddler {seed}: {toddler.presses:,} presses, {blocks[-1]:,} heap blocks")
    matches = len(toddler.table.box.stage.memory.results())
    toddler.table.close()
    return toddler.presses, set(map(str, toddler.escapes)), toddler.power_ons, matches, blocks


def measure():
    with ProcessPoolExecutor(TODDLERS) as pool:
        results = list(pool.map(soak, range(TODDLERS)))
    presses, screens, power_ons, matches, blocks = zip(*results, strict=True)
    say(f"{sum(presses):,} presses and {sum(power_ons)} power-ons, with no exception")
    say(f"a way out was found from each of {len(set().union(*screens))} kinds of screen")
    say(f"{sum(matches)} finished matches are in the halls of fame")
    # The first looks see the caches fill.
    met = [verdict(f"heap blocks: {each}", each[-1] <= 1.02 * max(each[1:4])) for each in blocks]
    return all(met)
