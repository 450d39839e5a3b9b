"""The island behind Гоббит's views."""

import random

from tablebox.render.colour.backdrops import backdrop, blob
from tablebox.render.vector.drawings import placed


@backdrop("#35a3c9")
def island(half: complex) -> str:
    """Draws snow, volcanoes and savanna as SVG, pale enough for the cards to stand out."""
    x, y = half.real, half.imag
    svg = (
        blob(0, half * 1.0, "#6fd0d8", 0.5)
        + blob(0, half * 0.965, "#f7e3ae", 0.5)
        + blob(0, half * 0.915, "#a8d487", 0.5)
    )
    svg += blob(complex(-0.56 * x, -0.48 * y), complex(0.33 * x, 0.38 * y), "#eaf4fb", 0.75, 0.04)
    svg += blob(complex(0.56 * x, -0.48 * y), complex(0.33 * x, 0.38 * y), "#d9a78f", 0.75, 0.04)
    svg += blob(complex(0, 0.55 * y), complex(0.84 * x, 0.33 * y), "#ecd57f", 0.6, 0.02)
    luck = random.Random(1)
    for _ in range(26):
        svg += placed("grass", complex(luck.uniform(-0.8, 0.8) * x, luck.uniform(-0.1, 0.8) * y), 4)
    for name, across, down, size in (
        ("mountains", -0.58, -0.72, 22),
        ("mountains", -0.76, -0.6, 28),
        ("volcano", 0.78, -0.66, 28),
        ("palm", -0.88, 0.3, 15),
        ("acacia", -0.42, 0.66, 17),
        ("acacia", 0.72, 0.56, 22),
        ("palm", 0.88, 0.26, 15),
    ):
        svg += placed(name, complex(across * x, down * y), size)
    return svg
