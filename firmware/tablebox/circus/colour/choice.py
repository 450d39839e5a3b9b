"""A choice in Full mode. Its words have a panel on the mover's side, and the board has the rest."""

import cmath
import math

from pygame import FRect

from tablebox.circus.colour import camera
from tablebox.circus.colour.board import BoardGround, Plan
from tablebox.circus.colour.figures import FEET, figure_image, prop_image
from tablebox.circus.colour.pieces import head
from tablebox.circus.drawing.board import PARTNERS
from tablebox.circus.views.full import BoardGame, Choice
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.render.colour import groups, images, motion
from tablebox.render.colour.canvas import DEGREES, INWARD, Canvas
from tablebox.render.colour.groups import Piece
from tablebox.render.colour.prompts import PROMPT, PROMPTS, as_button, key_of
from tablebox.render.vector.palette import LILAC, NIGHT, WHITE, YELLOW
from tablebox.seats import FAR, NEAR
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text, joined

MOST_WAYS = 32  # that are marked on the board. It may have hundreds of dots for a partner
ONE_ROW, TWO_ROWS, COLUMN = 22, 29, 46  # the panel's depth
LONG_EDGE = 130  # which has room for everything in one row


def _side(view: BoardGame, canvas: Canvas) -> int:
    """The side that has the panel. A narrow upright screen has no room at its left or right."""
    return view.turn if canvas.is_wide or canvas.reads_across(view.turn) else NEAR


def _panel_size(canvas: Canvas, side: int) -> tuple[float, float]:
    """The panel's length and depth. Neither changes with the option, so the board lies still."""
    length = 2 * (canvas.half.real if side in (NEAR, FAR) else canvas.half.imag)
    if not canvas.reads_across(side):
        return length, COLUMN
    return length, ONE_ROW if length >= LONG_EDGE else TWO_ROWS


def board_room(view: BoardGame, canvas: Canvas) -> FRect:
    """The part of the picture that the panel leaves for the board."""
    side = _side(view, canvas)
    taken = INWARD[side] * (_panel_size(canvas, side)[1] + 1)
    return camera.box_at(taken / 2, 2 * canvas.half - complex(abs(taken.real), abs(taken.imag)))


def frame_choice(view: BoardGame, choice: Choice, canvas: Canvas, plan: Plan) -> BoardGround:
    """Points the camera as close as it can with the mover and every way in the board's part.

    The choice of a partner's dot always shows the whole board.
    """
    cells = [*{cell for way in choice.ways for cell in way.cells}, view.mover.cell]
    room = board_room(view, canvas)
    for pitch in () if choice.way.symbol is Symbol.PERSON else (camera.CLOSE, camera.FARTHER):
        if ground := camera.fit(canvas, plan, cells, pitch, room):
            return ground
    return camera.fit_all(canvas, plan, room)


def light_ways(choice: Choice, canvas: Canvas, ground: BoardGround) -> None:
    """Rings the cells of the way on offer, and the end of each other way."""
    later = choice.ways[choice.lit + 1 :] + choice.ways[: choice.lit]
    ends = [(way.cells[-1], LILAC) for way in later[:MOST_WAYS]]
    for cell, colour in (*ends, *((cell, YELLOW) for cell in choice.way.cells)):
        canvas.put_on_ground(canvas.art("halo", ground.pitch * 1.15, colour), ground.at(cell))


def draw_ghost(view: BoardGame, choice: Choice, canvas: Canvas, ground: BoardGround) -> None:
    """Draws a pale figure where the way on offer would end, unless somebody stands there."""
    size, end = camera.figure_size(ground), choice.way.cells[-1]
    if end not in (view.mover.cell, view.mover.partner):
        image = figure_image(canvas, view.mover, size)
        if choice.way.symbol is Symbol.PERSON:
            image = canvas.art(PARTNERS[view.mover.pair], size)
        hopping = motion.bounce(("way", view.turn, choice.lit, end), size * 0.2)
        canvas.put_on_ground(
            images.ghostly(groups.as_image(image), 210), ground.at(end) - FEET * size, hopping
        )


