"""A round against the clock: when to flip, whose press counts, when a race closes.

The box and the simulation run the same loop around it:

    draw `table`, then tell `appeared(t)`
    feed `press(seat, t)` in stamp order
    at `race_closes_at`: `close_race()`, show the verdict for its `duration`, and start again
    at `next_step_at`:   `step()`, and start again

Nothing here is saved. To resume, make a new umpire for the saved round.
"""

import copy
from typing import Self

from tablebox.gobbit.race import resolve
from tablebox.gobbit.round import Flip, Round, TakeBack
from tablebox.gobbit.showing import Showing
from tablebox.gobbit.table import Table
from tablebox.gobbit.timing import NORMAL_BEAT, RITUAL_WINDOW
from tablebox.gobbit.verdict import Verdict
from tablebox.slaps.races import RACE_WINDOW


class Umpire:
    """Applies the rules of time to a round. It has no clock, and is told every stamp."""

    table: Table
    _showing: Showing | None  # None until `table` has appeared
    _replaced: Table | None
    _new_card: bool

    def __init__(self, round: Round, beat: int = NORMAL_BEAT) -> None:
        self.round = round
        self.beat = beat
        self.presses: dict[int, int] = {}  # the open race: each seat's stamp, earliest first
        self.guesses: dict[int, int] = {}  # in a ritual, those that a second press has replaced
        self._lay_table()

    def copy(self) -> Self:
        """Makes an independent copy of the umpire and its round, to go back to later."""
        twin = copy.copy(self)
        twin.round, twin.presses = self.round.copy(), self.presses.copy()
        twin.guesses = self.guesses.copy()
        return twin

    def appeared(self, t: int) -> None:
        """Records that the table was fully drawn at `t`.

        If it is called again for the same table, as after a pause, the card is no longer new.
        """
        if self.presses:
            raise RuntimeError("close the race before showing the table again")
        self._showing = Showing(self.table, t, self._replaced, self._new_card)
        self._replaced, self._new_card = None, False

    @property
    def next_step_at(self) -> int | None:
        """The time at which the next step is due.

        It is None while the table is not shown, a race is open or the ritual waits for hands.
        """
        if self._showing is None or self.presses or self.table.ritual:
            return None
        return max(self._showing.since + self.beat, self._waits_until)

    def step(self) -> Flip | TakeBack | None:
        """Flips a card or returns the piles. None means that the round is over."""
        if self.presses or self.table.ritual:
            raise RuntimeError("nothing is flipped during a race or the ritual")
        step = self.round.step()
        self._lay_table(replaced=self.table, new_card=isinstance(step, Flip))
        return step

    def accepts(self, seat: int, t: int) -> bool:
        """Whether this press would open a race or join the open one."""
        table = self.table
        if self._showing is None or t < self._showing.since or self.round.over:
            return False
        if seat not in table.deck_sizes or seat in table.locked_out:
            return False
        if seat in self.presses and not self._may_press_again(seat, t):
            return False
        if table.ritual and seat in table.ghosts:
            return False
        closes_at = self.race_closes_at
        return closes_at is None or t < closes_at

    def press(self, seat: int, t: int) -> bool:
        accepted = self.accepts(seat, t)
        if accepted:
            if seat in self.presses:
                self.guesses[seat] = self.presses.pop(seat)
            self.presses[seat] = t
        return accepted

    @property
    def race_closes_at(self) -> int | None:
        """The time at which the open race closes, or None if no race is open.

        A ritual closes early, as soon as its last hand has landed.
        """
        if not self.presses:
            return None
        opened_at = min(self.presses.values())
        if not self.table.ritual:
            return max(opened_at + RACE_WINDOW, self._waits_until)
        timely = [t for t in self.presses.values() if not self.is_guess(t)]
        if len(timely) + len(self.table.ghosts) == len(self.table.deck_sizes):
            return max(timely)
        return max(min(timely, default=opened_at) + RITUAL_WINDOW, self._waits_until)

    def is_guess(self, t: int) -> bool:
        return self._showing is not None and self._showing.is_guess(t)

    def withdraw(self, seat: int, t: int) -> None:
        """Takes this press out of the open race, if it is there."""
        for presses in (self.presses, self.guesses):
            if presses.get(seat) == t:
                del presses[seat]

    def close_race(self) -> Verdict:
        """Closes the race, moves the cards and returns the verdict.

        Presses are then ignored until the resulting table has appeared.
        """
        if self._showing is None or not self.presses:
            raise RuntimeError("no race is open")
        verdict = resolve(self.round, self._showing, self.presses, self.guesses)
        self._learn_from(verdict)
        self.presses, self.guesses = {}, {}
        self.round.quiet_passes = 0
        self._lay_table()
        return verdict

    @property
    def _waits_until(self) -> int:
        """The time until which the table waits for helped players, or 0 if there is no wait.

        It waits for each one who has a chance and has not pressed yet.
        """
        awaited = [
            each.patience
            for seat, each in self.round.helps.items()
            if seat not in self.presses
            and seat not in self.table.locked_out
            and self.table.hands(seat)
        ]
        return self._showing.since + max(awaited) if awaited and self._showing else 0

    def _learn_from(self, verdict: Verdict) -> None:
        helps, before = self.round.helps, verdict.table
        if not helps:
            return
        gains = {
            seat: len(self.round.held(seat)) - before.deck_sizes[seat] - before.pile_sizes[seat]
            for seat in before.seats
        }
        average = sum(gains.values()) / len(gains)
        # Where everybody has help, the quickest sets the pace.
        pace = set(before.seats) - set(helps) or {min(helps, key=lambda seat: helps[seat].usual)}
        rivals = [time for seat, time in verdict.reactions.items() if seat in pace]
        self.round.helps = {
            seat: each.after(verdict, seat, gains[seat] - average, rivals)
            for seat, each in helps.items()
        }

    def _may_press_again(self, seat: int, t: int) -> bool:
        """Whether a seat that has already pressed may press again at `t`.

        It may only in the ritual, if its first press was a guess and this one is not.
        """
        return self.table.ritual and self.is_guess(self.presses[seat]) and not self.is_guess(t)

    def _lay_table(self, replaced: Table | None = None, new_card: bool = False) -> None:
        self.table = self.round.table()
        self._showing = None
        self._replaced, self._new_card = replaced, new_card
        if self.table.threats or self.table.ritual:
            self.round.quiet_passes = 0
