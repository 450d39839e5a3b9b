"""Writes the raw edges to a trace, off the thread that judges, and within a bounded size."""

import logging
import os
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from tablebox.engine.workers import Workers
from tablebox.errors import Refusal, cause_of
from tablebox.files import FileKind, check_output, write_output
from tablebox.slaps.contact import Edge
from tablebox.slaps.trace import HEADER, format_edges
from tablebox.units import MS
from tablebox.words.text import Text

log = logging.getLogger(__name__)

TRACE = FileKind(Text("a trace"), HEADER.strip().encode())
MAX_BYTES = 32 * 1024 * 1024
MAX_FILES = 4  # of one run. Only a storm of noise fills them, and the saves need the card too
MAX_WAITING = 100_000
LINGER = 50 * MS  # keeps the write clear of the few milliseconds in which the lamp is decided
STOPPED = Text("The recording has stopped. Play on!")


class Recorder:
    """Appends edges to a trace file.

    A full trace, or one from an earlier run, moves to the first free one of FILE.1, FILE.2…
    """

    def __init__(self, path: Path) -> None:
        self.tell: Callable[[Text], None] = lambda notice: None  # called from any thread
        self._due: int | None = None
        self._path, self._files = path, 0
        self._waiting: list[Edge] = []
        self._writing: Future[None] | None = None
        self._stopped = False
        try:
            self._begin_file()
        except OSError as error:
            raise Refusal(Text("cannot record to {}: {}").format(path, cause_of(error))) from error

    def add(self, edges: list[Edge]) -> None:
        if len(self._waiting) > MAX_WAITING:
            self._stop("the disk does not keep up")
        if not self._stopped:
            self._waiting += edges

    def tend(self, now: int, workers: Workers) -> int | None:
        """Starts a write if one is due, and returns when to call this again, or None."""
        busy = self._writing is not None and not self._writing.done()
        if self._due is not None and now >= self._due:
            self._due = None
            if not busy:
                self.flush(workers)
        if self._waiting and self._due is None:
            self._due = now + LINGER
        return self._due

    def flush(self, workers: Workers) -> None:
        edges, self._waiting = self._waiting, []
        if not self._stopped:
            self._writing = workers.start("recording", partial(self._append, edges))

    def _append(self, edges: list[Edge]) -> None:
        if self._stopped:
            return
        try:
            if self._path.stat().st_size > MAX_BYTES:
                self._begin_file()
            self._append_whole(format_edges(edges))
        except (OSError, Refusal) as error:
            self._stop(str(error))

    def _append_whole(self, rows: str) -> None:
        size = self._path.stat().st_size
        try:
            with self._path.open("a", encoding="ascii") as file:
                file.write(rows)
        except OSError:
            with suppress(OSError):  # half a row would look like a power cut's doing
                os.truncate(self._path, size)
            raise

    def _begin_file(self) -> None:
        if self._files == MAX_FILES:
            raise OSError(f"it has filled {MAX_FILES} files")
        self._files += 1
        check_output(self._path, TRACE)
        if self._path.is_file() and self._path.stat().st_size > len(HEADER):
            earlier = (f"{self._path}.{number}" for number in count(1))
            self._path.rename(next(name for name in earlier if not os.path.lexists(name)))
        write_output(self._path, HEADER.encode(), TRACE)

    def _stop(self, cause: str) -> None:
        """Stops recording, and tells the players.

        It does not start again, because a trace with a gap would give wrong verdicts.
        """
        log.warning("recording has stopped: %s", cause)
        self._stopped, self._waiting = True, []
        self.tell(STOPPED)
