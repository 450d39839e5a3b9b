"""Companion mode: the throw and the ring, side by side as on the OLED."""

from tablebox.circus.colour.backdrop import night
from tablebox.circus.colour.magician import draw_casting, draw_ring, taunt_plate
from tablebox.circus.colour.pieces import (
    die_image,
    tumbling_die,
)
from tablebox.circus.magician import Spell
from tablebox.circus.views import titles
from tablebox.circus.views.companion import Act, DiceAndRing, FaceOfDie, LastThrows, RingPage
from tablebox.render.colour import motion
from tablebox.render.colour.canvas import DEGREES, INWARD, Canvas, draw
from tablebox.render.colour.groups import Piece
from tablebox.render.colour.menu_list import draw_list
from tablebox.render.colour.players import news_line, player
from tablebox.render.colour.prompts import as_yes, draw_edges
from tablebox.render.vector.palette import CREAM, INK, RED, YELLOW


def _halves(canvas: Canvas) -> tuple[float, complex]:
    """The size of the squares for the throw and the ring, and the ring's centre.

    The throw's square is on the opposite side of the screen's centre. Neither square depends on
    which signs are on the edges at the moment.
    """
    room = 2 * canvas.half - (complex(48, 29) if canvas.is_wide else complex(26, 27))
    size = min(max(room.real, room.imag) / 2, room.real, room.imag)
    return size, size / 2 * (1j if room.imag > 1.3 * room.real else 1)


@draw.register
def _draw_dice_and_ring(view: DiceAndRing, canvas: Canvas) -> None:
    canvas.backdrop = night(canvas.pixels)
    size, ring = _halves(canvas)
    if view.act is Act.CAST:
        draw_casting(canvas, size)
    else:
        draw_ring(canvas, ring, size, view.ring, view.place, view.act is Act.WALK)
        _draw_throw(view, canvas, -ring, size)
    draw_edges(view, canvas, {seat: [_badge(view, canvas, seat)] for seat in view.seats})
    if view.taunt:
        plate = canvas.within(taunt_plate(canvas, view.taunt, 40), canvas.half * 0.6)
        canvas.put_in_corner(plate, 1 - 1j, -1 - 1j, 1 + 1j)
    if news := news_line(canvas, view, 34):
        canvas.put_in_corner(canvas.plate(news, YELLOW, 0.6), -1 - 1j, 1 - 1j, 1 + 1j)


def _draw_throw(view: DiceAndRing, canvas: Canvas, middle: complex, size: float) -> None:
    if isinstance(view.shows, Spell):
        hits = view.shows.hits_anybody
        content = canvas.column(
            canvas.text(view.caption, 6.5, width=size) if view.caption else None,
            die_image(canvas, view.shows, size * 0.6, of_spells=True),
            canvas.text(view.title or "", 8, RED if hits else INK, size),
            canvas.text(titles.WHERE_TO, lines=2) if hits and canvas.is_wide else None,
            gap=0,
        )
        panel = canvas.within(canvas.plate(content), complex(size, size * 1.2))
        return canvas.put(panel, middle, motion.pop(view.throw))
    if view.shows:
        canvas.put(die_image(canvas, view.shows, size * 0.8), middle)
    else:
        canvas.put(tumbling_die(canvas, size * 0.8) or canvas.art("hand", size * 0.6), middle)
    if seat := view.points_at:
        arrow = canvas.art("down", size * 0.2, CREAM, DEGREES[seat])
        canvas.put(arrow, middle - INWARD[seat] * size * 0.46)


def _badge(view: DiceAndRing, canvas: Canvas, seat: int) -> Piece:
    """Draws a seat's badge, or a tent if that player is in the tent.

    The badge is lit, and larger, while it is her turn.
    """
    is_up, face = seat in view.buttons, "tent" if seat in view.in_the_tent else None
    return canvas.plate(
        player(canvas, seat, 12 if is_up else 8, face), YELLOW if is_up else CREAM, 0.7
    )


def _draw_page(view: LastThrows | FaceOfDie, canvas: Canvas, parts: list[Piece]) -> None:
    canvas.backdrop = night(canvas.pixels)
    draw_edges(view, canvas)
    centre, room = draw_list(view, canvas)
    title = canvas.text(view.title, 9, width=room.real - 8, lines=2)
    content = canvas.column(title, canvas.within(canvas.row(*parts), room - 8), gap=3)
    canvas.put_sign(as_yes(canvas.within(canvas.plate(content, CREAM, 3), room), view), centre)


@draw.register
def _draw_last_throws(view: LastThrows, canvas: Canvas) -> None:
    """Draws the last throws in a row. The newest is on the right, and is the largest."""
    throws = [
        canvas.column(
            die_image(canvas, t.spell or t.face, 15 if n < len(view.throws) else 24, bool(t.spell)),
            canvas.art(canvas.scene.players[t.seat].badge, 11),
        )
        for n, t in enumerate(view.throws, 1)
    ]
    _draw_page(view, canvas, throws)


@draw.register
def _draw_face(view: FaceOfDie, canvas: Canvas) -> None:
    faces = [
        die_image(canvas, face, 26 if is_marked else 12, isinstance(face, Spell))
        for face, is_marked in view.in_view
    ]
    _draw_page(view, canvas, faces)


@draw.register
def _draw_ring_page(view: RingPage, canvas: Canvas) -> None:
    canvas.backdrop = night(canvas.pixels)
    draw_edges(view, canvas)
    size, ring = _halves(canvas)
    draw_ring(canvas, ring, size, view.ring, view.place or 0, walks=False)
    canvas.put(canvas.plate(canvas.text(view.title, 9, width=size - 6, lines=3)), -ring)
