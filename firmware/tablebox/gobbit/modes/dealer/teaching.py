"""Dealer's first game teaches itself: the first table of each kind waits, and points."""

from collections.abc import Collection

from tablebox.engine.stage import Stage
from tablebox.gobbit.table import Slap, Table
from tablebox.gobbit.views.dealer import Nudge
from tablebox.menus.guides import READ, note_as_shown, was_shown

# Where a table could teach several, the first of these goes first.
ORDER = (Slap.RITUAL, Slap.SQUASH, Slap.EAT, Slap.DEFEND, Slap.SQUASH_PAIR)


class Teacher:
    """Knows which kinds of slap are still new to a table that has read the mode's guide."""

    def __init__(self, stage: Stage, mode: str) -> None:
        self._stage, self._mode = stage, mode
        is_wanted = was_shown(stage, mode + READ)
        self._left = [
            slap for slap in ORDER if is_wanted and not was_shown(stage, self._name(slap))
        ]

    def nudge_at(self, table: Table, people: Collection[int]) -> Nudge | None:
        """Says whom this table is to wait for, if it has something new for one of these people.

        An expert back changes who hunts whom, so nothing is taught under one.
        """
        for slap in self._left if table.back is None else ():
            able = [seat for seat in people if any(h.slap is slap for h in table.hands(seat))]
            if able:
                return Nudge(slap, tuple(able if slap is Slap.RITUAL else able[:1]), is_new=True)
        return None

    def note(self, *taught: Slap) -> None:
        self._left = [slap for slap in self._left if slap not in taught]
        note_as_shown(self._stage, *map(self._name, taught))

    def _name(self, slap: Slap) -> str:
        return f"{self._mode}/{slap.name.lower()}"
