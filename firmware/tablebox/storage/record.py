"""The record of results. It only grows: an Undo and a Clear are entries too."""

import os
from typing import TYPE_CHECKING

from tablebox.storage.declared import CLEARED, RESULT, UNCLEARED, UNDONE, Result

if TYPE_CHECKING:
    from tablebox.storage.memory import Memory


def new_id() -> str:
    """Makes an id that no other box has. A seed must not decide it, or two boxes could agree."""
    return os.urandom(6).hex()


class Record:
    """The results that stand, and the ways to add one or take some out."""

    def __init__(self, memory: "Memory") -> None:
        self._memory = memory
        self._tonight: list[str] = []  # the ids since power-on: the box has no calendar
        self._decoded: dict[str, Result | None] = {}

    def ids(self) -> list[str]:
        """The ids of the results that stand, in the order of winning.

        Games that were won on two copies apart take turns in it.
        """
        names = list(self._memory.documents)
        gone = {*UNDONE.keys_in(names)}.union(*self._clears().values())
        return sorted(key for key in RESULT.keys_in(names) if key not in gone)

    def results(self) -> list[Result]:
        return [result for key in self.ids() if (result := self.result(key))]

    def tonight(self) -> list[Result]:
        standing = {*self.ids()} if self._tonight else ()
        return [each for key in self._tonight if key in standing and (each := self.result(key))]

    def add(self, result: Result) -> str:
        self._memory.put(RESULT.of(key := self._next_id()), result)
        self._tonight.append(key)
        return key

    def undo(self, key: str) -> None:
        self._memory.put(UNDONE.of(key), True)

    def clear(self) -> None:
        self._memory.put(CLEARED.of(self._next_id()), self.ids())

    def last_cleared(self) -> set[str]:
        """The results that the latest Clear took out, if it has not been taken back."""
        clears = self._clears()
        return {*clears[max(clears)]} if clears else set()

    def take_back_clear(self) -> None:
        """Takes back the latest Clear, and any Clear of the same results on another copy."""
        wanted = self.last_cleared()
        for key, cleared in self._clears().items():
            if not wanted.isdisjoint(cleared) or not cleared:
                self._memory.put(UNCLEARED.of(key), True)

    def _clears(self) -> dict[str, list[str]]:
        memory = self._memory
        keys = CLEARED.keys_in(memory.documents)
        return {
            key: memory.get(CLEARED.of(key)) for key in keys if not memory.get(UNCLEARED.of(key))
        }

    def result(self, key: str) -> Result | None:
        if key not in self._decoded:
            self._decoded[key] = self._memory.get(RESULT.of(key))
        return self._decoded[key]

    def _next_id(self) -> str:
        """An id that sorts after that of every result and Clear so far."""
        names = list(self._memory.documents)
        numbers = (
            key.partition("-")[0] for kind in (RESULT, CLEARED) for key in kind.keys_in(names)
        )
        return f"{max(map(int, filter(str.isdecimal, numbers)), default=0) + 1:08}-{new_id()}"
