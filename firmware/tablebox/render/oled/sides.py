"""Views that have something large for each seat, on its own side and turned to it."""

from collections.abc import Container, Mapping
from dataclasses import replace

from PIL import Image

from tablebox.render.oled.canvas import (
    HEIGHT,
    HOLD_SIGN,
    RIM,
    WIDTH,
    Canvas,
    Icon,
    Line,
    column,
    draw,
    gestures_of,
    highlighted,
    row,
    signs_of,
)
from tablebox.render.oled.facing import draw_facing
from tablebox.render.pixels.sprites import icon, turned
from tablebox.seats import FAR, LEFT, NEAR, RIGHT, SEATS
from tablebox.views.base import Identity, View
from tablebox.views.common import (
    NOBODY,
    PERSON,
    BadgeOffer,
    Ending,
    Joining,
    LanguageChoice,
    Mark,
    Ready,
    Seating,
    Standings,
    WhoIsIt,
)
from tablebox.views.fame import NEW_STICKER
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text


def draw_sides(
    view: View,
    canvas: Canvas,
    middle: Line,
    large: Mapping[int, Line],
    lit: Container[int] = (),
    signs: Mapping[int, Line] | None = None,
) -> None:
    """Draws large text on each seat's side and in the middle, and the buttons' signs.

    `signs` are drawn by their buttons, in place of the usual ones.
    """
    across = WIDTH - 2 * RIM
    canvas.sign({**signs_of(view), **(signs or {})}, upright=view.menu is not None)
    for seat, pieces in large.items():
        image = canvas.large(pieces, HEIGHT - 2 * RIM)
        is_past_a_plate = view.menu is not None and (
            seat == NEAR or (seat == FAR and bool(view.labels))
        )
        if seat in lit:
            canvas.put_before(seat, highlighted(image, 1), RIM - 2 + 2 * is_past_a_plate)
        else:
            canvas.put_before(seat, image, RIM - 1 + is_past_a_plate)
        if seat in (LEFT, RIGHT):
            across = WIDTH - 2 * (RIM + 17)
    is_tight = view.menu and (view.labels or NEAR in lit)
    canvas.put(
        canvas.line(middle) if is_tight else canvas.large(middle, across), WIDTH // 2, HEIGHT // 2
    )
    if view.on_hold and not view.menu:
        canvas.footnote([Text("hold:")], [view.on_hold])
    else:
        canvas.footnote(gestures_of(view))


@draw.register
def _draw_standings(view: Standings, canvas: Canvas) -> None:
    large = {seat: _mark(mark, canvas.players[seat]) for seat, mark in view.marks.items()}
    draw_sides(view, canvas, [view.title], large, view.leaders)
    canvas.put_in_small_print(view, view.note, 0, 0)


@draw.register
def _draw_ready(view: Ready, canvas: Canvas) -> None:
    large = {
        seat: _mark(mark, canvas.players[seat]._replace(is_helped=seat in view.helps))
        for seat, mark in view.marks.items()
    }
    draw_sides(view, canvas, [view.title], large)
    canvas.footnote(
        [Icon("left"), Text("Players")], [Text("help"), Icon("right")] if view.note else ()
    )


@draw.register
def _draw_joining(view: Joining, canvas: Canvas) -> None:
    """Draws who is in, round one phrase. The way back from too few players is only a sign."""
    large = dict.fromkeys(SEATS, _sitter(NOBODY))
    for seat in view.joined:
        large[seat] = [Icon("person" if seat in view.unknown else canvas.players[seat].badge)]
    phrase = Text("Who else? Tap!") if view.joined else Text("Playing? Tap!")
    phrase = Text("All in? Hold!") if view.may_start else phrase
    draw_sides(replace(view, on_hold=None), canvas, [phrase], large)
    if view.joined and not view.may_start:
        canvas.footnote([HOLD_SIGN, Icon("back")])
    elif view.joined:
        canvas.paste(canvas.paragraph(Text("leaving?\ntap"), 48, 2, gap=1), 0, 0)


@draw.register
def _draw_badge_offer(view: BadgeOffer, canvas: Canvas) -> None:
    name = canvas.name(view.caption, view.picture)
    draw_facing(view, canvas, view.seat, icon(view.picture, 4), [[name]], [view.title])


@draw.register
def _draw_seating(view: Seating, canvas: Canvas) -> None:
    becoming: dict[int, Line] = {NOBODY: [Icon("cross")], PERSON: ["+", Icon("person")]}
    signs = {seat: becoming.get(who, _sitter(who)) for seat, who in view.after_a_tap.items()}
    large = {seat: _sitter(who) for seat, who in view.sitters.items()}
    draw_sides(view, canvas, [view.title], large, signs=signs)


@draw.register
def _draw_question(view: WhoIsIt, canvas: Canvas) -> None:
    draw_sides(
        view,
        canvas,
        [view.title],
        {seat: _mark(Mark(view.picture), canvas.players[seat]) for seat in view.seats},
    )


def _mark(mark: Mark, sitter: Identity) -> Line:
    if mark.picture:
        face = Icon(sitter.badge if mark.picture is Symbol.PERSON else mark.picture)
        return [face, mark.value, Icon("bulb") if sitter.is_helped else None]
    return ["-" if mark.value is None else mark.value]


def _sitter(who: int) -> Line:
    if who > PERSON:
        return [Icon("bot"), who]
    return [Icon("person" if who == PERSON else "empty")]


@draw.register
def _draw_languages(view: LanguageChoice, canvas: Canvas) -> None:
    lines = []
    for seat, name in view.names.items():
        parts = turned(icon("down", 2), seat), canvas.large([name], WIDTH - 20)
        lines.append(row(*(parts[::-1] if seat == RIGHT else parts), gap=4))
    canvas.put(column(*lines, gap=12 if len(lines) < 3 else 2), WIDTH // 2, HEIGHT // 2)


@draw.register
def _draw_ending(view: Ending, canvas: Canvas) -> None:
    """Draws the winner, crowned and lit, and the others, with their scores.

    Under them is the rarest new sticker. To leave it room, the scores then stand beside the faces.
    """

    def standing(seat: int) -> Image.Image:
        face, *_ = _mark(Mark(view.faces[seat]), canvas.players[seat])
        score = (
            [canvas.large([view.scores[seat]], 0 if view.stickers else 20)] if view.scores else []
        )
        return (row if view.stickers else column)(canvas.line([face], 2), *score, gap=1)

    others = sorted({*view.faces} - {view.winner}, key=lambda seat: -view.scores.get(seat, 0))
    crown = [] if view.stickers and view.scores else [icon(Symbol.CROWN, 2)]
    page = row(highlighted(row(*crown, standing(view.winner)), 1), *map(standing, others))
    for sticker, seats in [*view.stickers.items()][:1]:
        earners = canvas.line([Icon(canvas.players[seat].badge) for seat in seats])
        words = column(canvas.line([NEW_STICKER]), earners, gap=1)
        page = column(page, row(icon(sticker, 2), words, gap=3), gap=7)
    canvas.put(page, WIDTH // 2, HEIGHT // 2 + (0 if view.stickers else 2))
    if not view.stickers:
        canvas.put_in_small_print(view, None, 0, 0)
    canvas.sign(signs_of(view), upright=True)
