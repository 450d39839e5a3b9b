"""Referee mode against the clock: lights the first hand's lamp, and keeps the verdict standing.

Theory of operation

The rule is `Heap`, which has no clock. This loop decides what to show while the presses are still
uncertain. Each press is told twice: as a glimpse within milliseconds, and as a sure press 118 ms
after it began. We keep a heap of the sure presses, and a list of the glimpses that still wait for
theirs. The players see the sure heap with the glimpses on top. Only sure presses are logged and
saved, so a stall can mislead the lamp for a moment, and can never change a verdict.

| State    | On show                  | A press                       | Ends when                 |
|----------|--------------------------|-------------------------------|---------------------------|
| Waiting  | The scores               | Begins a race                 | A hand lands              |
| Standing | The arrow and the lamp   | For 1.5 s joins, or is marked | 3 s after the last hand   |
| In doubt | The order, no arrow      | For 1.5 s, makes it a race    | Another hand lands        |
| Over     | The order and the scores | Begins a race                 | A hand lands              |

Head starts only sort the hands of a race. A helped hand may so take the arrow from a sooner one.
A press that comes too late to join a standing verdict's race puts it In doubt.
A glimpse that is retracted, or whose press is overdue, is withdrawn, and the lamp is corrected.
"""

import logging
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import reduce
from typing import NoReturn

from tablebox.engine.stage import Paused, Stage, Wait
from tablebox.gobbit.head_starts import CountedRace
from tablebox.gobbit.heap import Heap
from tablebox.gobbit.match import Match
from tablebox.gobbit.modes.scoring import scoreboard
from tablebox.gobbit.views.cues import GobbitCue
from tablebox.gobbit.views.races import SLAP, TIME_STEPS, RaceResult
from tablebox.gobbit.views.symbols import GobbitSymbol
from tablebox.slaps.contact import Press
from tablebox.slaps.presses import SETTLING, Glimpse, Retraction
from tablebox.slaps.races import Race
from tablebox.units import MS, earliest
from tablebox.views.base import Action, DieFace
from tablebox.views.symbols import Symbol

log = logging.getLogger(__name__)


class Judging:
    """Shows each race's verdict as the hands land, until somebody pauses."""

    def __init__(
        self,
        stage: Stage,
        match: Match,
        keep: Callable[[CountedRace], None],
        leads: Mapping[int, int],
    ) -> None:
        """Sets up the judging of a match's races.

        `keep` is called with each verdict, and again whenever that verdict grows.
        """
        self._stage, self._match, self._seats, self._keep = stage, match, match.seats, keep
        self._sure = Heap(stage.settings.timings.verdict_ms * MS)
        self._leads = leads
        self._changes_at: int | None = None  # what is on show, by time alone
        self._told: tuple[int, list[int]] | None = None  # the verdict's start, and its winners
        self._glimpsed: list[Press] = []
        self._is_logged = True

    async def run(self) -> NoReturn:
        """Judges races until the players pause.

        Nothing else ends it, because every ordinary press is a slap.
        """
        try:
            with self._stage.undisturbed():
                while True:
                    self._show()
                    await self._handle_next_event()
        except Paused as pause:
            hands = self._sure.verdict.presses if self._sure.verdict and not self._is_logged else ()
            if slaps := [press for press in hands if press.t_ns < pause.since]:
                self._log(Race(tuple(slaps)))
            raise

    def _counted(self, hands: Race) -> CountedRace:
        return CountedRace.of(hands.presses, self._leads)

    def _log(self, hands: Race) -> None:
        log.info("Race: %s", hands)
        if (counted := self._counted(hands)).overtaking:
            log.info("With head starts: %s", counted)

    def _next_wakeup(self) -> Wait:
        """How long to wait: until the picture changes by itself or something becomes certain.

        A glimpse is certain to be a press or noise once no stall can still deliver its press. A
        verdict is certain once no stall can still deliver a hand that would join it.
        """
        stage, stuck, changes_at = self._stage, self._stage.stuck, self._changes_at
        sure_at = earliest(
            *(press.t_ns + 1 for press in self._glimpsed),
            None if self._is_logged else self._sure.stands_until,
        )
        if sure_at is None or (changes_at and changes_at < sure_at + SETTLING):
            return Wait(changes_at, settled=False, condition=lambda: stage.stuck != stuck)
        return Wait(sure_at, settled=True, condition=lambda: stage.stuck != stuck)

    async def _handle_next_event(self) -> None:
        stuck, wait = self._stage.stuck, self._next_wakeup()
        event = await self._stage.event(wait.until, settled=wait.settled, condition=wait.condition)
        if isinstance(event, Glimpse) and event.seat in self._seats:
            self._glimpsed.append(Press(event.t_ns, event.seat))
        elif isinstance(event, Retraction):
            self._withdraw(Press(event.t_ns, event.seat))
        elif isinstance(event, Press):
            self._become_sure(event.t_ns)
            self._join(event)
        elif event is None and wait.settled and wait.until and self._stage.stuck == stuck:
            self._become_sure(wait.until)

    def _become_sure(self, t_ns: int) -> None:
        """Drops the glimpses from before `t_ns`, and logs the verdict if it is now final.

        Call it only when every press that began before `t_ns` has been reported.
        """
        self._glimpsed = [press for press in self._glimpsed if press.t_ns >= t_ns]
        if self._sure.verdict and not self._is_logged and t_ns >= self._sure.stands_until:
            self._log(self._sure.verdict)
            self._is_logged = True

    def _withdraw(self, glimpsed: Press) -> None:
        self._glimpsed = [each for each in self._glimpsed if each != glimpsed]

    def _join(self, press: Press) -> None:
        self._withdraw(press)
        if press.seat not in self._seats:
            return
        before, self._sure = self._sure, self._sure.joined_by(press)
        if not self._is_logged and (ended := before.verdict_ended_by(self._sure)):
            self._log(ended)
            self._keep(self._counted(ended))
        if (verdict := self._sure.verdict) and verdict != before.verdict:
            self._is_logged = False
            self._keep(self._counted(verdict))

    def _show(self) -> None:
        stage = self._stage
        heap = reduce(Heap.joined_by, self._glimpsed, self._sure)
        race, self._changes_at = self._counted(heap.verdict) if heap.verdict else None, None
        stands = stage.now < heap.stands_until and not heap.in_doubt
        stage.holds_notices, stage.holds_alarms = race is not None, stands
        buttons = dict.fromkeys(self._seats, Action.SLAP)
        if race is None:
            waiting = replace(scoreboard(self._match, SLAP), buttons=buttons)
            stage.show(waiting)
            return
        step = heap.stands // TIME_STEPS
        steps_left = min(TIME_STEPS, -((stage.now - heap.stands_until) // step)) if stands else 0
        view = RaceResult(
            race,
            stage.stuck,
            heap.not_counted,
            heap.in_doubt.seat if heap.in_doubt else None,
            steps_left,
            heap.cut_short and self._counted(heap.cut_short),
            self._match.scores,
            buttons=buttons,
        )
        if stands:
            self._changes_at = heap.stands_until - (steps_left - 1) * step
            die = DieFace(GobbitSymbol.TIE) if race.tie else DieFace(Symbol.DOWN, race.order[0])
            stage.show(view, race.winners, die)
            if self._told != (race.t_ns, race.winners):
                self._told = race.t_ns, race.winners
                stage.announce(
                    GobbitCue.HANDS_TIED if race.tie else GobbitCue.FIRST_HAND, race.order[0]
                )
        else:
            if stage.lamps:
                stage.announce(GobbitCue.VERDICT_OVER)
            stage.show(view)
