"""Companion mode. A throw is one large thing, and between throws the ring has the screen."""

from PIL import Image

from tablebox.circus.magician import Spell
from tablebox.circus.oled.magician import die_image, draw_casting, face_of, faces_of
from tablebox.circus.oled.ring import ring_image
from tablebox.circus.views import titles
from tablebox.circus.views.companion import STRIDES, Act, DiceAndRing, FaceOfDie, RingLength
from tablebox.circus.views.pairs import Bow, PairOffer
from tablebox.render.oled.canvas import (
    HEIGHT,
    HOLD_SIGN,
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
from tablebox.render.oled.facing import draw_facing
from tablebox.render.pixels.sprites import icon, turned
from tablebox.seats import FAR, LEFT, NEAR, RIGHT
from tablebox.words.text import Text

# The ring's size and its top left corner, when a throw lies on that seat's side.
BESIDE_A_THROW = {
    NEAR: ((116, 46), (5, 0)),
    FAR: ((116, 46), (5, 18)),
    LEFT: ((108, 64), (20, 0)),
    RIGHT: ((106, 64), (2, 0)),
}
ALONE = (112, 64), (8, 0)


@draw.register
def _draw_offer(view: PairOffer, canvas: Canvas) -> None:
    heading = [
        Text("Who are you?") if view.seat in (NEAR, FAR) else None,
        f" {view.among.number}/{view.among.total}",
    ]
    draw_facing(view, canvas, view.seat, face_of(view.pair), [[view.title]], heading)


@draw.register
def _draw_bow(view: Bow, canvas: Canvas) -> None:
    draw_facing(view, canvas, view.seat, face_of(view.pair), [[view.title], [Icon("tent")]])


@draw.register
def _draw_dice_and_ring(view: DiceAndRing, canvas: Canvas) -> None:
    faces = [view.pairs[seat] for seat in view.about]
    if view.act is Act.THROW:
        thrown = row(icon(faces[0], 2), die_image(view.shows or canvas.die, 2), gap=4)
        canvas.put_before(view.roller, thrown, 5)
    elif view.act is Act.CAST:
        draw_casting(canvas, view.frame)
    elif view.witness:
        draw_facing(view, canvas, view.witness, faces_of(faces), [[view.title]], margin=8)
        canvas.sign({seat: sign for seat, sign in signs_of(view).items() if seat != view.witness})
    elif view.going_back:
        _draw_news(view, canvas, faces_of(faces), titles.WHERE_TO)
    elif view.act is Act.ARRIVAL or isinstance(view.shows, Spell):
        _draw_news(view, canvas, faces_of(faces) if faces else die_image(Spell.SMILE, 2), None)
    else:
        _draw_ring(view, canvas)


def _draw_news(view: DiceAndRing, canvas: Canvas, faces: Image.Image, words: Text | None) -> None:
    """Whom it is about and what they are to do, with the rim left for the next roller's sign."""
    is_wide = view.reader in (NEAR, FAR)
    width = WIDTH - 2 * RIM - faces.width if is_wide else HEIGHT - 2 * RIM + 2
    lines = [canvas.large_paragraph(view.title or Text(""), width, 2)]
    if words:
        lines.append(canvas.large_paragraph(words, width, 4))
    page = row(faces, column(*lines), gap=3) if is_wide else column(faces, *lines)
    canvas.put(turned(page, view.reader), WIDTH // 2, HEIGHT // 2)
    canvas.sign(signs_of(view))


def _draw_ring(view: DiceAndRing, canvas: Canvas) -> None:
    size, corner = ALONE if view.shows is None else BESIDE_A_THROW[view.roller]
    walked: float = view.place
    if view.act is Act.WALK:
        walked = (view.place - 1) % view.ring + view.frame / STRIDES
    canvas.paste(ring_image(view.ring, walked, size), *corner)
    if view.shows is not None:
        thrown = row(icon(view.pairs[view.roller], 2), die_image(view.shows))
        canvas.put_before(view.roller, thrown, along=-18 * (view.roller == FAR))  # off his hat
    # The ring reaches the edges, so each sign takes whatever room is left.
    for seat, sign in signs_of(view).items():
        canvas.put_where_free(seat, canvas.line(sign), (0, -16, 16, -24, 24))
    if view.act is Act.REST:
        canvas.put_where_free(NEAR, canvas.line(gestures_of(view)), (-51,))
    if view.may_arrive and view.act is Act.REST:
        canvas.put_where_free(NEAR, canvas.line([HOLD_SIGN, Icon("tent")]), (54,))


@draw.register
def _draw_ring_length(view: RingLength, canvas: Canvas) -> None:
    canvas.put(ring_image(view.ring, 0, (112, 46)), WIDTH // 2, HEIGHT // 2)
    canvas.put(canvas.line([Text("cells")]), 0, 3, "left")
    canvas.sign(signs_of(view), upright=True)


@draw.register
def _draw_face(view: FaceOfDie, canvas: Canvas) -> None:
    """The face that is being chosen is underlined."""
    faces = [
        column(die_image(face), Image.new("1", (18, 3), 255 * (index == view.index)))
        for index, face in enumerate(view.faces)
    ]
    page = column(canvas.large([view.title], WIDTH - 2 * RIM), row(*faces, gap=1), gap=4)
    canvas.put(page, WIDTH // 2, HEIGHT // 2)
    canvas.sign(signs_of(view), upright=True)
