"""The views that the menus and all the games share."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from tablebox.seats import NEAR, RIGHT
from tablebox.views.base import Action, Position, Tile, View
from tablebox.views.symbols import Picture, Sticker, Symbol
from tablebox.words.text import Text, UserText, Words


@dataclass(frozen=True)
class MenuEntry(View):
    """One entry of a menu, or one piece of news."""

    picture: Picture
    title: Words
    caption: Words | None = None
    remark: Words | None = None  # follows the caption

    @property
    def tile(self) -> Tile:
        return Tile(self.picture, self.title)


@dataclass(frozen=True)
class HomeEntry(MenuEntry):
    """An entry of the first menu. A screen with room shows all of them."""

    games: Mapping[Text, Sequence[MenuEntry]] = field(default_factory=dict)  # the modes of each
    others: tuple[MenuEntry, ...] = ()

    @property
    def entries(self) -> list[MenuEntry]:
        return [*(mode for modes in self.games.values() for mode in modes), *self.others]

    @property
    def game(self) -> Text | None:
        """The game of which this entry is a mode."""
        owners = (g for g, modes in self.games.items() for m in modes if m.title == self.title)
        return next(owners, None)

    def _implied(self) -> Iterable[View]:
        yield Joining(frozenset({NEAR}), buttons={RIGHT: Action.JOIN})


@dataclass(frozen=True)
class LanguageChoice(View):
    """Each language's own name for itself, by the button that picks it."""

    names: Mapping[int, UserText]


@dataclass(frozen=True)
class Message(View):
    """A picture and a word or two for one player."""

    seat: int
    picture: Picture
    title: Words
    warning: Text | None = field(default=None, kw_only=True)  # of what a yes would bring

    @property
    def tile(self) -> Tile:
        return Tile(self.picture, self.title)


@dataclass(frozen=True)
class Victory(Message):
    """The winner of a game is celebrated."""


class Mark(NamedTuple):
    """What the standings show on one side."""

    picture: Picture | None = None  # Symbol.PERSON stands for whoever sits there
    value: int | None = None
    name: UserText | None = None


@dataclass(frozen=True)
class Standings(View):
    """A score, a place or a time for each seat."""

    title: Words
    marks: Mapping[int, Mark]
    leaders: frozenset[int] = frozenset()
    is_about_leaders: bool = False  # the title is news of them, so the voice names them first
    note: Text | None = None  # in smaller print

    @property
    def tile(self) -> Tile:
        return Tile(Symbol.CUP, self.title)


@dataclass(frozen=True)
class Ready(Standings):
    """Who is about to play, and the help that each has."""

    helps: Mapping[int, Text] = field(default_factory=dict)

    @property
    def tile(self) -> Tile:
        return Tile(Symbol.PLAY, self.title)


@dataclass(frozen=True)
class Ending(View):
    """The last screen of a game: who won and why, and everybody's score."""

    winner: int
    why: Text
    faces: Mapping[int, Picture]  # of everybody. Symbol.PERSON stands for whoever sits there
    scores: Mapping[int, int] = field(default_factory=dict)  # if the game has any
    # The new ones, the rarest first, each with the seats that have earned it.
    stickers: Mapping[Sticker, tuple[int, ...]] = field(default_factory=dict)

    def sticker_of(self, seat: int) -> Sticker | None:
        return next((sticker for sticker, seats in self.stickers.items() if seat in seats), None)

    @property
    def tile(self) -> Tile:
        return Tile(Symbol.AGAIN, Text("Again!"))


@dataclass(frozen=True)
class Passage(View):
    """A longer text, for whoever builds the box or edits its files."""

    words: Words
    part: int = 0  # which of the pages that the screen needs for it


@dataclass(frozen=True)
class Illustration(View):
    """A rule or a step of a guide: a row of pictures, and a line under it."""

    parts: tuple[Hashable, ...]  # each a Picture, or what a game has a `part_image` for
    caption: Text
    heading: Words | None = None


class Topic(NamedTuple):
    """A few pages of a game's rules, and the entry that leads to them."""

    entry: MenuEntry
    pages: Sequence[Illustration]


@dataclass(frozen=True)
class CheckUpStep(View):
    """A question of the check-up.

    A line round its very edge shows a display that is set up wrongly.
    """

    words: Text
    answer: Text | None = None
    presses: int = 0  # counted so far


@dataclass(frozen=True)
class Joining(View):
    """The seats that have tapped to join a game."""

    title: ClassVar[Text] = Text("Who plays?")
    joined: frozenset[int]
    latest: int | None = None  # the seat that came or went last
    may_start: bool = False
    unknown: frozenset[int] = frozenset()  # the seats that are still to be asked who they are


@dataclass(frozen=True)
class BadgeOffer(View):
    """One answer to a question about who has taken a seat."""

    seat: int
    title: Text
    picture: Picture
    caption: Words
    among: Position


@dataclass(frozen=True)
class HelpOffer(MenuEntry):
    """One kind of help, or none, for the person who is pictured and named."""

    @property
    def tile(self) -> Tile:
        return Tile(Symbol.BULB, self.caption or self.title)


NOBODY, PERSON = -1, 0  # who sits on a side. From 1 up, it is a bot of that level


@dataclass(frozen=True)
class Seating(View):
    """Who sits on each side: a person, a bot or nobody."""

    title: ClassVar[Text] = Text("Any bots?")
    sitters: Mapping[int, int]
    after_a_tap: Mapping[int, int]
    known: frozenset[int] = frozenset()  # the seats whose people have not changed


@dataclass(frozen=True)
class WhoIsIt(View):
    """A question whose answer is one of these seats."""

    title: Words
    picture: Picture
    seats: frozenset[int]


MENU_PAGE = Illustration(
    (Symbol.TAP_TAP_HOLD,), Text("For the menu: tap, tap and hold", says="how-to-pause")
)
