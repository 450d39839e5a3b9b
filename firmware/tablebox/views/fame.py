"""The views of the hall of fame and of the evening."""

from dataclasses import dataclass
from typing import NamedTuple

from tablebox.badges import Badge
from tablebox.views.base import Tile, View
from tablebox.views.common import MenuEntry
from tablebox.views.symbols import Picture, Sticker
from tablebox.words.text import Text, Words

NEW_STICKER = Text("A new sticker!", says="earns-sticker")
STICKER_NAMES = {
    Sticker.TICKET: Text("First game", says="sticker-ticket"),
    Sticker.FRIENDS: Text("Full table", says="sticker-friends"),
    Sticker.KITE: Text("10 games", says="sticker-kite"),
    Sticker.RAINBOW: Text("Tried it all", says="sticker-rainbow"),
    Sticker.LIGHTNING: Text("Lightning", says="sticker-lightning"),
    Sticker.MOUNTAIN: Text("Never gives up", says="sticker-mountain"),
    Sticker.CAKE: Text("50 games", says="sticker-cake"),
    Sticker.MEDAL: Text("First win", says="sticker-medal"),
    Sticker.COG: Text("Beat a bot", says="sticker-cog"),
    Sticker.FLAME: Text("3 in a row", says="sticker-flame"),
    Sticker.KEY: Text("Won them all", says="sticker-key"),
    Sticker.DIAMOND: Text("10 wins", says="sticker-diamond"),
}
STEPS_OF_A_PODIUM = 4


class Place(NamedTuple):
    """A person on a podium."""

    badge: Badge
    name: Words
    wins: int


@dataclass(frozen=True)
class Podium(View):
    """The few people with the most wins, the first of them first."""

    picture: Picture
    title: Text
    places: tuple[Place, ...]

    @property
    def tile(self) -> Tile:
        return Tile(self.picture, self.title)

    @property
    def leaders(self) -> list[Place]:
        return [place for place in self.places if place.wins == self.places[0].wins > 0]

    def height_of(self, place: Place) -> int:
        """How high her step is, from 0 to 2. Equal wins stand equally high, and none is lowest."""
        better = {other.wins for other in self.places if other.wins > place.wins}
        return max(0, 2 - len(better)) if place.wins else 0


@dataclass(frozen=True)
class PersonPage(View):
    """All that the hall of fame has on one person."""

    badge: Badge
    title: Words
    games: int
    wins: int
    longest_run: int
    record: Text | None  # her quickest reaction
    stickers: tuple[Sticker, ...]

    @property
    def tile(self) -> Tile:
        return Tile(self.badge, self.title)

    @property
    def facts(self) -> list[Text]:
        games = Text("Games: {}", says="games-are").format(self.games)
        wins = Text("Wins: {}", says="wins-are").format(self.wins)
        run = Text("In a row: {}", says="run-is").format(self.longest_run)
        record = Text("Record: {}", says="record-is").format(self.record)
        return [
            games,
            *[wins] * bool(self.wins),
            *[run] * (self.longest_run > 1),
            *[record] * bool(self.record),
        ]


@dataclass(frozen=True)
class StickerPage(MenuEntry):
    """One sticker, large, with its name."""


def page_of(sticker: Sticker) -> StickerPage:
    return StickerPage(sticker, STICKER_NAMES[sticker])


@dataclass(frozen=True)
class Tribute(View):
    """One true thing about one person's evening."""

    badge: Badge
    name: Words
    picture: Picture
    words: Text
    is_brief: bool = False  # so many have played that there is time to say only her name
