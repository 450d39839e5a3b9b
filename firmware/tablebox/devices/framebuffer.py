"""Finds a Pi's HDMI or DSI screen. The kernel offers it as a file of pixels, with no desktop."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple


class Framebuffer(NamedTuple):
    """A file of pixels that a screen shows, and its format."""

    path: Path
    size: tuple[int, int]
    stride: int  # bytes from one row to the next
    depth: int  # bits for a pixel: 16, 24 or 32, with blue in the lowest


def find_framebuffer(root: Path = Path("/")) -> Framebuffer | None:
    """A framebuffer stays when its screen is pulled out, so its connectors are asked too."""
    for folder in sorted(root.glob("sys/class/graphics/fb[0-9]*")):
        with suppress(OSError):  # it may be going away as we look
            # A "Writeback" connector leads to memory, and calls itself connected once it is probed.
            connectors = folder.glob("device/drm/card*/card?-[!W]*/status")
            if any(status.read_text().strip() == "connected" for status in connectors):
                width, height = map(int, (folder / "virtual_size").read_text().split(","))
                stride, depth = (
                    int((folder / name).read_text()) for name in ("stride", "bits_per_pixel")
                )
                return Framebuffer(root / "dev" / folder.name, (width, height), stride, depth)
    return None
