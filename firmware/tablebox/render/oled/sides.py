"""Views that have something large for each seat, on its own side and turned to it."""

from collections.abc import Container, Mapping

from tablebox.render.oled.canvas import (
    HEIGHT,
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
from tablebox.render.pixels.font import can_letter
from tablebox.render.pixels.sprites import icon, turned
from tablebox.seats import LEFT, RIGHT, SEATS
from tablebox.views.base import Action, Identity, View
from tablebox.views.common import (
    NOBODY,
    PERSON,
    Ending,
    Joining,
    LanguageChoice,
    Mark,
    PlayerChoice,
    Seating,
    Standings,
    WhoIsIt,
)
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text, UserText

LONGEST_NAME = 10  # letters that fit between two sides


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
    for seat, pieces in large.items():
        image = canvas.large(pieces, HEIGHT - 2 * RIM)
        if seat in lit:
            canvas.put_before(seat, highlighted(image, 1), RIM - 2)
        else:
            canvas.put_before(seat, image, RIM - 1)
        if seat in (LEFT, RIGHT):
            across = WIDTH - 2 * (RIM + 17)
    canvas.put(canvas.large(middle, across), WIDTH // 2, HEIGHT // 2)
    canvas.sign({**signs_of(view), **(signs or {})}, upright=view.menu is not None)
    if view.on_hold and not view.menu:
        canvas.footnote([Text("hold:")], [view.on_hold])
    else:
        canvas.footnote(gestures_of(view))


@draw.register
def _draw_standings(view: Standings, canvas: Canvas) -> None:
    middle = [view.title, Icon(view.emblem) if view.emblem else None]
    large = {seat: _mark(mark, canvas.players[seat]) for seat, mark in view.marks.items()}
    draw_sides(view, canvas, middle, large, view.leaders)


@draw.register
def _draw_joining(view: Joining, canvas: Canvas) -> None:
    large = {s: _player(canvas.players[s]) if s in view.joined else _sitter(NOBODY) for s in SEATS}
    draw_sides(view, canvas, [Text("All in? Hold!") if view.may_start else view.title], large)
    if Action.ASK_FOR_HELP in view.buttons.values():
        canvas.put(canvas.line([Text("small?")]), 0, 3, "left")
        canvas.put(canvas.line([Text("tap again")]), WIDTH, 3, "right")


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


@draw.register
def _draw_players(view: PlayerChoice, canvas: Canvas) -> None:
    """Draws the choice of players, with each seat's player on its own side.

    The middle shows the name of whoever tapped last, if our font has the letters.
    """
    name = view.players[view.changed].name if view.changed else None
    middle = UserText(name.text[:LONGEST_NAME]) if name and can_letter(name.text) else view.title
    draw_sides(view, canvas, [middle], {seat: _player(each) for seat, each in view.players.items()})


def _player(player: Identity) -> Line:
    return [Icon(player.badge), Icon("bulb") if player.is_helped else None]


def _mark(mark: Mark, sitter: Identity) -> Line:
    if mark.picture:
        return [Icon(sitter.badge if mark.picture is Symbol.PERSON else mark.picture), mark.value]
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
    """Draws each player's score on her own side. The winner's is lit, or else has the crown."""
    marks = {
        seat: _mark(Mark(face, view.scores.get(seat)), canvas.players[seat])
        for seat, face in view.faces.items()
    }
    if not view.scores:
        marks[view.winner] = [Icon(Symbol.CROWN), *marks[view.winner]]
    draw_sides(view, canvas, [Text("Results")], marks, [view.winner] if view.scores else ())
