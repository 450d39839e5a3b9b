"""Companion mode: the throw always lies on the left, and the magician on the right."""

from PIL import Image, ImageDraw

from tablebox.circus.magician import M, Spell
from tablebox.circus.oled.magician import (
    DIE_X,
    HIS_X,
    die_image,
    draw_casting,
    draw_his_way,
    draw_his_words,
)
from tablebox.circus.views import titles
from tablebox.circus.views.companion import (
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
    column,
    draw,
    gestures_of,
    highlighted,
    row,
    signs_of,
)
from tablebox.render.pixels.sprites import icon, turned
from tablebox.seats import FAR, LEFT, NEAR, RIGHT
from tablebox.words.text import Text

MIDDLE = HEIGHT // 2
BESIDE_HIM = 50  # the width that is free there
WALK, HAT = Text("walk"), Text("hat")
ROLL = Text("Roll!")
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
    if isinstance(view.shows, Spell):
        _draw_spell(view, canvas)
    elif view.news:
        canvas.put(icon("star", 3), HIS_X, 12)
        draw_his_words(canvas, titles.CAREFUL, view.news[0].words)
    else:
        is_walking = view.act is Act.WALK
        steps = -view.place % view.ring if is_walking else view.ring - view.place
        boast = view.taunt if view.throw else None
        draw_his_way(canvas, steps, not (view.place or is_walking), view.frame, boast)
    if view.taunt and not view.throw:
        _draw_bubble(canvas, view.taunt)
    if view.throw:
        canvas.put(die_image(view.shows or canvas.die, 2), DIE_X, MIDDLE)
    for seat in view.buttons:
        _draw_turn(canvas, seat)
    if view.points_at and view.points_at not in view.buttons:
        across, down = OUTWARD[view.points_at]
        canvas.put(_arrowhead(view.points_at, 24, 7), DIE_X + 21 * across, MIDDLE + 21 * down)
        if view.shows and not (view.news or (view.title and view.points_at == RIGHT)):
            word = turned(canvas.line([HAT if view.shows == M else WALK]), view.points_at)
            canvas.put(word, DIE_X + 28 * across, MIDDLE + (29 if down < 0 else 28) * down)
    canvas.put(canvas.line(gestures_of(view)), HIS_X, HEIGHT - 4)


def _draw_bubble(canvas: Canvas, taunt: Text) -> None:
    """Draws his words in a balloon whose tail points at him, where no throw lies."""
    canvas.put(canvas.paragraph(taunt, 42, 2, gap=1), DIE_X + 6, MIDDLE)
    canvas.pen.rounded_rectangle((DIE_X - 17, 21, DIE_X + 29, 43), 4, outline=255)
    canvas.pen.line(((DIE_X + 22, 21), (DIE_X + 33, 15), (DIE_X + 29, 24)), 255)


def _draw_turn(canvas: Canvas, seat: int) -> None:
    """Lights a plate on the edge of the seat that throws next."""
    plate = highlighted(row(icon("hand", 2), canvas.large([ROLL], 0), gap=1), 1)
    along = {NEAR: DIE_X - WIDTH // 2, FAR: WIDTH // 2 - DIE_X}.get(seat, 0)
    canvas.put_before(seat, row(plate, canvas.line([canvas.bulb(seat)]), gap=1), 0, along)


def _draw_spell(view: DiceAndRing, canvas: Canvas) -> None:
    """Says whom the spell sends back, and where to."""
    assert view.title
    if view.caption:
        canvas.put(canvas.large([view.caption], 0), HIS_X - 3, 15)
    draw_his_words(canvas, view.title, titles.TO_TOKEN if view.caption else view.taunt)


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
    draw_his_way(canvas, view.ring - (view.place or 0), view.place == 0)
    canvas.put(canvas.large_paragraph(view.title, BESIDE_HIM, 3), DIE_X, MIDDLE)
    canvas.sign(signs_of(view), upright=True)


@draw.register
def _draw_face(view: FaceOfDie, canvas: Canvas) -> None:
    """Draws a die's faces in a row, with the marked face underlined."""
    faces = [
        column(die_image(face), Image.new("1", (16, 3), 255 * is_marked))
        for face, is_marked in view.in_view
    ]
    page = column(canvas.large([view.title], WIDTH - 2 * RIM), row(*faces), gap=4)
    canvas.put(page, WIDTH // 2, MIDDLE)
    canvas.sign(signs_of(view), upright=True)
