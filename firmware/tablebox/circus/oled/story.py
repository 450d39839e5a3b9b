"""The opening story, the winner's act and everybody's bow."""

from PIL import Image, ImageDraw

from tablebox.circus.magician import Pair
from tablebox.circus.views.story import Bow, Story, WinningAct
from tablebox.render.oled.canvas import HEIGHT, WIDTH, Canvas, column, draw, gestures_of, row
from tablebox.render.oled.facing import draw_facing
from tablebox.render.pixels.sprites import icon, sprite
from tablebox.views.symbols import Symbol


@draw.register
def _draw_story(view: Story, canvas: Canvas) -> None:
    if view.is_his:
        words = canvas.large_paragraph(view.title, 74, 3)
        page = row(sprite("pictures", "magician", 3), words, gap=4)
    else:
        hurrying = row(*(icon(pair, 2) for pair in Pair), icon("arrow", 2), icon("tent", 2))
        page = column(hurrying, canvas.large_paragraph(view.title, WIDTH, 2), gap=4)
    canvas.put(page, WIDTH // 2, HEIGHT // 2 - 4)
    canvas.footnote(gestures_of(view))


@draw.register
def _draw_act(view: WinningAct, canvas: Canvas) -> None:
    """Draws the winner in the ring. She leaps among stars each time that the die twinkles."""
    act, is_leaping = Image.new("1", (52, 52)), canvas.die is Symbol.STAR
    ImageDraw.Draw(act).ellipse((0, 38, 51, 51), outline=255, width=2)
    act.paste(icon(view.pair or canvas.players[view.seat].badge, 4), (10, 0 if is_leaping else 13))
    for corner in ((0, 24), (45, 24)) if is_leaping else ((2, 4), (22, 0), (43, 4)):
        act.paste(icon(Symbol.STAR), corner)
    draw_facing(view, canvas, view.seat, act, [[view.title]])


@draw.register
def _draw_bow(view: Bow, canvas: Canvas) -> None:
    faces = [canvas.players[s].badge if f is Symbol.PERSON else f for s, f in view.faces.items()]
    everybody = row(*(icon(face, 2) for face in faces), sprite("pictures", "magician"), gap=4)
    canvas.pen.ellipse((0, 26, WIDTH - 1, HEIGHT - 1), outline=255, width=2)
    canvas.put(everybody, WIDTH // 2, 45)
    canvas.put(canvas.large([view.title], WIDTH), WIDTH // 2, 12)
