"""The wheels for a Pi: ours, packed from this very installation, and the others from PyPI."""

import base64
import hashlib
import io
import os
import subprocess
import sys
import tempfile
import zipfile
from importlib import metadata
from pathlib import Path

from tablebox import __version__
from tablebox.errors import Refusal
from tablebox.words.text import Text, UserText

PACKAGE = Path(__file__).parents[1]
PINNED = Path(__file__).with_name("wheels.txt")
GLIBC = {"3.11": 36, "3.13": 41}  # the minor version, by the Pythons of Bookworm and Trixie
OUR_WHEEL = f"tablebox-{__version__}-py3-none-any.whl"

Wheels = dict[str, bytes]  # by file name


def wheels_for(python: str, machine: str = "aarch64") -> Wheels:
    tags = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(17, GLIBC[python] + 1))]
    with tempfile.TemporaryDirectory() as folder:
        command = [
            *(sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"),
            *("--no-deps", "--only-binary=:all:", f"--python-version={python}"),
            *(f"--platform={tag}_{machine}" for tag in tags),
            *("--dest", folder, "--requirement", str(PINNED)),
        ]
        # The laptop's own constraints are not about the Pi.
        environment = os.environ | {"PIP_CONSTRAINT": os.devnull, "PIP_REQUIRE_VIRTUALENV": "0"}
        pip = subprocess.run(command, capture_output=True, errors="replace", env=environment)
        if pip.returncode:
            cause = UserText(pip.stderr.strip().rpartition("\n")[2])
            raise Refusal(
                Text("cannot download the libraries; is there a network? {}").format(cause)
            )
        others = {path.name: path.read_bytes() for path in sorted(Path(folder).iterdir())}
    return others | {OUR_WHEEL: our_wheel()}


def our_wheel() -> bytes:
    """Packs the installed tablebox package into a wheel.

    The same source gives the same bytes, on any system and on any day.
    """
    paths = (path for path in PACKAGE.rglob("*") if path.is_file())
    files = {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes()
        for path in paths
        if path.parent.name != "__pycache__" and not path.name.startswith(".")
    }
    info, ours = f"tablebox-{__version__}.dist-info", metadata.distribution("tablebox")
    files[f"{info}/METADATA"] = (
        ours.read_text("METADATA") or ours.read_text("PKG-INFO") or ""
    ).encode()
    files[f"{info}/WHEEL"] = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    record = [
        f"{name},sha256={_digest(files[name])},{len(files[name])}\n" for name in sorted(files)
    ]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as wheel:
        for name in sorted(files):
            (entry := zipfile.ZipInfo(name)).create_system = 3
            wheel.writestr(entry, files[name])
    return packed.getvalue()


def _digest(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
