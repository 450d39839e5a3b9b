"""The circus's views and cues."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from tablebox.circus.board import START, Board
from tablebox.circus.magician import Face, Pair, Spell
from tablebox.circus.state import Phase
from tablebox.views.base import Action, Position, View
from tablebox.views.common import Victory
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text, UserText, Words

PAIR_NAMES = {
    Pair.LION: Text("Lion"),
    Pair.STRONGMAN: Text("Strongman"),
    Pair.ACROBAT: Text("Acrobat"),
    Pair.JUGGLER: Text("Juggler"),
}
IN_THE_TENT = Text("Inside!")
WINNER = Text("Winner!", says="wins-circus")
ARRIVED = Text("Arrived?")
CAUGHT = Text("Caught!")
CAREFUL = Text("Careful!")
SPELL = Text("A spell!")
GO_BACK = Text("Go back!")
ALL_SAFE = Text("All safe!")
ROLL = Text("Roll!")
MAGICIAN = Text("Magician!")
PROPS_LAID = Text("Props")
PARTNER_WAITS = Text("Partner")
TOOK_PROP = Text("A prop!")
TOGETHER = Text("Together!")
QUESTIONS = {
    Phase.PARTNER: Text("Partner?", says="ask-partner-cell"),
    Phase.FORK: Text("Where?", says="ask-branch"),
    Phase.PROP: Text("Take it?", says="ask-prop"),
    Phase.SIDESTEP: Text("Occupied!", says="ask-sidestep"),
}


class CircusCue(Enum):
    RATTLED = auto()
    DIE_LANDED = auto()
    STEPS_TO_COUNT = auto()  # the cue's number of them, on a board that the box cannot see
    STEPPED = auto()
    PARTNER_PLACED = auto()
    TOOK_PROP = auto()
    MET_PARTNER = auto()
    MAGICIAN_STEPPED = auto()
    MAGICIAN_NEARLY_HOME = auto()
    SPELL_HIT = auto()
    SPELL_MISSED = auto()
    SWEPT_BACK = auto()
    ARRIVAL_ASKED = auto()
    CAUGHT = auto()
    ENTERED_TENT = auto()


@dataclass(frozen=True)
class PairOffer(View):
    seat: int
    pair: Pair
    among: Position

    @property
    def title(self) -> Text:
        return PAIR_NAMES[self.pair]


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
    shows: Face | Spell | Symbol | None = None  # a throw, or how an arrival ended
    going_back: frozenset[int] = frozenset()
    title: Text | None = None
    may_arrive: bool = False  # somebody may hold their button, to say that they are at the tent

    @property
    def witness(self) -> int | None:
        """The first of the seats that are asked to confirm an arrival."""
        return next((seat for seat, does in self.buttons.items() if does is Action.HOLD), None)


class Figure(NamedTuple):
    pair: Pair
    cell: int  # those in the tent stand on the entrance
    partner: int | None  # the cell where the partner waits
    together: bool
    token: int | None
    has_prop: bool
    is_bot: bool


class Way(NamedTuple):
    """One option of a choice."""

    symbol: Symbol
    name: Text
    cells: tuple[int, ...]  # that the figure would walk, up to where it would stop
    is_shortest: bool = False  # of the branches at a fork
    has_props: bool = False  # on this branch's own cells


class Choice(NamedTuple):
    ways: tuple[Way, ...]
    lit: int
    hint: int | None = None

    @property
    def way(self) -> Way:
        return self.ways[self.lit]


class Moment(Enum):
    """What is going on in Full mode."""

    TURN = auto()  # the mover is to roll
    TUMBLING = auto()
    WALKING = auto()  # by the number rolled, or not yet
    CHOOSING = auto()
    PARTNER_PLACED = auto()
    PROPS_LAID = auto()
    TOOK_PROP = auto()
    MET_PARTNER = auto()
    MAGICIAN = auto()  # he has made a step
    SPELL = auto()  # his die has landed
    SWEPT_BACK = auto()
    CAUGHT = auto()
    IN_THE_TENT = auto()


@dataclass(frozen=True)
class BoardGame(View):
    """Full mode: the board and all that stands on it."""

    board: Board = field(repr=False)
    figures: Mapping[int, Figure]  # by seat
    turn: int
    props: frozenset[int]
    place: int  # the magician's
    moment: Moment
    title: Text | None = None
    rolled: Face | Spell | None = None
    came_from: int | None = None  # the cell that the mover has just left
    choice: Choice | None = None

    @property
    def mover(self) -> Figure:
        return self.figures[self.turn]

    def name_of(self, cell: int) -> Words:
        """As it is printed on the paper board."""
        if cell == START:
            return Text("Start")
        if cell == self.board.entrance:
            return Text("Tent")
        return UserText(self.board.cells[cell].label)


@dataclass(frozen=True)
class Bow(Victory):
    """The winning pair takes a bow in the ring."""

    pair: Pair
