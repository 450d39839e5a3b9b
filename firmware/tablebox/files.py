"""The one way in which an output file is written: whole or not at all, and over nothing else."""

import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from tablebox.errors import Refusal, cause_of
from tablebox.words.text import Text

INPUT_SUFFIXES = (".toml", ".sqlite")  # of settings, boards and saves
MOST_SEARCHED = 32 * 1024 * 1024


class FileKind(NamedTuple):
    """What a command writes. An existing file is replaced only if it begins with `signature`."""

    name: Text  # such as "a trace"
    signature: bytes  # a regular expression


def check_output(path: Path, kind: FileKind, others: Iterable[Path | None] = ()) -> None:
    """Raises Refusal if `write_output` would refuse this path, or if it is among `others`.

    `others` are the other files that the command uses.
    """
    with _refusing(path):
        if any(other and _is_same(path, other) for other in others):
            raise Refusal(
                Text("cannot write {}: this command uses that file for something else").format(path)
            )
        if path.suffix.lower() in INPUT_SUFFIXES:
            raise Refusal(
                Text("cannot write {}: that name is for settings, a board or saves").format(path)
            )
        if not path.parent.is_dir():
            raise Refusal(Text("cannot write {}: there is no such folder").format(path))
        if path.is_file() or path.is_dir():
            with path.open("r+b") as file:
                head = file.read(MOST_SEARCHED)
            if head and not re.match(kind.signature, head, re.DOTALL):
                raise Refusal(
                    Text(
                        "cannot write {}: that file is not {} from tablebox; "
                        "delete it, or give another name"
                    ).format(path, kind.name)
                )
        elif not path.exists() and not os.access(path.resolve().parent, os.W_OK):
            raise Refusal(
                Text("cannot write {}: no permission to write in that folder").format(path)
            )


def write_output(path: Path, content: bytes, kind: FileKind) -> None:
    """Writes an output file, and refuses to replace an unrelated one.

    Use it for a path that the user gave.
    """
    check_output(path, kind)
    replace_file(path, content)


def write_new_file(path: Path, content: bytes) -> None:
    """Writes a file that the user will edit, and so refuses to replace any."""
    if os.path.lexists(path):
        raise Refusal(Text("cannot write {}: it is there already; give another name").format(path))
    replace_file(path, content)


def replace_file(path: Path, content: bytes) -> None:
    """Writes a file, and keeps the old one until the new one is complete and on the disk.

    A pipe or a device is written to directly.
    """
    with _refusing(path):
        if path.exists() and not path.is_file():  # a pipe or a device, which has nothing to lose
            path.write_bytes(content)
            return
        target = path.resolve()
        draft = target.with_name(f".tablebox-{os.urandom(4).hex()}")
        try:
            with draft.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            with suppress(OSError):  # there may be no old file, and FAT has no modes
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def _is_same(one: Path, other: Path) -> bool:
    return one.samefile(other) if one.exists() and other.exists() else _real(one) == _real(other)


def _real(path: Path) -> str:
    return os.path.normcase(os.path.realpath(path))


@contextmanager
def _refusing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(Text("cannot write {}: {}").format(path, cause_of(error))) from error
