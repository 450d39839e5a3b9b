"""A choice in Full mode, on the board: every way, with a ghost of the figure where it would end."""

import cmath
import math
from collections.abc import Iterator
from itertools import product

from pygame import FRect, Surface

from tablebox.circus.colour import camera
from tablebox.circus.colour.board import BoardGround, Plan
from tablebox.circus.colour.figures import FEET, figure_image, prop_image
from tablebox.circus.drawing.board import PARTNERS
from tablebox.circus.views.full import BoardGame, Choice, Way
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.render.colour import images, motion
from tablebox.render.colour.canvas import DEGREES, Canvas
from tablebox.render.colour.prompts import as_button
from tablebox.render.vector.palette import CREAM, LILAC, YELLOW
from tablebox.views.symbols import Symbol

MOST_GHOSTS = 32  # a board may have hundreds of dots for a partner
AROUND = [cmath.rect(1, math.tau * n / 16) for n in range(16)]


def frame_choice(view: BoardGame, choice: Choice, canvas: Canvas, plan: Plan) -> BoardGround:
    """Zooms in as far as it can with every option in view.

    For the choice of a partner's dot, it always shows the whole board.
    """
    cells = sorted({cell for way in choice.ways for cell in way.cells})
    if choice.way.symbol is not Symbol.PERSON:
        cells.append(view.mover.cell)
        for pitch in (camera.CLOSE, camera.FARTHER):
            if ground := camera.go_close(canvas, plan, cells, cells, pitch):
                return ground
    return camera.look_at_all(canvas, plan, cells[:: len(cells) // (4 * MOST_GHOSTS) + 1])


def _shown(choice: Choice) -> list[Way]:
    """The ways to draw, with the one on offer last so that it is drawn on top."""
    later = choice.ways[choice.lit + 1 :] + choice.ways[: choice.lit]
    return [*later[:MOST_GHOSTS], choice.way]


def light_ways(choice: Choice, canvas: Canvas, ground: BoardGround) -> None:
    for way in _shown(choice):
        halo = canvas.art("halo", ground.pitch * 1.15, YELLOW if way is choice.way else LILAC)
        for cell in way.cells:
            canvas.put_on_ground(halo, ground.at(cell))


def draw_ghosts(view: BoardGame, choice: Choice, canvas: Canvas, ground: BoardGround) -> None:
    size, is_partner = camera.figure_size(ground), choice.way.symbol is Symbol.PERSON
    if is_partner:
        image = canvas.art(PARTNERS[view.mover.pair], size)
    else:
        image = figure_image(canvas, view.mover, size)
    for way in _shown(choice):
        end, is_lit = way.cells[-1], way is choice.way
        at = ground.at(end) - FEET * size
        hopping = motion.bounce(("way", view.turn, choice.lit, end), size * 0.2) if is_lit else None
        if end != view.mover.cell:
            canvas.put_on_ground(images.ghostly(image, 245 if is_lit else 170), at, hopping)
        if is_lit:
            canvas.put_on_ground(canvas.art("down", size * 0.5), at - 0.75j * size, hopping)
    busy = [camera.figure_box(ground, cell) for way in _shown(choice) for cell in way.cells]
    busy.append(camera.figure_box(ground, view.mover.cell))
    hinted = None if choice.hint is None else choice.ways[choice.hint]
    for way in reversed(_shown(choice)):
        if not is_partner or way is choice.way or way is hinted:
            ghost, is_lit = camera.figure_box(ground, way.cells[-1]), way is choice.way
            for caption in _captions(view, canvas, ground, way, way is hinted):
                # A click picks the way on offer, or else goes on to the next.
                button = as_button(caption, view.turn, "hold" if is_lit else "next")
                sign = canvas.facing(view.turn, button if view.buttons else caption)
                if room := _room_beside(canvas, sign, ghost, busy):
                    canvas.put_on_ground(sign, room, is_sign=True)
                    break


def _captions(
    view: BoardGame, canvas: Canvas, ground: BoardGround, way: Way, is_hinted: bool
) -> Iterator[Surface]:
    """Yields the captions to try for a way, the fullest first.

    Only the way on offer shows its name. If it takes a prop, it also says how many steps the prop
    would keep safe. Its second caption is the name alone, for when there is no room for the first.
    """
    is_lit = view.choice is not None and way is view.choice.way
    name = view.name_of(way.cells[-1]) if way.symbol is Symbol.PERSON else way.name
    top = canvas.row(
        _picture(view, canvas, ground, way),
        canvas.text(name, 5.6) if is_lit else None,
        canvas.art("bulb", 7) if is_hinted else None,
        gap=0.6,
    )
    saved = None
    if is_lit and way.saving:
        words = way.saving if canvas.is_wide else way.saves
        saved = canvas.row(canvas.art("shield", 7), canvas.text(words, width=28, lines=2))
    yield canvas.plate(canvas.column(top, saved, gap=0), YELLOW if is_lit else CREAM, 0.7)
    if is_lit:
        yield canvas.plate(canvas.text(name, 5.6), YELLOW, 0.7)


def _picture(view: BoardGame, canvas: Canvas, ground: BoardGround, way: Way) -> Surface | None:
    """The picture for a way's caption, or None for a partner's dot.

    An arrow points where the way really goes, even if the caption is turned to face a seat.
    """
    if way.symbol in (Symbol.ARROW, CircusSymbol.BEHIND):
        heading = cmath.phase(ground.at(way.cells[-1]) - ground.at(view.mover.cell))
        turned = DEGREES[view.turn] if canvas.scene.lies_flat else 0
        return canvas.art(
            Symbol.ARROW, 7, degrees=(round(math.degrees(heading), -1) - turned) % 360
        )
    if way.symbol is Symbol.STAR:
        return prop_image(view, canvas, way.cells[-1], 7)
    return None if way.symbol is Symbol.PERSON else canvas.art(way.symbol, 7)


def _room_beside(canvas: Canvas, image: Surface, end: FRect, busy: list[FRect]) -> complex | None:
    """The nearest place to `end` where `image` covers no way and no sign, or None."""
    size, middle = canvas.extent(image), complex(*end.center)
    reach = (size + complex(*end.size)) / 2 + 0.3 * (1 + 1j)
    taken, safe = busy + camera.signs_on_ground(canvas), camera.in_view(canvas)
    for further, way in product(range(0, 50, 4), AROUND):
        edge = way / max(abs(way.real), abs(way.imag))
        at = middle + complex(edge.real * reach.real, edge.imag * reach.imag) + way * further
        if safe.contains(box := camera.box_at(at, size)) and box.collidelist(taken) < 0:
            return at
    return None
