"""Runs Гоббит's umpire in real time: flips on the beat, people's and bots' presses, verdicts.

Theory of operation

The umpire knows the rules and has no clock. This loop tells it when a table appeared and when each
hand landed. A table goes through these states, each of which is one coroutine:

| State   | Ends when                            | A press meanwhile                   | Next      |
|---------|--------------------------------------|-------------------------------------|-----------|
| Drawing | The screen has the whole picture     | Was aimed at the table before       | Live      |
| Live    | The beat is over with no press       | Opens the race, or joins it         | Saving    |
|         | The race closes                      |                                     | Telling   |
| Saving  | The next card is on the disk         | Opens a race, and it is Live again  | Drawing   |
| Telling | The verdict has been shown           | Does nothing, so it can be a pause  | Drawing   |

A press is sure only 118 ms after it began. By then the next card may have been flipped, although
the player never saw it. So the umpire from before the flip is kept, and the flip is taken back.

A press that could win must be able to lose, or one could slap blindly and turn each miss into a
pause. So on a live table the first tap of a pause is judged as a slap, and the pause waits for the
verdict.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from tablebox.engine.stage import SAVE_PATIENCE, Paused, Stage
from tablebox.gobbit.bots import Bot
from tablebox.gobbit.modes.dealer.pausing import Ruling, close_race
from tablebox.gobbit.modes.dealer.teaching import Teacher
from tablebox.gobbit.modes.dealer.verdict_views import show_verdict, wait_out_pause_taps
from tablebox.gobbit.playout import play
from tablebox.gobbit.round import Flip
from tablebox.gobbit.showing import Showing
from tablebox.gobbit.table import Slap, Table
from tablebox.gobbit.umpire import Umpire
from tablebox.gobbit.views.cues import GobbitCue
from tablebox.gobbit.views.dealer import LiveTable, NextFlip, Nudge
from tablebox.gobbit.views.examples import symbol_of
from tablebox.slaps.contact import Press
from tablebox.slaps.presses import Glimpse, Retraction
from tablebox.units import MS, SECOND
from tablebox.views.base import NO_FACE, Action, DieFace, News
from tablebox.views.cues import BoxCue

# A display that is still failing this long after a flip may be dark, so nobody slaps at its cards.
RECOVERY = 250 * MS
UNNOTICED = 5 * SECOND  # then the box points out the ritual
ABANDONED = 90 * SECOND  # with no press from anyone, the people have left the table


class RoundLoop:
    """Shows one round's tables, and feeds its umpire the presses of people and bots."""

    def __init__(
        self,
        stage: Stage,
        umpire: Umpire,
        bots: Sequence[Bot],
        save: Callable[[Umpire], None],
        held_back: Mapping[int, int],
        scores: Mapping[int, int],
        teacher: Teacher,
    ) -> None:
        """Sets up the loop for the round that `umpire` judges.

        `save` is given a copy of the umpire, as it is now or as it is just about to be. On the
        first table, a seat in `held_back` counts as no quicker than the time given for it.
        """
        self.stage = stage
        self.umpire = umpire
        self.held_back = held_back
        self._teacher = teacher
        self._nudge: Nudge | None = None
        self._bots = {bot.seat: bot for bot in bots}
        self._save, self._scores = save, scores
        self._before_flip: Umpire | None = None
        self._just_flipped: int | None = None  # a seat, until its card is on show
        self._taken_back: Showing | None = None  # the table of a flip that was taken back
        self._not_counted: frozenset[int] = frozenset()
        self._laid_at = stage.now  # when the umpire's table last changed
        self._appeared_at: int | None = None
        self._due: dict[int, int] = {}  # presses still to be made: the bots', and those held back
        self._glimpsed: dict[int, int] = {}
        self._pause: Paused | None = None  # asked for, and waiting

    def flip(self) -> None:
        self._before_flip, self._laid_at = self.umpire.copy(), self.stage.now
        self.held_back = {}
        if isinstance(step := self.umpire.step(), Flip):
            self._just_flipped = step.seat
            self.stage.announce(GobbitCue.FLIPPED)

    def let_the_bots_finish(self) -> None:
        """Lets the bots play the rest of the round at once, without showing it."""
        round_ = self.umpire.round
        play(round_, {seat: bot.delay for seat, bot in self._bots.items()})
        round_.called = True  # if even they could not

    async def watch(self) -> Ruling | None:
        """Shows the table until a race has closed, and returns that race's ruling.

        Returns None if the next flip is due first.
        """
        self._appeared_at, self._due, self._glimpsed = None, {}, {}
        self._taken_back, self._not_counted = None, frozenset()
        with self.stage.undisturbed():
            self.stage.is_live = True
            await self._drawing()
            await self._live()
            if not self.umpire.presses and not self._pause:
                await self._saving()
            if self.umpire.presses:
                await self._live()
                await self._withdraw_pause_tap()
        self._before_flip = None
        if self.umpire.presses:
            self.held_back = {}
            return self._close_race()
        if self._pause:
            raise self._pause
        return None

    @property
    def is_teaching(self) -> bool:
        """Whether the table is the first of its kind. Then only a person with a hand can end it."""
        return self._nudge is not None and self._nudge.is_new

    def _close_race(self) -> Ruling:
        """Closes the race. Where the table has waited, nobody's time says how quick she is."""
        helps, ruling = self.umpire.round.helps, close_race(self.umpire)
        if self._nudge is None:
            return ruling
        if self._nudge.is_new:
            self._teacher.note(self._nudge.slap)
        self.umpire.round.helps = helps
        return Ruling(replace(ruling.verdict, reactions={}), ruling.hands)

    async def show_verdict(self, ruling: Ruling, news: tuple[News, ...] = ()) -> None:
        during, after = self.view_of(ruling.verdict.table), self.view_of(self.umpire.table)
        if ruling.hands:  # the race has changed the head starts since
            during = replace(during, head_starts={**during.head_starts, **ruling.hands.head_starts})
        await show_verdict(self.stage, ruling, during, after, self._pause is None, news)
        self._laid_at = self.stage.now
        if self._pause:
            raise self._pause

    def view_of(self, table: Table) -> LiveTable:
        round_, bots = self.umpire.round, frozenset(self._bots)
        leads, buried = round_.head_starts, len(round_.cemetery)
        slappers = {seat: Action.SLAP for seat in table.seats if seat not in bots}
        return LiveTable(
            table,
            bots,
            leads,
            self.stage.stuck,
            self._scores,
            buried,
            not_counted=self._not_counted,
            buttons=slappers,
        )

    async def _drawing(self) -> None:
        stage = self.stage
        self._show_table()
        while stage.shown_at is None and not self.umpire.presses:
            stage.holds_alarms = not stage.screen_fault  # there is no table to cover then
            await self._handle_next_event(
                condition=lambda: (
                    stage.shown_at is not None or stage.holds_alarms == bool(stage.screen_fault)
                )
            )
            if self._pause:
                raise self._pause
        stage.holds_alarms = True
        if not self.umpire.presses:
            # An unchanged screen was complete long ago, but its table is new now.
            self._appeared_at = at = max(stage.shown_at or 0, self._laid_at)
            self.umpire.appeared(at)
            bots = {} if self.is_teaching else self._bots
            delays = {seat: bot.delay(self.umpire.table) for seat, bot in bots.items()}
            self._due = {seat: at + delay for seat, delay in delays.items() if delay is not None}

    async def _live(self) -> None:
        prompts_at, gives_up_at = self.stage.now + UNNOTICED, self.stage.now + ABANDONED
        while True:
            closes_at = self.umpire.race_closes_at
            ends_at = closes_at or (None if self.is_teaching else self.umpire.next_step_at)
            seat = min(self._due, key=self._due.__getitem__, default=None)
            if seat is not None and (ends_at is None or self._due[seat] < ends_at):
                if not await self._handle_next_event(self._due[seat]):
                    self._press(seat, self._due.pop(seat))
            elif ends_at is not None:
                if not await self._handle_next_event(ends_at, settled=closes_at is not None):
                    return
            elif not (self._nudge or self._pause):
                if not await self._handle_next_event(prompts_at):
                    self._prompt_the_ritual()
            elif not await self._handle_next_event(self.stage.now if self._pause else gives_up_at):
                raise self._pause or Paused(self.stage.now)  # everybody has left the table

    def _prompt_the_ritual(self) -> None:
        stage, table = self.stage, self.umpire.table
        self._nudge = Nudge(Slap.RITUAL, tuple(filter(table.hands, self._people())))
        assert isinstance(stage.view, LiveTable)
        stage.show(replace(stage.view, nudge=self._nudge), self._nudged(), stage.die)

    def _people(self) -> list[int]:
        """The seats of the people whose slap would count."""
        table = self.umpire.table
        return sorted({*table.seats} - {*self._bots, *self.stage.stuck, *table.locked_out})

    async def _saving(self) -> None:
        """Saves the next flip before it is shown, so a power cut reveals no card in advance.

        It waits for the disk for at most SAVE_PATIENCE, and handles presses meanwhile.
        """
        stage, ahead = self.stage, self.umpire.copy()
        ahead.step()
        self._save(ahead)
        until = stage.now + SAVE_PATIENCE
        while not self.umpire.presses and await self._handle_next_event(
            until, condition=lambda: stage.is_saved
        ):
            pass
        # No flip follows the round's last card, to be taken back for a hand that is on its way.
        since = stage.now
        while ahead.round.over and not self.umpire.presses:
            if not await self._handle_next_event(
                max([since, *self._glimpsed.values()]) + 1, settled=True
            ):
                break

    async def _withdraw_pause_tap(self) -> None:
        """Takes a press out of the race if it turns out to be the first tap of a pause.

        This applies only to a press that could not have won, whatever the card was.
        """
        umpire = self.umpire
        hopeless = [
            (seat, t)
            for seat, t in (*umpire.presses.items(), *umpire.guesses.items())
            if umpire.is_guess(t) or len(umpire.table.tops) < 2
        ]
        if hopeless and not self._pause:
            try:
                await wait_out_pause_taps(self.stage, self.stage.now, self._mark_not_counted)
            except Paused as pause:
                self._pause = pause
        if self._pause and (self._pause.seat, self._pause.since) in hopeless:
            umpire.withdraw(self._pause.seat or 0, self._pause.since)

    async def _handle_next_event(
        self,
        until: int | None = None,
        *,
        settled: bool = False,
        condition: Callable[[], bool] | None = None,
    ) -> bool:
        """Deals with the next event. False if the wait ended without one."""
        try:
            event = await self.stage.event(until, settled=settled, condition=condition)
        except Paused as pause:
            if pause.seat is None:  # the box is falling asleep
                raise
            self._pause = self._pause or pause
            self.stage.announce(BoxCue.AGREED)
            return True
        if isinstance(event, Glimpse | Press) and event.seat not in self._bots:
            if isinstance(event, Press):
                self._take_flip_back_for(event)
            is_excused = self._is_at_next_card(event) or (
                self.is_teaching and not self.umpire.table.hands(event.seat)
            )
            if self.umpire.accepts(event.seat, event.t_ns) and not is_excused:
                self._take(event)
            elif isinstance(event, Press):
                self._mark_not_counted(event.seat)
        elif isinstance(event, Retraction):
            self._forget_glimpse(event.seat)
        return event is not None

    def _take(self, event: Glimpse | Press) -> None:
        seat, counts_at = event.seat, event.t_ns
        if seat in self.held_back and self._appeared_at and self.umpire.table.hands(seat):
            helped = self.umpire.round.helps.get(seat)
            waits = max(self.umpire.beat, helped.patience if helped else 0)
            delay = min(self.held_back[seat], waits - 1)
            counts_at = max(counts_at, self._appeared_at + delay)
        self.stage.light({*self.stage.lamps, seat})
        if isinstance(event, Glimpse):
            self._glimpsed[seat] = counts_at
            self._save_race()
        elif counts_at > event.t_ns:
            self._due.setdefault(seat, counts_at)
        else:
            self._press(seat, counts_at)

    def _is_at_next_card(self, event: Glimpse | Press) -> bool:
        """Whether a press was aimed at the card of a flip that has since been taken back.

        That card may have been visible for a moment, so such a press costs nobody a card.
        """
        seen = self._taken_back
        if seen is None or event.t_ns < seen.since:
            return False
        return bool(seen.table.hands(event.seat)) and not self.umpire.table.hands(event.seat)

    def _mark_not_counted(self, seat: int) -> None:
        stage, umpire = self.stage, self.umpire
        # While a card is being drawn, a new view would put off the moment when it counts as seen.
        is_drawn = self._appeared_at is not None or bool(umpire.presses)
        if is_drawn and seat in umpire.table.seats and seat not in umpire.presses:
            self._not_counted |= {seat}
            assert isinstance(stage.view, LiveTable)
            stage.show(replace(stage.view, not_counted=self._not_counted), stage.lamps, stage.die)

    def _forget_glimpse(self, seat: int) -> None:
        """Forgets a glimpse that turned out to be noise, and turns its lamp off.

        Otherwise the lamp would tell the player that she does not need to slap.
        """
        if seat in self._glimpsed and seat not in self.umpire.presses and seat not in self._due:
            del self._glimpsed[seat]
            self.stage.light(self.stage.lamps - {seat} | self._nudged())
            self._save_race()

    def _nudged(self) -> set[int]:
        return {*self._nudge.seats} if self._nudge else set()

    def _take_flip_back_for(self, press: Press) -> None:
        """Takes back the last flip if this press came before the new card was drawn.

        Such a press was aimed at the previous table.
        """
        earlier, drawn_at = self._before_flip, self._appeared_at
        if drawn_at is None and self.stage.screen_fault:
            drawn_at = self._laid_at + RECOVERY
        is_before = drawn_at is None or press.t_ns < drawn_at
        if earlier and is_before and earlier.accepts(press.seat, press.t_ns):
            self._taken_back = Showing(self.umpire.table, self._appeared_at or self.stage.now)
            self.umpire, self._before_flip, self._due = earlier, None, {}
            self._show_table()

    def _press(self, seat: int, t_ns: int) -> None:
        if self.umpire.press(seat, t_ns):
            self.stage.light({*self.stage.lamps, seat})
            self._save_race()

    def _save_race(self) -> None:
        """Saves the race with every hand whose lamp is lit, so a power cut loses none of them."""
        umpire = self.umpire.copy()
        for seat, t_ns in self._glimpsed.items():
            umpire.press(seat, t_ns)
        self._save(umpire)

    def _show_table(self) -> None:
        table = self.umpire.table
        die = NO_FACE if table.back is None else DieFace(symbol_of(table.back))
        is_open = not self.umpire.round.over
        self._nudge = self._teacher.nudge_at(table, self._people()) if is_open else None
        step = None if table.ritual or self._nudge else self.umpire.round.copy().step()
        next_flip = NextFlip(step.seat, self.umpire.beat) if isinstance(step, Flip) else None
        view = replace(self.view_of(table), next_flip=next_flip, nudge=self._nudge)
        self.stage.show(replace(view, just_flipped=self._just_flipped), self._nudged(), die)
        self._just_flipped = None
