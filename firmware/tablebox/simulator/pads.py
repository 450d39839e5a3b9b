"""Gamepads and arcade encoders. The first press on one claims the next free seat.

SDL cannot tell a pad from an encoder with four people's buttons on it. So while only one device
has been pressed, each of its buttons is a seat. From the second device on, each device is one.
"""

from contextlib import suppress

import pygame

from tablebox.seats import SEATS


class Pads:
    """Opens every joystick that SDL finds, and knows the seat of each that has been pressed."""

    def __init__(self) -> None:
        self._open: dict[int, pygame.joystick.JoystickType] = {}  # SDL is deaf to a closed one
        self._claims: dict[int, dict[int, int]] = {}  # by device and by button, the seat

    @property
    def seats(self) -> set[int]:
        return {seat for claims in self._claims.values() for seat in claims.values()}

    def plug_in(self, index: int) -> None:
        with suppress(pygame.error):  # it may be gone again, or be another program's
            joystick = pygame.joystick.Joystick(index)
            self._open[joystick.get_instance_id()] = joystick

    def pull_out(self, device: int) -> None:
        self._open.pop(device, None)
        self._claims.pop(device, None)

    def press(self, device: int, button: int) -> int | None:
        """Handles a press on a gamepad, and returns the seat that the button belongs to.

        Returns None for a press that claims a seat, which is not a slap, or if no seat is free.
        """
        claims = self._claims.get(device, {})
        if claims and len(self._claims) > 1:
            return next(iter(claims.values()))
        if button in claims:
            return claims[button]
        if not claims:
            self._claims = {other: dict([*its.items()][:1]) for other, its in self._claims.items()}
        if free := [seat for seat in SEATS if seat not in self.seats]:
            self._claims[device] = claims | {button: free[0]}
        return None
