"""Mirrors what the box remembers to the store, and tells the players if that goes wrong."""

from collections.abc import Callable, Iterable, Mapping

from tablebox.engine.devices import Store
from tablebox.engine.mirror import Mirror
from tablebox.engine.stage import Stage
from tablebox.storage.documents import Documents
from tablebox.words.text import Text

NOT_SAVING = Text("Cannot save. Play on!")
SET_ASIDE = Text("Some saves are unreadable and set aside")
RESTORED = Text("Damaged saves are restored from a copy")
TAKEN_IN = Text("{} game is added from a copy", "{} games are added from a copy")


class Saver:
    """Writes the memory's documents to the store, on the disk's own thread."""

    def __init__(
        self, store: Store, stage: Stage, clock: Callable[[], int], tell: Callable[[Text], None]
    ) -> None:
        self.disk = Mirror[Documents]("disk", self._write, stage.workers, clock)
        self._store, self._stage, self._tell = store, stage, tell
        self._found_late: list[Mapping[str, bytes]] = []
        self._was_failing = False
        if not stage.memory.documents.is_partial:
            self._take_in(store.others())

    def update(self) -> None:
        stage, memory, disk = self._stage, self._stage.memory, self.disk
        if self._found_late and memory.documents.is_partial:
            memory.documents = Documents(dict(memory.documents))
            self._take_in(self._found_late)
            disk.retry_at = None
        if memory.games_taken_in:
            self._tell(TAKEN_IN.format(memory.games_taken_in))
            memory.games_taken_in = 0
        while memory.setbacks:
            self._tell(RESTORED if memory.setbacks.pop().had_a_copy else SET_ASIDE)
        disk.want(memory.documents, stage.now)
        stage.is_saved = bool(disk.fault) or disk.holds(memory.documents)
        if disk.fault and not self._was_failing:
            self._tell(NOT_SAVING)
        self._was_failing = bool(disk.fault)

    def finish(self) -> None:
        # The first round may only end a write that is on its way, and the second find old saves.
        for _ in range(3):
            self.update()
            self.disk.retry_at = None
            self.update()
            self._stage.workers.finish()

    def _take_in(self, copies: Iterable[Mapping[str, bytes]]) -> None:
        for copy in copies:
            self._stage.memory.take_in(copy)
        if self._store.was_set_aside:
            self._tell(RESTORED if self._store.was_restored else SET_ASIDE)

    def _write(self, documents: Documents) -> None:
        """Writes the documents to the store, on the disk's thread.

        If the old saves have not been read yet, it writes nothing: it tries to read them, and
        raises OSError.
        """
        if documents.is_partial:
            if not (found := Documents.of(self._store.load())).is_partial:
                self._found_late = [found, *self._store.others()]
            raise OSError("the saves cannot be opened")
        self._store.write(documents)
