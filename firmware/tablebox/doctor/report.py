"""What a builder attaches to a bug report. It has none of the user's own text."""

import platform
import re
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import suppress
from importlib import metadata
from pathlib import Path

import msgspec

from tablebox import __version__
from tablebox.files import FileKind
from tablebox.pin_header import describe_pin
from tablebox.settings import Settings
from tablebox.words.text import Text

REPORT = FileKind(Text("a report"), rb"== Versions\r?\n")
LIBRARIES = (
    "gpiozero",
    "gpiod",
    "lgpio",
    "RPi.GPIO",
    "luma.oled",
    "Pillow",
    "msgspec",
    "pygame-ce",
)
LOG_COMMAND = (
    *("journalctl", "--unit=tablebox", "--lines=300"),
    *("--no-pager", "--no-hostname", "--output=short-monotonic"),
)


def compose(settings: Settings, check_up: Sequence[str], root: Path = Path("/")) -> str:
    shown = msgspec.to_builtins(settings)
    del shown["names"]
    sections = {
        "Versions": list(_versions(root)),
        "Model": _lines(root / "proc/device-tree/model", r"[^\0]+"),
        "Pins": [f"{user}: {describe_pin(pin)}" for user, pin in settings.wires().items()],
        "Settings": [f"{key} = {value}" for key, value in shown.items()],
        "config.txt": _lines(root / "boot/firmware/config.txt", r"^(?:dt|gpio|\[)[^#\n]*"),
        "Check-up": [_without_names(line, settings) for line in check_up],
        "Log": [_without_names(line, settings) for line in _log()],
    }
    return "\n".join(
        "\n".join([f"== {title}", *(lines or ["not available"]), ""])
        for title, lines in sections.items()
    )


def _versions(root: Path) -> Iterator[str]:
    yield f"tablebox {__version__}"
    yield from _lines(root / "etc/os-release", r'(?<=^PRETTY_NAME=")[^"]*')
    yield f"Linux {platform.release()} on {platform.machine()}"
    yield f"Python {platform.python_version()}"
    for library in LIBRARIES:
        with suppress(metadata.PackageNotFoundError):
            yield f"{library} {metadata.version(library)}"


def _lines(path: Path, pattern: str) -> list[str]:
    try:
        return re.findall(pattern, path.read_text(errors="replace"), re.MULTILINE)
    except OSError:
        return []


def _log() -> list[str]:
    try:
        journal = subprocess.run(LOG_COMMAND, capture_output=True, errors="replace", timeout=30)
    except (OSError, subprocess.TimeoutExpired):
        return []
    return journal.stdout.splitlines()


def _without_names(line: str, settings: Settings) -> str:
    line = re.sub(r"(?<=tablebox: )(?:/|\w:\\).*?: (.*)", _without_quotations, line)
    line = re.sub(r"/(home|Users|media)/[^/\s]+", r"/\1/…", line)
    for name in settings.names.values():
        line = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "…", line)
    return line


def _without_quotations(refusal: re.Match[str]) -> str:
    """Returns an error about a file, with the path and the quoted text removed.

    The error quotes the file, and after a typing mistake any quote may contain a name.
    """
    return "a file is refused: " + re.sub(r"""['"`].*['"`]""", "…", refusal[1])
