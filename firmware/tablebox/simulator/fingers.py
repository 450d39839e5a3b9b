"""Turns the controls that are held, and the mouse, into edges on the bench's buttons."""

from collections import deque
from collections.abc import Callable

import pygame

from tablebox.render.colour.buttons import Click, Gesture
from tablebox.seats import LEFT, RIGHT, SEATS
from tablebox.simulator.bench import Bench
from tablebox.simulator.controls import Controls
from tablebox.simulator.keys import Shortcut
from tablebox.slaps.contact import CLOSED, OPEN, REST, Edge
from tablebox.slaps.gestures import HOLD, PAUSE_TAPS_APART
from tablebox.units import MS

TAP, BETWEEN_TAPS, LONG_ENOUGH = 60 * MS, 200 * MS, HOLD + 300 * MS


class Fingers:
    """Holds a button down for as long as anything that stands for it is down."""

    def __init__(
        self, bench: Bench, controls: Controls, click_at: Callable[[tuple[int, int]], Click | None]
    ) -> None:
        self._bench, self._controls, self._click_at = bench, controls, click_at
        self._clicked: int | None = None  # the seat that the mouse is holding down
        self._last_edge = dict.fromkeys(SEATS, 0)
        self._planned: deque[tuple[int, int | None]] = deque()  # the moves that a click stands for

    @property
    def next_move_at(self) -> int | None:
        return self._planned[0][0] if self._planned else None

    def follow(self, event: pygame.event.Event, now: int) -> Shortcut | None:
        """Handles one of SDL's events, and returns the window's shortcut if it is one."""
        shortcut = self._controls.follow(event)
        if getattr(event, "button", None) == pygame.BUTTON_LEFT and not self._planned:
            if event.type == pygame.MOUSEBUTTONUP:
                self._clicked = None
            elif event.type == pygame.MOUSEBUTTONDOWN and (click := self._click_at(event.pos)):
                if click == Click(click.seat):  # the button stays down as long as the mouse's
                    self._clicked = click.seat
                else:
                    self.play(click, now)
        self._move(now)
        return shortcut

    def pass_time(self, now: int) -> None:
        while self._planned and self._planned[0][0] <= now:
            self._clicked = self._planned.popleft()[1]
            self._move(now)

    def play(self, click: Click, now: int) -> None:
        """Plays menu steps and a gesture as a timed series of presses."""
        if self._planned:
            return
        presses = [(RIGHT if click.steps > 0 else LEFT, TAP)] * abs(click.steps)
        presses += [(click.seat, TAP)] * (2 if click.gesture is Gesture.PAUSE else 0)
        presses.append((click.seat, TAP if click.gesture is Gesture.TAP else LONG_ENOUGH))
        # A hold too soon after taps on its button would be a pause, and a pause would be spoilt.
        is_rested = click.gesture is Gesture.TAP
        at = now if is_rested else max(now, max(self._last_edge.values()) + PAUSE_TAPS_APART)
        for seat, held in presses:
            self._planned += (at, seat), (at + held, None)
            at += BETWEEN_TAPS
        self.pass_time(now)

    def _move(self, now: int) -> None:
        """Sends an edge for each button whose fingers have come or gone."""
        before = self._bench.held
        for moved in before ^ (self._controls.held | {s for s in SEATS if s == self._clicked}):
            # A touchpad's tap goes down and up at once, which on a wire would be noise.
            self._last_edge[moved] = stamp = max(now, self._last_edge[moved] + REST)
            self._bench.drive(Edge(stamp, moved, OPEN if moved in before else CLOSED))
