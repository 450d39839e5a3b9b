"""The meadow behind the circus's views."""

from pygame import Surface

from tablebox.render.colour.backdrops import (
    NIGHT_GROUND,
    NIGHT_TREES,
    blob,
    paint,
    size_of,
    sky,
    sparkles,
)
from tablebox.render.colour.cache import backdrops
from tablebox.render.vector.drawings import placed


@backdrops
def night(pixels: tuple[int, int]) -> Surface:
    """The circus's meadow under the full moon."""
    half = size_of(pixels) / 2
    svg = sky(half, "#141a4d", "#3a3488") + sparkles(-half, complex(2 * half.real, 60), 60)
    svg += placed("full-moon", complex(19 - half.real, 19 - half.imag), 34)
    for n in range(-12, 13):
        svg += placed("fir", complex(n * 9.5, -8 + n * n / 22 + n % 3), 17, NIGHT_TREES)
    svg += blob(
        complex(0, half.imag + 12), complex(half.real + 50, half.imag + 18), "#24566a", wobble=0
    )
    return paint(svg, pixels, NIGHT_GROUND)
