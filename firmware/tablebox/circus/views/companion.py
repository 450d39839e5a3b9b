"""The views of Companion mode."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from tablebox.circus.magician import NumberFace, Pair, Spell
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.slaps.gestures import HOLD
from tablebox.units import MS
from tablebox.views.base import Action, View
from tablebox.words.text import Text

SLOW_HANDS_HOLD = 2500 * MS  # longer than any roll of theirs
STRIDES = 6  # the frames of one step of the magician


class Act(Enum):
    """What is going on in Companion mode."""

    THROW = auto()  # the number die tumbles, or has just landed
    WALK = auto()  # the magician is on his way to `place`
    CAST = auto()  # he waves his wand, while his die tumbles
    REST = auto()  # the last throw's result stays on show
    ARRIVAL = auto()  # somebody says that she is at the tent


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
    act: Act = Act.REST
    frame: int = 0  # of a walk or a spell, for a display with no motion of its own
    slow_hands: frozenset[int] = frozenset()

    def hold_takes(self, seat: int) -> int | None:
        does = self.buttons.get(seat)
        if does is Action.HOLD or (self.may_arrive and self.buttons and seat in self.steps):
            return SLOW_HANDS_HOLD if does and seat in self.slow_hands else HOLD
        return None

    @property
    def witness(self) -> int | None:
        """The first of the seats that are asked to confirm an arrival."""
        return next((seat for seat, does in self.buttons.items() if does is Action.HOLD), None)

    @property
    def reader(self) -> int:
        """The seat that words are turned to."""
        return self.witness or (self.about[0] if len(self.about) == 1 else self.roller)


@dataclass(frozen=True)
class RingLength(View):
    """A length of the ring, on offer to somebody who enters the real set."""

    ring: int

    @property
    def title(self) -> Text:
        return Text("Cells round the tent", says="ask-ring")


@dataclass(frozen=True)
class FaceOfDie(View):
    """One of the real set's dice, while its faces are entered one by one."""

    title: Text
    faces: tuple[NumberFace | Spell, ...]
    index: int  # of the face that is being chosen
