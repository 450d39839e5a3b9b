"""Companion mode: the throw always lies on the left, and the ring on the right."""

from PIL import Image, ImageDraw

from tablebox.circus.magician import Spell
from tablebox.circus.oled.magician import DIE_X, die_image, draw_casting, draw_ring
from tablebox.circus.views.companion import (
    STRIDES,
    Act,
    DiceAndRing,
    FaceOfDie,
    LastThrows,
    RingPage,
)
from tablebox.render.oled.canvas import (
    HEIGHT,
    RIM,
    WIDTH,
    Canvas,
    Icon,
    column,
    draw,
    gestures_of,
    row,
    signs_of,
)
from tablebox.render.pixels.sprites import icon, turned
from tablebox.seats import FAR, LEFT, NEAR, RIGHT
from tablebox.words.text import Text

MIDDLE = HEIGHT // 2
BESIDE_THE_RING = 56  # the width that is free there
OUTWARD = {NEAR: (0, 1), LEFT: (-1, 0), FAR: (0, -1), RIGHT: (1, 0)}


def _arrowhead(seat: int, width: int, depth: int) -> Image.Image:
    image = Image.new("1", (width, depth))
    corners = (0, 0), (width - 1, 0), (width // 2, depth - 1), (width // 2 - 1, depth - 1)
    ImageDraw.Draw(image).polygon(corners, 255)
    return turned(image, seat)


@draw.register
def _draw_dice_and_ring(view: DiceAndRing, canvas: Canvas) -> None:
    if view.act is Act.CAST:
        return draw_casting(canvas, view.frame)
    walked: float = view.place
    if view.act is Act.WALK:
        walked = (view.place - 1) % view.ring + view.frame / STRIDES
    draw_ring(canvas, view.ring, walked)

    if isinstance(view.shows, Spell):
        words = canvas.large([view.title], BESIDE_THE_RING)
        page = column(canvas.line([view.caption]), die_image(view.shows, 2), words, gap=0)
        canvas.put(page, BESIDE_THE_RING // 2 + 3, MIDDLE - 3)
    elif view.throw:
        canvas.put(die_image(view.shows or canvas.die, 2), DIE_X, MIDDLE)
    else:
        canvas.put(column(icon("hand", 2), canvas.large([Text("Tap!")], 36)), DIE_X, MIDDLE)
    if view.points_at:
        across, down = OUTWARD[view.points_at]
        canvas.put(_arrowhead(view.points_at, 28, 10), DIE_X + 25 * across, MIDDLE + 25 * down)
    canvas.sign({seat: [Icon("hand"), canvas.bulb(seat)] for seat in view.buttons})
    if not isinstance(view.shows, Spell):  # or its words need the room
        canvas.footnote(gestures_of(view))


@draw.register
def _draw_last_throws(view: LastThrows, canvas: Canvas) -> None:
    """Draws the last throws in a row, with the newest on the right.

    Under each throw, an arrow points at the seat that rolled it.
    """
    throws = [
        column(die_image(throw.spell or throw.face), turned(icon("down", 2), throw.seat))
        for throw in view.throws
    ]
    page = column(canvas.line([view.title, "→"]), row(*throws, gap=3), gap=3)
    canvas.put(page, WIDTH // 2, MIDDLE)
    canvas.sign(signs_of(view), upright=True)


@draw.register
def _draw_ring_page(view: RingPage, canvas: Canvas) -> None:
    draw_ring(canvas, view.ring, view.place)
    canvas.put(canvas.large_paragraph(view.title, BESIDE_THE_RING, 3), DIE_X, MIDDLE)
    canvas.sign(signs_of(view), upright=True)


@draw.register
def _draw_face(view: FaceOfDie, canvas: Canvas) -> None:
    """Draws a die's faces in a row, with the marked face underlined."""
    faces = [
        column(die_image(face), Image.new("1", (18, 3), 255 * is_marked))
        for face, is_marked in view.in_view
    ]
    page = column(canvas.large([view.title], WIDTH - 2 * RIM), row(*faces, gap=1), gap=4)
    canvas.put(page, WIDTH // 2, MIDDLE)
    canvas.sign(signs_of(view), upright=True)
