"""Which buttons are down, so that the displays answer a press before it is sure."""

from tablebox.engine.stage import ButtonEvent, Stage
from tablebox.slaps.contact import Press, Release
from tablebox.slaps.gestures import HOLD, Stuck
from tablebox.slaps.presses import SETTLING, Glimpse, Retraction
from tablebox.units import earliest

STEPS = 8  # in which a hold fills up


class Touches:
    """Follows each press from its glimpse to its release, and says how far its hold has come."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._down_since: dict[int, int] = {}
        self._may_pause: int | None = None  # the seat whose press is the third of a pause

    def follow(self, event: ButtonEvent | Stuck) -> None:
        if isinstance(event, Glimpse):
            self._down_since[event.seat], self._may_pause = event.t_ns, None
        elif isinstance(event, Press):
            self._may_pause = event.seat if self._stage.may_be_pause else None
        elif isinstance(event, Release | Retraction | Stuck) and (
            event.t_ns >= self._down_since.get(event.seat, 0)  # or it ends the press before
        ):
            self._down_since.pop(event.seat, None)

    def progress(self) -> dict[int, float]:
        return {seat: self._steps(seat)[0] / STEPS for seat in self._down_since}

    def next_deadline(self) -> int | None:
        return earliest(*(self._steps(seat)[1] for seat in self._down_since))

    def _steps(self, seat: int) -> tuple[int, int | None]:
        """Returns how many steps of a seat's hold are done, and when the next is due.

        Returns (0, None) if the hold is over, or if a hold would do nothing.
        """
        stage, since = self._stage, self._down_since[seat]
        if seat != self._may_pause and not stage.view.answers_a_hold(seat):
            return 0, None
        step = (HOLD + SETTLING) // (STEPS + 1)
        done = (stage.now - since) // step
        return (done, since + (done + 1) * step) if done <= STEPS else (0, None)
