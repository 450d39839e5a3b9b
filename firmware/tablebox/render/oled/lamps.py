"""Marks along a seat's edge: its lamp, on a box that has none, and its button while it is down."""

import re
from collections.abc import Iterable, Mapping

from PIL import Image, ImageChops

from tablebox.render.pixels.sprites import turned
from tablebox.seats import LEFT, RIGHT

THICKNESS, GAP, SHORTEST = 4, 2, 6
FREE_RUN = re.compile(rb"\0{%d,}" % (SHORTEST + 2 * GAP))


def with_bars(image: Image.Image, seats: Iterable[int]) -> Image.Image:
    """Returns the image with a bar along the edge of each of these seats.

    A bar has gaps where something is already drawn, so it never hides a sign or a word.
    """
    for seat in seats:
        seen = turned(image, {LEFT: RIGHT, RIGHT: LEFT}.get(seat, seat))  # the seat is now below
        width, height = seen.size
        margin = width // 10  # keeps it apart from the next seat's bar
        # The outermost row is left out, because the check-up draws its frame there.
        strip = seen.crop((margin, height - THICKNESS - GAP, width - margin, height - 1))
        for run in FREE_RUN.finditer(bytes(strip.getprojection()[0])):
            left, right = margin + run.start() + GAP, margin + run.end() - GAP
            seen.paste(255, (left, height - THICKNESS, right, height))
        image = turned(seen, seat)
    return image


def with_touches(image: Image.Image, touches: Mapping[int, float]) -> Image.Image:
    """Returns the image with a strip on the edge of each button that is down.

    During a hold, the strip grows to fill the edge. It inverts the pixels under it, so that it is
    visible on anything.
    """
    for seat, progress in touches.items():
        size = turned(image, seat).size
        strip, half = Image.new("1", size), round(6 + (size[0] / 2 - 6) * progress)
        strip.paste(255, (size[0] // 2 - half, size[1] - 3, size[0] // 2 + half, size[1]))
        image = ImageChops.logical_xor(image, turned(strip, seat))
    return image
