"""Views that have something large for each seat, on its own side."""

from collections.abc import Mapping

from tablebox.badges import BADGE_NAMES, Badge
from tablebox.render.colour import backdrops
from tablebox.render.colour.buttons import Click
from tablebox.render.colour.canvas import DEGREES, INWARD, Canvas, draw
from tablebox.render.colour.common import page_dots, picture
from tablebox.render.colour.groups import Piece, button
from tablebox.render.colour.menu_list import draw_list
from tablebox.render.colour.players import name_of, name_or_badge, news_line, player
from tablebox.render.colour.prompts import HOLD_TO, as_yes, draw_edges, key_of
from tablebox.render.vector.palette import CREAM, PURPLE, SLATE, YELLOW
from tablebox.seats import SEATS
from tablebox.views.base import Action, View
from tablebox.views.common import (
    NOBODY,
    PERSON,
    Ending,
    Joining,
    LanguageChoice,
    Ready,
    Seating,
    Standings,
    WhoIsIt,
)
from tablebox.views.fame import NEW_STICKER
from tablebox.views.symbols import Picture, Symbol
from tablebox.words.text import Text, UserText, Words, joined


def badge(
    canvas: Canvas,
    seat: int,
    name: Picture | str | None,
    value: Words | str | int | None,
    lit: bool = False,
    words: UserText | None = None,
) -> Piece:
    """Draws a plate for one side. Symbol.PERSON stands for whoever sits there, with her name."""
    size = 14 if canvas.is_wide else 10
    image = canvas.art(name, size) if name and name is not Symbol.PERSON else None
    if name is Symbol.PERSON:
        image, words = player(canvas, seat, size), None
    number = None if value is None else canvas.text(value, size - 1, width=1.7 * size)
    return canvas.plate(
        canvas.along(seat, image, name_of(canvas, words, 1.7 * size), number),
        YELLOW if lit else CREAM,
    )


def draw_sides(
    view: View,
    canvas: Canvas,
    title: Words,
    badges: Mapping[int, Piece],
    note: Words | None = None,
) -> None:
    canvas.backdrop = canvas.backdrop or backdrops.dusk(canvas.pixels)
    draw_edges(view, canvas, {seat: [image] for seat, image in badges.items()})
    centre, room = draw_list(view, canvas)
    hold = view.on_hold if Action.HOLD not in view.buttons.values() else None
    content = canvas.column(
        canvas.text(title, 11 if canvas.is_wide else 8, width=room.real - 7, lines=2),
        canvas.text(HOLD_TO.format(hold), 6, SLATE, room.real - 7, 2) if hold else None,
        canvas.text(note, 5.6, PURPLE, room.real - 7, 4) if note else None,
        news_line(canvas, view, room.real - 7),
        None if view.tiles else page_dots(canvas, view.menu),
    )
    canvas.put_sign(as_yes(canvas.within(canvas.plate(content, CREAM, 2), room), view), centre)


@draw.register
def _draw_standings(view: Standings, canvas: Canvas) -> None:
    badges = {
        seat: badge(
            canvas,
            seat,
            name,
            "–" if (name, value) == (None, None) else value,
            seat in view.leaders,
            words,
        )
        for seat, (name, value, words) in view.marks.items()
    }
    draw_sides(view, canvas, view.title, badges, view.note)


@draw.register
def _draw_ready(view: Ready, canvas: Canvas) -> None:
    badges = {
        s: badge(canvas, s, face, wins, words=name) for s, (face, wins, name) in view.marks.items()
    }
    for seat in view.helps:
        badges[seat] = canvas.along(seat, badges[seat], canvas.art("bulb", 9))
    helps = [Text("{}: {}").format(_name_on(canvas, s), words) for s, words in view.helps.items()]
    draw_sides(view, canvas, view.title, badges, note=joined("\n", helps) if helps else view.note)


