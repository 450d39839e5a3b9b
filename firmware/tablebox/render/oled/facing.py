"""One large thing, turned to one player: a picture, a few large words, and what to press."""

from collections.abc import Sequence

from PIL import Image

from tablebox.render.oled.canvas import HEIGHT, WIDTH, Canvas, Icon, Line, column, gestures_of, row
from tablebox.render.pixels.sprites import turned
from tablebox.seats import FAR, NEAR
from tablebox.views.base import Action, View
from tablebox.words.text import Text, UserText

HOW_TO_CHOOSE = Text("tap: other"), Text("hold: pick")


def draw_facing(
    view: View,
    canvas: Canvas,
    seat: int,
    picture: Image.Image,
    lines: Sequence[Line],
    heading: Line = (),
) -> None:
    """Draws a picture, some large words and the button's prompt, turned to face one seat.

    `heading` is in small print.
    """
    is_wide = seat in (NEAR, FAR)
    width = WIDTH if is_wide else HEIGHT
    room = width - picture.width - 5 if is_wide else width
    words = [_large(canvas, line, room) for line in lines]
    if is_wide and words:
        blocks = [row(picture, column(*words, gap=3), gap=5)]
    else:
        blocks = [column(picture, *words, gap=3)]
    if heading:
        blocks.insert(0, _small(canvas, heading, width))
    if view.buttons.get(seat) is Action.CHOOSE:
        prompts = [canvas.large([prompt], 0) for prompt in HOW_TO_CHOOSE]
        blocks.append(row(*prompts, gap=10) if is_wide else column(*prompts))
    page = column(*blocks, gap=3)
    canvas.put(turned(page, seat), WIDTH // 2, HEIGHT // 2)
    if gestures := gestures_of(view):
        sign = canvas.line(gestures)
        canvas.put_before(seat, sign, 0, (sign.width - width + 1) // 2)


def _large(canvas: Canvas, line: Line, width: int) -> Image.Image:
    match line:
        case [Text() | UserText() as words]:
            return canvas.large_paragraph(words, width, 4)
    return canvas.large(line, width)


def _small(canvas: Canvas, line: Line, width: int) -> Image.Image:
    match line:
        case [Icon() as speaker, Text() as words]:
            return row(canvas.line([speaker]), canvas.paragraph(words, width - 12, 2))
        case [Text() as words]:
            return canvas.paragraph(words, width, 3)
    return canvas.line(line)
