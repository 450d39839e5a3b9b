"""The copy of all that the box remembers, which outlives its card on the boot drive.

It is a state folder like any other, so a laptop opens it with `--state-dir`. Its two store files
are replaced one after the other, so a power cut leaves at least one of them whole.
`python -m tablebox.card.memory_copy COPY STATE` restores it.
"""

import logging
import os
import shutil
import sys
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from tablebox.errors import Refusal
from tablebox.files import replace_file
from tablebox.settings import Settings
from tablebox.storage import COPY_NAME, FILE_NAME, Store
from tablebox.storage.declared import GAME, RECORD_ID, RESULTS
from tablebox.storage.memory import Memory

log = logging.getLogger(__name__)

FOLDER, ANSWERS = "memory", "parts.json"
NOT_OURS = "set-the-old-one-aside"  # a file that asks the unit's script to do so
PLAYED = (RESULTS, f"{GAME.name}/", "kept-boards")  # documents that only play makes


def _read(folder: Path) -> Memory:
    """Reads the sound documents of a state folder, without changing it."""
    with tempfile.TemporaryDirectory() as scratch:
        for name in (FILE_NAME, COPY_NAME):
            with suppress(OSError):
                shutil.copyfile(folder / name, Path(scratch, name))
        return Memory(Store(Path(scratch)).load(), Settings())


def _has_played(documents: Mapping[str, bytes]) -> bool:
    return any(name.startswith(PLAYED) for name in documents)


def make_copy(state: Path, draft: Path, on_the_card: Path) -> None:
    """Leaves a copy of the state folder in `draft`, for the unit to move to the card.

    If the card has another box's record, the unit is asked to keep that. Trouble is only logged,
    since it must not stop the box from powering off.
    """
    try:
        memory = Memory((store := Store(state)).load(), Settings())
        if memory.documents.is_partial:
            raise OSError("the saves are locked")
        if not memory.get(RECORD_ID):
            memory.put(RECORD_ID, os.urandom(8).hex())
            store.write(memory.documents)
        Store(draft).write(memory.documents)
        with suppress(FileNotFoundError):
            shutil.copyfile(state / ANSWERS, draft / ANSWERS)
        if (on_the_card / FILE_NAME).exists() and _read(on_the_card).get(RECORD_ID) != memory.get(
            RECORD_ID
        ):
            (draft / NOT_OURS).touch()
    except OSError as error:
        shutil.rmtree(draft, ignore_errors=True)
        log.warning("no copy of the saves is left on the boot drive: %s", error)


def restore(copy: Path, state: Path) -> bool:
    """Gives a box the saves and answers of a copy, unless it has been played on. Says if it did."""
    theirs, ours = _read(copy).documents, (store := Store(state)).load()
    if not theirs or _has_played(Memory(ours, Settings()).documents):
        return False
    if (copy / ANSWERS).exists() and not (state / ANSWERS).exists():
        replace_file(state / ANSWERS, (copy / ANSWERS).read_bytes())
    store.write({**ours, **theirs})
    return True


if __name__ == "__main__":
    try:
        if restore(*map(Path, sys.argv[1:])):
            print("* Restoring the saves from the boot drive")
    except (OSError, Refusal) as error:
        sys.exit(f"the saves on the boot drive cannot be restored: {error}")
