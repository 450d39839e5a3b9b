"""Full mode: one large thing at a time, turned to the player, with cells named as on paper."""

from PIL import Image

from tablebox.circus.board import START
from tablebox.circus.magician import M
from tablebox.circus.oled.magician import (
    DIE_X,
    HIS_X,
    die_image,
    draw_casting,
    draw_his_way,
    face_of,
)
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
    gestures_of,
    highlighted,
    row,
)
from tablebox.render.oled.facing import draw_facing
from tablebox.render.pixels.sprites import icon, sprite, turned
from tablebox.seats import FAR, NEAR
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text, joined

TO_GO = Text("to the tent:")
YOUR_TURN = Text("Roll! Tap")
ON_CELL = Text("cell: {}")
PROPS_LIE = Text("Props lie on the dark paths")
ON_PAPER = Text("if you printed the board: {}")
YOU_ARE = Text("You: {}")
TO_CELL = Text("to cell {}")
PARTNER_WAITS = Text("partner: on a dark path")
PARTNER_IS_ON = Text("your partner is on cell {}")
ROLLED = Text("rolled {}")
LEFT_TO_GO = Text("to the tent {}")
PROTECTS = Text("stops spells")
WAITS_ON = Text("on {}")
BOT_ROLLS = Text("Bot rolls")


@draw.register
def _draw_board(view: BoardGame, canvas: Canvas) -> None:
    if view.choice:
        _draw_choice(view, view.choice, canvas)
    elif view.moment is Moment.PROPS_LAID:
        names = joined(" ", [view.name_of(cell) for cell in sorted(view.props)])
        note = ON_PAPER.format(names) if view.is_laid_out_by_hand else PROTECTS
        heading = canvas.large_paragraph(PROPS_LIE, WIDTH, 2)
        cells = canvas.paragraph(note, WIDTH, 2)
        canvas.put(column(heading, cells, gap=4), WIDTH // 2, 27)
        canvas.footnote(gestures_of(view))
    elif view.moment in (Moment.MAGICIAN, Moment.CASTING):
        if view.place:
            draw_his_way(canvas, view.steps_to_spell, False)
            words = canvas.large_paragraph(view.taunt, 62, 3) if view.taunt else None
            canvas.put(words or die_image(M, 2), DIE_X - 3, HEIGHT // 2)
        else:
            draw_casting(canvas, view.moment is Moment.CASTING)
        canvas.put(canvas.line(gestures_of(view)), HIS_X, HEIGHT - 4)
    elif view.taunt and view.moment is Moment.SPELL:
        magician = sprite("pictures", "magician", 2)
        draw_facing(view, canvas, view.turn, magician, [[view.title], [view.taunt]])
    elif view.moment is Moment.TURN:
        _draw_turn(view, canvas)
    else:
        small: Line = [Icon("hat"), view.taunt] if view.taunt else []
        if view.moment is Moment.PARTNER_PLACED:
            cell = view.name_of(view.mover.partner or START)
            small = [PARTNER_IS_ON.format(cell) if view.is_laid_out_by_hand else PARTNER_WAITS]
        draw_facing(view, canvas, view.turn, *_picture_and_lines(view, canvas), small)


def _draw_turn(view: BoardGame, canvas: Canvas) -> None:
    """Asks the mover to roll, and shows how far everybody has to go."""
    mover, is_wide = view.mover, view.turn in (NEAR, FAR)
    marks = [
        row(icon(view.figures[seat].pair, 2), canvas.large([steps], 0), gap=1)
        for seat, steps in view.steps_to_go.items()
    ]
    across = len(marks) if is_wide else 2
    race = column(*(row(*marks[n : n + across], gap=3) for n in range(0, len(marks), across)))
    signs = Icon("star") if mover.has_prop else None, Icon("warning") if view.title else None
    here = canvas.line([ON_CELL.format(view.name_of(mover.cell)), *signs, canvas.bulb(view.turn)])
    asking = column(canvas.large([BOT_ROLLS if mover.is_bot else YOUR_TURN], 0), here, gap=3)
    for seat, words in view.news[:1]:
        asking = column(asking, canvas.line([Icon(view.figures[seat].pair), words]), gap=1)
    menu, heading = canvas.line(gestures_of(view)), canvas.line([TO_GO])
    if is_wide:
        page = column(
            row(heading, menu, gap=WIDTH - heading.width - menu.width),
            race,
            row(face_of(mover.pair), asking, gap=5),
        )
    else:
        page = column(face_of(mover.pair), asking, heading, race, menu, gap=3)
    canvas.put(turned(page, view.turn), WIDTH // 2, HEIGHT // 2)


def _picture_and_lines(view: BoardGame, canvas: Canvas) -> tuple[Image.Image, list[Line]]:
    mover = view.mover
    face, here = face_of(mover.pair), view.name_of(mover.cell)
    match view.moment:
        case Moment.TUMBLING:
            return row(face, die_image(canvas.die)), []
        case Moment.WALKING if view.route:
            # The walk is too quick to read cell by cell, so its end is shown all along.
            return face, [
                [ROLLED.format(str(view.rolled))],
                [TO_CELL.format(view.name_of(view.route[-1]))],
            ]
        case Moment.WALKING:
            return row(face, die_image(view.rolled)), []
        case Moment.PARTNER_PLACED:
            return face, [[YOU_ARE.format(titles.PAIR_NAMES[mover.pair])]]
        case Moment.TOOK_PROP:
            return face, [[view.title], [Icon("star"), here]]
        case Moment.SPELL if view.news and not view.hit:
            return face_of(view.figures[view.news[0].seat].pair), [[view.news[0].words]]
        case Moment.IN_THE_TENT | Moment.CAUGHT:
            return face, [[view.title]]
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
    end = WAITS_ON.format(name)
    if way.symbol is not Symbol.PERSON:
        to_go = view.board.cells[way.cells[-1]].steps_to_entrance
        end = PROTECTS if way.symbol is Symbol.STAR else LEFT_TO_GO.format(to_go)
    count = f" {choice.lit + 1}/{len(choice.ways)}"
    heading: Line = [count]
    if way.symbol is not Symbol.PERSON:  # the cell is for whoever moves a figure on paper too
        heading = [view.title, count if view.turn in (NEAR, FAR) else None, " →", name]
    heading = [Icon("bot") if view.mover.is_bot else None, *heading]
    draw_facing(view, canvas, view.turn, picture, [[way.name], [end]], heading)