def draw_panel(view: BoardGame, choice: Choice, canvas: Canvas, ground: BoardGround) -> None:
    """Draws the question, the way on offer, and what a tap and a hold do."""
    side = _side(view, canvas)
    length, depth = _panel_size(canvas, side)
    question = canvas.row(
        head(canvas, view.mover.pair, 10), canvas.text(view.title or "", 5.6, WHITE), gap=0.6
    )
    offer = _offer(view, choice, canvas, ground, has_room=depth != TWO_ROWS)
    keys = [
        _key(view, choice, canvas, *each)
        for does in view.buttons.values()
        for each in PROMPTS[does]
    ]
    stack = canvas.row if choice.is_practised or depth == TWO_ROWS else canvas.column
    signs = stack(*keys) if keys else None
    if depth == ONE_ROW:
        content = canvas.row(question, offer, signs, gap=3)
    elif depth == TWO_ROWS:
        content = canvas.column(canvas.row(question, offer), signs)
    else:
        content = canvas.column(question, offer, signs, gap=4)

    is_level = side in (NEAR, FAR)
    outside = (canvas.size.imag if is_level else canvas.size.real) / 2 - abs(canvas.edge(side))
    ground_size = (
        complex(canvas.size.real, depth + outside)
        if is_level
        else complex(depth + outside, canvas.size.imag)
    )
    middle = canvas.edge(side) + INWARD[side] * depth / 2
    backing = groups.filled(canvas.px(ground_size.real) + 2, canvas.px(ground_size.imag) + 2, NIGHT)
    canvas.put(backing, middle - INWARD[side] * outside / 2)
    away = INWARD[side] * (canvas.px(depth + outside) - 2)
    canvas.opening = canvas.opening.clip(canvas.opening.move(away.real, away.imag))
    room = complex(length, depth - 1) if is_level else complex(depth - 1, length)
    canvas.put_sign(canvas.within(canvas.facing(side, content), room), middle)


def _key(view: BoardGame, choice: Choice, canvas: Canvas, icon: str, words: Text | None) -> Piece:
    label = None if choice.is_practised else canvas.text(words or "", colour=WHITE, width=36)
    sign = canvas.row(key_of(canvas, view.turn), canvas.art(icon, 7), label, gap=0.6)
    plate = canvas.plate(sign, PROMPT, 0.5)
    return as_button(plate, view.turn, icon)


def _offer(
    view: BoardGame, choice: Choice, canvas: Canvas, ground: BoardGround, has_room: bool
) -> Piece:
    """The plate that names the way on offer. A click on it picks that way."""
    way = choice.way
    name = view.name_of(way.cells[-1]) if way.symbol is Symbol.PERSON else way.name
    bulb = canvas.art("bulb", 7) if choice.hint == choice.lit else None
    top = canvas.row(
        _picture(view, choice, canvas, ground), canvas.text(name, 7, width=32), bulb, gap=0.6
    )
    saved, wide = None, 60 if canvas.reads_across(_side(view, canvas)) else 34
    if way.saving:
        saved = canvas.row(
            canvas.art("shield", 7),
            canvas.text(way.saving if has_room else way.saves, width=wide, lines=2),
            gap=0.4,
        )
    elif way.facts:
        saved = canvas.text(joined(", ", way.facts), width=wide + 6, lines=2)
    content = canvas.column(top, saved, gap=0) if has_room else canvas.row(top, saved)
    plate = canvas.plate(content, YELLOW, 0.9)
    return as_button(plate, view.turn, "hold") if view.buttons else plate


def _picture(view: BoardGame, choice: Choice, canvas: Canvas, ground: BoardGround) -> Piece | None:
    """The picture of the way on offer, or None for a partner's dot.

    An arrow points where the way really goes, even if the panel is turned to face a seat.
    """
    way = choice.way
    if way.symbol in (Symbol.ARROW, CircusSymbol.BEHIND):
        heading = cmath.phase(ground.at(way.cells[-1]) - ground.at(view.mover.cell))
        turned = DEGREES[view.turn] if canvas.scene.lies_flat else 0
        return canvas.art(
            Symbol.ARROW, 8, degrees=(round(math.degrees(heading), -1) - turned) % 360
        )
    if way.symbol is Symbol.STAR:
        return prop_image(view, canvas, way.cells[-1], 8)
    return None if way.symbol is Symbol.PERSON else canvas.art(way.symbol, 8)
