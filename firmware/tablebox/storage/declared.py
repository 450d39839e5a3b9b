"""The documents that the box stores, each with its name, its type and its value on a new box.

A game declares its own in its modes/documents.py. A new field needs a default. Any other change
needs a new format version, and a migration like the one in version_2.py.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Generic, Self, TypeVar

import msgspec

from tablebox.badges import Badge
from tablebox.precedence import Chosen
from tablebox.settings import CircusDice
from tablebox.storage.roster import Roster

T = TypeVar("T")

LOUDEST = 5
PREVIOUS = "previous/"  # before a name: that document as it was one save earlier

ASIDE = "set-aside/"  # before a checksum and a name: a document that could not be decoded

Sitter = Badge | int  # a person, or a bot of that level


@dataclass(frozen=True)
class Document(Generic[T]):
    """The name and the type of a stored document, and what it reads as until it is stored."""

    name: str
    shape: type[T]
    default: T

    def of(self, key: str) -> Self:
        """The document of this kind that belongs to one mode, badge or id."""
        return replace(self, name=f"{self.name}/{key}")

    def keys_in(self, names: Iterable[str]) -> list[str]:
        """The keys of the documents of this kind that are among these names."""
        start = f"{self.name}/"
        return [name.removeprefix(start) for name in names if name.startswith(start)]


class Preferences(msgspec.Struct, frozen=True):
    """What the players have chosen by the buttons, for every game."""

    language: str
    sound: bool
    circus: CircusDice
    lies_flat: bool = False  # the colour screen
    volume: int = 3  # of a speaker, from 1 to LOUDEST
    voice: bool = True
    powers_off: bool = False  # by itself, after an hour asleep


class Entrant(msgspec.Struct, frozen=True):
    """One player's line in a result."""

    seat: int
    badge: Badge | None  # None for a bot
    score: int | None = None
    best_reaction: int | None = None  # of somebody without help


class Result(msgspec.Struct, frozen=True):
    """A game that was won, as the hall of fame keeps it."""

    mode: str
    winner: Entrant
    others: tuple[Entrant, ...]

    @property
    def entrants(self) -> tuple[Entrant, ...]:
        return self.winner, *self.others


class Checkpoint(msgspec.Struct, frozen=True):
    """The game as it was before something that can be undone."""

    what: str  # that something, and who did it, in the mode's own terms
    who: str
    state: msgspec.Raw


class SavedGame(msgspec.Struct, frozen=True):
    """A mode's unfinished game, with who plays it."""

    state: msgspec.Raw = msgspec.Raw(b"null")
    players: dict[int, Sitter] = {}  # by seat
    undo: tuple[Checkpoint, ...] = ()  # the oldest first
    result: Result | None = None  # once it is won, while they play on for places
    result_id: str = ""  # in the record
    id: str = ""  # a game gets a new one when it is won, and when an Undo brings it back


PREFERENCES = Document("preferences", Chosen, Chosen())
ROSTER = Document("roster", Roster, Roster())
PEOPLE = Document[tuple[Badge, ...]]("people", tuple[Badge, ...], ())  # who have joined
MET = Document[tuple[Badge, ...]]("met", tuple[Badge, ...], ())  # who have ever joined
BOTS = Document("bots", dict[int, int], {})  # of each mode: their levels, by seat
LAST_MODE = Document("last-mode", str, "")
GUIDES_SHOWN = Document[tuple[str, ...]]("guides-shown", tuple[str, ...], ())
HELPED = Document("helped", dict[Badge, int], {})  # of each mode: the key of her kind of help
GAME = Document("game", SavedGame, SavedGame())  # of each slot
PLAYING = Document("playing", str, "")  # the slot to offer at power-on
# The record. Each of these is stored under an id, and is never changed or removed.
RESULT = Document[Result | None]("result", Result, None)
UNDONE = Document("undone", bool, False)  # of a result
CLEARED = Document("cleared", list[str], [])  # of each Clear: the results that it took out
UNCLEARED = Document("uncleared", bool, False)  # of a Clear that was taken back
ENDED = Document("ended", bool, False)  # of a saved game that was won, ended or replaced
MIGRATED = Document("migrated", bool, False)  # it has met the saves of a release with no ids
