"""All that the box remembers, held as JSON documents.

The engine mirrors them to the disk, off the input path.
"""

import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from tablebox.badges import Badge
from tablebox.precedence import Chosen, Sources, resolve
from tablebox.settings import Settings
from tablebox.storage import version_2
from tablebox.storage.declared import PREFERENCES, PREVIOUS, ROSTER, Document, Preferences, Result
from tablebox.storage.documents import Documents
from tablebox.storage.merging import aside_name, merged
from tablebox.storage.record import Record

T = TypeVar("T")

log = logging.getLogger(__name__)


class Setback(NamedTuple):
    """A document that could not be decoded."""

    name: str
    had_a_copy: bool


class Memory:
    """The saved documents, with typed access to them. Changing one never waits for the disk."""

    def __init__(self, documents: Mapping[str, bytes], settings: Settings) -> None:
        self.documents = version_2.upgraded(Documents.of(documents))
        self.record = Record(self)
        # The players have yet to be told of these two.
        self.setbacks: list[Setback] = []
        self.games_taken_in = 0
        self.follow(Sources(None, defaults=settings))

    def follow(self, sources: Sources) -> None:
        """Works out the preferences from these sources and from the choices by the buttons."""
        self._sources, self.roster = sources, self.get(ROSTER)
        self._resolve(stored := self.get(PREFERENCES))
        if stored.by_buttons:
            self.put(PREFERENCES, self._chosen)

    def _resolve(self, chosen: Chosen) -> None:
        settings, self._chosen, self.keys_set = resolve(self._sources, chosen)
        resolved = {key: getattr(settings, key) for key in ("language", "sound", "circus")}
        resolved = msgspec.to_builtins(resolved)
        self.preferences = msgspec.convert(resolved, Preferences)
        with suppress(msgspec.ValidationError):  # the other preferences have no key in the file
            self.preferences = msgspec.convert(self._chosen.by_buttons | resolved, Preferences)

    def get(self, document: Document[T]) -> T:
        found = self.read(document.name, partial(msgspec.json.decode, type=document.shape))
        return document.default if found is None else found

    def read(self, name: str, decode: Callable[[bytes], T]) -> T | None:
        """Decodes a document. If that fails, it is set aside and its previous version is tried."""
        if (body := self.documents.get(name)) is None:
            return None
        try:
            return decode(body)
        except msgspec.DecodeError as error:
            log.warning("the saved %s cannot be read, and is set aside: %s", name, error)
        previous = self.documents.get(PREVIOUS + name)
        changes = {aside_name(name, body): body, PREVIOUS + name: None, name: previous}
        self.documents = self.documents.with_changes(changes)
        self.setbacks = [each for each in self.setbacks if each.name != name]
        self.setbacks.append(Setback(name, previous is not None))
        return self.read(name, decode)

    def put(self, document: Document[T], value: T) -> None:
        self.documents = self.documents.changed(document.name, msgspec.json.encode(value))

    def remove(self, document: Document[T]) -> None:
        self.documents = self.documents.changed(document.name, None)

    def take_in(self, other: Mapping[str, bytes]) -> None:
        """Merges another copy of the saves into these."""
        if self.documents != other and (both := merged(self.documents, other)) != self.documents:
            before, self.documents = {*self.record.ids()}, both
            self.games_taken_in += len({*self.record.ids()} - before)
            self.follow(self._sources)

    def prefer(self, **choices: object) -> None:
        """Stores these choices by the buttons, and leaves every other key as it is."""
        by_buttons = msgspec.json.decode(msgspec.json.encode(self._chosen.by_buttons | choices))
        self._resolve(replace(self._chosen, by_buttons=by_buttons))
        self.put(PREFERENCES, self._chosen)

    def seat(self, people: Mapping[int, Badge]) -> None:
        """Stores that these people sit on these seats."""
        self.roster = self.roster.reseated(people)
        self.put(ROSTER, self.roster)

    def results(self) -> list[Result]:
        """Every game that was won, in the order of winning."""
        return self.record.results()
