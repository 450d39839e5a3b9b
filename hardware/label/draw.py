"""Draw the lid label: three cards for the free corners of the lid, on one sheet."""

import re
from pathlib import Path

HERE = Path(__file__).parent
DIMENSIONS = HERE.parent / "enclosure" / "dimensions.scad"
CARD = 64  # the units that a card is drawn in; it is scaled to the enclosure's size
INK, PALE, TAP, HOLD = "#1b1f27", "#59616e", "#d9480f", "#1864ab"


def words(x: float, y: float, content: str, size: float, style: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}" font-size="{size}" {style}>{content}</text>'


def both(x: float, y: float, russian: str, english: str, anchor: str = "middle") -> str:
    """A caption in two languages, of which the first is bold."""
    style = f'text-anchor="{anchor}"'
    return words(x, y, russian, 3.3, f'{style} font-weight="bold"') + words(
        x, y + 3.7, english, 3.1, f'{style} fill="{PALE}"'
    )


def stroke(path: str, colour: str, width: float = 1.1) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def placed(x: float, y: float, drawing: str, scale: float = 1) -> str:
    return f'<g transform="translate({x:g} {y:g}) scale({scale:g})">{drawing}</g>'


def palm_on_button(colour: str) -> str:
    fingers = "M-2.1 0V-3.6M-0.7 0V-4.6M0.7 0V-4.4M2.1 0V-3.2M-2 2L-4.2 -0.2"
    return (
        f'<circle r="6.6" fill="{colour}"/>'
        + stroke(fingers, "white", 1.15)
        + '<path d="M-2.68 -0.6H2.68V1.8a2.68 2.6 0 0 1 -5.36 0Z" fill="white"/>'
    )


def tap() -> str:
    spark = stroke("M0 -7.8V-9.4", TAP, 0.9)
    sparks = (f'<g transform="rotate({angle})">{spark}</g>' for angle in range(-60, 61, 30))
    return palm_on_button(TAP) + "".join(sparks)


def hold() -> str:
    clock = stroke("M0 -8.4A8.4 8.4 0 1 1 -7.27 -4.2", HOLD, 0.9)
    return palm_on_button(HOLD) + clock + f'<path d="M-5.6 -6.9L-9 -5L-5.8 -3Z" fill="{HOLD}"/>'


def sign(path: str, colour: str) -> str:
    return f'<circle r="5.2" fill="{colour}"/>' + stroke(path, "white", 1.3)


def play_card() -> str:
    pause = ((7, tap()), (15, tap()), (24, hold()))
    return (
        placed(15, 13, tap(), 0.85)
        + both(31, 12, "Нажми: играй", "Tap: play", "start")
        + placed(15, 32, hold(), 0.85)
        + both(31, 31, "Держи: готово", "Hold: done", "start")
        + "".join(placed(x, 51, icon, 0.48) for x, icon in pause)
        + both(31, 50, "Пауза, правила", "Pause, rules", "start")
    )


def menu_card() -> str:
    return placed(
        0,
        2.5,
        placed(32, 17, sign("M-2.6 -1H1a1.8 1.8 0 0 1 0 3.6H-1M-0.9 -2.9L-2.8 -1L-0.9 0.9", PALE))
        + both(32, 6, "Назад", "Back")
        + placed(11, 30, sign("M1 -2.7L-1.7 0L1 2.7", INK))
        + placed(53, 30, sign("M-1 -2.7L1.7 0L-1 2.7", INK))
        + both(11, 39.5, "Листай", "Browse")
        + both(53, 39.5, "Листай", "Browse")
        + f'<rect x="21" y="24.5" width="22" height="11" rx="1.2" fill="none" stroke="{INK}"'
        ' stroke-width="0.5"/>'
        + both(32, 29.3, "Меню", "Menu")
        + placed(32, 43, sign("M-2.7 0.2L-0.8 2.2L2.8 -2.1", "#2b8a3e"))
        + both(32, 52.5, "Да", "Yes"),
    )


def real_cards_card() -> str:
    pile = "".join(
        f'<rect x="{n - 4.5}" y="{-n - 4.5}" width="7.5" height="10.5" rx="1" fill="white"'
        f' stroke="{INK}" stroke-width="0.5"/>'
        for n in range(3)
    )
    return (
        both(32, 8, "Гоббит с картами", "Gobbit with real cards")
        + stroke("M5 15.5H59", "#ced4da", 0.3)
        + placed(11, 28, tap(), 0.75)
        + both(20, 27, "Одна рука на кнопку", "One hand on the button", "start")
        + placed(11, 48, pile)
        + both(20, 47, "Другая на стопку", "The other on the pile", "start")
    )


def sheet(side: float) -> str:
    cut_line = 'fill="none" stroke="#999" stroke-width="0.2"'
    outline = f'<rect width="{CARD}" height="{CARD}" rx="5" {cut_line}/>'
    cards = (
        (real_cards_card(), 0, 0, "far left corner"),
        (play_card(), 0, 1, "near left corner"),
        (menu_card(), 1, 1, "near right corner"),
    )
    step = side + 12
    body = [
        placed(20 + column * step, 20 + row * step, outline + card, side / CARD)
        + words(20 + column * step, 18 + row * step, corner, 3, f'fill="{PALE}"')
        for card, column, row, corner in cards
    ]
    ruler = stroke("M0 -1.5V0H50V-1.5", INK, 0.3) + words(
        0, 5, "Print at 100%: this line is 50 mm.", 3
    )
    return "\n".join(
        (
            '<svg xmlns="http://www.w3.org/2000/svg" width="210mm" height="279mm"'
            f' viewBox="0 0 210 279" font-family="sans-serif" fill="{INK}"'
            ' stroke-linecap="round" stroke-linejoin="round">',
            '<rect width="210" height="279" fill="white"/>',
            *body,
            placed(20, 20 + 2 * step, ruler),
            "</svg>\n",
        )
    )


if __name__ == "__main__":
    (side,) = re.findall(r"^label = ([\d.]+);", DIMENSIONS.read_text("utf-8"), re.MULTILINE)
    (HERE / "label.svg").write_text(sheet(float(side)), "utf-8")
