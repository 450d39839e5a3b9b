"""Tells somebody who taps an empty seat's button how to join the game."""

from tablebox.engine.stage import ButtonEvent, Stage
from tablebox.slaps.contact import Press
from tablebox.units import SECOND

SHOWN_FOR = 4 * SECOND


class GuestHint:
    """The hint comes once in a game, so that a toddler at a spare button hides nothing for long."""

    def __init__(self, stage: Stage) -> None:
        self._stage, self._seat, self._chapter = stage, 0, -1
        self._until = 0

    @property
    def _has_room(self) -> bool:
        return self._stage.can_pause and not (self._stage.is_live or self._stage.holds_alarms)

    def follow(self, event: ButtonEvent) -> None:
        stage = self._stage
        is_guest = isinstance(event, Press) and event.seat in stage.empty_seats and not stage.stuck
        if is_guest and self._has_room and self._chapter != stage.chapter:
            self._seat, self._chapter = event.seat, stage.chapter
            self._until = stage.now + SHOWN_FOR

    @property
    def seat(self) -> int | None:
        """The seat before which the hint is shown now, if any."""
        return self._seat if self._has_room and self.next_deadline() else None

    def next_deadline(self) -> int | None:
        return self._until if self._until > self._stage.now else None
