"""400,000 presses by clumsy families, each judged; and each rule's code broken on purpose."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from benchmarks.tools import say, verdict
from tests.driver import Mismatch
from tests.family.breaks import BREAKS, presses_until_noticed
from tests.family.players import Family

FAMILIES, PRESSES = 100, 4000


def evening(seed):
    family = Family(seed)
    try:
        family.play(PRESSES)
    except Mismatch as objection:
        say(f"family {seed}, press {family.presses}: {objection}")
        family.judge.checks["broken"] += 1
    return family.judge.checks + Counter(presses=family.presses)


def measure():
    with ProcessPoolExecutor() as pool:
        counts = sum(pool.map(evening, range(FAMILIES)), Counter())
        noticed = dict(zip(BREAKS, pool.map(presses_until_noticed, BREAKS), strict=True))
    say(", ".join(f"{name} {count:,}" for name, count in counts.items()))
    met = [verdict(f"{name}: noticed at press {n}", n is not None) for name, n in noticed.items()]
    return verdict(f"{counts['broken']} rules broken", not counts["broken"]) and all(met)
