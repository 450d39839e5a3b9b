"""Turns SDL's events from gamepads, encoders and buzzers into controls that go down and up."""

from collections.abc import Container
from contextlib import suppress
from typing import Literal, NamedTuple

import pygame

PUSHED, LET_GO = 0.6, 0.4  # of an axis's reach. The gap keeps a trembling finger to one press


class Device(NamedTuple):
    """A pad or an encoder, by a name that stays while it sleeps. Identical ones share a GUID."""

    guid: str
    order: int  # among those with that GUID


class Control(NamedTuple):
    """Anything that can be pressed. Each way of a D-pad or a stick is a control of its own."""

    device: Device | None  # None for the keyboard
    kind: Literal["key", "button", "D-pad", "trigger", "stick"]
    number: int
    way: tuple[int, int] = (0, 0)


class Pads:
    """Opens every joystick that SDL finds, and knows which of their controls are down."""

    def __init__(self) -> None:
        self.down: set[Control] = set()
        # By SDL's instance id, which is new after each sleep. SDL is deaf to a closed joystick.
        self._open: dict[int, tuple[Device, pygame.joystick.JoystickType]] = {}
        self._rests: dict[tuple[int, int], int] = {}  # by instance id and axis: -1, 0 or 1

    @property
    def awake(self) -> set[Device]:
        return {device for device, _ in self._open.values()}

    def plug_in(self, index: int, awaited: Container[Device]) -> None:
        """Opens a joystick. It is taken for one of the `awaited` if their GUIDs are the same."""
        with suppress(pygame.error):  # it may be gone again, or be another program's
            joystick = pygame.joystick.Joystick(index)
            names = (Device(joystick.get_guid(), n) for n in range(len(self._open) + 4))
            free = (name for name in names if name not in self.awake)
            device = min(free, key=lambda name: name not in awaited)
            self._open.setdefault(joystick.get_instance_id(), (device, joystick))

    def follow(self, event: pygame.event.Event) -> None:
        """Brings `down` up to date with one of SDL's events."""
        if (instance := getattr(event, "instance_id", None)) not in self._open:
            return
        device = self._open[instance][0]
        match event.type:
            case pygame.JOYDEVICEREMOVED:
                del self._open[instance]
                self.down = {control for control in self.down if control.device != device}
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                is_down = event.type == pygame.JOYBUTTONDOWN
                self._set(Control(device, "button", event.button), is_down)
            case pygame.JOYHATMOTION:
                for x, y in (1, 0), (-1, 0), (0, 1), (0, -1):
                    is_down = x * event.value[0] + y * event.value[1] > 0
                    self._set(Control(device, "D-pad", event.hat, (x, y)), is_down)
            case pygame.JOYAXISMOTION:
                # SDL's first event for an axis says where it rests. A trigger rests at one end.
                rest = self._rests.setdefault((instance, event.axis), round(event.value))
                for way in [-rest] if rest else [-1, 1]:
                    control = Control(device, "trigger" if rest else "stick", event.axis, (way, 0))
                    reach = way * (event.value - rest) / (2 if rest else 1)
                    self._set(control, reach > (LET_GO if control in self.down else PUSHED))

    def _set(self, control: Control, is_down: bool) -> None:
        if is_down:
            self.down.add(control)
        else:
            self.down.discard(control)
