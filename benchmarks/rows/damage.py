"""Every single-bit flip and every truncation of a real store, with its copy and without."""

import os
import tempfile
from collections import Counter
from functools import partial
from multiprocessing import Pool
from pathlib import Path

from benchmarks.tools import say, verdict
from tests.storage.damage import flipped, open_damaged, real_store


def try_one(folder, content, documents, case):
    """The cases are each bit, and then each length. Gives the losses with the copy and without."""
    bits, own = 8 * len(content), folder / str(os.getpid())
    damaged = flipped(content, case) if case < bits else content[: case - bits]
    try:
        return tuple(open_damaged(own, damaged, documents, copy) for copy in (content, None))
    except Exception as error:
        return f"case {case}: {error!r}"[:200]


def measure():
    with tempfile.TemporaryDirectory(dir="/dev/shm") as name, Pool() as pool:
        content, documents = real_store(Path(name, "real"))
        trial, bits = partial(try_one, Path(name), content, documents), 8 * len(content)
        outcomes = pool.map(trial, range(bits + len(content)), 1000)
    failures = [each for each in outcomes if isinstance(each, str)]
    for failure in failures[:10]:
        say(failure)
    say(f"{len(documents)} documents in {len(content)} bytes")
    for what, cases in (("flips", outcomes[:bits]), ("truncations", outcomes[bits:])):
        lost = Counter(min(2, each[1]) for each in cases if isinstance(each, tuple))
        say(f"{len(cases)} {what}, no copy: {lost[0]} lose none, {lost[1]} one, {lost[2]} more")
    with_copy = sum(each[0] > 0 for each in outcomes if isinstance(each, tuple))
    return verdict(
        f"{len(failures)} crash or are misread; with the copy, {with_copy} lose anything",
        not failures and not with_copy,
    )
