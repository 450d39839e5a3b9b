"""Asks who plays, and then asks whoever has taken a seat who she is."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from tablebox.badges import FAMILY, Badge
from tablebox.engine.stage import Stage
from tablebox.menus.menus import agree
from tablebox.menus.people import Lineup, People, name_of, showing_players, with_a_rival
from tablebox.menus.picking import pick
from tablebox.seats import FAR, LEFT, NEAR, RIGHT, SEATS
from tablebox.slaps.contact import Press, Release
from tablebox.slaps.gestures import Hold
from tablebox.storage.declared import MET
from tablebox.views.base import Action, Position
from tablebox.views.common import BadgeOffer, Joining, MenuEntry
from tablebox.views.cues import BoxCue
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

PLAYERS = MenuEntry(Symbol.PERSON, Text("Players", says="about-players"), Text("who's playing?"))
HOLD_TO_GO_BACK = Text("back")
HOLD_WHEN_DONE = Text("done")
WHO_ARE_YOU = Text("Who are you?", says="ask-who-you-are")
YOUR_PICTURE = Text("Your badge?", says="ask-picture")
SOMEBODY_NEW = Text("I am new", says="somebody-new")
BOT_PLAYS_ON = MenuEntry(
    Symbol.BOT,
    Text("A bot?", says="offer-bot"),
    Text("for whoever has left"),
    labels={Action.BACK: Text("no")},
)


def joining_of(seats: Collection[int]) -> Joining:
    """A view with all that joining can show of these seats, for a slow screen to draw ahead."""
    buttons = {NEAR: Action.JOIN, LEFT: Action.LEAVE, FAR: Action.LEAVE, RIGHT: Action.JOIN}
    return Joining(frozenset(seats), None, True, buttons=buttons, on_hold=HOLD_WHEN_DONE)


async def join(stage: Stage, fewest: int, playing: People) -> People | None:
    """Lets people come and go, and gives those who are in, or None if they are too few."""
    known = _known(stage) | {*playing.values()}
    with stage.leavable(), showing_players(stage):
        joined, stayed = await _tap_in_and_out(stage, fewest, playing, known)
        if len(joined) >= fewest:
            return await identify(stage, joined, stayed, playing)
    return None


async def identify(stage: Stage, seats: Collection[int], stayed: People, before: People) -> People:
    """Finds out who is on each of these seats. Those who `stayed` on theirs are not asked.

    Nor is anybody else, unless the box knows somebody who is away from the table.
    """
    known, people = _known(stage) | {*before.values()}, dict(stayed)
    is_in_doubt = _is_anybody_away(known, stayed)
    for seat in sorted({*seats} - {*stayed}):
        last_here = stage.memory.roster.seating[seat]
        free = [
            badge for badge in dict.fromkeys([last_here, *Badge]) if badge not in people.values()
        ]
        people[seat] = await _ask_who(stage, seat, free, known) if is_in_doubt else last_here
    stage.memory.put(MET, tuple(sorted({*known, *people.values()})))
    return dict(sorted(people.items()))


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


def _known(stage: Stage) -> set[Badge]:
    """Everybody who has joined or played on this box. Once anybody has, also those with names."""
    played = {each.badge for result in stage.memory.results() for each in result.entrants}
    met = {*stage.memory.get(MET), *filter(None, played)}
    return met and met | {*stage.settings.names}


def _is_anybody_away(known: set[Badge], stayed: People) -> bool:
    return bool(known - {*stayed.values()})


async def _tap_in_and_out(
    stage: Stage, fewest: int, playing: People, known: set[Badge]
) -> tuple[set[int], People]:
    """Gives the seats that are in when one of them holds, and the people who never tapped out.

    A hold counts only from somebody who was in before it, so a leaning child starts nothing.
    """
    since, joined, stayed, down, latest = stage.now, set(playing), dict(playing), set[int](), None
    while True:
        enough = len(joined) >= fewest
        view = Joining(
            frozenset(joined),
            latest,
            enough,
            frozenset(joined - {*stayed} if _is_anybody_away(known, stayed) else ()),
            buttons={seat: Action.LEAVE if seat in joined else Action.JOIN for seat in SEATS},
            on_hold=(HOLD_WHEN_DONE if enough else HOLD_TO_GO_BACK) if joined else None,
            upcoming=(
                BadgeOffer(
                    latest or NEAR, WHO_ARE_YOU, Symbol.PERSON, SOMEBODY_NEW, Position(1, 2)
                ),
            ),
        )
        stage.show(view, joined)
        event = await stage.event()
        if isinstance(event, Press) and event.t_ns >= since:
            latest = latest if event.seat in joined else event.seat
            (down if event.seat in joined else joined).add(event.seat)
            stage.announce(BoxCue.SEAT_ANSWERED, event.seat)
        elif isinstance(event, Hold) and event.seat in down:
            stage.announce(BoxCue.AGREED)
            return joined, stayed
        elif isinstance(event, Release) and event.seat in down:
            down.remove(latest := event.seat)
            joined.remove(event.seat)
            stayed.pop(event.seat, None)


async def _ask_who(stage: Stage, seat: int, free: Sequence[Badge], known: set[Badge]) -> Badge:
    """Has a player pick herself from those who are away, or else a badge that is nobody's.

    "I am new" comes first, so that a guest in a hurry takes nobody's points or help.
    """
    away = [badge for badge in free if badge in known]
    unused = [badge for badge in free if badge not in known]
    if away and (badge := await _pick(stage, seat, WHO_ARE_YOU, [None] * bool(unused) + away)):
        return badge
    first, *others = unused
    badge = await _pick(stage, seat, YOUR_PICTURE, [first, *sorted(others, key=_is_a_toy)])
    assert badge
    return badge


def _is_a_toy(badge: Badge) -> bool:
    return badge not in FAMILY


async def _pick(
    stage: Stage, seat: int, question: Text, badges: Sequence[Badge | None]
) -> Badge | None:
    def show(index: int, _: bool) -> None:
        badge, among = badges[index], Position(index + 1, len(badges))
        picture, name = (badge, name_of(stage, badge)) if badge else (Symbol.PERSON, SOMEBODY_NEW)
        view = BadgeOffer(seat, question, picture, name, among, buttons={seat: Action.CHOOSE})
        after = badges[(index + 1) % len(badges)]
        upcoming = [replace(view, picture=after, caption=name_of(stage, after))] if after else []
        stage.show(replace(view, upcoming=tuple(upcoming)), [seat])

    return badges[await pick(stage, seat, len(badges), show)]
