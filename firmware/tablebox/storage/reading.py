"""Reads one store file, and tells its sound documents from damaged ones."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from tablebox.storage.documents import Documents

FORMAT_VERSION = 3
# These say nothing against the file, so it is tried again later.
PASSING_CODES = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_FULL)
# SQLite's message may quote damaged text, and a damaged length may be more than memory holds.
FAILURES = (sqlite3.Error, UnicodeDecodeError, MemoryError)
EVERY_ROW = "SELECT rowid, name, body, crc32 FROM documents"


class Unreadable(Exception):
    """The file is damaged, or is from a newer release."""


@dataclass(frozen=True)
class Reading:
    """The documents that a file gave up, and what is wrong with it, if anything."""

    documents: Documents = field(default_factory=Documents)
    damage: str | None = None
    is_newer: bool = False  # so it may hold what this release cannot read

    @property
    def is_whole(self) -> bool:
        return self.damage is None


def will_pass(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in PASSING_CODES


def read(database: sqlite3.Connection) -> Reading:
    """Reads the documents from a database, or as many as it can from a damaged one.

    It raises only SQLite's temporary errors, such as a lock.
    """
    database.text_factory = bytes
    try:
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > FORMAT_VERSION:
            return Reading(damage=f"its format, {version}, is from a newer release", is_newer=True)
        return Reading(_read_whole(database))
    except (Unreadable, *FAILURES) as error:
        if will_pass(error):
            raise
        return Reading(_salvage(database), str(error) or "it is damaged")


def _read_whole(database: sqlite3.Connection) -> Documents:
    if database.execute("PRAGMA integrity_check").fetchone() != (b"ok",):
        raise Unreadable("it is damaged")
    rows = database.execute(EVERY_ROW).fetchall()
    # SQLite checks its pages' structure, but not what a worn card did to their text.
    documents = _sound_documents(rows)
    if len(documents) != len(rows):
        raise Unreadable("a checksum is wrong")
    return Documents(documents)


def _salvage(database: sqlite3.Connection) -> Documents:
    """Recovers the documents that can still be read from a damaged database.

    A scan stops at a damaged page, so the rows that it missed are fetched through the index.
    """

    def fetch(query: str, *values: object) -> Iterator[Any]:
        with suppress(*FAILURES):
            yield from database.execute(query, values)

    list(fetch("PRAGMA writable_schema = ON"))  # or SQLite refuses a file that is cut short
    rows = list(fetch(EVERY_ROW))
    index = set(fetch("SELECT rowid, name FROM documents ORDER BY name"))
    indexed = {number for number, _ in index}
    for number in indexed - {row[0] for row in rows}:
        rows += fetch(f"{EVERY_ROW} WHERE rowid = ?", number)
    # No checksum covers a name, but the index has it too, and the two must not disagree.
    return Documents(_sound_documents([r for r in rows if r[:2] in index or r[0] not in indexed]))


def _sound_documents(rows: list[Any]) -> dict[str, bytes]:
    return {
        name.decode(errors="replace"): body
        for _, name, body, checksum in rows
        if isinstance(name, bytes) and isinstance(body, bytes) and zlib.crc32(body) == checksum
    }
