"""What outlives a power cut: named JSON documents in an SQLite file, and a copy of that file.

Each write goes to the file and then to the copy, so the copy is at most one write behind.

| At power-on | The box starts from |
|---|---|
| The file is whole | The file |
| It is damaged, empty, gone or locked, and the copy is whole | The copy |
| Neither is whole | Every document in the file that passes its checks |
| The one that may be whole is locked | Nothing, until it is free |

A damaged file is never written to. It is set aside, and a new one takes its place.
The engine then merges in whatever the `others` in the folder know.
"""

import logging
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from tablebox.storage.documents import Documents
from tablebox.storage.file import StoreFile
from tablebox.storage.reading import Reading

log = logging.getLogger(__name__)

FILE_NAME, COPY_NAME = "tablebox.sqlite", "tablebox-copy.sqlite"
SET_ASIDE = "set-aside-*.sqlite"


class Store:
    """The two files, read at power-on and written together. Each mends the other."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.was_set_aside = False  # `load` found the file unreadable
        self.was_restored = False  # and the copy made up for it
        self._file = StoreFile(self.path, "set-aside")
        self._copy = StoreFile(folder / COPY_NAME, "set-aside-copy")
        self._is_read = self._copy_fails = False

    def load(self) -> Mapping[str, bytes]:
        """Reads the saved documents, using the copy if the file cannot be read whole.

        It never fails, so a box that cannot read its saves still starts.
        """
        found = _try_to_read(self._file)
        if found is not None and found.is_whole and found.documents:
            self._is_read = True
            return found.documents
        copy = _try_to_read(self._copy)
        has_copy = copy is not None and copy.is_whole and bool(copy.documents)
        if copy is None or (found is None and not has_copy):
            return Documents(is_partial=True)
        self._is_read = True
        if found is None:
            self._file.expect(copy.documents)
            return copy.documents
        if found.is_whole and copy.is_whole and not has_copy:
            return found.documents  # a new box
        documents = copy.documents if has_copy else found.documents
        self.was_set_aside, self.was_restored = True, has_copy
        log.warning("the saves are restored from %s", COPY_NAME if has_copy else "what is left")
        with suppress(OSError):  # the next write tries again
            self._file.write_afresh(documents)
        return documents

    def others(self) -> list[Mapping[str, bytes]]:
        """Reads what it can of the copy, and of the files that any release has set aside."""
        paths = [self.path.with_name(COPY_NAME), *sorted(self.path.parent.glob(SET_ASIDE))]
        readings = (_try_to_read(StoreFile(path, "")) for path in paths)
        return [each.documents for each in readings if each]

    def write(self, documents: Mapping[str, bytes]) -> None:
        """Replaces the stored documents with these, and waits until they are on the disk.

        Either all are written or none, and a failure raises OSError.
        """
        if not self._is_read:
            self.load()
            if not self._is_read:
                raise OSError(f"{self.path} cannot be read, and is left as it is")
        wanted = Documents.of(documents)
        self._file.write(wanted)
        try:
            self._copy.write(wanted)
        except OSError as error:
            if not self._copy_fails:
                log.warning("the saves have no copy for now: %s", error)
            self._copy_fails = True
        else:
            self._copy_fails = False


def _try_to_read(file: StoreFile) -> Reading | None:
    try:
        return file.read()
    except OSError as error:
        log.debug("cannot read the saves: %s", error)
        return None
