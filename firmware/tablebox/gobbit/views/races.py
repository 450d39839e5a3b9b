"""The views of a race's hands: Referee's verdict, and a race that is looked at again."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from tablebox.gobbit.head_starts import CountedRace
from tablebox.seats import SEATS, clockwise_from
from tablebox.slaps.contact import Press
from tablebox.slaps.races import Race
from tablebox.units import MS, SECOND, US
from tablebox.views.base import Position, View
from tablebox.views.common import Victory
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text, milliseconds

TIME_STEPS = 6
CLOSE = 30 * MS  # under this, nobody at the table could have told
SLAP = Text("Slap!")
KING = Text("You rule the island!", says="wins-gobbit")
BY_HEAD_START = Text("Helped!")


@dataclass(frozen=True)
class RaceResult(View):
    """The order of the hands in a race."""

    race: CountedRace
    stuck: frozenset[int] = frozenset()
    not_counted: frozenset[int] = frozenset()  # the seats that have slapped again since
    in_doubt: int | None = None  # the seat whose press may be a straggler, or the next card
    time_left: int = 0  # for which the arrow stays, from TIME_STEPS down
    before: Race | None = None  # the verdict that this race cut short
    scores: Mapping[int, int] = field(default_factory=dict)  # of the match

    @property
    def title(self) -> Text:
        return Text("A tie!") if self.race.tie else Text("First!")

    @property
    def margin(self) -> Text | None:
        """The first hand's real lead over the second, if it was close and speed alone decided."""
        first, *others = self.race.real.presses
        if (
            self.race.tie
            or self.race.overtaking
            or not others
            or others[0].t_ns - first.t_ns >= CLOSE
        ):
            return None
        return milliseconds(others[0].t_ns - first.t_ns)


@dataclass(frozen=True)
class ChameleonCount(View):
    """The round's winner says how many chameleons she holds."""

    seat: int
    count: int

    @property
    def title(self) -> Text:
        return Text("{} chameleon", "{} chameleons").format(self.count)

    def _implied(self) -> Iterator[View]:
        yield Crowning(self.seat, Symbol.CROWN, KING)

    @property
    def caption(self) -> Text:
        return Text("+{} point", "+{} points").format(1 + self.count)


@dataclass(frozen=True)
class PastRace(View):
    """A race in the list of last verdicts."""

    race: CountedRace
    age: Position  # 1 for the latest
    is_real: bool = False  # it follows a page that has the same race with its head starts

    @property
    def title(self) -> Text:
        if self.is_real or self.race.head_starts:
            return Text("Real times") if self.is_real else Text("With help")
        return Text("The latest") if self.age.number == 1 else Text("Earlier")


def pages_of(race: CountedRace, age: Position) -> list[PastRace]:
    """A race as it counted and, if there was a head start in it, as it really was."""
    real = PastRace(CountedRace(race.real.presses), age, is_real=True)
    return [PastRace(race, age), *[real] * bool(race.head_starts and race.presses[1:])]


def really_later(by: int) -> Text:
    """Says how much later a hand really was than one that its head start has beaten."""
    return Text("{} later").format(milliseconds(by))


def margins(race: Race) -> dict[int, Text]:
    """How far each losing hand was behind the first hand, as text.

    Each margin has enough decimals to tell it from that of the nearest other hand.
    """
    behind = {}
    for press in race.presses[len(race.winners) :]:
        nearest = min(abs(press.t_ns - other.t_ns) for other in race.presses if other != press)
        behind[press.seat] = Text("+{}").format(
            milliseconds(press.t_ns - race.t_ns, finest=nearest)
        )
    return behind


def lead_in_short(lead: int) -> Text:
    """A head start as short text, in tenths of a second."""
    return Text("+{}.{}s").format(*divmod(max(1, round(10 * lead / SECOND)), 10))


@dataclass(frozen=True)
class Crowning(Victory):
    """The king of the island is celebrated."""


def typical_views() -> tuple[View, ...]:
    """A won race and a count of chameleons for each seat, which a game of Referee soon shows."""
    races = (
        CountedRace(
            tuple(Press(n * 7300 * US, seat) for n, seat in enumerate(clockwise_from(first, SEATS)))
        )
        for first in SEATS
    )
    return (
        *(RaceResult(race, time_left=1, scores=dict.fromkeys(SEATS, 0)) for race in races),
        *(ChameleonCount(seat, 1) for seat in SEATS),
    )
