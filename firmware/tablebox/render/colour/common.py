"""Menu entries, messages and longer texts."""

import random
from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import singledispatch

from tablebox.render.colour import backdrops, groups, motion
from tablebox.render.colour.buttons import Click
from tablebox.render.colour.canvas import DEGREES, TEXT, Canvas, draw
from tablebox.render.colour.groups import Piece, button
from tablebox.render.colour.menu_list import draw_list
from tablebox.render.colour.motion import HIDDEN, Motion, Pose
from tablebox.render.colour.players import name_of, name_or_badge, player
from tablebox.render.colour.prompts import PROMPT, as_yes, draw_edges
from tablebox.render.pixels.sprites import sheet
from tablebox.render.vector.drawings import usual_tint
from tablebox.render.vector.palette import BRIGHTS, CREAM, GREY, PURPLE, SLATE, WHITE, YELLOW
from tablebox.seats import LEFT, NEAR, RIGHT
from tablebox.views.base import Position, Splash, View
from tablebox.views.common import (
    BadgeOffer,
    CheckUpStep,
    HelpOffer,
    HomeEntry,
    Illustration,
    MenuEntry,
    Message,
    Passage,
    Victory,
)
from tablebox.views.symbols import Picture
from tablebox.words.text import Text, Words, joined, translate

HOLD_YOURS = Text("Yes? Hold your own button")


def picture(canvas: Canvas, name: Picture, size: float) -> Piece:
    return canvas.art(name, size, usual_tint(name))


def page_dots(canvas: Canvas, position: Position | None) -> Piece | None:
    if position is None or position.total == 1:
        return None
    dots = (
        canvas.art("pip", 2.6, PURPLE) if n == position.number else canvas.art("pip", 1.7, GREY)
        for n in range(1, position.total + 1)
    )
    return canvas.row(*dots)


def draw_panel(
    canvas: Canvas,
    image: Piece,
    title: Words,
    caption: Words | None,
    dots: Position | None = None,
    seat: int = NEAR,
) -> None:
    """Draws a panel with a picture and its words, turned to face `seat`, and its menu's list."""
    view = canvas.scene.view
    centre, room = draw_list(view, canvas)
    is_sideways = canvas.scene.lies_flat and seat in (LEFT, RIGHT)
    across = room.imag if is_sideways else room.real
    beside = across > 100
    width = min(across - 8, 112) - (canvas.extent(image).real + 6 if beside else 0)
    words = canvas.column(
        groups.space(canvas.px(width)),
        canvas.text(
            title, 13 if beside else 9, width=width, lines=1 if _is_short(canvas, title) else 2
        ),
        canvas.text(caption, 7 if beside else 5.6, SLATE, width, 3) if caption else None,
    )
    content = canvas.row(image, words, gap=4) if beside else canvas.column(image, words)
    pages = None if view.tiles else page_dots(canvas, dots)
    panel = canvas.plate(canvas.column(content, pages, gap=1.5), CREAM, 3 if beside else 2)
    canvas.put_sign(as_yes(canvas.within(canvas.facing(seat, panel), room), view), centre)


def _is_short(canvas: Canvas, title: Words) -> bool:
    return len(translate(title, canvas.scene.language)) < 13


def picture_size(canvas: Canvas) -> float:
    return 40 if canvas.is_wide and not canvas.scene.view.tiles else 26


def draw_confetti(canvas: Canvas, key: object) -> None:
    luck = random.Random(1)
    for n in range(24):
        drop, sway = canvas.size.imag + 8, luck.uniform(-14, 14)

        def fall(progress: float, drop: float = drop, sway: float = sway) -> Pose:
            return Pose(complex(sway, drop) * progress) if 0 < progress < 1 else HIDDEN

        start = complex(luck.uniform(-1, 1) * canvas.half.real, -drop / 2)
        falling = Motion((key, "confetti"), luck.uniform(1.3, 2), fall, luck.uniform(0, 1))
        canvas.put(canvas.art("sparkle", 5, BRIGHTS[n % len(BRIGHTS)]), start, falling)


def point_at(canvas: Canvas, seat: int) -> Piece:
    """Returns an arrow that points to a seat's edge once `put_at_seat` has placed it."""
    degrees = 0 if canvas.scene.lies_flat else DEGREES[seat]
    return canvas.art("down", 13, degrees=degrees)


@draw.register
def _draw_splash(view: Splash, canvas: Canvas) -> None:
    canvas.backdrop = backdrops.dusk(canvas.pixels)
    canvas.put_sign(canvas.text("tablebox", 20, CREAM), -10j)


@draw.register
def _draw_entry(view: MenuEntry, canvas: Canvas) -> None:
    canvas.backdrop = backdrops.dusk(canvas.pixels)
    draw_edges(view, canvas)
    details = [words for words in (view.caption, view.remark) if words]
    image = picture(canvas, view.picture, picture_size(canvas))
    draw_panel(canvas, image, view.title, joined("\n", details) if details else None, view.menu)


@draw.register
def _draw_help_offer(view: HelpOffer, canvas: Canvas) -> None:
    _draw_entry(replace(view, title=name_or_badge(view.title, view.picture)), canvas)


@draw.register
def _draw_badge_offer(view: BadgeOffer, canvas: Canvas) -> None:
    canvas.backdrop = backdrops.dusk(canvas.pixels)
    draw_edges(view, canvas)
    image = picture(canvas, view.picture, picture_size(canvas))
    name = name_or_badge(view.caption, view.picture)
    draw_panel(canvas, image, name, view.title, view.among, view.seat)


