"""Full mode: one large thing at a time, turned to the player, with cells named as on paper."""

from PIL import Image

from tablebox.circus.board import START
from tablebox.circus.magician import M
from tablebox.circus.oled.magician import DIE_X, die_image, draw_ring, face_of
from tablebox.circus.views import titles
from tablebox.circus.views.full import BoardGame, Choice, Moment
from tablebox.render.oled.canvas import (
    HEIGHT,
    WIDTH,
    Canvas,
    Icon,
    Line,
    column,
    draw,
    highlighted,
    row,
)
from tablebox.render.oled.facing import draw_facing
from tablebox.render.pixels.sprites import icon
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text, joined

TO_GO = Text("{} to go")
WAITS_ON = Text("on {}")
BOT_ROLLS = Text("Bot rolls")


@draw.register
def _draw_board(view: BoardGame, canvas: Canvas) -> None:
    if view.choice:
        _draw_choice(view, view.choice, canvas)
    elif view.moment is Moment.PROPS_LAID:
        names = joined(" ", [view.name_of(cell) for cell in sorted(view.props)])
        heading = canvas.large([Icon("star"), view.title], WIDTH)
        canvas.put(
            column(heading, canvas.large_paragraph(names, WIDTH, 3)), WIDTH // 2, HEIGHT // 2
        )
    elif view.moment in (Moment.MAGICIAN, Moment.CASTING):
        draw_ring(canvas, view.board.ring, view.place)
        canvas.put(die_image(M, 2), DIE_X, HEIGHT // 2)
    else:
        to_go = view.board.cells[view.mover.cell].steps_to_entrance
        small: Line = (
            [TO_GO.format(to_go), canvas.bulb(view.turn)] if view.moment is Moment.TURN else []
        )
        draw_facing(view, canvas, view.turn, *_picture_and_lines(view, canvas.die), small)


def _picture_and_lines(
    view: BoardGame, rolling_die: str | int | None
) -> tuple[Image.Image, list[Line]]:
    mover = view.mover
    face, here = face_of(mover.pair), view.name_of(mover.cell)
    match view.moment:
        case Moment.TURN if mover.is_bot:
            return face, [[BOT_ROLLS], [here]]
        case Moment.TURN:
            has = [
                Icon("star") if mover.has_prop else None,
                Icon("warning") if view.title else None,
            ]
            return face, [[Text("Your turn")], [here, *has]]
        case Moment.TUMBLING:
            return row(face, die_image(rolling_die)), []
        case Moment.WALKING if view.route:
            # The walk is too quick to read cell by cell, so its end is shown all along.
            return face, [[f"+{view.rolled}"], ["→", view.name_of(view.route[-1])]]
        case Moment.WALKING:
            return row(face, die_image(view.rolled)), []
        case Moment.PARTNER_PLACED:
            return face, [[view.title], [WAITS_ON.format(view.name_of(mover.partner or START))]]
        case Moment.TOOK_PROP:
            return face, [[view.title], [Icon("star"), here]]
        case Moment.SPELL:
            return die_image(view.rolled, 2), [[titles.SPELL], [view.title]]
        case Moment.SWEPT_BACK:
            return face, [[view.title], ["→", here]]
    return face, [[view.title], [here]]


def _draw_choice(view: BoardGame, choice: Choice, canvas: Canvas) -> None:
    way = choice.way
    picture = face_of(view.mover.pair) if way.symbol is Symbol.PERSON else icon(way.symbol, 4)
    if choice.hint == choice.lit:
        picture = row(picture, highlighted(icon("bulb", 2), 1))
    name = view.name_of(way.cells[-1])
    end: Line = [WAITS_ON.format(name)] if way.symbol is Symbol.PERSON else ["→", name]
    heading: Line = [
        Icon("bot") if view.mover.is_bot else None,
        None if way.symbol is Symbol.PERSON else view.title,
        f" {choice.lit + 1}/{len(choice.ways)}",
    ]
    draw_facing(view, canvas, view.turn, picture, [[way.name], end], heading)
