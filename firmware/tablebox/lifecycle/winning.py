"""The screens with which every game ends."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from tablebox.badges import Player
from tablebox.engine.stage import Stage
from tablebox.lifecycle.stickers import careers, earned_in
from tablebox.menus.menus import Command, Menu, giving
from tablebox.menus.people import Lineup
from tablebox.seats import SEATS
from tablebox.units import MS, SECOND
from tablebox.views.base import Action, DieFace, News
from tablebox.views.common import Ending, Message, Victory
from tablebox.views.cues import BoxCue
from tablebox.views.fame import NEW_STICKER, page_of
from tablebox.views.symbols import Sticker, Symbol
from tablebox.words.text import Text

T = TypeVar("T")

AHEAD = Text("Ahead!", context="in the lead", says="was-ahead")
AGAIN = {Action.YES: Text("play again"), Action.BACK: Text("leave")}


def by_seat(kept: Mapping[Player, T], players: Mapping[int, Player]) -> dict[int, T]:
    """Picks out what is kept of the players who are at the table, and lists it by their seats."""
    return {seat: kept[player] for seat, player in players.items() if player in kept}


def last_menu(
    stage: Stage, ending: Ending, lineup: Lineup, others: Callable[[], Sequence[Command]]
) -> Menu:
    """The menu that begins with a game's last screen. It gives `lineup` for "again"."""
    again = Command(replace(ending, labels=AGAIN), giving(lineup))
    stickers = [
        Command(replace(page_of(each), remark=NEW_STICKER, labels=AGAIN), giving(lineup))
        for each in ending.stickers
    ]
    return Menu(stage, lambda: [again, *others(), *stickers])


def new_stickers(
    stage: Stage, result_id: str, lineup: Lineup, modes: Collection[str]
) -> dict[Sticker, tuple[int, ...]]:
    """The stickers that this result has earned, each with the seats of those who got it.

    Somebody who has left the table since the win finds hers in the hall of fame.
    """
    earned: dict[Sticker, tuple[int, ...]] = {}
    if result := stage.memory.record.result(result_id):
        career = careers(stage.memory.results(), modes)
        for seat, badge in lineup.people.items():
            for sticker in earned_in([result], career[badge]) if badge in career else ():
                earned[sticker] = (*earned.get(sticker, ()), seat)
    return {sticker: earned[sticker] for sticker in reversed(Sticker) if sticker in earned}


async def celebrate(stage: Stage, view: Victory) -> None:
    """Plays the fanfare. It ignores the buttons, so that the last slap does not wave it away."""
    winner = view.seat
    await stage.saved()  # a pulled plug must not take away a win that was shown
    stage.announce(BoxCue.MATCH_WON, winner)
    for step, seat in enumerate(SEATS * 3):
        twinkling = Symbol.STAR if step // 3 % 2 == 0 else view.picture
        stage.show(view, {seat, winner}, DieFace(twinkling, winner))
        await stage.sleep(100 * MS)
    stage.light([winner])
    await stage.linger(2 * SECOND)


async def name_the_leader(stage: Stage, seat: int | None) -> None:
    """Shows who was ahead in a game that was ended early, if anybody was."""
    if seat:
        view = Message(seat, stage.players[seat].badge, AHEAD)
        stage.show(replace(view, news=(News(seat, AHEAD),)), [seat])
        await stage.linger(3 * SECOND)
