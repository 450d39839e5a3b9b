"""Who is at the table, what each is called, and who played last."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from tablebox.badges import BADGE_NAMES, Badge, Player, bot_on
from tablebox.engine.stage import Stage
from tablebox.menus.menus import agree
from tablebox.seats import opposite
from tablebox.storage.declared import BOTS, PEOPLE
from tablebox.views.base import Identity
from tablebox.views.common import Mark, Standings
from tablebox.words.text import Text, UserText, Words

SIT_AS_BEFORE = Text("Sit as before", says="ask-old-seats")

People = Mapping[int, Badge]  # by seat, in the order of the seats


class Lineup(NamedTuple):
    """The people in a game, and its bots."""

    people: People
    bots: dict[int, int]  # levels from 0, by seat

    @property
    def seats(self) -> list[int]:
        return sorted([*self.people, *self.bots])

    @property
    def players(self) -> dict[int, Player]:
        return {seat: self.people.get(seat) or bot_on(seat) for seat in self.seats}


def identity(stage: Stage, badge: Badge, is_helped: bool = False) -> Identity:
    name = stage.settings.names.get(badge)
    return Identity(badge, UserText(name) if name else None, is_helped)


def name_of(stage: Stage, badge: Badge) -> Words:
    """A person's name from the settings file, or else her badge's."""
    return identity(stage, badge).name or BADGE_NAMES[badge]


@contextmanager
def showing_players(
    stage: Stage, seated: Callable[[], Mapping[int, Identity]] | None = None
) -> Iterator[None]:
    """Has the screens and the voice call each seat by its badge, or as `seated` says."""

    def by_badge() -> dict[int, Identity]:
        return {seat: identity(stage, badge) for seat, badge in stage.memory.roster.seating.items()}

    before, stage.seated = stage.seated, seated or by_badge
    try:
        yield
    finally:
        stage.seated = before


async def sit_as_before(stage: Stage, then: People) -> bool:
    """Asks anybody who has moved to sit where she sat in a saved game. Gives False for no."""
    if then.items() <= stage.memory.roster.seating.items():
        return True
    marks = {seat: Mark(badge, name=identity(stage, badge).name) for seat, badge in then.items()}
    if is_agreed := await agree(stage, Standings(SIT_AS_BEFORE, marks)):
        stage.memory.seat(then)
    return is_agreed


def with_a_rival(people: People, bots: Mapping[int, int]) -> Lineup:
    """Makes a lineup of people and bots, in which a person replaces a bot on her seat.

    Somebody who is left alone gets the easiest bot to play against.
    """
    staying = {seat: level for seat, level in bots.items() if seat not in people}
    return Lineup(people, staying or ({opposite(min(people)): 0} if len(people) == 1 else {}))


def last_lineup(stage: Stage, mode: str) -> Lineup:
    """The lineup of the people who played last, in any mode, with this mode's last bots."""
    badges, seating = stage.memory.get(PEOPLE), stage.memory.roster.seating
    people = {seat: badge for seat, badge in seating.items() if badge in badges}
    bots = stage.memory.get(BOTS.of(mode))
    return Lineup(people, {seat: level for seat, level in bots.items() if seat not in people})


def remember_lineup(stage: Stage, mode: str, lineup: Lineup) -> None:
    stage.memory.seat(lineup.people)
    stage.memory.put(PEOPLE, tuple(lineup.people.values()))
    stage.memory.put(BOTS.of(mode), lineup.bots)
