"""The copy of all that the box remembers, which outlives its card on the boot drive.

It is a state folder like any other, so a laptop opens it with `--state-dir`. At power-on and at Off
the box takes in what the copy knows, and only then renews it. Its two store files are replaced one
after the other, so a power cut leaves at least one of them whole.
"""

import logging
import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tablebox.card.results_table import results_table
from tablebox.engine.stage import Stage
from tablebox.errors import Refusal
from tablebox.files import replace_file
from tablebox.settings import ANSWERS
from tablebox.storage import COPY_NAME, FILE_NAME, SET_ASIDE
from tablebox.storage.documents import Documents
from tablebox.storage.file import StoreFile
from tablebox.storage.reading import Reading
from tablebox.words.text import Text

log = logging.getLogger(__name__)

TABLE, LANE = "results.csv", "boot drive"
MOST_BYTES = 32 * 1024 * 1024  # of one store file. A Pi Zero 2 W has to hold it several times over
NO_COPY = Text("No copy is made on the boot drive")
TOO_LARGE = Text("No copy is made: it is over {} MiB").format(MOST_BYTES >> 20)
FROM_A_NEWER_RELEASE = Text("The boot drive's copy is newer, and is kept")


class Kept(OSError):
    """The copy must stay as it is, for this reason."""

    def __init__(self, words: Text) -> None:
        super().__init__(words.en)
        self.words = words


@dataclass(frozen=True)
class BootCopy:
    """The copy's folder, and the way to renew it for a box that may not write there."""

    folder: Path
    state: Path  # the box's own folder
    draft: Path
    deliver: Callable[[], None]  # moves the draft's files to the folder, or raises OSError

    async def exchange(self, stage: Stage, tell: Callable[[Text], None]) -> None:
        """Takes in the copy, and then renews it if it differs. It tells of any failure."""
        memory = stage.memory
        try:
            if memory.documents.is_partial:  # or the copy's choices would pass for the box's own
                raise OSError("the saves are locked")
            readings = await stage.result_of(LANE, self._read)
            for reading in readings.values():
                if isinstance(reading, Reading):
                    memory.take_in(reading.documents)
            await stage.saved()
            ours = [readings.get(self.folder / name) for name in (FILE_NAME, COPY_NAME)]
            if failure := next((each for each in ours if isinstance(each, OSError)), None):
                raise failure
            if memory.documents:
                names, language = stage.settings.names, memory.preferences.language
                table = partial(results_table, memory.results(), names, language)
                await stage.result_of(LANE, partial(self._renew, memory.documents, table, ours))
        except OSError as error:
            log.warning("the copy on the boot drive is not renewed: %s", error)
            tell(error.words if isinstance(error, Kept) else NO_COPY)

    def _read(self) -> dict[Path, Reading | OSError]:
        """Reads each store file in the folder, and in any folder whose name begins like it."""
        readings: dict[Path, Reading | OSError] = {}
        for folder in sorted(self.folder.parent.glob(f"{self.folder.name}*")):
            for path in (
                path for kind in (FILE_NAME, COPY_NAME, SET_ASIDE) for path in folder.glob(kind)
            ):
                try:
                    readings[path] = _read_unchanged(path)
                except OSError as error:
                    log.warning("%s cannot be taken in: %s", path, error)
                    readings[path] = error
        return readings

    def _renew(
        self,
        documents: Documents,
        make_table: Callable[[], bytes],
        stores: list[Reading | OSError | None],
    ) -> None:
        files = {TABLE: make_table(), ANSWERS: _content(self.state / ANSWERS)}
        files = {
            name: new for name, new in files.items() if new and new != _content(self.folder / name)
        }
        is_current = stores == [Reading(documents)] * 2
        if is_current and not files:
            return
        shutil.rmtree(self.draft, ignore_errors=True)
        try:
            self.draft.mkdir(parents=True)
            if not is_current:
                StoreFile(self.draft / FILE_NAME, "").write_afresh(documents)
                _check_size(self.draft / FILE_NAME)
            for name, content in files.items():
                replace_file(self.draft / name, content)
            self.deliver()
            log.info("The copy on the boot drive is renewed")
        except Refusal as refusal:
            raise OSError(str(refusal)) from refusal
        finally:
            shutil.rmtree(self.draft, ignore_errors=True)


def _read_unchanged(path: Path) -> Reading:
    """Reads a store file by way of a scratch copy, in which SQLite may play back a journal."""
    with tempfile.TemporaryDirectory() as scratch:
        for part in (path, path.with_name(f"{path.name}-journal")):
            if part is path or part.exists():
                _check_size(part)
                shutil.copyfile(part, Path(scratch, part.name))
        reading = StoreFile(Path(scratch, path.name), "").read()
    if reading.is_newer:
        raise Kept(FROM_A_NEWER_RELEASE)
    return reading


def _check_size(path: Path) -> None:
    if path.stat().st_size > MOST_BYTES:
        raise Kept(TOO_LARGE)


def _content(path: Path) -> bytes:
    with suppress(OSError), path.open("rb") as file:
        return file.read(MOST_BYTES)
    return b""
