"""What stands on Full mode's board: props, tokens, partners, the pairs and the magician."""

import cmath
import math
from itertools import product

from pygame import FRect

from tablebox.circus.board import START
from tablebox.circus.colour.board import BoardGround
from tablebox.circus.colour.camera import (
    FIGURE,
    SMALLEST_FIGURE,
    box_at,
    figure_box,
    figure_size,
    in_view,
)
from tablebox.circus.colour.pieces import couple, token
from tablebox.circus.drawing.board import PARTNERS, PROP_PICTURES
from tablebox.circus.magician import Pair
from tablebox.circus.views.full import BoardGame, Figure, Moment
from tablebox.render.colour import groups, motion
from tablebox.render.colour.canvas import Canvas
from tablebox.render.colour.groups import Piece
from tablebox.render.colour.motion import Motion
from tablebox.render.vector.palette import WHITE, YELLOW
from tablebox.seats import clockwise_from

FEET = 0.36j  # of a figure's size: how far its middle is above its cell
TALLER = 1.3  # the magician, than a performer
STEP_SECONDS = 0.2
FLIGHT_SECONDS, FLIGHT_LIFT = 1.0, 16
SPELL_COLOUR = "#e58bff"


def prop_image(view: BoardGame, canvas: Canvas, cell: int, size: float) -> Piece:
    name = PROP_PICTURES[view.board.dots.index(cell) % len(PROP_PICTURES)]
    return groups.stack(canvas.art("pip", size, WHITE), canvas.art(name, size * 0.8))


def figure_image(canvas: Canvas, figure: Figure, size: float) -> Piece:
    if figure.together:
        return couple(canvas, figure.pair, size)
    return canvas.art(figure.pair, size)


def frightened(canvas: Canvas, pair: Pair, size: float) -> Piece:
    return groups.stack(canvas.art(pair, size), canvas.art("fright", size))


def draw_lying(view: BoardGame, canvas: Canvas, ground: BoardGround) -> None:
    """Draws the props and the tokens, and a ring on each cell of the current walk."""
    size, seen = max(ground.pitch * 0.8, 4), in_view(canvas).inflate(60, 60)
    for cell in view.route[1:]:
        canvas.put_on_ground(canvas.art("halo", ground.pitch * 1.15, YELLOW), ground.at(cell))
    for n, cell in enumerate(sorted(view.props)):
        laid = motion.pop("props", 0.1 * n) if view.moment is Moment.PROPS_LAID else None
        if seen.collidepoint((at := ground.at(cell)).real, at.imag):
            canvas.put_on_ground(prop_image(view, canvas, cell, size), at, laid)
    for figure in view.figures.values():
        if figure.token is not None:
            laid = motion.pop((figure.pair, figure.token))
            canvas.put_on_ground(token(canvas, figure.pair, size), ground.at(figure.token), laid)


def draw_standing(view: BoardGame, canvas: Canvas, ground: BoardGround) -> None:
    """Draws the waiting partners and the pairs, from back to front, and the mover on top."""
    size, others = figure_size(ground), []
    for seat, figure in view.figures.items():
        if figure.partner is not None:
            waiting = canvas.art(PARTNERS[figure.pair], size * 0.9)
            others.append((ground.at(figure.partner), waiting, motion.pop((figure.pair, "waits"))))
        if seat != view.turn and figure.cell != view.board.entrance:
            image = figure_image(canvas, figure, size * 0.9)
            others.append((place_of(view, ground, seat), image, motion.pop(figure.pair)))
    for at, image, appearing in sorted(others, key=lambda each: each[0].imag):
        is_placed = view.moment is Moment.PARTNER_PLACED
        canvas.put_on_ground(image, at - FEET * size * 0.9, appearing if is_placed else None)
    _draw_mover(view, canvas, ground, size)


def draw_pairs_ahead(view: BoardGame, canvas: Canvas) -> None:
    """Keeps every pair ready as the mover and as one who waits, from near and from afar."""
    for figure, size, share in product(view.figures.values(), (FIGURE, SMALLEST_FIGURE), (1, 0.9)):
        canvas.draw_ahead(figure.pair, size * share)
        canvas.draw_ahead(PARTNERS[figure.pair], size * share)


