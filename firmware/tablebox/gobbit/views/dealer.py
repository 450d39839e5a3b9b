"""The views of Dealer mode: the countdown, the live table and what each hand did."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from tablebox.gobbit.cards import Creature
from tablebox.gobbit.race import OUTCOMES
from tablebox.gobbit.table import Slap, Table
from tablebox.gobbit.verdict import Deed, Fault, Outcome, Verdict
from tablebox.gobbit.views.races import BY_HEAD_START, CLOSE, really_later
from tablebox.gobbit.views.symbols import GobbitSymbol
from tablebox.views.base import PAUSE, Position, View
from tablebox.views.symbols import Picture, Symbol
from tablebox.words.text import Text, milliseconds

NEXT_DEAL = Text("Wait for the next deal", says="next-deal")
WAITS = Text("next deal")


@dataclass(frozen=True)
class Countdown(View):
    """The count before the cards are shown."""

    title: ClassVar[Text] = Text("Get ready!")
    count: int
    people: frozenset[int]
    bots: frozenset[int]


class NextFlip(NamedTuple):
    """Whose card turns next, and when."""

    seat: int
    after: int  # nanoseconds from when the table appears, if nobody slaps


class Nudge(NamedTuple):
    """A table that waits tells these seats to slap, and why."""

    slap: Slap
    seats: tuple[int, ...]
    is_new: bool = False  # it is the first of its kind, and not a ritual that nobody has noticed

    @property
    def picture(self) -> Picture:
        return NUDGES[self.slap][0]

    @property
    def title(self) -> Text:
        return NUDGES[self.slap][1]

    @property
    def caption(self) -> Text:
        return NUDGES[self.slap][2]


NUDGES: dict[Slap, tuple[Picture, Text, Text]] = {
    Slap.EAT: (
        GobbitSymbol.JAWS,
        Text("Eat it!"),
        Text("Prey of your colour", says="teach-eating"),
    ),
    Slap.DEFEND: (
        GobbitSymbol.SHIELD,
        Text("Defend!"),
        Text("You are being hunted", says="teach-defence"),
    ),
    Slap.SQUASH: (
        GobbitSymbol.SQUASH,
        Text("Squash!"),
        Text("A gorilla squashes its own colour", says="teach-gorilla"),
    ),
    Slap.SQUASH_PAIR: (
        GobbitSymbol.SQUASH,
        Text("Twins!"),
        Text("A ghost squashes twins", says="teach-ghost"),
    ),
    Slap.RITUAL: (
        Symbol.CROWN,
        Text("3 colours!"),
        Text("Flies of all colours", says="teach-ritual"),
    ),
}


@dataclass(frozen=True)
class LiveTable(View):
    """The open cards, which may be slapped."""

    table: Table
    bots: frozenset[int]
    head_starts: Mapping[int, int]
    stuck: frozenset[int] = frozenset()
    scores: Mapping[int, int] = field(default_factory=dict)  # of the match
    cemetery: int = 0  # cards
    next_flip: NextFlip | None = None
    nudge: Nudge | None = None
    not_counted: frozenset[int] = frozenset()  # the seats whose slap was in no race
    just_flipped: int | None = field(default=None, compare=False)  # the seat whose card is new

    @property
    def waiting(self) -> set[int]:
        """The seats that have joined the match since this round was dealt."""
        return {*self.scores} - {*self.table.seats}

    @property
    def seats_pointed_out(self) -> tuple[int, ...]:
        """The seats whose cards the nudge is about, the one that acts first."""
        if self.nudge is None or self.nudge.slap is Slap.RITUAL:
            return tuple(s for s, top in self.table.tops.items() if top.creature is Creature.FLIES)
        slap, (seat, *_), _ = self.nudge
        if slap is Slap.DEFEND:
            return seat, self.table.threats[seat][0]
        piles = next(hand.piles for hand in self.table.hands(seat) if hand.slap is slap)
        return piles if slap is Slap.SQUASH_PAIR else (seat, *piles)

    @property
    def crossed_out(self) -> frozenset[int]:
        """The seats whose button does not count now, or whose last press did not count."""
        return self.table.locked_out | self.stuck | self.not_counted

    def _implied(self) -> Iterator[View]:
        """Gives the verdict that each seat would get by slapping now, if it has a hand to place."""
        table = self.table
        for seat in table.seats:
            for slap, piles in table.hands(seat)[:1]:
                moved = sum(table.pile_sizes[pile] for pile in piles)
                deed = Deed(OUTCOMES[slap], seat, table.tops.get(seat), piles, moved=moved)
                yield DeedResult(deed, self, on_pause=PAUSE)


DEED_SYMBOLS = {
    Outcome.ATE: GobbitSymbol.JAWS,
    Outcome.SQUASHED: GobbitSymbol.SQUASH,
    Outcome.SQUASHED_PAIR: GobbitSymbol.SQUASH,
    Outcome.DEFENDED: GobbitSymbol.SHIELD,
    Outcome.WON_RITUAL: Symbol.CROWN,
    Outcome.LATE: GobbitSymbol.SNAIL,
    Outcome.ERRED: Symbol.CROSS,
}
DEED_TITLES = {
    Outcome.ATE: Text("Eaten!"),
    Outcome.SQUASHED: Text("Splat!"),
    Outcome.SQUASHED_PAIR: Text("Twins!"),
    Outcome.DEFENDED: Text("Saved!"),
    Outcome.WON_RITUAL: Text("Gobbit!"),
    Outcome.LATE: Text("Too late"),
    Outcome.ERRED: Text("Oops!"),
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
    is_second_hand: bool = False  # one press places up to two

    @property
    def title(self) -> Text:
        return BY_HEAD_START if self.really_later else DEED_TITLES[self.deed.outcome]

    @property
    def really_later(self) -> Text | None:
        """How late the hand was for which a head start decided this deed, if one did."""
        margin = self.deed.margin
        by = -margin.ns if margin and margin.ns < 0 else self.deed.spared_by
        return really_later(by) if by and not self.after_cut else None

    @property
    def caption(self) -> Text | None:
        """A few words on how the deed was decided, or None."""
        deed, margin = self.deed, self.deed.margin
        if self.after_cut:
            return Text("coin toss")
        if deed.fault:
            return FAULTS[deed.fault]
        if self.really_later:
            return self.really_later
        if margin and margin.tie:
            by_lots = Text("a tie: coin toss")
            return by_lots if margin.by_lots else Text("a tie: prey wins")
        if deed.last_by_lots:
            return Text("last by coin toss")
        if deed.outcome is Outcome.LATE:
            return Text("no harm done")
        is_wanted = margin and (margin.ns < CLOSE or self.age)  # in a replay, they have asked
        if margin and is_wanted:
            return Text("{} sooner").format(milliseconds(margin.ns))
        if self.is_second_hand:
            return Text("by the same tap")
        is_squashed = deed.outcome in (Outcome.SQUASHED, Outcome.SQUASHED_PAIR)
        return Text("cards are out") if is_squashed else None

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


def deed_results(verdict: Verdict, during: LiveTable, after_cut: bool) -> list[DeedResult]:
    """Makes a view for each deed of a race that is shown, in play or in a replay."""
    seats = [deed.seat for deed in verdict.shown]
    return [
        DeedResult(deed, during, after_cut, is_second_hand=deed.seat in seats[:index])
        for index, deed in enumerate(verdict.shown)
    ]
