"""Questions that everyone answers at once, each with their own button."""

from collections.abc import Callable, Collection, Container, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from msgspec.structs import replace

from tablebox.badges import Badge
from tablebox.engine.stage import Stage
from tablebox.menus.menus import agree, choose, following
from tablebox.seats import SEATS, opposite
from tablebox.slaps.contact import Press, Release
from tablebox.slaps.gestures import Hold
from tablebox.storage.declared import BOTS, MET, PEOPLE
from tablebox.views.base import PAUSE, Action, Identity
from tablebox.views.common import (
    NOBODY,
    PERSON,
    Joining,
    Mark,
    MenuEntry,
    Seating,
    Standings,
    WhoIsIt,
)
from tablebox.views.cues import BoxCue
from tablebox.views.symbols import Picture, Symbol
from tablebox.words.text import Text, UserText, Words

PLAYERS = MenuEntry(Symbol.PERSON, Text("Players", says="about-players"), Text("who's playing?"))
HOLD_TO_GO_BACK = Text("back")
HOLD_WHEN_DONE = Text("done")
BOT_PLAYS_ON = MenuEntry(
    Symbol.BOT,
    Text("A bot?", says="offer-bot"),
    Text("for whoever has left"),
    labels={Action.BACK: Text("no")},
)
SIT_AS_BEFORE = Text("Sit as before", says="ask-old-seats")


class Lineup(NamedTuple):
    """The seats of the people in a game, and of its bots."""

    people: list[int]
    bots: dict[int, int]  # levels from 0, by seat

    @property
    def seats(self) -> list[int]:
        return sorted([*self.people, *self.bots])


def identity(stage: Stage, badge: Badge) -> Identity:
    name = stage.settings.names.get(badge)
    return Identity(badge, UserText(name) if name else None, badge in stage.memory.roster.helped)


@contextmanager
def showing_players(
    stage: Stage, bots: Container[int] = (), faces: Callable[[], Mapping[int, Picture]] = dict
) -> Iterator[None]:
    """Has the screens and the voice call each seat by its face in this game, or else its badge."""

    def called(seat: int, badge: Badge) -> Identity:
        player = Identity(Symbol.BOT, is_bot=True) if seat in bots else identity(stage, badge)
        return player._replace(badge=faces().get(seat, player.badge))

    before = stage.seated
    stage.seated = lambda: {s: called(s, badge) for s, badge in stage.memory.roster.seating.items()}
    try:
        yield
    finally:
        stage.seated = before


def set_help(stage: Stage, seats: Iterable[int], has_help: bool = True) -> None:
    roster = stage.memory.roster
    badges = [roster.seating[seat] for seat in seats]
    others = [badge for badge in roster.helped if badge not in badges]
    stage.memory.seat(replace(roster, helped=(*others, *badges * has_help)))


async def join(stage: Stage, fewest: int, playing: Collection[int] = ()) -> list[int] | None:
    """Asks who plays, until one of them holds. Gives their seats, or None if they are too few.

    A tap joins. After that, a tap by somebody who was `playing` leaves, and one by somebody who has
    never joined before says that she is small. A child who leans on her button starts nothing.
    """
    since, joined, down, latest = stage.now, set(playing), set[int](), None
    roster, met = stage.memory.roster, stage.memory.get(MET)
    new = {s for s in SEATS if roster.seating[s] not in met} - {*playing, *roster.helped_seats}
    next_tap = dict.fromkeys(playing, Action.LEAVE) | dict.fromkeys(new, Action.ASK_FOR_HELP)
    with stage.pausable(False), showing_players(stage):
        while True:
            enough = len(joined) >= fewest
            buttons = dict.fromkeys(SEATS, Action.JOIN)
            buttons |= {seat: next_tap.get(seat, Action.HOLD) for seat in joined}
            on_hold = (HOLD_WHEN_DONE if enough else HOLD_TO_GO_BACK) if joined else None
            small = frozenset(new & stage.memory.roster.helped_seats)
            stage.show(
                Joining(frozenset(joined), latest, enough, small, buttons=buttons, on_hold=on_hold),
                joined,
            )
            event = await stage.event()
            if isinstance(event, Press) and event.t_ns >= since:
                (down if event.seat in joined else joined).add(event.seat)
                latest = latest if event.seat in down else event.seat
                stage.announce(BoxCue.SEAT_ANSWERED, event.seat)
            elif isinstance(event, Hold) and event.seat in down:
                stage.announce(BoxCue.AGREED)
                stage.memory.put(
                    MET, tuple(sorted({*met, *(roster.seating[s] for s in joined if enough)}))
                )
                return sorted(joined) if enough else None
            elif isinstance(event, Release) and (seat := event.seat) in down:
                down.remove(seat)
                if seat in playing:
                    joined, latest = joined - {seat}, None
                elif seat in new:
                    set_help(stage, [latest := seat], seat not in small)


