"""The magician when he has the screen: on his ring, and casting a spell."""

import cmath
import math

from tablebox.circus.colour.pieces import tumbling_die
from tablebox.circus.views import titles
from tablebox.render.colour import images, motion
from tablebox.render.colour.canvas import Canvas
from tablebox.render.vector.drawings import disc, path
from tablebox.render.vector.palette import BRIGHTS, INK, LILAC, ORANGE, PURPLE, RED, WHITE, YELLOW

CELL = 4.6  # its radius


def draw_large_ring(canvas: Canvas, room: complex, cells: int, place: int, walks: bool) -> None:
    """The cells that he has still to step on are lit, and count down to the entrance."""
    size = min(room.real, room.imag) * 0.38  # of the tent and of the magician
    middle = size * (0.2j - 0.4)  # they stand above their cells, and the tent is on the right
    reach = room / 2 - CELL * (1 + 1j) - size * (0.4 + 0.2j)
    reach = complex(min(reach.real, 2.1 * reach.imag), min(reach.imag, 1.4 * reach.real))

    def at(walked: float) -> complex:
        turn = cmath.rect(1, math.tau * walked / cells)
        return complex(turn.real * reach.real, turn.imag * reach.imag)

    svg = path([at(n * cells / 90) for n in range(91)], PURPLE, 4, "#3f8a63")
    for cell in range(1, cells):
        is_ahead = cell > place
        fill, edge = (YELLOW, ORANGE) if is_ahead else (PURPLE, INK)
        svg += disc(at(cell), CELL if is_ahead else CELL / 2, fill, edge, 0.6)
    svg += disc(at(0), CELL, YELLOW, RED, 1.2)
    half = reach + (CELL + 1) * (1 + 1j)
    fit = f"scale({canvas.unit}) translate({half.real} {half.imag})"
    sides = canvas.px(2 * half.real), canvas.px(2 * half.imag)
    canvas.put(images.shapes(f'<g transform="{fit}">{svg}</g>', *sides), middle)

    steps = cells - place
    canvas.put(canvas.art("tent", size), middle + at(0) + size * (0.62 - 0.25j))
    number = canvas.text(steps, size * 0.7, WHITE if steps == 1 else INK)
    plate = canvas.art("pip", size * 0.85, RED if steps == 1 else YELLOW)
    canvas.put(images.stack(plate, number), middle)
    way = [middle + at(place - 1 + n / 8) - 0.25j * size for n in range(9)]
    walking = motion.follow(("magician", place), way, 0.7, 3) if walks else None
    canvas.put(canvas.art("magician", size), way[-1], walking)


def draw_casting(canvas: Canvas, size: float) -> None:
    """Sparks fly from his wand, and then his die tumbles."""
    canvas.put(canvas.art("spotlight", size * 1.2), -0.1j * size, motion.pop("casting"))
    canvas.put(canvas.art("magician", size * 0.85), -0.1j * size, motion.bounce("casting", 3, 3))
    wand = size * (0.33 - 0.28j)
    for ray in range(14):
        flight = motion.fly_off("sparks", cmath.rect(size * 0.7, ray * 2.4), delay=0.06 * ray)
        canvas.put(canvas.art("sparkle", 9, BRIGHTS[ray % len(BRIGHTS)]), wand, flight)
    if die := tumbling_die(canvas, size * 0.4):
        canvas.put(die, wand + size * 0.25)
    canvas.put(canvas.plate(canvas.text(titles.SPELL, 7.5), LILAC), 0.42j * size)
