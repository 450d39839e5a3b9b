"""Turns SDL's events from gamepads, encoders and buzzers into controls that go down and up.

Only SDL's game controller layer can tell a trigger or a D-pad from a stick, so it reads the axes of
the pads that it knows. Buttons are read raw, since that layer leaves some out.
"""

from collections.abc import Container
from contextlib import suppress
from typing import Literal, NamedTuple

import pygame
from pygame._sdl2 import controller

PUSHED, LET_GO = 0.6, 0.4  # of an axis's reach. The gap keeps a trembling finger to one press
REACH = 32767
TRIGGERS = pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT
D_PAD = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: (0, 1),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: (0, -1),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: (-1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: (1, 0),
}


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
        self._known: dict[int, controller.Controller] = {}
        with suppress(pygame.error):  # the keys work without it
            controller.init()

    @property
    def awake(self) -> set[Device]:
        return {device for device, _ in self._open.values()}

    def close(self) -> None:
        """Call it before SDL ends, or pygame would close each known pad a second time."""
        self._known.clear()
        controller.quit()

    def plug_in(self, index: int, awaited: Container[Device]) -> None:
        """Opens a joystick. It is taken for one of the `awaited` if their GUIDs are the same."""
        with suppress(pygame.error):  # it may be gone again, or be another program's
            joystick = pygame.joystick.Joystick(index)
            names = (Device(joystick.get_guid(), n) for n in range(len(self._open) + 4))
            free = (name for name in names if name not in self.awake)
            device = min(free, key=lambda name: name not in awaited)
            self._open.setdefault(joystick.get_instance_id(), (device, joystick))
            if controller.is_controller(index):
                self._known[joystick.get_instance_id()] = controller.Controller(index)

    def follow(self, event: pygame.event.Event) -> None:
        """Brings `down` up to date with one of SDL's events."""
        if (instance := getattr(event, "instance_id", None)) not in self._open:
            return
        device = self._open[instance][0]
        match event.type:
            case pygame.JOYDEVICEREMOVED:
                del self._open[instance]
                self._known.pop(instance, None)
                self.down = {control for control in self.down if control.device != device}
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                is_down = event.type == pygame.JOYBUTTONDOWN
                self._set(Control(device, "button", event.button), is_down)
            case pygame.JOYHATMOTION:
                for x, y in D_PAD.values():
                    is_down = x * event.value[0] + y * event.value[1] > 0
                    self._set(Control(device, "D-pad", event.hat, (x, y)), is_down)
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if event.button in D_PAD:
                is_down = event.type == pygame.CONTROLLERBUTTONDOWN
                self._set(Control(device, "D-pad", 0, D_PAD[event.button]), is_down)
            case pygame.CONTROLLERAXISMOTION if event.axis in TRIGGERS:
                self._push(Control(device, "trigger", event.axis, (1, 0)), event.value / REACH)
            case pygame.CONTROLLERAXISMOTION:
                self._move_stick(device, event.axis, event.value / REACH)
            case pygame.JOYAXISMOTION if instance not in self._known:
                self._move_stick(device, event.axis, event.value)

    def _move_stick(self, device: Device, axis: int, value: float) -> None:
        for way in -1, 1:
            self._push(Control(device, "stick", axis, (way, 0)), way * value)

    def _push(self, control: Control, reach: float) -> None:
        self._set(control, reach > (LET_GO if control in self.down else PUSHED))

    def _set(self, control: Control, is_down: bool) -> None:
        if is_down:
            self.down.add(control)
        else:
            self.down.discard(control)
