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
MODIFIER_KEYS = {
    pygame.KSCAN_LCTRL: pygame.KMOD_LCTRL,
    pygame.KSCAN_RCTRL: pygame.KMOD_RCTRL,
    pygame.KSCAN_LALT: pygame.KMOD_LALT,
    pygame.KSCAN_RALT: pygame.KMOD_RALT,
    pygame.KSCAN_LGUI: pygame.KMOD_LGUI,
    pygame.KSCAN_RGUI: pygame.KMOD_RGUI,
}
USUAL = {
    NEAR: pygame.KSCAN_SPACE,
    LEFT: pygame.KSCAN_A,
    FAR: pygame.KSCAN_7,
    RIGHT: pygame.KSCAN_RETURN,
}
NAMES = {
    **dict.fromkeys((pygame.KSCAN_LCTRL, pygame.KSCAN_RCTRL), "ctrl"),
    **dict.fromkeys((pygame.KSCAN_LALT, pygame.KSCAN_RALT), "alt"),
    **dict.fromkeys((pygame.KSCAN_LSHIFT, pygame.KSCAN_RSHIFT), "shift"),
    pygame.KSCAN_SPACE: "space",
    pygame.KSCAN_RETURN: "enter",
    pygame.KSCAN_A: "A",
    pygame.KSCAN_7: "7",
}
SCANCODES = 512
CHARACTERS = range(0x21, 0x500)  # Latin, Greek and Cyrillic


class Shortcut(Enum):
    """What a key does to the window."""

    QUIT = auto()
    FULL_SCREEN = auto()
    ESCAPE = auto()
    BOX_ALONE = auto()
    SET_UP = auto()


def shortcut_of(event: pygame.event.Event, held: int) -> Shortcut | None:
    """Returns the window's shortcut for a key pressed with the modifiers in `held`, or None.

    Alt+F4 and similar keys are not handled here: the system asks the window to close.
    """
    key = _as_latin(event)
    is_mac = sys.platform == "darwin"
    if held & (pygame.KMOD_GUI if is_mac else pygame.KMOD_CTRL) and not held & pygame.KMOD_ALT:
        if key in (pygame.K_q, pygame.K_w):
            return Shortcut.QUIT
        if is_mac and key == pygame.K_f:
            return Shortcut.FULL_SCREEN
    plain = {
        pygame.K_F11: Shortcut.FULL_SCREEN,
        pygame.K_ESCAPE: Shortcut.ESCAPE,
        pygame.K_F2: Shortcut.SET_UP,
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


def key_label(place: int) -> str:
    """Returns what is written on a key, in the current keyboard layout."""
    # pygame has no call from a place to its key. But indexing this tuple goes from key to place.
    place_of = pygame.key.ScancodeWrapper(range(SCANCODES))  # type: ignore[arg-type]
    letters = (chr(key).upper() for key in CHARACTERS if place_of[key] == place)
    return next(letters, NAMES.get(place, "key"))
