"""The views of Companion mode."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import ClassVar

from tablebox.circus.companion import Throw
from tablebox.circus.magician import NumberFace, Pair, Spell
from tablebox.circus.views import titles
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.views.base import Tile, View
from tablebox.views.common import Message
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

STRIDES = 4  # the frames of one step of the magician
FACES_IN_VIEW = 6


class Act(Enum):
    """What is going on in Companion mode."""

    TUMBLE = auto()  # the number die tumbles
    WALK = auto()  # the magician is on his way to `place`
    CAST = auto()  # he waves his wand, and his die tumbles
    REST = auto()  # the last throw stays on show


@dataclass(frozen=True)
class DiceAndRing(View):
    """The last throw, and the magician on his ring."""

    ring: int
    place: int  # the magician's
    seats: tuple[int, ...]
    in_the_tent: frozenset[int]
    throw: Throw | None
    act: Act = Act.REST
    frame: int = 0  # of a walk or a spell, for a display with no motion of its own
    taunt: Text | None = None

    @property
    def shows(self) -> NumberFace | Spell | None:
        """The face that has come up, once a die has landed."""
        if self.throw is None or self.act in (Act.TUMBLE, Act.CAST):
            return None
        return self.throw.spell or self.throw.face

    @property
    def points_at(self) -> int | None:
        """The seat whose throw is on show. A spell belongs to no seat."""
        return self.throw.seat if self.throw and not isinstance(self.shows, Spell) else None

    @property
    def title(self) -> Text | None:
        if isinstance(self.shows, Spell):
            return titles.GO_BACK if self.shows.hits_anybody else titles.ALL_SAFE
        if self.act is Act.CAST:
            return titles.SPELL
        return titles.CAREFUL if self.place == self.ring - 1 else None

    @property
    def caption(self) -> Text | None:
        """The words that say whom the spell on show sends back, or None if there is nobody."""
        if self.shows is Spell.SAD:
            return Text("Everybody")
        return titles.PAIR_NAMES[Pair(self.shows)] if self.shows in tuple(Pair) else None

    def _implied(self) -> Iterator[View]:
        if self.act is Act.REST:
            yield replace(self, place=(self.place + 1) % self.ring)
            if self.place == self.ring - 1:
                yield replace(self, act=Act.CAST)
            yield Message(self.seats[0], CircusSymbol.TENT, titles.IN_THE_TENT)


@dataclass(frozen=True)
class LastThrows(View):
    """The last few throws, the oldest first."""

    title: ClassVar[Text] = Text("Last throws", says="about-throws")
    throws: tuple[Throw, ...]

    @property
    def tile(self) -> Tile:
        return Tile(Symbol.DIE, self.title)


@dataclass(frozen=True)
class RingPage(View):
    """A length of the ring or a place of the magician, on offer in a menu."""

    title: Text
    ring: int
    place: int | None = None  # where it offers one


@dataclass(frozen=True)
class FaceOfDie(View):
    """One of the real set's dice, with one face marked."""

    title: Text
    faces: tuple[NumberFace | Spell, ...]
    index: int  # of the marked face

    @property
    def in_view(self) -> list[tuple[NumberFace | Spell, bool]]:
        """The faces that fit on the screen, each with a flag that is true for the marked one."""
        start = self.index - self.index % FACES_IN_VIEW
        marked = [(face, index == self.index) for index, face in enumerate(self.faces)]
        return marked[start : start + FACES_IN_VIEW]
