"""Finds a Pi's HDMI or DSI screen. The kernel offers it as a file of pixels, with no desktop."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple


class Framebuffer(NamedTuple):
    """A file of pixels that a screen shows, and its format."""

    path: Path
    size: tuple[int, int]
    stride: int  # bytes from one row to the next
    depth: int  # bits for a pixel: 16, 24 or 32, with blue in the lowest
    turn: int = 0  # degrees clockwise, by which the picture is to be turned


def find_framebuffer(root: Path = Path("/"), turn: int = 0) -> Framebuffer | None:
    """Returns the framebuffer of a connected screen, or None if there is none.

    A framebuffer still exists after its screen is unplugged, so its connectors are checked too. It
    is never resized, and each screen shows its top left part, so the smallest width and height are
    used.
    """
    for folder in sorted(root.glob("sys/class/graphics/fb[0-9]*")):
        with suppress(OSError):  # it may be going away as we look
            # A "Writeback" connector leads to memory, and calls itself connected once it is probed.
            connectors = list(filter(is_connected, folder.glob("device/drm/card*/card?-[!W]*")))
            if connectors:
                sizes = [(folder / "virtual_size").read_text(), *map(_preferred_mode, connectors)]
                sides = [map(int, re.findall(r"\d+", size)[:2]) for size in sizes if size]
                width, height = map(min, zip(*sides, strict=True))
                stride, depth = (
                    int((folder / name).read_text()) for name in ("stride", "bits_per_pixel")
                )
                return Framebuffer(root / "dev" / folder.name, (width, height), stride, depth, turn)
    return None


def is_connected(connector: Path) -> bool:
    return (connector / "status").read_text().strip() == "connected"


def _preferred_mode(connector: Path) -> str:
    """Returns the screen's preferred resolution, such as "800x480", or an empty string."""
    return (connector / "modes").read_text().partition("\n")[0]
