"""`make mutants`: breaks the code at random, and says which breaks no test noticed.

The breaks are Cosmic Ray's. Each is made in a copy of the project.
"""

import argparse
import ast
import difflib
import os
import random
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from cosmic_ray import plugins
from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code

PACKAGE = Path("firmware/tablebox")
REFEREE = "gobbit/modes/test_referee*.py"
# The files to break, and their tests, with the quickest first.
TARGETS = {
    "lifecycle/r*.py lifecycle/slot.py": f"lifecycle engine home circus/modes {REFEREE} storage",
    "slaps/*.py": f"slaps commands/test_judge.py commands/test_output_files.py {REFEREE} engine",
    "gobbit/*.py": f"gobbit/test_*.py {REFEREE} gobbit/modes/test_dealer.py lifecycle saves",
    "circus/*.py": "circus/test_*.py circus/modes engine/test_coming*.py lifecycle",
    "storage/*.py card/memory_copy.py": "storage saves card/test_memory_copy.py lifecycle",
    "gobbit/help.py menus/help_choice.py": "gobbit/test_help.py menus gobbit/modes/test_dealer*",
    "settings.py precedence.py": "test_settings.py storage/test_pref*.py card commands/test_cli.py",
}
# These lie beside the rules, and are tools, bots or tuning.
NOT_RULES = {"contents", "simulate", "playout", "boardfile", "new_boards"}
NOT_RULES |= {"bots", "forecast", "pace"}
LIMITS = ["prlimit", "--cpu=150", "--as=3000000000"]  # a mutant that hangs the tests is caught


def type_spans(code: str) -> list[tuple[tuple[int, int], tuple[int, int]]]:
    """Where the annotations are. A change to one is not a change to what the code does."""
    types = [
        each
        for node in ast.walk(ast.parse(code))
        for each in (getattr(node, "annotation", None), getattr(node, "returns", None))
        if each
    ]
    return [((t.lineno, t.col_offset), (t.end_lineno, t.end_col_offset)) for t in types]


def places_in(path: Path) -> list[list[tuple[str, int]]]:
    """For each place that can be broken, the ways to break it: an operator and its occurrence."""
    code, places = path.read_text("utf-8"), defaultdict(list)
    nodes, types = list(ast_nodes(get_ast(code))), type_spans(code)
    for name in plugins.operator_names():
        if not (kind := plugins.get_operator(name)).arguments():
            found = (span for node in nodes for span in kind().mutation_positions(node))
            for occurrence, span in enumerate(found):
                if not any(start <= span[0] < end for start, end in types):
                    places[span].append((name, occurrence))
    return list(places.values())


def survives(python: str, mutant: tuple[Path, str, str, int]) -> bool:
    path, tests, operator, occurrence = mutant
    code = path.read_text("utf-8")
    broken = mutate_code(code, plugins.get_operator(operator)(), occurrence)
    with tempfile.TemporaryDirectory() as copy:
        for part in ("firmware", "tests", "benchmarks", "tools", "seeds", "docs"):
            shutil.copytree(part, Path(copy, part), copy_function=shutil.copy2)
        shutil.copy("pyproject.toml", copy)
        Path(copy, path).write_text(broken, "utf-8")
        names = [
            str(each)
            for pattern in ("test_kept_values.py", *tests.split())
            for each in sorted(Path("tests").glob(pattern))
        ]
        names.sort(key=lambda name: path.stem not in name)
        command = [*LIMITS, python, "-m", "pytest", "-xq", *names]
        environment = os.environ | {"PYTHONPATH": "firmware"}
        status = subprocess.run(command, cwd=copy, env=environment, capture_output=True).returncode
    if status == 0:
        changed = list(difflib.unified_diff(code.splitlines(), broken.splitlines(), n=0))
        print(path, *changed[2:], sep="\n", flush=True)
    return status == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="the Python that has tablebox and its tests' packages")
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="by default, new")
    parser.add_argument("--only", type=int, nargs="*", help="these numbers of the sample")
    options = parser.parse_args()
    luck = random.Random(options.seed)
    print("the seed is", options.seed, flush=True)
    files = {  # a file that is named twice gets the later tests
        path: tests
        for patterns, tests in TARGETS.items()
        for pattern in patterns.split()
        for path in sorted(PACKAGE.glob(pattern))
    }
    mutants = [
        (path, tests, *luck.choice(ways))
        for path, tests in files.items()
        if path.stem not in NOT_RULES
        for ways in places_in(path)
    ]
    sample = luck.sample(mutants, options.count)
    chosen = {n: sample[n] for n in options.only or range(len(sample))}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        outcomes = pool.map(
            partial(survives, str(Path(options.python).absolute())), chosen.values()
        )
        alive = [number for number, is_alive in zip(chosen, outcomes, strict=True) if is_alive]
    print(f"{len(chosen) - len(alive)} of {len(chosen)} are caught, from {len(mutants)} places")
    print("the survivors:", *alive)
    return int(len(alive) > len(chosen) / 10)


if __name__ == "__main__":
    sys.exit(main())
