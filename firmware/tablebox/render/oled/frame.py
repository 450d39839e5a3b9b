"""A whole frame: the view, and what the engine adds over it."""

from PIL import Image

from tablebox.render.oled import common, fame, sides  # noqa: F401  (they register the shared views)
from tablebox.render.oled.canvas import (
    HEIGHT,
    PAUSE_SIGN,
    RIM,
    WIDTH,
    Canvas,
    column,
    draw,
    highlighted,
    padded,
    row,
)
from tablebox.render.oled.lamps import with_bars, with_touches
from tablebox.render.pixels.sprites import icon
from tablebox.views.base import HOW_TO_JOIN, Scene


def render(scene: Scene) -> Image.Image:
    canvas = Canvas(scene.language, scene.players)
    canvas.die = scene.die.shows
    draw(scene.view, canvas)
    for seat in scene.stuck:
        canvas.put_before(seat, highlighted(icon("cross"), 1), opaque=True)
    if scene.guest:
        hint = column(canvas.paragraph(HOW_TO_JOIN, 58, 3), canvas.line([PAUSE_SIGN]))
        canvas.put_before(scene.guest, padded(highlighted(hint), 1), opaque=True)
    if scene.notice:
        box = RIM - 2, RIM, WIDTH - RIM + 1, HEIGHT - RIM - 1
        canvas.pen.rounded_rectangle(box, 3, fill=0, outline=255)
        words = canvas.paragraph(scene.notice, WIDTH - 2 * RIM - 26, 4)
        canvas.put(row(icon("warning", 2), words, gap=4), WIDTH // 2, HEIGHT // 2)
    return with_touches(with_bars(canvas.image, scene.lamps), scene.touches)
