"""Full mode: the figures on the board, and on the mover's side all that the mover must know."""

from dataclasses import replace

from pygame import Surface

from tablebox.circus.board import START
from tablebox.circus.colour.board import FittedBoard, board_backdrop, fit_board
from tablebox.circus.colour.pieces import (
    couple,
    die_image,
    draw_magician,
    head,
    token,
    tumbling_die,
)
from tablebox.circus.drawing.board import PARTNERS, PROP_PICTURES
from tablebox.circus.magician import Spell
from tablebox.circus.views import titles
from tablebox.circus.views.full import BoardGame, Choice, Moment, Way
from tablebox.render.colour import images, motion
from tablebox.render.colour.canvas import INWARD, Canvas, draw
from tablebox.render.colour.motion import Motion
from tablebox.render.colour.prompts import PROMPTS, draw_edges, prompt, words_for
from tablebox.render.vector.palette import CREAM, INK, LILAC, PURPLE, RED, WHITE, YELLOW
from tablebox.seats import FAR, NEAR, opposite
from tablebox.views.base import Action
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

BAD_NEWS = (titles.CAREFUL, titles.GO_BACK, titles.CAUGHT)
FLIGHT_SECONDS, FLIGHT_LIFT = 1.1, 16
NOBODYS_MOMENTS = (Moment.SPELL, Moment.PROPS_LAID)


@draw.register
def _draw_game(view: BoardGame, canvas: Canvas) -> None:
    board = fit_board(view.board, canvas.pixels)
    canvas.backdrop = board_backdrop(board, canvas.pixels)
    size = min(max(board.pitch * 2.6, 9), 19)  # of a figure
    _draw_props_and_tokens(view, canvas, board, size)
    if view.choice:
        _light_ways(view.choice, canvas, board)
    radius, walks = board.layout.ring_radius * board.pitch, view.moment is Moment.MAGICIAN
    if view.moment is not Moment.SPELL:  # then he is shown large
        draw_magician(canvas, board.tent, radius, view.board.ring, view.place, size, walks)
    if view.moment is Moment.SWEPT_BACK and view.came_from is not None:
        _draw_trail(canvas, board.at(view.came_from), board.at(view.mover.cell))
    for seat in sorted(
        view.figures, key=lambda seat: (seat == view.turn, board.at(view.figures[seat].cell).imag)
    ):
        _draw_figure(view, canvas, board, seat, size)
    if view.choice:
        _mark_end(view, view.choice, canvas, board, size)
    badges = {seat: [_badge(view, canvas, seat)] for seat in view.figures}
    if view.choice:
        rows = _question_rows(view, view.choice, canvas)
        others = {seat: badge for seat, badge in badges.items() if seat not in rows}
        draw_edges(replace(view, buttons={}, on_pause=None), canvas, others)
        for edge, image in rows.items():
            canvas.put_at_seat(edge, image, reader=view.turn)
    else:
        draw_edges(view, canvas, badges)
        if view.title and view.moment is Moment.PROPS_LAID:
            canvas.put_in_corner(canvas.plate(canvas.text(view.title, 6)), -1 - 1j)
        elif view.title and not canvas.reads_across(view.turn) and view.moment is not Moment.SPELL:
            _draw_news(view, view.title, canvas)
    _draw_dice(view, canvas)


def _prop(view: BoardGame, canvas: Canvas, cell: int, size: float) -> Surface:
    name = PROP_PICTURES[view.board.dots.index(cell) % len(PROP_PICTURES)]
    return images.stack(canvas.art("pip", size, WHITE), canvas.art(name, size * 0.8))


