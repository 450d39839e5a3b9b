"""Keeps one store file in step with the documents, and replaces it if it is damaged."""

import logging
import sqlite3
import zlib
from collections.abc import Iterable
from contextlib import closing
from itertools import count
from pathlib import Path

from tablebox.storage.documents import Documents
from tablebox.storage.reading import FAILURES, FORMAT_VERSION, Reading, read, will_pass

log = logging.getLogger(__name__)

PARTS = ("-journal", "-wal", "-shm", "")  # of SQLite's names for one database
LOCK_SECONDS = 1  # for another program to let go of the file


class StoreFile:
    """One SQLite file of documents.

    Its methods raise OSError for trouble that may pass, such as a lock or a full disk.
    """

    def __init__(self, path: Path, aside_name: str) -> None:
        self._path, self._aside_name = path, aside_name
        self._held: Documents | None = None  # what we believe is in it
        self._stamp: object = None  # of the file, when we last knew it to be whole

    def read(self) -> Reading:
        """Reads the file. A missing file counts as undamaged, with no documents."""
        stamp, found = self._stamp_now(), Reading()
        if self._path.exists():
            try:
                with closing(connect(self._path)) as database:
                    found = read(database)
            except sqlite3.Error as error:
                raise OSError(f"{self._path}: {error}") from error
        if found.is_whole:
            self._held, self._stamp = found.documents, stamp
        else:
            log.warning("%s cannot be read whole: %s", self._path, found.damage)
        return found

    def expect(self, documents: Documents) -> None:
        """Notes which documents the file should hold, without reading it.

        If it turns out to hold anything else, it is set aside and not overwritten.
        """
        self._held, self._stamp = documents, None

    def write(self, documents: Documents) -> None:
        expected = self._held
        # Only changes are written, so the rest must be checked if someone else touched the file.
        if self._stamp != self._stamp_now():
            found = self.read()
            if not found.is_whole or expected not in (None, found.documents):
                return self.write_afresh(documents)
        assert self._held is not None
        if names := list(documents.differences(self._held)):
            if not self._path.exists():
                return self.write_afresh(documents)
            try:
                _commit(self._path, documents, names)
            except FAILURES as error:
                self._stamp = self._stamp_now()
                if will_pass(error):
                    raise OSError(f"{self._path}: {error}") from error
                return self.write_afresh(documents)
        self._held, self._stamp = documents, self._stamp_now()
        return None

    def write_afresh(self, documents: Documents) -> None:
        """Writes the documents to a new file, and sets the old file aside.

        The old file stays in its place until the new one is complete.
        """
        self._held, self._stamp = documents, None
        draft = self._path.with_suffix(".new")
        self._path.parent.mkdir(parents=True, exist_ok=True)
        try:
            _commit(_removed(draft), documents, documents)
            self._set_aside()
            draft.replace(self._path)
            _commit(self._path, documents, ())  # it syncs the folder, and so the new name
        except sqlite3.Error as error:
            _removed(draft)
            raise OSError(f"{self._path}: {error}") from error
        self._stamp = self._stamp_now()

    def _set_aside(self) -> None:
        if not self._path.exists():
            _removed(self._path)  # a stray journal would be played back into the new file
            return
        names = (self._path.with_name(f"{self._aside_name}-{n}.sqlite") for n in count(1))
        aside = next(name for name in names if not name.exists())
        for suffix in PARTS:
            if (part := Path(f"{self._path}{suffix}")).exists():
                part.rename(f"{aside}{suffix}")
        log.warning("%s is written afresh, and the old one is kept as %s", self._path, aside.name)

    def _stamp_now(self) -> object:
        try:
            status = self._path.stat()
        except FileNotFoundError:
            return "no file"
        return status.st_ino, status.st_size, status.st_mtime_ns


def connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=LOCK_SECONDS)


def _commit(path: Path, documents: Documents, names: Iterable[str]) -> None:
    """Writes or removes the named documents, in one synced transaction."""
    with closing(connect(path)) as database, database:
        # EXTRA also syncs the folder, which is where a commit is marked.
        database.execute("PRAGMA synchronous = EXTRA")
        database.execute("BEGIN IMMEDIATE")
        database.execute(
            "CREATE TABLE IF NOT EXISTS documents"
            " (name TEXT PRIMARY KEY, body TEXT NOT NULL, crc32 INTEGER NOT NULL)"
        )
        database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        for name in sorted(names):
            if (body := documents.get(name)) is None:
                database.execute("DELETE FROM documents WHERE name = ?", [name])
            else:
                row = name, body.decode(), zlib.crc32(body)
                database.execute("REPLACE INTO documents VALUES (?, ?, ?)", row)


def _removed(path: Path) -> Path:
    for suffix in PARTS:
        Path(f"{path}{suffix}").unlink(missing_ok=True)
    return path
