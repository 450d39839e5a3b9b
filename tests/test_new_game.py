"""The code of docs/new-game.md works, in a copy of the firmware."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs/new-game.md").read_text(encoding="utf-8")


def follow_the_page(clone):
    for name, code in re.findall(r"```python\n# (\S+)\n(.*?)```", PAGE, re.DOTALL):
        (clone / name).parent.mkdir(parents=True, exist_ok=True)
        (clone / name).write_text(code, encoding="utf-8")
    games, (line,) = clone / "firmware/tablebox/home/games.py", re.findall(r"FOLDERS = .*", PAGE)
    games.write_text(re.sub(r"FOLDERS = .*", line, games.read_text()))


@pytest.mark.slow
def test_the_duel_passes_its_own_test_and_those_that_every_mode_has(tmp_path):
    unwanted = shutil.ignore_patterns("__pycache__", "reference")
    for folder in ("firmware", "tests", "tools", "benchmarks"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=unwanted)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    follow_the_page(tmp_path)
    shared = "home/test_main_menu.py", "storage/test_storage.py", "menus/test_menus.py"
    tests = "tests/duel", *(f"tests/{name}" for name in shared)
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-k", "duel", *tests],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "firmware")},
        capture_output=True,
        text=True,
    )
    assert (run.returncode, int(re.search(r"(\d+) passed", run.stdout)[1]) > 4) == (0, True), (
        run.stdout
    )
