"""Questions that everyone answers at once, each with their own button."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from tablebox.badges import Badge
from tablebox.engine.stage import Stage
from tablebox.menus.menus import choose, following
from tablebox.seats import SEATS, opposite
from tablebox.slaps.contact import Press, Release
from tablebox.slaps.gestures import Hold
from tablebox.views.base import PAUSE, Action
from tablebox.views.common import NOBODY, PERSON, Joining, MenuEntry, Seating, WhoIsIt
from tablebox.views.cues import BoxCue
from tablebox.views.symbols import Picture, Symbol
from tablebox.words.text import Text, Words

PLAYERS = MenuEntry(Symbol.PERSON, Text("Players", says="about-players"), Text("who plays now?"))
HOLD_TO_GO_BACK = Text("back")
HOLD_WHEN_DONE = Text("done")


class Lineup(NamedTuple):
    """The seats of the people in a game, and of its bots."""

    people: list[int]
    bots: dict[int, int]  # levels from 0, by seat

    @property
    def seats(self) -> list[int]:
        return sorted([*self.people, *self.bots])


async def join(stage: Stage, fewest: int = 2) -> list[int] | None:
    """The seats that tapped before one of them held. None to go back.

    Further taps change nothing, and a child who leans on her button to join starts nothing.
    """
    since, joined, pressed_again, latest = stage.now, set[int](), set[int](), None
    with stage.pausable(False):
        while True:
            enough = len(joined) >= fewest
            buttons = {seat: Action.HOLD if seat in joined else Action.JOIN for seat in SEATS}
            on_hold = (HOLD_WHEN_DONE if enough else HOLD_TO_GO_BACK) if joined else None
            stage.show(
                Joining(frozenset(joined), latest, enough, buttons=buttons, on_hold=on_hold), joined
            )
            event = await stage.event()
            if isinstance(event, Press) and event.t_ns >= since:
                (pressed_again if event.seat in joined else joined).add(event.seat)
                latest = event.seat
                stage.announce(BoxCue.SEAT_ANSWERED, event.seat)
            elif isinstance(event, Hold) and event.seat in pressed_again:
                stage.announce(BoxCue.AGREED)
                return sorted(joined) if enough else None


def with_a_rival(people: list[int], bots: Mapping[int, int]) -> Lineup:
    """Bots give way to people. Somebody who is left alone gets the easiest bot to play against."""
    staying = {seat: level for seat, level in bots.items() if seat not in people}
    return Lineup(people, staying or ({opposite(people[0]): 0} if len(people) == 1 else {}))


def bots_entry(players: Lineup) -> MenuEntry:
    count = Text("in the game: {}").format(len(players.bots))
    return MenuEntry(Symbol.BOT, Text("Bots", says="about-bots"), count)


async def change_players(stage: Stage, players: Lineup, bot_levels: int) -> Lineup:
    """Taps take a seat through the bots' levels, to a person, and to nobody."""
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
    """Each tap moves a seat's value on, until someone holds.

    A tap counts when it ends, as it might become the hold. `show` is told who tapped last.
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
    """The one whom the question is about presses."""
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
    """Those who played last, in any mode and wherever they sit now, and this mode's last bots."""
    badges, seating = stage.memory.get("people", list[Badge]) or [], stage.memory.roster.seating
    people = [seat for seat, badge in seating.items() if badge in badges]
    bots = stage.memory.get(f"bots/{mode}", dict[int, int]) or {}
    return Lineup(people, {seat: level for seat, level in bots.items() if seat not in people})


def remember_lineup(stage: Stage, mode: str, lineup: Lineup) -> None:
    stage.memory.put("people", [stage.memory.roster.seating[seat] for seat in lineup.people])
    stage.memory.put(f"bots/{mode}", lineup.bots or None)