def _draw_props_and_tokens(
    view: BoardGame, canvas: Canvas, board: FittedBoard, size: float
) -> None:
    for n, cell in enumerate(sorted(view.props)):
        laid = motion.pop("props", 0.1 * n) if view.moment is Moment.PROPS_LAID else None
        canvas.put(_prop(view, canvas, cell, size * 0.46), board.at(cell), laid)
    for figure in view.figures.values():
        if figure.token is not None:
            canvas.put(
                token(canvas, figure.pair, size * 0.44),
                board.at(figure.token),
                motion.pop((figure.pair, figure.token)),
            )
        if figure.partner is not None:
            waiting = canvas.art(PARTNERS[figure.pair], size * 0.85)
            canvas.put(
                waiting, board.at(figure.partner) - 0.33j * size, motion.pop((figure.pair, "waits"))
            )


def _draw_figure(
    view: BoardGame, canvas: Canvas, board: FittedBoard, seat: int, size: float
) -> None:
    figure, moves = view.figures[seat], seat == view.turn
    at = board.at(figure.cell)
    if figure.cell == START:  # everybody stands there, so they spread out
        at += size * 0.5 * (sorted(view.figures).index(seat) - (len(view.figures) - 1) / 2)
    elif figure.cell == view.board.entrance and not moves:
        return  # in the tent
    moving = _motion(view, board, at, size) if moves else None
    if moves and view.moment not in NOBODYS_MOMENTS:
        canvas.put(canvas.art("spotlight", size * 1.35), at - 0.36j * size, moving)
    image = couple(canvas, figure.pair, size) if figure.together else canvas.art(figure.pair, size)
    canvas.put(image, at - 0.38j * size, moving)


def _motion(view: BoardGame, board: FittedBoard, at: complex, size: float) -> Motion | None:
    cell, origin = view.mover.cell, view.came_from
    key = view.turn, view.moment, origin, cell
    if origin is None:
        is_glad = view.moment in (
            Moment.TURN,
            Moment.TOOK_PROP,
            Moment.MET_PARTNER,
            Moment.IN_THE_TENT,
        )
        return motion.bounce(key, size * 0.25) if is_glad else None
    if view.moment is Moment.SWEPT_BACK:
        return motion.arrive(key, board.at(origin) - at, FLIGHT_SECONDS, FLIGHT_LIFT)
    is_next = cell in view.board.cells[origin].successors
    return motion.follow(
        key, board.road(origin, cell) if is_next else [board.at(origin), at], 0.3, size * 0.3
    )


def _light_ways(choice: Choice, canvas: Canvas, board: FittedBoard) -> None:
    """Every way's end has a ring, and the one on offer is lit all along."""
    for cell in choice.way.cells:
        canvas.put(canvas.art("halo", board.pitch * 1.25, YELLOW), board.at(cell))
    for way in choice.ways:
        lit = way is choice.way
        ring = canvas.art("halo", max(board.pitch * 1.7, 6), YELLOW if lit else WHITE)
        canvas.put(ring, board.at(way.cells[-1]))


def _mark_end(
    view: BoardGame, choice: Choice, canvas: Canvas, board: FittedBoard, size: float
) -> None:
    end = choice.way.cells[-1]
    at, key = board.at(end), ("end", view.turn, choice.lit, end)
    is_partner = choice.way.symbol is Symbol.PERSON
    if is_partner:
        canvas.put(canvas.art(PARTNERS[view.mover.pair], size), at - 0.38j * size, motion.pop(key))
    above = size * (1.2 if is_partner or end == view.mover.cell else 0.55)
    canvas.put(canvas.art("down", size * 0.7), at - 1j * above, motion.bounce(key, 3))
    if choice.hint is not None:
        canvas.put(
            canvas.art("bulb", size * 0.55),
            board.at(choice.ways[choice.hint].cells[-1]) + size * 0.45,
        )


