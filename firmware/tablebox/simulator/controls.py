"""Which seat each key and pad belongs to. The window never guesses that a device is an encoder.

A device is one seat, which its first press claims. To share a device, or to use other keys, the
players name one control for each seat on the set-up screen.
"""

import logging
from pathlib import Path

import msgspec
import pygame

from tablebox.errors import Refusal
from tablebox.files import replace_file
from tablebox.seats import SEATS
from tablebox.simulator.keys import KEYS, MODIFIER_KEYS, MODIFIERS, Shortcut, shortcut_of
from tablebox.simulator.pads import Control, Device, Pads

log = logging.getLogger(__name__)

FILE_NAME = "controls.json"  # in the state folder


class Controls:
    """Follows the keyboard and the pads, and says which seats' buttons they are holding down."""

    def __init__(self, path: Path) -> None:
        self.named = _read(path)  # on the set-up screen, by seat
        self.claims: dict[Device, int] = {}
        self.pads = Pads()
        self._path, self._keys = path, set[Control]()
        self._answers: list[Control | None] | None = None  # so far, while the set-up is open
        # Each press that is under way, with all the controls that have been down during it.
        self._overlaps: dict[Control, set[Control]] = {}
        self._slapping: dict[Control, int] = {}

    @property
    def held(self) -> set[int]:
        return set(self._slapping.values())

    @property
    def asking(self) -> int | None:
        """The seat whose control the set-up screen is waiting for, if that is open."""
        return None if self._answers is None else SEATS[len(self._answers)]

    @property
    def on_pads(self) -> dict[int, Device]:
        """The seats that have a pad. One from the set-up counts only while it is plugged in."""
        named = {s: c.device for s, c in self.named.items() if c.device in self.pads.awake}
        return {s: d for s, d in named.items() if d} | {s: d for d, s in self.claims.items()}

    def follow(self, event: pygame.event.Event) -> Shortcut | None:
        """Handles one of SDL's events, and returns the window's shortcut if it is one."""
        before = self._keys | self.pads.down
        if event.type == pygame.KEYDOWN:
            key, held = Control(None, "key", event.scancode), self._modifiers(event)
            # A seat's key slaps whatever else is down, since a palm may have landed on Alt.
            is_slap = self._answers is None and self._seat_of(key)
            if not is_slap and (shortcut := shortcut_of(event, held)):
                return self.obey(shortcut)
            if is_slap or not held or event.scancode in MODIFIER_KEYS:
                self._keys.add(key)
        elif event.type == pygame.KEYUP:
            self._keys.discard(Control(None, "key", event.scancode))
        elif event.type == pygame.JOYDEVICEADDED:
            self.pads.plug_in(event.device_index, self._known_devices())
        self.pads.follow(event)
        down = self._keys | self.pads.down
        for control in self._overlaps.keys() - down:
            self._release(control)
        for control in down - before:
            self._press(control)
        return None

    def obey(self, shortcut: Shortcut) -> Shortcut:
        """Opens, steps or closes the set-up if the shortcut is for that, and says which it was."""
        if shortcut is Shortcut.SET_UP and self._answers is None:
            self._answers, self._slapping = [], {}
            self._overlaps.clear()  # what is down already is no answer
        elif shortcut is Shortcut.SET_UP:
            self._answer(None)
        elif shortcut is Shortcut.ESCAPE and self._answers is not None:
            self._answers = None
            return Shortcut.SET_UP
        return shortcut

    def _modifiers(self, event: pygame.event.Event) -> int:
        """The modifiers that are down, but for those that are seats' buttons, as on encoders."""
        keys = {each.number for each in self.named.values() if each.kind == "key"}
        in_play = sum(modifier for key, modifier in MODIFIER_KEYS.items() if key in keys)
        return int(event.mod & MODIFIERS & ~in_play)

    def _known_devices(self) -> set[Device]:
        return {*self.claims, *(each.device for each in self.named.values() if each.device)}

    def _seat_of(self, control: Control) -> int | None:
        for seat, named in self.named.items():
            if named == control:
                return seat
        if control.device is None:
            return KEYS.get(control.number)
        return None if control.kind == "stick" else self.claims.get(control.device)

    def _press(self, control: Control) -> None:
        for others in self._overlaps.values():
            others.add(control)
        self._overlaps[control] = set(self._overlaps)
        if self._answers is None and (seat := self._seat_of(control)):
            self._slapping[control] = seat

    def _release(self, control: Control) -> None:
        """Lets a press that has ended answer the set-up screen, or claim a seat.

        One pad can appear as two devices, whose presses always overlap. So a press does neither if
        it overlapped with another that has a seat.
        """
        others, device = self._overlaps.pop(control), control.device
        self._slapping.pop(control, None)
        if self._answers is not None:
            if {control, *others}.isdisjoint(self._answers):
                self._answer(control)
        elif device and control.kind != "stick" and device not in self._known_devices():
            free = [seat for seat in SEATS if seat not in self.on_pads]
            if free and not any(map(self._seat_of, others)):
                self.claims[device] = free[0]

    def _answer(self, control: Control | None) -> None:
        assert self._answers is not None
        self._answers.append(control)
        if len(self._answers) < len(SEATS):
            return
        self.named = {seat: each for seat, each in zip(SEATS, self._answers, strict=True) if each}
        self._answers, self.claims = None, {}
        try:
            replace_file(self._path, msgspec.json.encode(self.named))
        except Refusal as refusal:
            log.warning("the controls will not be remembered: %s", refusal)


def _read(path: Path) -> dict[int, Control]:
    try:
        named = msgspec.json.decode(path.read_bytes(), type=dict[int, Control])
    except FileNotFoundError:
        return {}
    except (OSError, ValueError, msgspec.DecodeError) as error:
        log.warning("%s cannot be read, so the usual keys are used: %s", path, error)
        return {}
    return {seat: named[seat] for seat in SEATS if seat in named}
