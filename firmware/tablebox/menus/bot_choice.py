"""Lets the players put bots on seats, and choose their levels."""

from tablebox.engine.stage import Stage
from tablebox.menus.joining import HOLD_TO_GO_BACK, HOLD_WHEN_DONE, identify
from tablebox.menus.menus import following
from tablebox.menus.people import Lineup
from tablebox.seats import SEATS
from tablebox.slaps.contact import Press, Release
from tablebox.slaps.gestures import Hold
from tablebox.views.base import Action
from tablebox.views.common import NOBODY, PERSON, MenuEntry, Seating
from tablebox.views.cues import BoxCue
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text


def bots_entry(lineup: Lineup) -> MenuEntry:
    count = Text("in the game: {}").format(len(lineup.bots))
    sitters = dict.fromkeys(SEATS, NOBODY) | dict.fromkeys(lineup.people, PERSON)
    seating = Seating(
        sitters,
        sitters,
        frozenset(lineup.people),
        buttons={SEATS[0]: Action.CHANGE},
        on_hold=HOLD_WHEN_DONE,
    )
    return MenuEntry(Symbol.BOT, Text("Bots", says="about-bots"), count, upcoming=(seating,))


async def choose_bots(stage: Stage, lineup: Lineup, levels: int) -> Lineup:
    with stage.leavable():
        return await _tap_through_sitters(stage, lineup, levels)
    return lineup


async def _tap_through_sitters(stage: Stage, lineup: Lineup, levels: int) -> Lineup:
    """Lets taps take each seat through the levels, to a person and to nobody, until a hold.

    A tap counts only when it ends, because it might become the hold.
    """
    sitters = dict.fromkeys(SEATS, NOBODY) | dict.fromkeys(lineup.people, PERSON)
    sitters |= {seat: level + 1 for seat, level in lineup.bots.items()}
    cycle = [NOBODY, *range(1, levels + 1), PERSON]
    since, down, stayed = stage.now, set[int](), dict(lineup.people)
    while True:
        seats = [seat for seat, who in sitters.items() if who == PERSON]
        bots = {seat: who - 1 for seat, who in sitters.items() if who > PERSON}
        is_a_game = bool(seats) and len(seats) + len(bots) >= 2
        view = Seating(
            dict(sitters),
            {seat: following(who, cycle) for seat, who in sitters.items()},
            frozenset(stayed),
            buttons=dict.fromkeys(SEATS, Action.CHANGE),
            on_hold=HOLD_WHEN_DONE if is_a_game else HOLD_TO_GO_BACK,
        )
        stage.show(view, seats)
        event = await stage.event()
        if isinstance(event, Press) and event.t_ns >= since:
            down.add(event.seat)
        elif isinstance(event, Release) and event.seat in down:
            down.remove(seat := event.seat)
            sitters[seat] = following(sitters[seat], cycle)
            stayed.pop(seat, None)
            stage.announce(BoxCue.SEAT_ANSWERED, seat)
        elif isinstance(event, Hold) and event.seat in down:
            stage.announce(BoxCue.AGREED)
            if not is_a_game:
                return lineup
            return Lineup(await identify(stage, seats, stayed, lineup.people), bots)
