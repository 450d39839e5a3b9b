"""Loads the quick conversion to 16-bit pixels. A card has no compiler, so it comes ready built."""

import ctypes
import platform
from collections.abc import Callable
from ctypes import c_long, c_void_p
from pathlib import Path


def load() -> Callable[[int, int, int, int, int, int], None] | None:
    """Returns the function in convert.c, or None if it has no build that this machine can run."""
    try:
        library = ctypes.CDLL(str(Path(__file__).with_name(f"linux-{platform.machine()}.so")))
    except OSError:
        return None
    library.convert.argtypes = c_void_p, c_long, c_void_p, c_long, c_long, c_long
    library.convert.restype = None
    return library.convert
