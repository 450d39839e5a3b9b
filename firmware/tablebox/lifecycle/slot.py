"""One mode's saved game, with the earlier states that a pause and Undo go back to."""

from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

import msgspec
from msgspec.structs import replace

from tablebox.badges import Badge
from tablebox.storage.memory import PREVIOUS, Checkpoint, Finished, Memory, SavedGame, record_name

T = TypeVar("T")

MOST_UNDOS = 8


def snapshot(state: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(state))


class Slot(Generic[T]):
    """Loads and saves one mode's game.

    It also keeps the hall of fame true: a match is there for as long as its state has a win.
    """

    def __init__(
        self, memory: Memory, name: str, shape: type[T], result: Callable[[T], Finished | None]
    ) -> None:
        self.name = name
        self._memory, self._shape, self._document = memory, shape, f"save/{name}"
        self._result = result
        self._match = self._finished_at = 0  # the match's number, less `renumbered_by`
        self._history: deque[tuple[int, SavedGame]] = deque(maxlen=16)
        self._latest: SavedGame | None = None
        self._replaced: SavedGame | None = None  # by the match that was begun last
        self.checkpoints: tuple[Checkpoint, ...] = ()

    def load(self) -> T | None:
        state = self._memory.read(self._document, self._decode)
        # A released box recorded a circus win only once the last pair was in.
        if state is not None and record_name(self._number) not in self._memory.documents:
            self._record(state)
        return state

    @property
    def seating(self) -> dict[int, Badge]:
        """Who played the game."""
        return (self._latest and self._latest.seating) or self._memory.roster.seating

    def _decode(self, body: bytes) -> T:
        saved = msgspec.json.decode(body, type=SavedGame)
        state = msgspec.json.decode(saved.state, type=self._shape)
        self._match, self._latest = saved.match - self._memory.renumbered_by, saved
        self.checkpoints = saved.undo if all(map(self._is_sound, saved.undo)) else ()
        return state

    def _is_sound(self, checkpoint: Checkpoint) -> bool:
        try:
            msgspec.json.decode(checkpoint.state, type=self._shape)
        except msgspec.DecodeError:
            return False
        return True

    def begin_match(self) -> None:
        self._replaced = self._memory.get(self._document, SavedGame)
        self._match = (self._memory.get("matches-begun", int) or 0) + 1
        # The counter may have been lost to damage, and an old match must not be written over.
        while record_name(self._match) in self._memory.documents:
            self._match += 1
        self._memory.put("matches-begun", self._match)
        self._match -= self._memory.renumbered_by
        self._memory.games_tonight += 1
        self._history.clear()
        self._finished_at, self._latest, self.checkpoints = 0, None, ()

    def take_back_match(self) -> None:
        """The game that `begin_match` replaced is the saved one again."""
        self._memory.put(PREVIOUS + self._document, self._replaced)
        self._memory.put(self._document, self._replaced)

    def save(self, state: T, now: int) -> None:
        saved = SavedGame(self._number, snapshot(state), self.checkpoints)
        previous, self._latest = self._latest or saved, saved
        self._history.append((now, saved))
        self._memory.put(PREVIOUS + self._document, replace(previous, match=self._number, undo=()))
        self._memory.put(self._document, saved)
        self._record(state)
        self._memory.put("playing", self.name)

    def _record(self, state: T) -> None:
        result, name = self._result(state), record_name(self._number)
        if result and name not in self._memory.documents:
            self._memory.won_tonight.add(name)
        # Those who play on for places may come and go, and the win stays whose it was.
        if not (
            result and (kept := self._memory.get(name, Finished)) and kept.winner == result.winner
        ):
            self._memory.put(name, result and replace(result, players=self.seating))

    def allow_undo(self, checkpoint: Checkpoint) -> None:
        """It is kept with the next save."""
        self.checkpoints = (*self.checkpoints, checkpoint)[-MOST_UNDOS:]

    def last_checkpoint(self) -> T:
        return msgspec.json.decode(self.checkpoints[-1].state, type=self._shape)

    def undo(self) -> T:
        state, self.checkpoints = self.last_checkpoint(), self.checkpoints[:-1]
        return state

    def finish(self, now: int) -> None:
        """Nothing is left to go on with."""
        self._finished_at = now
        self._memory.put(PREVIOUS + self._document, None)
        self._memory.put(self._document, None)
        self.leave()

    def leave(self) -> None:
        """The game is kept, but is no longer offered at power-on."""
        self._memory.put("playing", None)

    def as_of(self, t_ns: int) -> T:
        """The game as last saved before `t_ns`. Whatever was saved since is undone."""
        undone = self._finished_at > t_ns
        while len(self._history) > 1 and self._history[-1][0] > t_ns:
            undone = bool(self._history.pop())
        saved = self._history[-1][1]
        state, self.checkpoints = msgspec.json.decode(saved.state, type=self._shape), saved.undo
        if undone:
            self.save(state, self._history.pop()[0])
        return state

    @property
    def _number(self) -> int:
        return self._match + self._memory.renumbered_by