async def ask_who_plays_now(
    stage: Stage, before: Lineup, fewest: int, bot_levels: int
) -> Lineup | None:
    """Lets people come and go, and offers a bot for the seats that they give up."""
    if not (people := await join(stage, fewest, before.people)):
        return None
    bots, gone = dict(before.bots), set(before.people) - set(people)
    if gone and bot_levels and await agree(stage, BOT_PLAYS_ON):
        bots |= dict.fromkeys(gone, (bot_levels - 1) // 2)
    return with_a_rival(people, bots)


async def sit_as_before(stage: Stage, then: Mapping[int, Badge]) -> bool:
    """Asks anybody who has moved to sit where she sat in a saved game. Gives False for no."""
    roster = stage.memory.roster
    if then.items() <= roster.seating.items():
        return True
    marks = {seat: Mark(badge, name=identity(stage, badge).name) for seat, badge in then.items()}
    if is_agreed := await agree(stage, Standings(SIT_AS_BEFORE, marks)):
        stage.memory.seat(roster.reseated(then))
    return is_agreed


def with_a_rival(people: list[int], bots: Mapping[int, int]) -> Lineup:
    """Makes a lineup of people and bots, in which a person replaces a bot on her seat.

    Somebody who is left alone gets the easiest bot to play against.
    """
    staying = {seat: level for seat, level in bots.items() if seat not in people}
    return Lineup(people, staying or ({opposite(people[0]): 0} if len(people) == 1 else {}))


def bots_entry(players: Lineup) -> MenuEntry:
    count = Text("in the game: {}").format(len(players.bots))
    return MenuEntry(Symbol.BOT, Text("Bots", says="about-bots"), count)


async def change_players(stage: Stage, players: Lineup, bot_levels: int) -> Lineup:
    """Lets the players choose who sits on each seat, and returns the lineup.

    Taps change a seat to each level of bot in turn, then to a person, then to nobody.
    """
    sitters = dict.fromkeys(SEATS, NOBODY) | dict.fromkeys(players.people, PERSON)
    sitters |= {seat: level + 1 for seat, level in players.bots.items()}
    cycle = [NOBODY, *range(1, bot_levels + 1), PERSON]

    def chosen() -> Lineup | None:
        people = [seat for seat, who in sitters.items() if who == PERSON]
        bots = {seat: who - 1 for seat, who in sitters.items() if who > PERSON}
        return Lineup(people, bots) if people and len(people) + len(bots) >= 2 else None

    def show(tapped: int | None) -> None:
        view = Seating(
            dict(sitters),
            {seat: following(who, cycle) for seat, who in sitters.items()},
            buttons=dict.fromkeys(SEATS, Action.CHANGE),
            on_hold=HOLD_WHEN_DONE if chosen() else HOLD_TO_GO_BACK,
        )
        stage.show(view, [seat for seat, who in sitters.items() if who == PERSON])

    await tap_round(stage, sitters, cycle, show)
    return chosen() or players


async def tap_round(
    stage: Stage,
    values: dict[int, int],
    cycle: Sequence[int],
    show: Callable[[int | None], None],
) -> None:
    """Lets each seat tap to change its value to the next in `cycle`, until someone holds.

    A tap counts only when it ends, because it might become the hold. `show` is called with the seat
    that tapped last.
    """
    since, down, tapped = stage.now, set(), None
    with stage.pausable(False):
        while True:
            show(tapped)
            event = await stage.event()
            if event is None or event.seat not in values:
                continue
            seat = event.seat
            if isinstance(event, Hold) and seat in down:
                stage.announce(BoxCue.AGREED)
                return
            if isinstance(event, Press) and event.t_ns >= since:
                down.add(seat)
            elif isinstance(event, Release) and seat in down:
                down.discard(seat)
                values[seat], tapped = following(values[seat], cycle), seat
                stage.announce(BoxCue.SEAT_ANSWERED, seat)


async def whose_button(
    stage: Stage, question: Words, picture: Picture, seats: Collection[int]
) -> int:
    """Asks a "who?" question, and returns the seat of the player who presses to answer.

    If one of their buttons is stuck, the seats are offered in a menu instead.
    """
    while stage.stuck.isdisjoint(seats):
        buttons = dict.fromkeys(seats, Action.CLAIM)
        stage.show(
            WhoIsIt(question, picture, frozenset(seats), buttons=buttons, on_pause=PAUSE), seats
        )
        since = stage.now
        while event := await stage.event(condition=lambda: not stage.stuck.isdisjoint(seats)):
            if isinstance(event, Press) and event.seat in seats and event.t_ns >= since:
                stage.announce(BoxCue.SEAT_ANSWERED, event.seat)
                return event.seat
    # One of them cannot press, so they are offered as a menu.
    pages = [WhoIsIt(question, picture, frozenset([seat])) for seat in seats]
    return list(seats)[await choose(stage, pages, can_go_back=False) or 0]


def last_lineup(stage: Stage, mode: str) -> Lineup:
    """The lineup of the people who played last, with this mode's last bots.

    The people may have played any mode, and are placed where they sit now.
    """
    badges, seating = stage.memory.get(PEOPLE), stage.memory.roster.seating
    people = [seat for seat, badge in seating.items() if badge in badges]
    bots = stage.memory.get(BOTS.of(mode))
    return Lineup(people, {seat: level for seat, level in bots.items() if seat not in people})


def remember_lineup(stage: Stage, mode: str, lineup: Lineup) -> None:
    stage.memory.put(PEOPLE, tuple(stage.memory.roster.seating[seat] for seat in lineup.people))
    stage.memory.put(BOTS.of(mode), lineup.bots)