def queue_boxes(view: BoardGame, ground: BoardGround) -> list[FRect]:
    """The room that the queue on the start takes, while the mover is in it."""
    queue = [seat for seat, each in view.figures.items() if each.cell == START == view.mover.cell]
    shifts = (place_of(view, ground, seat) - ground.at(START) for seat in queue)
    return [figure_box(ground, START).move(shift.real, shift.imag) for shift in shifts]


def place_of(view: BoardGame, ground: BoardGround, seat: int) -> complex:
    """The point on the ground where a seat's figure stands.

    On the start they form a queue, and a mover who has met somebody on a cell stands beside her.
    """
    if (cell := view.figures[seat].cell) != START:
        is_taken = view.choice and any(
            cell in (figure.cell, figure.partner)
            for other, figure in view.figures.items()
            if other != view.turn
        )
        is_aside = is_taken and seat == view.turn
        return ground.at(cell) - (0.72 * figure_size(ground) if is_aside else 0)
    queue = [s for s in clockwise_from(view.turn, view.figures) if view.figures[s].cell == START]
    back = math.copysign(0.7, (ground.at(START) - ground.at(START + 1)).real)
    return ground.at(START) + back * figure_size(ground) * queue.index(seat)


def _draw_mover(view: BoardGame, canvas: Canvas, ground: BoardGround, size: float) -> None:
    mover, origin, at = view.mover, view.came_from, place_of(view, ground, view.turn)
    key, image = (view.turn, view.moment, origin, mover.cell), figure_image(canvas, mover, size)
    moving: Motion | None = None
    if origin is None:
        is_glad = view.moment in (Moment.TURN, Moment.TOOK_PROP)
        moving = motion.bounce(key, size * 0.25) if is_glad else None
    elif view.moment is Moment.SWEPT_BACK:
        _draw_trail(canvas, ground.at(origin), at)
        moving = motion.arrive(key, ground.at(origin) - at, FLIGHT_SECONDS, FLIGHT_LIFT)
        image = frightened(canvas, mover.pair, size := 14)
    else:
        is_next = mover.cell in view.board.cells[origin].successors
        road = ground.road(origin, mover.cell) if is_next else [ground.at(origin), at]
        moving = motion.follow(key, road, STEP_SECONDS, size * 0.3)
    if view.moment is not Moment.PROPS_LAID:
        canvas.put_on_ground(canvas.spotlight(size * 1.35), at - FEET * size, moving)
    canvas.put_on_ground(image, at - FEET * size, moving)
    if view.moment is Moment.TOOK_PROP:
        held = prop_image(view, canvas, mover.cell, size * 1.1)
        canvas.put_on_ground(held, at - 1.4j * size, motion.arrive(key, 1.4j * size, 0.4))


def _draw_trail(canvas: Canvas, origin: complex, landing: complex) -> None:
    """Draws a trail of sparks along the path on which a figure is thrown back."""
    for part in (n / 12 for n in range(12)):
        at = origin + (landing - origin) * motion.smooth(part) - 1j * FLIGHT_LIFT * motion.arc(part)
        appearing = motion.pop(("trail", origin), FLIGHT_SECONDS * part)
        canvas.put_on_ground(canvas.art("sparkle", 4, SPELL_COLOUR), at, appearing)


def _magician_at(view: BoardGame, ground: BoardGround, place: float) -> complex:
    radius = ground.plan.layout.ring_radius * ground.pitch
    turn = math.tau * place / view.board.ring
    return cmath.rect(radius, turn) - FEET * TALLER * figure_size(ground)


def magician_box(view: BoardGame, ground: BoardGround) -> FRect:
    return box_at(_magician_at(view, ground, view.place), TALLER * figure_size(ground) * (1 + 1j))


def draw_magician(view: BoardGame, canvas: Canvas, ground: BoardGround) -> None:
    """Draws the magician on his ring round the tent.

    The entrance is on the right of the ring, and he walks clockwise from it.
    """
    size = figure_size(ground) * TALLER
    way = [_magician_at(view, ground, view.place - 1 + n / 8) for n in range(9)]
    walking = None
    if view.moment is Moment.MAGICIAN:
        walking = motion.follow(("magician", view.place), way, 0.6, 2)
        for point in ground.plan.layout.ring[view.place + 1 :][: view.steps_to_spell]:
            halo = canvas.art("halo", ground.pitch * 1.15, SPELL_COLOUR)
            canvas.put_on_ground(halo, point * ground.pitch)
    canvas.put_on_ground(canvas.art("magician", size), way[-1], walking)
