"""The magician's ring. The entrance and the tent are on the right, as on every display."""

import cmath
import math
from bisect import bisect
from functools import cache
from itertools import accumulate, pairwise

from PIL import Image, ImageDraw

from tablebox.render.oled.canvas import numeral, padded
from tablebox.render.pixels.sprites import sprite

ROOM = 8 + 8j  # that the magician needs round the line
TENT = 19  # its width, which is to the right of the ring
POINTS = 240


def ring_image(cells: int, walked: float, size: tuple[int, int]) -> Image.Image:
    """The cells that he has still to step on are lit, and the middle has the number of steps.

    `walked` counts clockwise from the entrance. It has a fraction while he is between two cells.
    """
    image, line = Image.new("1", size), _line(size)
    pen, next_cell = ImageDraw.Draw(image), math.floor(walked) + 1

    def at(place: float) -> tuple[int, int]:
        return line[round(POINTS * place / cells) % POINTS]

    def stand(figure: Image.Image, place: float) -> None:
        x, y = at(place)
        image.paste(figure, (x - figure.width // 2, y - figure.height // 2))

    pen.point(line[::5], 255)
    radius = 5 if cells <= 8 else 4
    for x, y in map(at, range(next_cell, cells + 1)):
        pen.ellipse((x - radius, y - radius, x + radius, y + radius), 255)
    image.paste(sprite("pictures", "tent"), (size[0] - TENT - 1, size[1] // 2 - 9))
    is_striding = round(walked % 1 * 6) % 2
    stand(padded(sprite("pictures", "magician_walking" if is_striding else "magician"), 1), walked)

    if steps := cells - math.floor(walked):
        is_tall = size[1] > 56
        number = numeral(steps, 2 if is_tall and steps < 9 and steps != 6 else 1)
        x, (his_x, _) = (size[0] - TENT) // 2, at(walked)
        if abs(his_x - x) < 14 and not is_tall:  # he is just above or below it
            x += 14 if his_x <= x else -14
        image.paste(255, (x - number.width // 2, (size[1] - number.height) // 2), number)
    return image


@cache
def _line(size: tuple[int, int]) -> list[tuple[int, int]]:
    """Points at equal distances along an oval, clockwise from its right end."""
    middle = (complex(*size) - TENT) / 2
    reach, turns = middle - ROOM, (cmath.rect(1, math.tau * n / 2000) for n in range(2001))
    oval = [middle + complex(turn.real * reach.real, turn.imag * reach.imag) for turn in turns]
    lengths = list(accumulate(abs(there - here) for here, there in pairwise(oval)))
    points = (oval[bisect(lengths, lengths[-1] * n / POINTS)] for n in range(POINTS))
    return [(round(point.real), round(point.imag)) for point in points]
