"""Гоббит's views and cues. A deed's cue is its `Outcome`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import ClassVar, NamedTuple

from tablebox.gobbit.cards import Back, Colour, Creature, Face
from tablebox.gobbit.table import Table
from tablebox.gobbit.verdict import Deed, Fault, Outcome
from tablebox.slaps.races import Race
from tablebox.units import MS, SECOND
from tablebox.views.base import Position, View
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text, milliseconds

TIME_STEPS = 6


class GobbitCue(Enum):
    FIRST_HAND = auto()
    HANDS_TIED = auto()
    VERDICT_OVER = auto()
    COUNTED_DOWN = auto()
    FLIPPED = auto()
    NEW_BACK = auto()
    NEW_GHOST = auto()
    ROUND_OVER = auto()
    WAITED_WELL = auto()


@dataclass(frozen=True)
class RaceResult(View):
    """The order of the hands in a race."""

    race: Race  # less the head starts
    stuck: frozenset[int] = frozenset()
    head_starts: Mapping[int, int] = field(default_factory=dict)
    not_counted: frozenset[int] = frozenset()  # the seats that have slapped again since
    time_left: int = 0  # for which it stands, from TIME_STEPS down
    before: Race | None = None  # the verdict that this race cut short

    @property
    def title(self) -> Text:
        race = self.race
        if race.tie:
            return Text("A tie!")
        if len(race.presses) == 1:
            return Text("First!")
        return Text("By {}").format(milliseconds(race.presses[1].t_ns - race.t_ns))


@dataclass(frozen=True)
class RaceOpen(View):
    """Hands have landed, but a player with a head start may still beat them."""

    title: ClassVar[Text] = Text("Wait…")
    landed: frozenset[int]
    head_starts: Mapping[int, int]


@dataclass(frozen=True)
class PastRace(View):
    race: Race
    age: Position  # 1 for the latest

    @property
    def title(self) -> Text:
        return Text("The latest") if self.age.number == 1 else Text("Earlier")


def margins(race: Race) -> dict[int, Text]:
    """Each is counted from the first hand, finely enough to tell it from the nearest other hand."""
    behind = {}
    for press in race.presses[len(race.winners) :]:
        nearest = min(abs(press.t_ns - other.t_ns) for other in race.presses if other != press)
        behind[press.seat] = Text("+{}").format(
            milliseconds(press.t_ns - race.t_ns, finest=nearest)
        )
    return behind


@dataclass(frozen=True)
class HeadStarts(View):
    title: ClassVar[Text] = Text("Boost, ms")
    leads: Mapping[int, int]  # nanoseconds, by seat


@dataclass(frozen=True)
class Countdown(View):
    title: ClassVar[Text] = Text("Get ready!")
    count: int
    people: frozenset[int]
    bots: frozenset[int]


class NextFlip(NamedTuple):
    seat: int
    after: int  # nanoseconds from when the table appears, if nobody slaps


class Nudge(NamedTuple):
    """The lesson tells a learner who has failed twice what to do right now."""

    seat: int
    slap: bool


@dataclass(frozen=True)
class LiveTable(View):
    """The open cards, which may be slapped."""

    table: Table
    bots: frozenset[int]
    head_starts: Mapping[int, int]
    stuck: frozenset[int] = frozenset()
    scores: Mapping[int, int] = field(default_factory=dict)  # of the match; none in the lesson
    cemetery: int = 0  # cards
    next_flip: NextFlip | None = None
    nudge: Nudge | None = None
    not_counted: frozenset[int] = frozenset()  # the seats whose slap was in no race

    @property
    def crossed_out(self) -> frozenset[int]:
        """The seats whose button does not count now, or has just not counted."""
        return self.table.locked_out | self.stuck | self.not_counted


DEED_SYMBOLS = {
    Outcome.ATE: Symbol.JAWS,
    Outcome.SQUASHED: Symbol.SQUASH,
    Outcome.SQUASHED_PAIR: Symbol.SQUASH,
    Outcome.DEFENDED: Symbol.SHIELD,
    Outcome.WON_RITUAL: Symbol.CROWN,
    Outcome.LATE: Symbol.SNAIL,
    Outcome.ERRED: Symbol.CROSS,
}
DEED_TITLES = {
    Outcome.ATE: Text("Eaten!"),
    Outcome.SQUASHED: Text("Splat!"),
    Outcome.SQUASHED_PAIR: Text("Twins!"),
    Outcome.DEFENDED: Text("Saved!"),
    Outcome.WON_RITUAL: Text("Gobbit!"),
    Outcome.LATE: Text("Too late"),
    Outcome.ERRED: Text("Mistake!"),
}
FAULTS = {
    Fault.NOTHING_TO_SLAP: Text("nothing to slap"),
    Fault.TOO_EARLY: Text("too early"),
}


@dataclass(frozen=True)
class DeedResult(View):
    """What one hand did in a Dealer race."""

    deed: Deed
    during: LiveTable  # as it was during the race
    after_cut: bool = False  # nobody had pressed when the power went
    age: Position | None = None  # in the list of last races

    @property
    def title(self) -> Text:
        return DEED_TITLES[self.deed.outcome]

    @property
    def caption(self) -> Text | None:
        """How it was decided."""
        deed, margin = self.deed, self.deed.margin
        if self.after_cut:
            return Text("power cut: lots")
        if deed.fault:
            return FAULTS[deed.fault]
        if margin and margin.tie:
            by_lots = Text("a tie: by lots")
            return by_lots if margin.by_lots else Text("a tie: defence")
        if deed.last_by_lots:
            return Text("the last by lots")
        if deed.outcome is Outcome.LATE:
            return Text("no harm done")
        return Text("{} sooner").format(milliseconds(margin.ns)) if margin else None

    @property
    def seats_that_mattered(self) -> set[int]:
        deed, table = self.deed, self.during.table
        if not deed.against:  # the whole table shows that there was nothing to win
            return set(table.seats)
        if deed.outcome is Outcome.WON_RITUAL:
            return {seat for seat, top in table.tops.items() if top.creature is Creature.FLIES}
        return {deed.seat, *deed.against}

    @property
    def changes(self) -> dict[int, int]:
        """The cards that the deed won or lost for each seat."""
        deed = self.deed
        if deed.fault:
            return {deed.seat: -deed.moved}
        if deed.outcome is Outcome.DEFENDED:
            return {}
        lost = {seat: -self.during.table.pile_sizes[seat] for seat in deed.against}
        if deed.outcome in (Outcome.ATE, Outcome.WON_RITUAL):
            return lost | {deed.seat: deed.moved}
        return lost


Example = tuple[Face | Symbol, ...]  # cards, with what they do to one another between them


def _face(creature: Creature, colour: Colour = Colour.YELLOW) -> Face:
    return Face(creature, (colour,))


FLIES, CHAMELEON, SNAKE, GORILLA = map(_face, Creature)

# Each back's meaning, and an example of what it newly allows.
BACKS: dict[Back, tuple[Text, Example]] = {
    Back.SURVIVAL: (
        Text("Hunt only other colours"),
        (SNAKE, Symbol.JAWS, _face(Creature.CHAMELEON, Colour.BLUE)),
    ),
    Back.FLUTE: (
        Text("Flies eat chameleons, chameleons eat snakes"),
        (FLIES, Symbol.JAWS, CHAMELEON),
    ),
    Back.FLY_FEAST: (
        Text("Snakes eat flies too"),
        (SNAKE, Symbol.JAWS, FLIES),
    ),
    Back.HAUNTING: (
        Text("Everyone squashes others' twin cards"),
        (SNAKE, Symbol.SQUASH, SNAKE),
    ),
    Back.EXPLODING_FLIES: (
        Text("Flies are not food: they squash"),
        (FLIES, Symbol.SQUASH, CHAMELEON),
    ),
    Back.COLOUR_WHEEL: (
        Text("Each colour hunts the next"),
        (),
    ),
}


def lead_in_short(lead: int) -> str:
    """Milliseconds, or from a second on, seconds."""
    return f"+{lead // MS}" if lead < SECOND else f"+{lead / SECOND:.1f}"


def symbol_of(back: Back) -> Symbol:
    return Symbol[back.name]


@dataclass(frozen=True)
class NewBack(View):
    title: ClassVar[Text] = Text("New rule")
    back: Back

    @property
    def caption(self) -> Text:
        return BACKS[self.back][0]

    @property
    def example(self) -> Example:
        """Empty for the colour wheel, which is about colours and not cards."""
        return BACKS[self.back][1]


@dataclass(frozen=True)
class LessonPage(View):
    example: Example
    caption: Text
    seat: int