@draw.register
def _draw_home(view: HomeEntry, canvas: Canvas) -> None:
    """Draws the home screen with every entry in view.

    The selected entry is highlighted, and its caption is shown below the entries.
    """
    canvas.backdrop = backdrops.dusk(canvas.pixels)
    draw_edges(view, canvas)

    titles = [entry.title for entry in view.entries]

    def tile(entry: MenuEntry, is_game: bool) -> Piece:
        title = canvas.text(entry.title, 5.6, width=30)
        content = canvas.row(picture(canvas, entry.picture, 8), title)
        if is_game:
            content = canvas.column(
                groups.space(canvas.px(26)), picture(canvas, entry.picture, 20), title, gap=0
            )
        plate = canvas.plate(content, YELLOW if entry.title == view.title else CREAM, 0.8)
        return button(
            plate, Click(NEAR, steps=titles.index(entry.title) - titles.index(view.title))
        )

    def group(game: Text, modes: Sequence[MenuEntry]) -> Piece:
        tiles = canvas.row(*(tile(entry, True) for entry in modes), gap=0.8)
        return canvas.plate(canvas.column(canvas.text(game, 6, WHITE), tiles, gap=0), PROMPT, 0.6)

    games = [group(*each) for each in view.games.items()]
    across = len(games) if canvas.is_wide else 1
    caption = canvas.plate(canvas.text(view.caption or "", 6.5, WHITE), SLATE, 0.6)
    others = [tile(entry, False) for entry in view.others]
    content = canvas.column(
        *(canvas.row(*games[n : n + across]) for n in range(0, len(games), across)),
        canvas.row(*others),
        groups.stack(groups.space(canvas.px(90)), caption),
        gap=1.5,
    )
    room = canvas.room()  # the far side has no sign, so the menu may reach up there
    canvas.put_sign(canvas.within(content, room + 6j), -3.5j)


@draw.register
def _draw_message(view: Message, canvas: Canvas) -> None:
    canvas.backdrop = backdrops.dusk(canvas.pixels)
    name = name_of(canvas, canvas.scene.players[view.seat].name, 22)
    named = [canvas.plate(name)] if name else []
    image, how = picture(canvas, view.picture, picture_size(canvas)), None
    if view.menu:  # the edges are the menu's
        draw_edges(view, canvas)
        image = canvas.row(player(canvas, view.seat, 16), image)
        lines = [*filter(None, [view.warning]), *[HOLD_YOURS] * bool(view.asks)]
        how = joined("\n", lines) if lines else None
    else:
        draw_edges(view, canvas, {view.seat: [*named, point_at(canvas, view.seat)]})
    draw_panel(canvas, image, view.title, how, seat=view.seat)


@draw.register
def draw_victory(view: Victory, canvas: Canvas) -> None:
    canvas.backdrop = canvas.backdrop or backdrops.dusk(canvas.pixels)
    winner = canvas.along(view.seat, player(canvas, view.seat, 13), point_at(canvas, view.seat))
    canvas.put_at_seat(view.seat, canvas.plate(winner, CREAM), motion.pop(view.title))
    draw_panel(
        canvas,
        picture(canvas, view.picture, picture_size(canvas)),
        view.title,
        None,
        seat=view.seat,
    )
    draw_confetti(canvas, view.title)


@draw.register
def _draw_passage(view: Passage, canvas: Canvas) -> None:
    """Draws a long text on one page, even if it takes several pages on the OLED."""
    canvas.backdrop = backdrops.dusk(canvas.pixels)
    draw_edges(view, canvas)
    room = canvas.room()
    words = canvas.text(view.words, TEXT + 0.8, width=room.real - 8, lines=8)
    panel = canvas.plate(canvas.column(words, page_dots(canvas, view.menu), gap=2), WHITE, 2.5)
    canvas.put_sign(canvas.within(panel, room))


@draw.register
def _draw_check_up(view: CheckUpStep, canvas: Canvas) -> None:
    canvas.backdrop = backdrops.dusk(canvas.pixels)
    draw_edges(view, canvas)
    counted = Text("{}").format("• " * view.presses) if view.presses else None
    room = canvas.room()
    question = canvas.text(view.words, 7, width=room.real - 8, lines=4)
    reply = view.answer or counted
    answer = canvas.text(reply, 9, PURPLE, room.real - 8, 2) if reply else None
    content = canvas.column(
        canvas.art("wrench", 14), question, answer, page_dots(canvas, view.menu)
    )
    canvas.put_sign(canvas.within(canvas.plate(content, WHITE, 2.5), room))


@singledispatch
def part_image(part: Hashable, canvas: Canvas, size: float) -> Piece:
    """Returns the image for one part of an illustration.

    A game may register its own kinds of part, such as cards.
    """
    is_verb = part not in sheet("pictures")  # it stands between two things, and is smaller
    return canvas.art(str(part), size * (0.6 if is_verb else 1), usual_tint(str(part)))


def draw_page(canvas: Canvas, view: View, heading: Piece | None, parts: Piece, words: Text) -> None:
    caption = canvas.text(words, 7, width=max(canvas.extent(parts).real + 6, 70), lines=3)
    content = canvas.column(heading, parts, caption, page_dots(canvas, view.menu), gap=2)
    page = canvas.plate(content, CREAM, 2.5)
    canvas.put_sign(as_yes(canvas.within(page, canvas.room()), view))


def parts_image(canvas: Canvas, parts: Sequence[Hashable]) -> Piece:
    size = 27 if canvas.is_wide and not canvas.scene.lies_flat else 24
    return canvas.row(*(part_image(part, canvas, size) for part in parts), gap=2)


@draw.register
def _draw_illustration(view: Illustration, canvas: Canvas) -> None:
    canvas.backdrop = backdrops.dusk(canvas.pixels)
    draw_edges(view, canvas)
    heading = canvas.text(view.heading, colour=PURPLE) if view.heading else None
    draw_page(canvas, view, heading, parts_image(canvas, view.parts), view.caption)