@draw.register
def _draw_joining(view: Joining, canvas: Canvas) -> None:
    badges = {
        seat: _sitter(canvas, seat, PERSON if seat in view.joined else NOBODY, seat in view.unknown)
        for seat in SEATS
    }
    draw_sides(view, canvas, view.title, badges)


@draw.register
def _draw_seating(view: Seating, canvas: Canvas) -> None:
    draw_sides(
        view,
        canvas,
        view.title,
        {s: _sitter(canvas, s, who, s not in view.known) for s, who in view.sitters.items()},
    )


@draw.register
def _draw_question(view: WhoIsIt, canvas: Canvas) -> None:
    badges = {seat: badge(canvas, seat, view.picture, None) for seat in view.seats}
    draw_sides(view, canvas, view.title, badges)


def _sitter(canvas: Canvas, seat: int, who: int, is_unknown: bool) -> Piece:
    if who > PERSON:
        return badge(canvas, seat, Symbol.BOT, who)
    if who == NOBODY:
        return badge(canvas, seat, "nobody", None)
    if is_unknown:
        return badge(canvas, seat, None, "?", True)
    return badge(canvas, seat, Symbol.PERSON, None, True)


@draw.register
def _draw_languages(view: LanguageChoice, canvas: Canvas) -> None:
    canvas.backdrop = backdrops.dusk(canvas.pixels)
    canvas.put(canvas.art("globe", 30 if canvas.is_wide else 12))
    for seat, name in view.names.items():
        arrow, words = canvas.art("down", 16, degrees=DEGREES[seat]), canvas.text(name, 9, width=30)
        sign = canvas.column(arrow, words, key_of(canvas, seat))
        plate = button(canvas.plate(sign, YELLOW, 1.5), Click(seat))
        depth = canvas.extent(plate) / 2
        canvas.put_sign(
            plate,
            canvas.edge(seat) + INWARD[seat] * (depth.real if INWARD[seat].real else depth.imag),
        )


@draw.register
def _draw_ending(view: Ending, canvas: Canvas) -> None:
    canvas.backdrop = backdrops.dusk(canvas.pixels)
    sides = {
        seat: [badge(canvas, seat, face, view.scores.get(seat), seat == view.winner)]
        for seat, face in view.faces.items()
    }
    for seat, signs in sides.items():
        signs += [canvas.art(sticker, 11)] if (sticker := view.sticker_of(seat)) else []
    draw_edges(view, canvas, sides)
    centre, room = draw_list(view, canvas)
    face = canvas.art(_face(canvas, view.winner, view.faces[view.winner]), 22)
    content = canvas.column(
        canvas.row(picture(canvas, Symbol.CROWN, 14), face),
        name_of(canvas, canvas.scene.players[view.winner].name, room.real - 7),
        canvas.text(view.why, width=room.real - 7, lines=3),
        news_line(canvas, view, room.real - 7),
        _new_stickers(view, canvas, room.real - 7),
        gap=0,
    )
    canvas.put_sign(as_yes(canvas.within(canvas.plate(content, YELLOW, 2), room), view), centre)


def _new_stickers(view: Ending, canvas: Canvas, width: float) -> Piece | None:
    """Draws the rarest new sticker, after those who have earned it."""
    for sticker, seats in view.stickers.items():
        earners = (canvas.art(canvas.scene.players[seat].badge, 7) for seat in seats)
        words = canvas.text(NEW_STICKER, colour=PURPLE, width=width, lines=2)
        earned = canvas.row(*earners, canvas.art(sticker, 10), gap=0.3)
        return canvas.plate(canvas.column(words, earned, gap=0), CREAM, 0.4)
    return None


def _face(canvas: Canvas, seat: int, name: str) -> str:
    return canvas.scene.players[seat].badge if name is Symbol.PERSON else name


def _name_on(canvas: Canvas, seat: int) -> Words:
    who = canvas.scene.players[seat]
    return name_or_badge(who.name or BADGE_NAMES[Badge(who.badge)], who.badge)
