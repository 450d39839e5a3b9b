"""Puts a picture into the window. That can take a whole frame, in which keys must still be read.

SDL stamps a key only when its events are pumped, which must be on the main thread. So another
thread shows the picture, where the system allows that. pygame's own window surface will not do:
the pump frees it when the window is resized, even while it is being shown.
"""

import ctypes
import sys
from ctypes import c_int, c_uint32, c_void_p

import pygame

# The drivers on which SDL only copies pixels. On macOS and Wayland it needs the main thread.
FROM_ANY_THREAD = ("windows", "x11", "dummy", "offscreen")
XRGB8888, FULL_SCREEN = 0x16161804, 1


class Glass:
    """A window's pixels, by way of the SDL library that pygame has loaded."""

    def __init__(self, window: pygame.Window) -> None:
        self.needs_main_thread = pygame.display.get_driver() not in FROM_ANY_THREAD
        self._sdl = sdl = ctypes.CDLL(
            "SDL2.dll" if sys.platform == "win32" else pygame.base.__file__
        )
        if not self.needs_main_thread:  # an OpenGL context would belong to one thread
            sdl.SDL_SetHint(b"SDL_FRAMEBUFFER_ACCELERATION", b"0")
        sdl.SDL_GetWindowFromID.restype = sdl.SDL_GetWindowSurface.restype = c_void_p
        sdl.SDL_CreateRGBSurfaceWithFormatFrom.restype = c_void_p
        self._window = c_void_p(sdl.SDL_GetWindowFromID(c_uint32(window.id)))

    @property
    def is_full_screen(self) -> bool:
        """Asks SDL, because on a Mac the system's own button and menu change it too."""
        return bool(self._sdl.SDL_GetWindowFlags(self._window) & FULL_SCREEN)

    def show(self, picture: pygame.Surface) -> None:
        """Copies a picture to the window, and ignores any failure.

        A copy may fail while the window is being resized, but another picture then follows.
        """
        sdl, sizes = self._sdl, map(c_int, (*picture.size, 32, picture.get_pitch()))
        pixels = c_void_p(picture._pixels_address)
        ours = c_void_p(sdl.SDL_CreateRGBSurfaceWithFormatFrom(pixels, *sizes, c_uint32(XRGB8888)))
        sdl.SDL_UpperBlit(ours, None, c_void_p(sdl.SDL_GetWindowSurface(self._window)), None)
        sdl.SDL_FreeSurface(ours)
        sdl.SDL_UpdateWindowSurface(self._window)
