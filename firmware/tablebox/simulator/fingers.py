"""Turns keys, gamepads and the mouse into edges on the bench's buttons."""

from collections import deque
from collections.abc import Callable, Hashable

import pygame

from tablebox.render.colour.buttons import Click, Gesture
from tablebox.seats import LEFT, RIGHT, SEATS
from tablebox.simulator.bench import Bench
from tablebox.simulator.keys import seat_of
from tablebox.simulator.pads import Pads
from tablebox.slaps.contact import CLOSED, OPEN, REST, Edge
from tablebox.slaps.gestures import HOLD, PAUSE_TAPS_APART
from tablebox.units import MS

TAP, BETWEEN_TAPS, LONG_ENOUGH = 60 * MS, 200 * MS, HOLD + 300 * MS
MOUSE = "mouse"


class Fingers:
    """Holds a button down for as long as anything that stands for it is down."""

    def __init__(self, bench: Bench, click_at: Callable[[tuple[int, int]], Click | None]) -> None:
        self.pads = Pads()
        self._bench, self._click_at = bench, click_at
        self._down: dict[Hashable, int] = {}  # each key, pad's button or the mouse, and its seat
        self._last_edge = dict.fromkeys(SEATS, 0)
        self._planned: deque[tuple[int, int | None]] = deque()  # the moves that a click stands for

    @property
    def next_move_at(self) -> int | None:
        return self._planned[0][0] if self._planned else None

    def follow(self, event: pygame.event.Event, now: int) -> None:
        match event.type:
            case pygame.KEYDOWN:
                self._move(event.scancode, seat_of(event), now)
            case pygame.KEYUP:
                self._move(event.scancode, None, now)
            case pygame.JOYDEVICEADDED:
                self.pads.plug_in(event.device_index)
            case pygame.JOYDEVICEREMOVED:  # SDL has already let go of its buttons
                self.pads.pull_out(event.instance_id)
            case pygame.JOYBUTTONDOWN:
                which = event.instance_id, event.button
                self._move(which, self.pads.press(*which), now)
            case pygame.JOYBUTTONUP:
                self._move((event.instance_id, event.button), None, now)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                if not self._planned and (click := self._click_at(event.pos)):
                    self._click(click, now)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._move(MOUSE, None, now)

    def pass_time(self, now: int) -> None:
        while self._planned and self._planned[0][0] <= now:
            self._move("plan", self._planned.popleft()[1], now)

    def _click(self, click: Click, now: int) -> None:
        """Turns a mouse click into button presses.

        For a simple click, the button stays down as long as the mouse button does. Menu steps,
        holds and pauses are played as a timed series of presses.
        """
        if click == Click(click.seat):
            self._move(MOUSE, click.seat, now)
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

    def _move(self, finger: Hashable, seat: int | None, now: int) -> None:
        """Puts a finger on a seat's button or, with None, lifts it."""
        before = set(self._down.values())
        if seat:
            self._down[finger] = seat
        else:
            self._down.pop(finger, None)
        for moved in before ^ set(self._down.values()):
            # A touchpad's tap goes down and up at once, which on a wire would be noise.
            self._last_edge[moved] = stamp = max(now, self._last_edge[moved] + REST)
            self._bench.drive(Edge(stamp, moved, OPEN if moved in before else CLOSED))
