"""One mode's saved game, with the earlier states that a pause and Undo go back to."""

from collections import deque
from dataclasses import replace as renamed
from typing import Generic, TypeVar

import msgspec
from msgspec.structs import replace

from tablebox.badges import Badge
from tablebox.menus.people import Lineup
from tablebox.storage.declared import (
    ENDED,
    GAME,
    PLAYING,
    PREVIOUS,
    Checkpoint,
    Result,
    SavedGame,
    Sitter,
)
from tablebox.storage.memory import Memory
from tablebox.storage.record import new_id

T = TypeVar("T")

MOST_UNDOS = 8


def snapshot(state: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(state))


def _sitters(lineup: Lineup) -> dict[int, Sitter]:
    return {seat: lineup.people.get(seat) or lineup.bots[seat] for seat in lineup.seats}


class Slot(Generic[T]):
    """Loads and saves one game. Changes to `record` are stored with the next `save`."""

    def __init__(self, memory: Memory, name: str, shape: type[T]) -> None:
        self.name, self.record = name, SavedGame()
        self._memory, self._shape, self._document = memory, shape, GAME.of(name)
        self._previous = renamed(self._document, name=PREVIOUS + self._document.name)
        self._history: deque[tuple[int, SavedGame]] = deque(maxlen=16)
        self._replaced = SavedGame()  # by the game that was begun last

    @property
    def lineup(self) -> Lineup:
        players = sorted(self.record.players.items())
        bots = {seat: sitter for seat, sitter in players if isinstance(sitter, int)}
        return Lineup({seat: who for seat, who in players if isinstance(who, Badge)}, bots)

    @property
    def is_on_offer(self) -> bool:
        """Whether the box would offer to go on with this game at power-on."""
        return self._memory.get(PLAYING) == self.name

    def load(self) -> T | None:
        return self._memory.read(self._document.name, self._decode)

    def _decode(self, body: bytes) -> T:
        record = msgspec.json.decode(body, type=SavedGame)
        state = self._state(record.state)
        try:
            for checkpoint in record.undo:
                self._state(checkpoint.state)
        except msgspec.DecodeError:
            record = replace(record, undo=())
        self.record = record
        return state

    def _state(self, raw: msgspec.Raw) -> T:
        return msgspec.json.decode(raw, type=self._shape)

    def begin(self, lineup: Lineup) -> None:
        self._replaced = self._memory.get(self._document)
        self._end(self._replaced)
        self._change(SavedGame(players=_sitters(lineup)))

    def take_back_beginning(self) -> None:
        """Undoes `begin`, so that the game that it replaced is the saved game again."""
        self.finish()
        if self._replaced.players:
            self._memory.put(self._document, replace(self._replaced, id=new_id()))

    def reseat(self, lineup: Lineup) -> None:
        """Changes who plays. Undo is forgotten, so that it brings back nobody who has left."""
        undo = self.record.undo if lineup == self.lineup else ()
        self._change(replace(self.record, players=_sitters(lineup), undo=undo))

    def enter_win(self, result: Result) -> None:
        """Adds the win to the record. No copy of the game from before it can now win it again."""
        self._end(self.record)
        self._change(replace(self.record, result=result, result_id=self._memory.record.add(result)))

    def undo_win(self) -> None:
        if self.record.result_id:  # an old release may have cleared it
            self._memory.record.undo(self.record.result_id)
        self._end(self.record)
        self._change(replace(self.record, result=None, result_id=""))

    def _end(self, game: SavedGame) -> None:
        """Notes in the record that this game is over, so that no copy brings it back."""
        if game.id:
            self._memory.put(ENDED.of(game.id), True)

    def _change(self, record: SavedGame) -> None:
        """Makes a change that neither a pause nor the previous save may take back."""
        self.record = record
        self._history.clear()

    def save(self, state: T, now: int) -> None:
        has_id = self.record.id and ENDED.of(self.record.id).name not in self._memory.documents
        game_id = self.record.id if has_id else new_id()
        self.record = replace(self.record, state=snapshot(state), id=game_id)
        previous = self._history[-1][1] if self._history else self.record
        self._history.append((now, self.record))
        self._memory.put(self._previous, replace(previous, undo=(), id=game_id))
        self._memory.put(self._document, self.record)
        self._memory.put(PLAYING, self.name)

    def allow_undo(self, checkpoint: Checkpoint) -> None:
        self.record = replace(self.record, undo=(*self.record.undo, checkpoint)[-MOST_UNDOS:])

    def last_checkpoint(self) -> T:
        return self._state(self.record.undo[-1].state)

    def undo(self) -> T:
        state = self.last_checkpoint()
        self.record = replace(self.record, undo=self.record.undo[:-1])
        return state

    def finish(self) -> None:
        """Removes the game, since nothing is left to go on with."""
        self._end(self.record)
        self._memory.remove(self._previous)
        self._memory.remove(self._document)
        self.leave()

    def leave(self) -> None:
        """Keeps the game, and stops offering it at power-on."""
        self._memory.remove(PLAYING)

    def as_of(self, t_ns: int) -> T:
        """Gives the game as it was last saved before `t_ns`, and undoes any later saves."""
        is_undone = False
        while len(self._history) > 1 and self._history[-1][0] > t_ns:
            is_undone = bool(self._history.pop())
        self.record = self._history[-1][1]
        state = self._state(self.record.state)
        if is_undone:
            self.save(state, self._history.pop()[0])
        return state
