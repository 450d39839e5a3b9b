"""`python tools/dev.py run|test`: sets the project up in .venv if need be, and runs or tests it.

`make run` and `make test` call this, and Windows, which has no make, calls it directly.
It must still start on a Python that is too old for the project, in order to say so.
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
READY = VENV / ".ready"
# The second has the version, which goes from the installed metadata into a card's wheel.
METADATA = (ROOT / "pyproject.toml", ROOT / "firmware/tablebox/__init__.py")
OLDEST = (3, 11)
COMMANDS = {
    "run": ["-m", "tablebox", "sim", "--or-demo"],
    "test": ["-m", "pytest", "-q", "--numprocesses", "auto", "--dist", "worksteal"],
    "set-up": ["-c", ""],
}


def set_up() -> None:
    if READY.exists() and all(READY.stat().st_mtime >= each.stat().st_mtime for each in METADATA):
        return
    if sys.version_info < OLDEST:
        sys.exit(f"tablebox needs Python 3.11 or later, and this is {sys.version.split()[0]}")
    print("Setting up .venv, which takes a minute or two", flush=True)
    subprocess.run([sys.executable, "-m", "venv", VENV], check=True)
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable"]
    subprocess.run([PYTHON, *install, ".[sim,dev]"], check=True, cwd=ROOT)
    READY.touch()


def main(command: str = "", *arguments: str) -> int:
    if command not in COMMANDS:
        sys.exit("usage: python tools/dev.py run|test [ARGUMENT...]")
    try:
        set_up()
        return subprocess.run([PYTHON, *COMMANDS[command], *arguments], cwd=ROOT).returncode
    except subprocess.CalledProcessError:
        sys.exit("The set-up failed, for the reason above")
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
