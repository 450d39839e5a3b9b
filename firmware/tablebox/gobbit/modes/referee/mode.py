"""Гоббит with real cards: who slapped first, and the score."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from msgspec import field

from tablebox.engine.stage import Paused
from tablebox.gobbit.head_starts import CountedRace
from tablebox.gobbit.match import DEFAULT_TARGET, TARGETS, Match
from tablebox.gobbit.modes.documents import TARGET
from tablebox.gobbit.modes.referee.counting import ask_for_the_round, count_chameleons
from tablebox.gobbit.modes.referee.judging import Judging
from tablebox.gobbit.modes.scoring import (
    KEPT_VERDICTS,
    LAST_VERDICTS,
    TROPHY,
    leader_of,
    scoreboard,
    target_entry,
    win_of,
)
from tablebox.gobbit.views.races import pages_of, typical_views
from tablebox.gobbit.views.rules import REFEREE_GUIDE, REFEREE_RULES
from tablebox.gobbit.views.symbols import GobbitSymbol
from tablebox.lifecycle.mode import Mode, Undone, Win
from tablebox.menus.menus import Command, agree, choose, doing, following
from tablebox.menus.people import Lineup
from tablebox.units import MS
from tablebox.views.base import Position
from tablebox.views.common import MenuEntry
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

log = logging.getLogger(__name__)

SCORE = Text("Score", context="to enter a round's points", says="about-scoring")
UNDO_ROUND = MenuEntry(Symbol.BACK, Text("Undo", says="about-undo"), Text("the last round's score"))
HEAD_STARTS = {  # by their milliseconds
    600: Text("0.6 s head start", says="help-600"),
    1000: Text("1 s head start", says="help-1000"),
    300: Text("0.3 s head start", says="help-300"),
}


class RefereeState(Match):
    """A match, with its last verdicts."""

    races: list[CountedRace] = field(default_factory=list)  # the last verdicts, oldest first


class Referee(Mode[RefereeState]):
    """Judges slaps between pauses, and takes each round's score in the pause menu."""

    trophy = TROPHY
    entry = MenuEntry(
        GobbitSymbol.GORILLA,
        Text("Referee", says="about-referee"),
        Text("Gobbit, with your cards"),
        upcoming=typical_views(),
    )
    shape = RefereeState
    guide = REFEREE_GUIDE
    rules = REFEREE_RULES
    kinds_of_help = HEAD_STARTS

    @property
    def _target(self) -> int:
        return target if (target := self.stage.memory.get(TARGET)) in TARGETS else DEFAULT_TARGET

    def option_commands(self) -> Sequence[Command]:
        change = partial(self.stage.memory.put, TARGET, following(self._target, TARGETS))
        return [Command(target_entry(self._target), doing(change))]

    async def set_up(self, lineup: Lineup) -> RefereeState:
        return RefereeState(lineup.players, self._target)

    def new_game(self, lineup: Lineup) -> RefereeState:
        return RefereeState(lineup.players)

    def reseat(self, match: RefereeState, lineup: Lineup) -> None:
        unchanged = match.reseat(lineup.players)
        # A replay shows whoever sits there now, so it would be untrue of a seat that changed hands.
        match.races = [race for race in match.races if {*race.order} <= unchanged]

    def leader(self, match: RefereeState) -> int | None:
        return leader_of(match.scores)

    def win(self, match: RefereeState) -> Win | None:
        return win_of(match, match.king) if match.king else None

    async def play(self, match: RefereeState) -> None:
        if match.king is None:
            leads = {seat: ms * MS for seat, ms in self.gifts.at(self.slot.lineup.people).items()}
            await Judging(self.stage, match, partial(self._keep_race, match), leads).run()

    def _keep_race(self, match: RefereeState, race: CountedRace) -> None:
        """Adds a race to the match's list, or updates it there, and saves the match.

        A pause goes back to the save from before its taps, so they leave no race in the list.
        """
        if match.races and not set(match.races[-1].presses).isdisjoint(race.presses):
            match.races.pop()  # the same verdict, as it was before
        match.races = [*match.races, race][-KEPT_VERDICTS:]
        self.save(match)

    def pause_commands(
        self, match: RefereeState, shared: Sequence[Command], paused_by: int | None
    ) -> Sequence[Command]:
        score = MenuEntry(Symbol.STAR, SCORE, Text("the round is over"))
        return [
            Command(score, partial(self._score_round, match, paused_by)),
            *([Command(LAST_VERDICTS, partial(self._browse, match.races))] if match.races else ()),
            *shared,
        ]

    def undo_commands(self, match: RefereeState) -> Sequence[Command]:
        return [Command(UNDO_ROUND, partial(self._correct_round, match))] if match.rounds else ()

    async def _browse(self, races: list[CountedRace]) -> None:
        ages = ((race, Position(n, len(races))) for n, race in enumerate(reversed(races), 1))
        await choose(self.stage, [page for race, age in ages for page in pages_of(race, age)])

    async def _score_round(self, match: Match, paused_by: int | None) -> Match:
        """Asks for the result of a round, and adds it to the score.

        It first assumes that whoever paused is the winner. Another pause cancels the scoring.
        """
        with suppress(Paused), self.stage.pausable():
            winner, points = await ask_for_the_round(self.stage, match.seats, paused_by)
            log.info("Seat %d wins the round and %d points", winner, points)
            match.score(winner, points)
        return match

    async def _correct_round(self, match: Match) -> Undone[Match] | None:
        """Has the last round's chameleons counted on from where they stood.

        Going back past none of them offers to take the round out.
        """
        player, points = match.rounds[-1]
        count = None
        if seat := match.seat_of(player):
            count = await count_chameleons(self.stage, seat, Text("no round"), points - 1)
        if count is not None:
            match.rounds[-1] = player, 1 + count
            return Undone(match)
        question = Text("Take back {}?", says="confirm-undo").format(points)
        if not await agree(self.stage, scoreboard(match, question), by_hold=True):
            return None
        match.rounds.pop()
        return Undone(match)
