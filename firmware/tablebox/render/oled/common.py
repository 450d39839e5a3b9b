"""Menu entries, messages and longer texts."""

from dataclasses import replace

from PIL import Image

from tablebox.render.oled.canvas import (
    CORNER,
    HEIGHT,
    HOLD_SIGN,
    RIM,
    WIDTH,
    Canvas,
    Icon,
    column,
    draw,
    gestures_of,
    part_image,
    row,
    signs_of,
)
from tablebox.render.oled.facing import draw_facing
from tablebox.render.pixels.font import lettering, wrap
from tablebox.render.pixels.splash import splash_image
from tablebox.render.pixels.sprites import icon, sheet, sprite
from tablebox.seats import FAR, NEAR
from tablebox.views.base import Position, Splash
from tablebox.views.common import (
    CheckUpStep,
    HelpOffer,
    HomeEntry,
    Illustration,
    MenuEntry,
    Message,
    Passage,
    Victory,
)
from tablebox.words.text import Text, joined

PICTURE_WIDTH = 22
PAGE_LINES, PAGE_WIDTH = 5, WIDTH - 2 * RIM + 4


def picture(name: str, scale: int) -> Image.Image:
    """Returns the large drawing with this name, or else the icon, enlarged."""
    return sprite("pictures", name) if name in sheet("pictures") else icon(name, scale)


def number_page(canvas: Canvas, position: Position) -> None:
    canvas.put(lettering(f"{position.number}/{position.total}"), WIDTH, 3, "right")


def number_menu(canvas: Canvas, menu: Position | None) -> None:
    if menu and menu.total > 1:
        number_page(canvas, menu)


@draw.register
def _draw_splash(view: Splash, canvas: Canvas) -> None:
    canvas.paste(splash_image(), 0, 0)


@draw.register
def _draw_entry(view: MenuEntry, canvas: Canvas) -> None:
    left, right = RIM + PICTURE_WIDTH + 1, WIDTH - RIM + 2
    details = [words for words in (view.caption, view.remark) if words]
    room, caption = right - left, joined("\n", details)
    blocks = [canvas.large_paragraph(view.title, room, 2)]
    lines_left = (2 if view.labels else 3) - blocks[0].height // 14
    if details and len(wrap(canvas.translate(caption), room)) <= lines_left:
        blocks += [canvas.large([line], 0) for line in wrap(canvas.translate(caption), room)]
    elif details:  # a long caption only explains, so it may be small
        blocks.append(canvas.paragraph(caption, room, lines_left + 1))
    canvas.put(picture(view.picture, 3), RIM - 1 + PICTURE_WIDTH // 2, HEIGHT // 2)
    canvas.put(column(*blocks), (left + right) // 2, HEIGHT // 2 - 1)
    canvas.sign(signs_of(view), upright=True)
    canvas.footnote(gestures_of(view))
    number_menu(canvas, view.menu)


@draw.register
def _draw_help_offer(view: HelpOffer, canvas: Canvas) -> None:
    _draw_entry(replace(view, title=canvas.name(view.title, view.picture)), canvas)


@draw.register
def _draw_home(view: HomeEntry, canvas: Canvas) -> None:
    """Draws an entry of the home menu. A mode has the name of its game as a heading."""
    _draw_entry(view, canvas)
    if view.game:
        canvas.put(canvas.line([view.game]), 0, 3, "left")


@draw.register
def _draw_message(view: Message, canvas: Canvas) -> None:
    is_winner = isinstance(view, Victory)
    name = [[Icon(canvas.players[view.seat].badge)]] if is_winner else []
    if view.menu:
        return _draw_question(view, canvas)
    draw_facing(view, canvas, view.seat, picture(view.picture, 4), [[view.title], *name])


def _draw_question(view: Message, canvas: Canvas) -> None:
    """Draws an entry of a menu that is about one player, between the menu's own signs."""
    who = row(icon(canvas.players[view.seat].badge, 2), picture(view.picture, 2))
    if view.warning:
        who = row(picture(view.picture, 2), canvas.paragraph(view.warning, CORNER, 2, gap=1))
    words = [view.title, *([Text("Yes? Hold!")] if view.asks else [])]
    is_wide = view.seat in (NEAR, FAR)
    lines = [
        canvas.large_paragraph(each, WIDTH - 3 * RIM if is_wide else HEIGHT, 1) for each in words
    ]
    page = column(who, *lines, gap=1 if is_wide else 3)
    canvas.put_before(view.seat, page, RIM - 1)
    signs = signs_of(view)
    canvas.sign(
        {seat: line[:1] if view.asks else line for seat, line in signs.items()}, upright=True
    )
    if view.asks and signs[view.asks][0] != HOLD_SIGN:
        canvas.put_before(view.asks, canvas.line([HOLD_SIGN]), 0, 13)
    number_menu(canvas, view.menu)


@draw.register
def _draw_illustration(view: Illustration, canvas: Canvas) -> None:
    parts = row(*map(part_image, view.parts), gap=3)
    canvas.put(parts.crop((0, max(0, parts.height - 31), *parts.size)), WIDTH // 2, 24)
    canvas.put(canvas.paragraph(view.caption, WIDTH, 2, gap=1), WIDTH // 2, 47)
    canvas.put(canvas.line([view.heading]), 0, 3, "left")
    canvas.sign(signs_of(view), upright=True)
    number_menu(canvas, view.menu)


def pages_of(text: str) -> list[list[str]]:
    lines = wrap(text, PAGE_WIDTH)
    return [lines[n : n + PAGE_LINES] for n in range(0, len(lines), PAGE_LINES)]


@draw.register
def _draw_passage(view: Passage, canvas: Canvas) -> None:
    _print(canvas, pages_of(canvas.translate(view.words))[view.part])
    canvas.sign(signs_of(view), upright=True)
    number_menu(canvas, view.menu)


@draw.register
def _draw_check_up(view: CheckUpStep, canvas: Canvas) -> None:
    text = canvas.translate(view.words)
    if view.answer:
        text += f"\n\n= {canvas.translate(view.answer)}"
    if view.presses:
        text += "\n\n" + "• " * view.presses
    _print(canvas, pages_of(text)[0])
    canvas.sign(signs_of(view), upright=True)
    canvas.pen.rectangle((0, 0, WIDTH - 1, HEIGHT - 1), outline=255)


def _print(canvas: Canvas, lines: list[str]) -> None:
    for number, line in enumerate(lines):
        canvas.put(lettering(line), RIM - 2, RIM + 4 + 9 * number, "left")
