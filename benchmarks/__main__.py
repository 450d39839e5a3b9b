"""`python -m benchmarks [--soak] [ROW...]`: the rows of docs/performance.md."""

import argparse
import logging
import platform
import sys
from importlib import import_module

BENCH = ("generated", "lamp", "keys", "bytes", "start", "stalls", "saves", "judge")
SOAK = ("explorer", "family", "toddler", "kills", "damage", "storm", "winners", "idle")

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--soak", action="store_true", help=f"the long trials: {' '.join(SOAK)}")
    parser.add_argument("rows", nargs="*", help=f"by default: {' '.join(BENCH)}")
    options = parser.parse_args()
    if unknown := set(options.rows) - {*BENCH, *SOAK}:
        parser.error(f"no such row: {', '.join(sorted(unknown))}")
    logging.disable(logging.WARNING)
    print(f"Python {platform.python_version()} on {platform.machine()}")
    missed = []
    for row in options.rows or (SOAK if options.soak else BENCH):
        module = import_module(f"benchmarks.rows.{row}")
        print(f"\n{row}: {module.__doc__.splitlines()[0]}", flush=True)
        if not module.measure():
            missed.append(row)
    sys.exit(f"\nTargets missed: {', '.join(missed)}" if missed else 0)
