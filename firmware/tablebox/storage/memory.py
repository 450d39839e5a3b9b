"""All that the box remembers, held as JSON documents.

The engine mirrors them to the disk, off the input path.
"""

import logging
import zlib
from collections.abc import Callable, Container, Mapping
from functools import partial
from typing import NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from tablebox.badges import Badge
from tablebox.settings import Settings, keys_marked
from tablebox.storage import version_2
from tablebox.storage.declared import (
    PLAYING,
    PREFERENCES,
    PREVIOUS,
    RESULTS,
    ROSTER,
    Chosen,
    Document,
    Preferences,
    Result,
)
from tablebox.storage.documents import Documents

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
        self.setbacks: list[Setback] = []  # of which the players have yet to be told
        self.results_tonight: list[Result] = []  # those since power-on: the box has no calendar
        self._settings = settings
        self._keys_in_file: Container[str] | None = None
        self._read_choices()

    def follow_file(self, keys: Container[str] | None) -> None:
        """Lets each key that was edited in the settings file replace the choice by the buttons.

        `keys` are those that the file has. If they are not known, only a new value is an edit.
        """
        self._keys_in_file = keys
        self._read_choices()
        if self.get(PREFERENCES).by_buttons:
            self.put(PREFERENCES, self._chosen)

    def _read_choices(self) -> None:
        stored, keys = self.get(PREFERENCES), self._keys_in_file
        values = {key: getattr(self._settings, key) for key in keys_marked("buttons")}
        in_file = {key: value for key, value in values.items() if keys is None or key in keys}
        before = {key: getattr(Settings(), key) for key in values if keys is None} | stored.in_file
        edited = {key for key, value in in_file.items() if value != before.get(key)}
        kept = {key: value for key, value in stored.by_buttons.items() if key not in edited}
        self._chosen = Chosen(kept, in_file)
        try:
            self.preferences = msgspec.convert(values | kept, Preferences)
        except msgspec.ValidationError:
            self.preferences = msgspec.convert(values, Preferences)
        self.roster = self.get(ROSTER)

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
        aside = f"set-aside/{zlib.crc32(body)}/{name}"
        changes = {aside: body, PREVIOUS + name: None, name: previous}
        self.documents = self.documents.with_changes(changes)
        self.setbacks = [each for each in self.setbacks if each.name != name]
        self.setbacks.append(Setback(name, previous is not None))
        return self.read(name, decode)

    def put(self, document: Document[T], value: T) -> None:
        self.documents = self.documents.changed(document.name, msgspec.json.encode(value))

    def remove(self, document: Document[T]) -> None:
        self.documents = self.documents.changed(document.name, None)

    def add_older(self, older: Documents) -> None:
        """Adds the saves that were locked at power-on, keeping any changes made since then."""
        newer, won, seated = self.documents, self.results(), self.roster
        changes = {name: body for name, body in newer.items() if not name.startswith(RESULTS)}
        self.documents = version_2.upgraded(older).with_changes(changes)
        for result in won:
            self._append(result)
        self._read_choices()
        if PLAYING.name in newer:  # nobody changes badges in mid-game
            self.roster = seated

    def prefer(self, **choices: str | int | bool) -> None:
        """Stores these choices by the buttons, and leaves every other key as it is."""
        self.preferences = replace(self.preferences, **choices)
        self._chosen = replace(self._chosen, by_buttons=self._chosen.by_buttons | choices)
        self.put(PREFERENCES, self._chosen)

    def seat(self, people: Mapping[int, Badge]) -> None:
        """Stores that these people sit on these seats."""
        self.roster = self.roster.reseated(people)
        self.put(ROSTER, self.roster)

    def results(self) -> list[Result]:
        """Every game that was won, in the order of winning."""
        decode = partial(msgspec.json.decode, type=Result)
        return [result for name in self._result_names() if (result := self.read(name, decode))]

    def add_result(self, result: Result) -> None:
        self._append(result)
        self.results_tonight.append(result)

    def take_back_result(self, result: Result) -> None:
        """Removes the latest result that equals this one. It may have been cleared already."""
        decode = partial(msgspec.json.decode, type=Result)
        names = (name for name in self._result_names()[::-1] if self.read(name, decode) == result)
        if name := next(names, None):
            self.documents = self.documents.changed(name, None)
        if result in self.results_tonight:
            self.results_tonight.remove(result)

    def clear_results(self) -> None:
        self.documents = self.documents.with_changes(dict.fromkeys(self._result_names()))
        self.results_tonight.clear()

    def _append(self, result: Result) -> None:
        numbers = (name.removeprefix(RESULTS) for name in self._result_names())
        last = max(map(int, filter(str.isdecimal, numbers)), default=0)
        self.documents = self.documents.changed(
            f"{RESULTS}{last + 1:08}", msgspec.json.encode(result)
        )

    def _result_names(self) -> list[str]:
        return sorted(name for name in self.documents if name.startswith(RESULTS))
