"""What the box remembers: saved games, finished matches, language and sound.

It is all held here as JSON documents. The box mirrors them to the disk, off the input path.
"""

import logging
import zlib
from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from tablebox.badges import FIRST_SEATING, Badge
from tablebox.settings import Settings
from tablebox.storage.documents import Documents
from tablebox.storage.roster import Roster

T = TypeVar("T")

log = logging.getLogger(__name__)

LOUDEST = 5
PREVIOUS = "previous/"  # before a name: that document as it was one save earlier


class Preferences(msgspec.Struct, frozen=True):
    """What the players have chosen by the buttons, for every game."""

    language: str  # it may have been removed since
    sound: bool
    lies_flat: bool = False  # the colour screen
    volume: int = 3  # of a speaker, from 1 to LOUDEST
    voice: bool = True
    powers_off: bool = False  # by itself, after an hour asleep


class _Chosen(msgspec.Struct, frozen=True):
    """The preferences as they are stored."""

    by_buttons: Preferences
    in_file: Preferences  # as it was then, so that a later edit of the file wins


class Finished(msgspec.Struct, frozen=True):
    """A match, as the hall of fame keeps it."""

    mode: str
    winner: int
    seats: list[int]
    bots: list[int] = []
    scores: dict[int, int] = {}
    best_reactions: dict[int, int] = {}  # of people without help only
    # A match from before there were badges has none, and so goes to the first seating.
    players: dict[int, Badge] = msgspec.field(default_factory=FIRST_SEATING.copy)


class Checkpoint(msgspec.Struct, frozen=True):
    """The game as it was before something that can be undone."""

    what: str  # that something, and who did it, in the mode's own terms
    who: str
    state: msgspec.Raw


class SavedGame(msgspec.Struct, frozen=True):
    """A mode's state as it is stored, with the number of its match."""

    match: int
    state: msgspec.Raw
    undo: tuple[Checkpoint, ...] = ()  # oldest first
    seating: dict[int, Badge] = {}  # as it was played, if the roster's has changed since


class Setback(NamedTuple):
    """A document that could not be decoded."""

    name: str
    had_a_copy: bool


class Memory:
    """The saved documents, with typed access to them. Changing one never waits for the disk."""

    def __init__(self, documents: Mapping[str, bytes], settings: Settings) -> None:
        self.documents = Documents.of(documents)
        self.setbacks: list[Setback] = []  # of which the players have yet to be told
        self.renumbered_by = 0  # see `add_older`
        self.games_tonight = 0  # begun since power-on
        self.won_tonight: set[str] = set()  # the names of those matches' documents
        self._in_file = Preferences(settings.language, settings.sound)
        self._read_choices()

    def _read_choices(self) -> None:
        in_file = self._in_file
        chosen = self.get("preferences", _Chosen) or _Chosen(in_file, in_file)
        self.preferences = chosen.by_buttons
        if chosen.in_file != in_file:
            self.preferences = replace(
                self.preferences, language=in_file.language, sound=in_file.sound
            )
        self.roster = self.get("roster", Roster) or Roster()

    def get(self, name: str, shape: type[T]) -> T | None:
        return self.read(name, lambda body: msgspec.json.decode(body, type=shape))

    def read(self, name: str, decode: Callable[[bytes], T]) -> T | None:
        """A document that does not decode is set aside, and its previous version is tried."""
        if (body := self.documents.get(name)) is None:
            return None
        try:
            return decode(body)
        except msgspec.DecodeError as error:
            log.warning("the saved %s cannot be read, and is set aside: %s", name, error)
        previous = self.documents.get(PREVIOUS + name)
        self._put(f"set-aside/{zlib.crc32(body)}/{name}", body)
        self._put(PREVIOUS + name, None)
        self._put(name, previous)
        self.setbacks = [each for each in self.setbacks if each.name != name]
        self.setbacks.append(Setback(name, previous is not None))
        return self.read(name, decode)

    def put(self, name: str, value: object) -> None:
        """None removes the document."""
        self._put(name, None if value is None else msgspec.json.encode(value))

    def _put(self, name: str, body: bytes | None) -> None:
        self.documents = self.documents.changed(name, body)

    def add_older(self, older: Documents) -> None:
        """Takes in the saves that were locked at power-on. What has changed since then wins.

        Matches since then were numbered from 1, so they move up to follow the older ones.
        """
        newer, self.documents = self.documents, older
        self.renumbered_by = shift = self.get("matches-begun", int) or 0
        seated, self.roster = self.roster, self.get("roster", Roster) or Roster()
        if seated.seating != self.roster.seating:
            self._keep_seating_in_saves()
        self.won_tonight = {record_name(_number(name) + shift) for name in self.won_tonight}
        for name, body in newer.items():
            if name == "matches-begun":
                self.put(name, int(body) + shift)
            elif name.startswith("match/"):
                self._put(record_name(_number(name) + shift), body)
            elif _is_saved_game(name):
                saved = msgspec.json.decode(body, type=SavedGame)
                self.put(name, replace(saved, match=saved.match + shift))
            else:
                self._put(name, body)
        self._read_choices()
        if "playing" in newer:  # nobody changes badges in mid-game
            self.roster = seated

    def prefer(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self.put("preferences", _Chosen(preferences, self._in_file))

    def seat(self, roster: Roster) -> None:
        """Each saved game keeps the seating that it was played with."""
        if roster.seating != self.roster.seating:
            self._keep_seating_in_saves()
        self.roster = roster
        self.put("roster", roster)

    def _keep_seating_in_saves(self) -> None:
        for name in [each for each in self.documents if _is_saved_game(each)]:
            if (saved := self.get(name, SavedGame)) and not saved.seating:
                self.put(name, replace(saved, seating=self.roster.seating))

    def finished_matches(self) -> list[Finished]:
        """Oldest first."""
        names = sorted(name for name in self.documents if name.startswith("match/"))
        return [match for name in names if (match := self.get(name, Finished))]

    def best_reactions(self) -> dict[Badge, int]:
        times = sorted(
            (time, match.players[seat])
            for match in self.finished_matches()
            for seat, time in match.best_reactions.items()
        )
        return {badge: time for time, badge in reversed(times)}

    def forget_matches(self) -> None:
        names = [name for name in self.documents if name.startswith("match/")]
        self.documents = self.documents.without(names)

    def wins_tonight(self) -> Counter[Badge]:
        """The box has no calendar, so an evening lasts from power-on."""
        matches = filter(None, (self.get(name, Finished) for name in self.won_tonight))
        return Counter(
            each.players[each.winner] for each in matches if each.winner not in each.bots
        )


def _is_saved_game(name: str) -> bool:
    return name.removeprefix(PREVIOUS).startswith("save/")


def _number(name: str) -> int:
    return int(name.removeprefix("match/"))


def record_name(match: int) -> str:
    return f"match/{match:08}"
