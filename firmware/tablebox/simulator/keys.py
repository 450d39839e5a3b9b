"""The keyboard: which key is whose button, and which are the window's own shortcuts."""

import sys
from enum import Enum, auto

import pygame

from tablebox.seats import FAR, LEFT, NEAR, RIGHT

# By place on the keyboard, so that they work in any layout. Far apart, for four pairs of elbows.
KEYS = {
    **dict.fromkeys((pygame.KSCAN_SPACE, pygame.KSCAN_DOWN), NEAR),
    **dict.fromkeys((pygame.KSCAN_A, pygame.KSCAN_LEFT), LEFT),
    **dict.fromkeys((pygame.KSCAN_7, pygame.KSCAN_KP_7, pygame.KSCAN_UP), FAR),
    **dict.fromkeys((pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER, pygame.KSCAN_RIGHT), RIGHT),
}
MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
SCANCODES = 512
CHARACTERS = range(0x21, 0x500)  # Latin, Greek and Cyrillic


class Shortcut(Enum):
    """What a key does to the window."""

    QUIT = auto()
    FULL_SCREEN = auto()
    LEAVE_FULL_SCREEN = auto()
    BOX_ALONE = auto()


def seat_of(event: pygame.event.Event) -> int | None:
    """Returns the seat whose button this key is, or None.

    A key pressed with Ctrl, Alt or Command is a shortcut, ours or the system's, so it has no seat.
    """
    return None if event.mod & MODIFIERS else KEYS.get(event.scancode)


def shortcut_of(event: pygame.event.Event) -> Shortcut | None:
    """Returns the window's shortcut for this key press, or None.

    Alt+F4 and similar keys are not handled here: the system asks the window to close.
    """
    key, held = _as_latin(event), event.mod & MODIFIERS
    is_mac = sys.platform == "darwin"
    if held & (pygame.KMOD_GUI if is_mac else pygame.KMOD_CTRL) and not held & pygame.KMOD_ALT:
        if key in (pygame.K_q, pygame.K_w):
            return Shortcut.QUIT
        if is_mac and key == pygame.K_f:
            return Shortcut.FULL_SCREEN
    if held & pygame.KMOD_ALT and key in (pygame.K_RETURN, pygame.K_KP_ENTER):
        return Shortcut.FULL_SCREEN
    plain = {
        pygame.K_F11: Shortcut.FULL_SCREEN,
        pygame.K_ESCAPE: Shortcut.LEAVE_FULL_SCREEN,
        pygame.K_TAB: Shortcut.BOX_ALONE,
    }
    return None if held else plain.get(key)


def _as_latin(event: pygame.event.Event) -> int:
    """Returns the key's code, using the US layout for letters outside A to Z.

    Shortcuts therefore work in a layout with another alphabet.
    """
    is_other_letter = event.key > ord("z") and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z
    return int(pygame.K_a + event.scancode - pygame.KSCAN_A if is_other_letter else event.key)


def full_screen_keys() -> str:
    return "Ctrl+Cmd+F" if sys.platform == "darwin" else "F11"


def key_labels() -> dict[int, str]:
    """Returns the label of each seat's key, in the current keyboard layout."""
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
