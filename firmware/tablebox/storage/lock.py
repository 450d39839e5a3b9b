"""Only one box may use a state folder, or each would overwrite the other's games."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from tablebox.errors import Refusal
from tablebox.words.text import Text


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Locks the state folder, and raises a Refusal if another tablebox has locked it.

    It uses SQLite's lock, which works on every system and is released however the process ends.
    """
    with ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            lock = stack.enter_context(closing(sqlite3.connect(folder / "lock", timeout=0)))
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            # A folder that cannot be written to stops no game.
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise Refusal(
                    Text(
                        "another tablebox keeps its saves in {}: "
                        "close it, or give this one its own with --state-dir"
                    ).format(folder)
                ) from error
        yield
