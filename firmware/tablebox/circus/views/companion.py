"""The view of Companion mode."""

from collections.abc import Mapping
from dataclasses import dataclass

from tablebox.circus.magician import NumberFace, Pair, Spell
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.views.base import Action, View
from tablebox.words.text import Text


@dataclass(frozen=True)
class DiceAndRing(View):
    """Companion mode: the magician's ring, the last throw, and whom it is about."""

    ring: int
    place: int  # the magician's
    pairs: Mapping[int, Pair]
    steps: Mapping[int, int]  # each seat's latest number
    in_the_tent: frozenset[int]
    roller: int
    about: tuple[int, ...] = ()  # the roller, whoever arrives, or those whom a spell hit
    shows: NumberFace | Spell | CircusSymbol | None = None  # a throw, or how an arrival ended
    going_back: frozenset[int] = frozenset()
    title: Text | None = None
    may_arrive: bool = False  # somebody may hold their button, to say that they are at the tent

    @property
    def witness(self) -> int | None:
        """The first of the seats that are asked to confirm an arrival."""
        return next((seat for seat, does in self.buttons.items() if does is Action.HOLD), None)
