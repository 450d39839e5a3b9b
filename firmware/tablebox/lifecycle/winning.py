"""The screens with which every game ends."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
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
from tablebox.views.common import Ending, Mark, Message, Remark, Standings, Victory
from tablebox.views.cues import BoxCue
from tablebox.views.symbols import Symbol
from tablebox.words.catalogues import Phrase
from tablebox.words.text import Text

T = TypeVar("T")

AGAIN = {Action.YES: Text("again"), Action.BACK: Text("menu")}
GOOD_COMPANY = Remark(Symbol.STAR, Text("good company", says="good-company"))

Feats = dict[Player, dict[str, int]]  # how often each good thing was done


def count_feat(feats: Feats, player: Player, feat: str, times: int = 1) -> None:
    done = feats.setdefault(player, {})
    done[feat] = done.get(feat, 0) + times


def by_seat(kept: Mapping[Player, T], players: Mapping[int, Player]) -> dict[int, T]:
    """Picks out what is kept of the players who are at the table, and lists it by their seats."""
    return {seat: kept[player] for seat, player in players.items() if player in kept}


def distinctions(
    seats: Iterable[int], feats: Mapping[int, Mapping[str, int]], praise: Mapping[str, Remark]
) -> dict[int, Remark]:
    """Chooses praise for each seat, for the feat in which it did best against the others.

    Two seats are praised for the same feat only if there is no other choice.
    """

    def standing(seat: int, feat: str) -> float:
        return feats[seat][feat] / sum(done.get(feat, 0) for done in feats.values())

    given = dict.fromkeys(seats, GOOD_COMPANY)
    claims = [(s, f) for s in given for f in praise if feats.get(s, {}).get(f, 0) > 0]
    taken: set[str] = set()
    while claims:
        seat, feat = max(claims, key=lambda claim: (claim[1] not in taken, standing(*claim)))
        given[seat] = praise[feat]._replace(words=praise[feat].words.format(feats[seat][feat]))
        taken.add(feat)
        claims = [claim for claim in claims if claim[0] != seat]
    return given


async def end_on(
    stage: Stage, ending: Ending, lineup: Lineup, others: Callable[[], Sequence[Command]]
) -> Any:
    """Shows the last screen. Gives `lineup` for "again", or what another command gave, or None."""
    for count in range(1, ending.count):
        stage.show(replace(ending, count=count), [ending.winner])
        stage.announce(BoxCue.BROWSED)
        await stage.sleep(130 * MS)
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
        view = Message(seat, stage.players[seat].badge, Text("Ahead!", context="in the lead"))
        stage.show(replace(view, news=(News(seat, Phrase("was-ahead")),)), [seat])
        await stage.linger(3 * SECOND)
