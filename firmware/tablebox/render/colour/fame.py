"""The podium, a person's page, and what is said of her at the evening's end."""

from tablebox.render.colour import backdrops, groups, images, motion
from tablebox.render.colour.canvas import Canvas, draw
from tablebox.render.colour.common import draw_confetti, picture
from tablebox.render.colour.groups import Group, Piece
from tablebox.render.colour.menu_list import draw_list
from tablebox.render.colour.players import name_or_badge
from tablebox.render.colour.prompts import as_yes, draw_edges
from tablebox.render.vector.palette import CREAM, LILAC, ORANGE, PURPLE, SLATE, YELLOW
from tablebox.views.fame import STICKER_NAMES, PersonPage, Place, Podium, Tribute
from tablebox.views.symbols import Sticker, Symbol
from tablebox.words.text import Text, joined

STEP_COLOURS = (ORANGE, LILAC, YELLOW)
STICKERS_IN_A_ROW = 6


@draw.register
def _draw_podium(view: Podium, canvas: Canvas) -> None:
    canvas.backdrop = backdrops.dusk(canvas.pixels)
    draw_edges(view, canvas)
    centre, room = draw_list(view, canvas)
    width = min(24, (room.real - 6) / max(3, len(view.places)))
    # The first stands in the middle, as on any podium.
    places = [*view.places[1:2], *view.places[:1], *view.places[2:]]
    steps = [_step(view, place, canvas, width) for place in places]
    tallest = max(step.height for step in steps)
    level = (groups.column(0, Group(0, tallest - step.height), step) for step in steps)
    title = Text("{}: wins").format(view.title)
    content = canvas.column(canvas.text(title, 8, width=room.real - 7), canvas.row(*level, gap=0))
    canvas.put_sign(as_yes(canvas.within(canvas.plate(content, CREAM, 2), room), view), centre)


def _step(view: Podium, place: Place, canvas: Canvas, width: float) -> Piece:
    height = view.height_of(place)
    block = groups.stack(
        Group(canvas.px(width - 2.5), canvas.px(9 + width / 4 * height)),
        canvas.text(place.wins, 9, width=width - 3),
    )
    is_named = width > 20
    return canvas.column(
        canvas.art(Symbol.CROWN, width * 0.4) if place in view.leaders else None,
        canvas.art(place.badge, width * 0.85),
        canvas.text(name_or_badge(place.name, place.badge), width=width) if is_named else None,
        canvas.plate(block, STEP_COLOURS[height], 0.3),
        gap=0,
    )


@draw.register
def _draw_person(view: PersonPage, canvas: Canvas) -> None:
    """Draws her figures, and all the stickers. Those that she has yet to earn are pale."""
    canvas.backdrop = backdrops.dusk(canvas.pixels)
    draw_edges(view, canvas)
    centre, room = draw_list(view, canvas)
    name = canvas.text(name_or_badge(view.title, view.badge), 8, width=36)
    stickers = [
        canvas.art(each, 8.6) if each in view.stickers else _pale(canvas.art(each, 8.6))
        for each in Sticker
    ]
    content = canvas.column(
        canvas.row(canvas.art(view.badge, 15), name),
        canvas.text(joined("\n", view.facts), colour=SLATE, width=52, lines=4),
        canvas.row(*stickers[:STICKERS_IN_A_ROW], gap=0.2),
        canvas.row(*stickers[STICKERS_IN_A_ROW:], gap=0.2),
    )
    canvas.put_sign(as_yes(canvas.within(canvas.plate(content, CREAM, 1.6), room), view), centre)


def _pale(image: Piece) -> Piece:
    return images.ghostly(groups.as_image(image), 60)


@draw.register
def _draw_tribute(view: Tribute, canvas: Canvas) -> None:
    canvas.backdrop = backdrops.dusk(canvas.pixels)
    draw_edges(view, canvas)
    width = min(100, 2 * canvas.half.real - 10)
    sticker = STICKER_NAMES[view.picture] if isinstance(view.picture, Sticker) else None
    content = canvas.column(
        canvas.row(canvas.art(view.badge, 28), picture(canvas, view.picture, 24), gap=5),
        canvas.text(name_or_badge(view.name, view.badge), 10, width=width),
        canvas.text(view.words, 8, PURPLE, width),
        canvas.text(sticker, 6, SLATE, width) if sticker else None,
        gap=0,
    )
    canvas.put_sign(groups.as_image(canvas.plate(content, CREAM, 3)), -4j, motion.land(view.badge))
    draw_confetti(canvas, view.badge)
