"""What every view has, and all that decides what the displays show at one moment."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

from tablebox.badges import FIRST_SEATING
from tablebox.seats import NEAR
from tablebox.settings import Language
from tablebox.views.symbols import Picture
from tablebox.words.text import Text, UserText, Words

PAUSE = Text("menu")
HOW_TO_JOIN = Text("Joining in?\nMenu, then\nPlayers")
TAKES_LEAD = Text("leads!", says="takes-lead")
COMEBACK = Text("comeback", says="comeback")


class Action(Enum):
    """What a button does now."""

    YES = auto()
    HOLD = auto()  # only a hold counts
    BACK = auto()
    PREVIOUS = auto()
    NEXT = auto()
    JOIN = auto()
    LEAVE = auto()  # a tap gives up the seat, and a hold ends the joining
    CHANGE = auto()
    CHOOSE = auto()  # a tap offers the next option, and a hold takes it
    CLAIM = auto()  # "that is me"
    SLAP = auto()
    ROLL = auto()


class Position(NamedTuple):
    """A page's place in its menu."""

    number: int  # from 1
    total: int


class News(NamedTuple):
    """Something worth telling about a seat. Its words follow the player's picture or name."""

    seat: int
    words: Text


class Tile(NamedTuple):
    """What stands for a page in the list of its menu's entries."""

    picture: Picture
    title: Words


@dataclass(frozen=True, kw_only=True)
class View:
    """What a mode has on show. It is frozen: an equal one needs no redrawing, on any thread."""

    buttons: Mapping[int, Action] = field(default_factory=dict)  # by seat
    # Words for an action, where its usual sign would not say what it does here.
    labels: Mapping[Action, Text] = field(default_factory=dict)
    on_hold: Text | None = None  # what a hold does
    on_pause: Text | None = None  # what tap, tap, hold does, if it is on offer
    menu: Position | None = None  # any view can be a page of a menu
    tiles: tuple[Tile, ...] = ()  # of every page of that menu, if they are entries
    asks: int | None = None  # the one seat whose hold says yes to this page
    is_skippable: bool = False  # any press leaves it
    news: tuple[News, ...] = ()
    upcoming: tuple["View", ...] = field(default=(), compare=False, repr=False)

    def what_follows(self) -> Iterable["View"]:
        """The views that may come next, the likeliest first, for a slow display to draw ahead.

        A mode gives as `upcoming` those that only it can know, and they come first.
        """
        return chain(self.upcoming, self._implied())

    def _implied(self) -> Iterable["View"]:
        """The views that may come next, as far as this one can tell by itself."""
        return ()

    @property
    def tile(self) -> Tile | None:
        """What stands for this view in a list of entries. A page that is only read has none."""
        return None

    def answers_a_hold(self, seat: int) -> bool:
        if self.asks:
            return seat == self.asks
        does = self.buttons.get(seat)
        return does in (Action.HOLD, Action.CHOOSE, Action.LEAVE) or (
            does is Action.CHANGE and bool(self.on_hold)
        )


@dataclass(frozen=True)
class Splash(View):
    """The first sign of life."""


class DieFace(NamedTuple):
    """What the LED die shows, and which seat it is turned to."""

    shows: str | int | None = None  # pips, a Picture, the circus's M, or nothing
    towards: int = NEAR


NO_FACE = DieFace()


class Identity(NamedTuple):
    """Who sits on a seat, as the screens and the voice tell it."""

    badge: Picture  # a Badge, the bot's Symbol, or what the seat plays as in this game
    name: UserText | None = None
    is_helped: bool = False
    is_bot: bool = False


def first_players() -> dict[int, Identity]:
    return {seat: Identity(badge) for seat, badge in FIRST_SEATING.items()}


class Wakefulness(Enum):
    """How bright the displays are, after a time with no press."""

    AWAKE = auto()
    DIMMED = auto()
    ASLEEP = auto()


@dataclass(frozen=True)
class Scene:
    """A mode's view and die, with what the engine adds to them."""

    view: View = field(default_factory=Splash)
    language: Language = "ru"
    die: DieFace = NO_FACE
    notice: Words | None = None
    stuck: frozenset[int] = frozenset()
    wakefulness: Wakefulness = Wakefulness.AWAKE
    # A display that lost power between two frames reports no error. A new number sets it up again.
    refreshes: int = 0
    lies_flat: bool = False  # the colour screen, so that it is read from four sides
    is_main: bool = True  # False on a screen that stands beside a better one
    players: Mapping[int, Identity] = field(default_factory=first_players)  # by seat
    lamps: frozenset[int] = frozenset()  # for a screen that stands in for them
    # The buttons that are down, each with how far its hold has come, from 0 to 1.
    touches: Mapping[int, float] = field(default_factory=dict)
    keys: Mapping[int, Words] = field(default_factory=dict)  # in a window, each seat's key or pad
    guest: int | None = None  # an empty seat, which is told how to join
    game: int = 0  # a new number for each game, so that the voice starts counting afresh
    repeats: int = 0  # a new number has a display's whole picture sent again, without a flicker
