"""The meadow behind the circus's views."""

from tablebox.render.colour.backdrops import (
    NIGHT_GROUND,
    NIGHT_TREES,
    backdrop,
    blob,
    sky,
    sparkles,
)
from tablebox.render.vector.drawings import placed


@backdrop(NIGHT_GROUND)
def night(half: complex) -> str:
    """Draws the circus's backdrop, which is a meadow under the full moon."""
    svg = sky(half, "#141a4d", "#3a3488") + sparkles(-half, complex(2 * half.real, 60), 60)
    svg += placed("full-moon", complex(19 - half.real, 19 - half.imag), 34)
    for n in range(-12, 13):
        svg += placed("fir", complex(n * 9.5, -8 + n * n / 22 + n % 3), 17, NIGHT_TREES)
    svg += blob(
        complex(0, half.imag + 12), complex(half.real + 50, half.imag + 18), "#24566a", wobble=0
    )
    return svg
