"""The magician when he has the screen: on his ring, and casting a spell."""

import cmath
import math

from tablebox.circus.colour.pieces import tumbling_die
from tablebox.circus.views import titles
from tablebox.render.colour import images, motion
from tablebox.render.colour.canvas import Canvas
from tablebox.render.colour.groups import Piece
from tablebox.render.vector.drawings import disc
from tablebox.render.vector.palette import BRIGHTS, CREAM, INK, LILAC, ORANGE, PURPLE, RED, YELLOW
from tablebox.words.text import Text


def draw_ring(
    canvas: Canvas, middle: complex, size: float, cells: int, place: int, walks: bool
) -> None:
    """Draws the magician on his way round the tent, with the cells that are ahead of him lit."""
    reach, radius = size * 0.35, size * (0.075 if cells <= 8 else 0.055)

    def at(walked: float) -> complex:
        return cmath.rect(reach, math.tau * walked / cells)

    svg = disc(0, reach, "#3f8a63", PURPLE, radius)
    for cell in range(1, cells + 1):
        edge = RED if cell == cells else ORANGE
        if cell > place:
            svg += disc(at(cell), radius, YELLOW, edge, radius / 5)
        else:
            svg += disc(at(cell), radius / 3, INK)
    fit, side = f"scale({canvas.unit}) translate({size / 2} {size / 2})", canvas.px(size)
    canvas.put(images.shapes(f'<g transform="{fit}">{svg}</g>', side, side), middle)
    canvas.put(canvas.art("tent", size * 0.46), middle - 0.03j * size)
    way = [middle + at(place - 1 + n / 8) - 0.08j * size for n in range(9)]
    if place == 0:  # he steps on into the doorway, so that he hides no cell
        canvas.put(canvas.art("cross", radius * 1.6, RED), middle + at(0))
        way.append(middle + 0.09j * size)
    walking = motion.follow(("magician", place), way, 0.32, 3) if walks else None
    canvas.put(canvas.art("magician", size * 0.32), way[-1], walking)
    steps = Text("{} {}").format(titles.STEPS.format(cells - place), titles.TO_A_SPELL)
    words = steps if place else Text("{} {}").format(titles.CATCHES, titles.AT_THE_DOOR)
    sign = canvas.plate(canvas.text(words, width=size + 14), CREAM if place else YELLOW, 0.5)
    reach = canvas.extent(sign).real / 2
    clear_of_the_throw = min(reach + 2, canvas.half.real - reach) if middle.real else 0
    canvas.put(sign, complex(max(middle.real, clear_of_the_throw), middle.imag + 0.5 * size))


def taunt_plate(canvas: Canvas, taunt: Text, width: float) -> Piece:
    """Draws the magician with his words, on a plate of the colour of his die."""
    words = canvas.text(taunt, colour=PURPLE, width=width, lines=3)
    return canvas.plate(canvas.column(canvas.art("magician", 11), words, gap=0), LILAC, 0.5)


def draw_casting(canvas: Canvas, size: float) -> None:
    """Draws the magician casting a spell: sparks fly, and then his die tumbles."""
    canvas.put(canvas.spotlight(size * 1.2), -0.1j * size, motion.pop("casting"))
    canvas.put(canvas.art("magician", size * 0.85), -0.1j * size, motion.bounce("casting", 3, 3))
    wand = size * (0.33 - 0.28j)
    for ray in range(14):
        flight = motion.fly_off("sparks", cmath.rect(size * 0.7, ray * 2.4), delay=0.06 * ray)
        canvas.put(canvas.art("sparkle", 9, BRIGHTS[ray % len(BRIGHTS)]), wand, flight)
    if die := tumbling_die(canvas, size * 0.4):
        canvas.put(die, wand + size * 0.25)
    canvas.put(canvas.plate(canvas.text(titles.SPELL, 7.5), LILAC), 0.42j * size)
