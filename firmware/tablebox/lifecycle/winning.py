"""The screens with which every game ends."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from tablebox.badges import Badge, Player
from tablebox.engine.stage import Stage
from tablebox.lifecycle.results import count_wins
from tablebox.menus.menus import Command, Menu, giving
from tablebox.menus.people import Lineup, identity
from tablebox.seats import SEATS
from tablebox.units import MS, SECOND
from tablebox.views.base import Action, DieFace, News, View
from tablebox.views.common import Ending, Mark, Message, Standings, Victory
from tablebox.views.cues import BoxCue
from tablebox.words.text import Text

T = TypeVar("T")

AHEAD = Text("Ahead!", context="in the lead", says="was-ahead")
AGAIN = {Action.YES: Text("play again"), Action.BACK: Text("leave")}


def by_seat(kept: Mapping[Player, T], players: Mapping[int, Player]) -> dict[int, T]:
    """Picks out what is kept of the players who are at the table, and lists it by their seats."""
    return {seat: kept[player] for seat, player in players.items() if player in kept}


async def end_on(
    stage: Stage, ending: Ending, lineup: Lineup, others: Callable[[], Sequence[Command]]
) -> Any:
    """Shows the last screen. Gives `lineup` for "again", or what another command gave, or None."""
    pages: list[View] = [ending]
    if (wins := count_wins(stage.memory.record.tonight())).total() > 1:
        pages.append(tally(stage, wins))
    again = [Command(replace(page, labels=AGAIN), giving(lineup)) for page in pages]
    return await Menu(stage, lambda: [*again, *others()]).run()


def tally(stage: Stage, wins: Counter[Badge]) -> Standings:
    seating, most = stage.memory.roster.seating, max(wins.values(), default=None)
    played = {each.badge for result in stage.memory.record.tonight() for each in result.entrants}
    marks = {
        seat: Mark(badge, wins[badge], identity(stage, badge).name)
        for seat, badge in seating.items()
        if badge in played
    }
    leaders = frozenset(seat for seat, mark in marks.items() if mark.value == most)
    return Standings(Text("Tonight", says="wins-tonight"), marks, leaders)


async def celebrate(stage: Stage, view: Victory) -> None:
    """Plays the fanfare. It ignores the buttons, so that the last slap does not wave it away."""
    winner = view.seat
    await stage.saved()  # a pulled plug must not take away a win that was shown
    stage.announce(BoxCue.MATCH_WON, winner)
    for seat in SEATS * 3:
        stage.show(view, {seat, winner}, DieFace(view.picture, winner))
        await stage.sleep(100 * MS)
    stage.light([winner])
    await stage.linger(2 * SECOND)


async def name_the_leader(stage: Stage, seat: int | None) -> None:
    """Shows who was ahead in a game that was ended early, if anybody was."""
    if seat:
        view = Message(seat, stage.players[seat].badge, AHEAD)
        stage.show(replace(view, news=(News(seat, AHEAD),)), [seat])
        await stage.linger(3 * SECOND)
