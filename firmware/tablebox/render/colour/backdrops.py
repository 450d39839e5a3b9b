"""The landscapes behind the games. They are drawn once for a screen, in the canvas's units."""

import cmath
import math
import random
from collections.abc import Callable
from functools import cache, partial

from pygame import Rect, Surface

from tablebox.render.colour.ground import Ground
from tablebox.render.vector.drawings import box, path, placed
from tablebox.render.vector.palette import CREAM

NIGHT_GROUND, NIGHT_TREES = "#1b2a5a", "#14204a"
STRIPS = 36

Drawing = Callable[[complex], str]  # SVG for a screen, given half of its size


def size_of(pixels: tuple[int, int]) -> complex:
    return complex(*pixels) * 100 / min(pixels)


class Backdrop(Ground):
    """A drawing that fills the screen. Its tiles are strips, since each has to read all of it."""

    def __init__(self, make: Drawing, colour: str, pixels: tuple[int, int]) -> None:
        super().__init__(pixels, (pixels[0], math.ceil(pixels[1] / STRIPS)), colour)
        self._svg = cache(lambda: make(size_of(pixels) / 2))

    def draw(self, area: Rect) -> Surface:
        return self.paint(self._svg(), area, min(self.pixels) / 100)


def backdrop(colour: str) -> Callable[[Drawing], Callable[[tuple[int, int]], Backdrop]]:
    """Makes a decorator that turns a drawing into a function from screen size to backdrop."""
    return lambda make: cache(partial(Backdrop, make, colour))


def blob(
    centre: complex, half: complex, fill: str, squareness: float = 1, wobble: float = 0.02
) -> str:
    """Returns the SVG of an uneven oval. A `squareness` below 1 makes it more rectangular."""
    points = []
    for step in range(121):
        way = cmath.rect(1, angle := math.tau * step / 120)
        x, y = (math.copysign(abs(part) ** squareness, part) for part in (way.real, way.imag))
        swell = 1 + wobble * (math.sin(7 * angle) + 0.6 * math.sin(11 * angle + 1))
        points.append(centre + complex(x * half.real, y * half.imag) * swell)
    return path(points, "none", 0, fill)


def sparkles(corner: complex, size: complex, count: int) -> str:
    luck = random.Random(count)
    spots = [
        corner + complex(luck.random() * size.real, luck.random() * size.imag) for _ in range(count)
    ]
    return "".join(placed("sparkle", spot, luck.uniform(0.8, 2.6), CREAM) for spot in spots)


def sky(half: complex, *colours: str) -> str:
    stops = "".join(
        f'<stop offset="{n / (len(colours) - 1)}" stop-color="{colour}"/>'
        for n, colour in enumerate(colours)
    )
    line = f'gradientUnits="userSpaceOnUse" x1="0" y1="{-half.imag}" x2="0" y2="{half.imag}"'
    return f'<linearGradient id="sky" {line}>{stops}</linearGradient>' + box(
        -half, 2 * half, "url(#sky)"
    )


@backdrop("#4b3a94")
def dusk(half: complex) -> str:
    """Draws the menus' backdrop: the island on one shore, and the circus on the other."""
    shore, left, right = half.imag - 20, -half.real, half.real
    svg = sky(half, "#1d2160", "#4b3a94", "#c9679a", "#ffb27a")
    svg += sparkles(-half, complex(2 * right, half.imag), 50)
    svg += placed("full-moon", complex(right - 20, 20 - half.imag), 36)
    svg += placed("cloud", complex(left + 22, 24 - half.imag), 24, "#6d55ab")
    svg += box(complex(left, shore), complex(2 * right, 21), "#2f6fae")
    svg += "".join(placed("wave", complex(x, shore + 5 + x % 11), 8) for x in range(-90, 90, 13))
    svg += blob(complex(left + 12, shore + 19), 44 + 17j, "#f3d79a") + blob(
        complex(left + 9, shore + 16), 39 + 14j, "#63b764"
    )
    svg += placed("mountains", complex(left + 10, shore - 7), 32) + placed(
        "volcano", complex(left + 29, shore - 2), 30
    )
    svg += placed("palm", complex(left + 44, shore + 6), 17) + placed(
        "acacia", complex(left + 9, shore + 10), 15
    )
    svg += blob(complex(right - 10, shore + 20), 46 + 18j, "#3c8a66")
    svg += placed("fir", complex(right - 41, shore + 4), 16, "#245c4f") + placed(
        "tent", complex(right - 19, shore - 1), 32
    )
    return svg