def _badge(view: BoardGame, canvas: Canvas, seat: int) -> Surface:
    """Who sits there, their cell, and what they carry. The mover's is lit."""
    figure, moves = view.figures[seat], seat == view.turn and view.moment not in NOBODYS_MOMENTS
    marks = [
        canvas.art("bot", 6) if figure.is_bot else None,
        _prop(view, canvas, figure.token, 6)
        if figure.has_prop and figure.token is not None
        else None,
    ]
    title = view.title if moves and not view.choice and canvas.reads_across(seat) else None
    content = canvas.along(
        seat,
        head(canvas, figure.pair, 8),
        canvas.text(view.name_of(figure.cell))
        if (canvas.is_wide or canvas.reads_across(seat))
        and START < figure.cell < view.board.entrance
        else None,
        canvas.row(*marks, gap=0.3) if any(marks) else None,
        words_for(canvas, seat, title, RED if title in BAD_NEWS else INK) if title else None,
    )
    return canvas.plate(content, YELLOW if moves else CREAM, 0.9)


def _draw_news(view: BoardGame, title: Text, canvas: Canvas) -> None:
    """A side's badge has no room for words, so they go in its top corner."""
    words = canvas.text(title, 6, RED if title in BAD_NEWS else INK)
    news = canvas.plate(canvas.row(head(canvas, view.mover.pair, 7.5), words), YELLOW, 0.9)
    canvas.put_in_corner(news, -INWARD[view.turn] - 1j, -INWARD[view.turn] + 1j)


def _draw_trail(canvas: Canvas, origin: complex, landing: complex) -> None:
    """The spell's sparks stay where the figure flew."""
    for n in range(12):
        part = n / 12
        at = origin + (landing - origin) * motion.smooth(part) - 1j * FLIGHT_LIFT * motion.arc(part)
        canvas.put(
            canvas.art("sparkle", 3.5, "#e58bff"),
            at,
            motion.pop(("trail", origin), FLIGHT_SECONDS * part),
        )


def _question_rows(view: BoardGame, choice: Choice, canvas: Canvas) -> dict[int, Surface]:
    """By the edge that each lies along. A second row on one edge would cover the board."""
    seat, way = view.turn, choice.way
    title = canvas.row(head(canvas, view.mover.pair, 7.5), canvas.text(view.title or ""))
    end = canvas.text(view.name_of(way.cells[-1]), colour=PURPLE)
    offer = (
        end
        if way.symbol is Symbol.PERSON
        else canvas.row(_way_image(view, way, canvas), canvas.text(way.name), end)
    )
    asked = [canvas.plate(title, YELLOW, 0.9), canvas.plate(offer, WHITE, 0.9)]
    keys = [prompt(canvas, NEAR, *each) for each in PROMPTS[Action.CHOOSE] if seat in view.buttons]
    if seat in (NEAR, FAR) and canvas.is_wide:
        return {seat: canvas.row(*asked, *keys)}
    edge = seat if canvas.reads_across(seat) else FAR
    return {edge: canvas.row(*asked)} | ({opposite(edge): canvas.row(*keys)} if keys else {})


def _way_image(view: BoardGame, way: Way, canvas: Canvas) -> Surface:
    if way.symbol is Symbol.STAR:
        return _prop(view, canvas, way.cells[-1], 7.5)
    return canvas.art(way.symbol, 7.5)


def _draw_dice(view: BoardGame, canvas: Canvas) -> None:
    if view.moment is Moment.SPELL and view.rolled:
        caster = canvas.row(
            canvas.art("magician", 26), die_image(canvas, view.rolled, 24, of_spells=True)
        )
        news = canvas.column(
            caster, canvas.text(view.title or "", 9, RED if view.title in BAD_NEWS else INK)
        )
        canvas.put(canvas.plate(news, LILAC, 2), 0, motion.pop("spell"))
    elif view.moment in (Moment.TUMBLING, Moment.WALKING, Moment.MAGICIAN, Moment.SWEPT_BACK):
        is_still = view.moment in (Moment.WALKING, Moment.SWEPT_BACK)
        size, face = 20 if canvas.is_wide else 14, view.rolled if is_still else None
        die = (
            die_image(canvas, face, size, isinstance(face, Spell))
            if face
            else tumbling_die(canvas, size)
        )
        if die:
            canvas.put_in_corner(die, 1 - 1j, 1 + 1j, -1 - 1j)
