"""The keys and the mouse, as the box's buttons."""

import time
from collections.abc import Callable

import pygame

from tablebox.seats import FAR, LEFT, NEAR, RIGHT, SEATS
from tablebox.simulator.bench import Bench
from tablebox.slaps.contact import CLOSED, OPEN, REST, Edge

# By place on the keyboard, so that they work in any layout. Far apart, for four pairs of elbows.
KEYS = {
    **dict.fromkeys((pygame.KSCAN_SPACE, pygame.KSCAN_DOWN), NEAR),
    **dict.fromkeys((pygame.KSCAN_A, pygame.KSCAN_LEFT), LEFT),
    **dict.fromkeys((pygame.KSCAN_7, pygame.KSCAN_KP_7, pygame.KSCAN_UP), FAR),
    **dict.fromkeys((pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER, pygame.KSCAN_RIGHT), RIGHT),
}
SCANCODES = 512
CHARACTERS = range(0x21, 0x500)  # Latin, Greek and Cyrillic


def key_labels() -> dict[int, str]:
    """What this keyboard's layout has printed on those places."""
    # pygame has no call from a place to its key. But indexing this tuple goes from key to place.
    place_of = pygame.key.ScancodeWrapper(range(SCANCODES))  # type: ignore[arg-type]

    def label(place: int, usual: str) -> str:
        return next((chr(key) for key in CHARACTERS if place_of[key] == place), usual).upper()

    return {
        NEAR: "space",
        LEFT: label(pygame.KSCAN_A, "A"),
        FAR: label(pygame.KSCAN_7, "7"),
        RIGHT: "enter",
    }


class Fingers:
    """Turns the window's events into edges on the bench's buttons."""

    def __init__(self, bench: Bench, seat_at: Callable[[tuple[int, int]], int | None]) -> None:
        self._bench, self._seat_at = bench, seat_at
        self._down: dict[object, int] = {}  # each key, or the mouse, and the seat that it holds
        self._last_edge = dict.fromkeys(SEATS, 0)

    def follow(self, event: pygame.event.Event) -> bool:
        """True if a button moved."""
        before = set(self._down.values())
        if event.type == pygame.KEYDOWN and event.scancode in KEYS:
            self._down[event.scancode] = KEYS[event.scancode]
        elif event.type == pygame.KEYUP:
            self._down.pop(event.scancode, None)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            if seat := self._seat_at(event.pos):
                self._down["mouse"] = seat
        elif event.type == pygame.MOUSEBUTTONUP:
            self._down.pop("mouse", None)
        moved = before ^ set(self._down.values())
        for seat in moved:
            # A touchpad's tap goes down and up at once, which on a wire would be noise.
            self._last_edge[seat] = stamp = max(time.monotonic_ns(), self._last_edge[seat] + REST)
            self._bench.drive(Edge(stamp, seat, OPEN if seat in before else CLOSED))
        return bool(moved)
