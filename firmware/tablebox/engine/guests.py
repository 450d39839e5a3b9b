"""Tells somebody who taps an empty seat's button how to join the game."""

from tablebox.engine.stage import ButtonEvent, Stage
from tablebox.slaps.contact import Press
from tablebox.units import SECOND

SHOWN_FOR = 4 * SECOND


class GuestHint:
    """A seat gets it once in a game, so that a toddler at a spare button hides nothing for long."""

    def __init__(self, stage: Stage) -> None:
        self._stage, self._seat, self._until = stage, 0, 0
        self._told: set[tuple[int, int]] = set()  # each as a game's number and a seat

    def _suits(self, seat: int) -> bool:
        """Whether a game is waiting for others, and this seat's button means nothing in it."""
        stage = self._stage
        is_waiting = stage.can_pause and stage.view.on_pause and not stage.holds_alarms
        is_spare = seat in stage.empty_seats and seat not in stage.view.buttons and not stage.stuck
        return bool(is_waiting and is_spare)

    def follow(self, event: ButtonEvent) -> None:
        telling = self._stage.chapter, event.seat
        if isinstance(event, Press) and self._suits(event.seat) and telling not in self._told:
            self._seat, self._until = event.seat, self._stage.now + SHOWN_FOR
            self._told.add(telling)

    @property
    def seat(self) -> int | None:
        """The seat before which the hint is shown now, if any."""
        return self._seat if self.next_deadline() and self._suits(self._seat) else None

    def next_deadline(self) -> int | None:
        return self._until if self._until > self._stage.now else None
