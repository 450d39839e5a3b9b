"""The views that the menus and all the games share."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from tablebox.seats import NEAR
from tablebox.views.base import Position, View
from tablebox.views.symbols import Picture
from tablebox.words.text import Text, UserText, Words


@dataclass(frozen=True)
class MenuEntry(View):
    """One entry of a menu, or one piece of news."""

    picture: Picture
    title: Words
    caption: Words | None = None
    remark: Words | None = None  # follows the caption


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


@dataclass(frozen=True)
class Victory(Message):
    """The winner of a match is celebrated, or a learner who has finished a lesson."""

    names_winner: bool = field(default=True, kw_only=True)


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
    emblem: Picture | None = None  # of the game, where the title does not say which
    is_about_leaders: bool = False  # the title is news of them, so the voice names them first


@dataclass(frozen=True)
class Ready(Standings):
    """Who is about to play, and the help that each has."""

    helps: Mapping[int, Text] = field(default_factory=dict)
    tip: Text | None = None  # where help is, before a mode's first game


class Remark(NamedTuple):
    """A picture and a few words."""

    picture: Picture
    words: Text


@dataclass(frozen=True)
class Ending(View):
    """The last screen of a game: who won and why, and something good about everybody else."""

    winner: int
    why: Remark
    count: int  # how many times the picture of `why` stands
    distinctions: Mapping[int, Remark]
    faces: Mapping[int, Picture]  # of everybody. Symbol.PERSON stands for whoever sits there
    scores: Mapping[int, int] = field(default_factory=dict)  # if the game has any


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
    seat: int = NEAR  # whom it is for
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
