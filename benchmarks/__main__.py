"""`python -m benchmarks [ROW...]`: each row of docs/performance.md, beside its baseline."""

import logging
import platform
import sys
from importlib import import_module

ROWS = (
    *("bytes", "packing", "start", "colour", "rules", "judge", "lamp", "voice", "storm"),
    *("saves", "damage", "generated", "idle", "winners", "family", "toddler", "kills"),
)

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(ROWS):
        sys.exit(f"no such row: {', '.join(sorted(unknown))}; the rows are {' '.join(ROWS)}")
    logging.disable(logging.WARNING)
    print(f"Python {platform.python_version()} on {platform.machine()}")
    missed = []
    for row in sys.argv[1:] or ROWS:
        module = import_module(f"benchmarks.rows.{row}")
        print(f"\n{row}: {module.__doc__.splitlines()[0]}", flush=True)
        if not module.measure():
            missed.append(row)
    sys.exit(f"\nTargets missed: {', '.join(missed)}" if missed else 0)
