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


def small(y: float, *lines: str) -> str:
    """Centred small print: Russian lines, then as many English ones."""
    colours = [INK] * (len(lines) // 2) + [PALE] * (len(lines) // 2)
    return "".join(
        words(CARD / 2, y + 3.7 * row, line, 2.8, f'text-anchor="middle" fill="{colour}"')
        for row, (line, colour) in enumerate(zip(lines, colours, strict=True))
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
    pause = ((8, tap()), (16, tap()), (24.5, hold()))
    return (
        placed(16, 8.5, tap(), 0.65)
        + both(26, 7.5, "Хлопни", "Tap", "start")
        + placed(16, 20.5, hold(), 0.65)
        + both(26, 19.5, "Держи: старт, выбор", "Hold: start, or pick", "start")
        + "".join(placed(x, 33, icon, 0.48) for x, icon in pause)
        + both(31, 32, "Пауза", "Pause", "start")
        + small(
            43,
            "Пауза: очки, повтор, отмена, выход.",
            "Ведущий: пауза, когда карты замерли",
            "Pause: score, replay, undo, leave.",
            "Dealer: pause when the cards stop",
        )
        + words(32, 60, "выключить: в меню · power off: in the menu", 2.4, 'text-anchor="middle"')
    )


def menu_card() -> str:
    return (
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
        + both(32, 52.5, "Да", "Yes")
        + words(32, 61, "знаки видны на экране · signs are on screen", 2.4, 'text-anchor="middle"')
    )


REAL_CARDS = {
    "Гоббит с картами": (
        ("Одна рука на кнопку,", "другая на стопку."),
        ("Атака и защита: кто выше в списке.", "Две дуэли: каждая сама по себе."),
        ("Первый ошибся? Стопку на кладбище,", "а считается следующее место."),
        ("Ритуал: бей по кнопке. Первый", "берёт стопку последнего."),
        ("Лампа погасла: открывай карту.", "Кладбище лежит рядом с коробкой."),
    ),
    "Gobbit with real cards": (
        ("One hand on your button,", "the other on the pile."),
        ("Attack or defence: the better place wins.", "Two duels: read each on its own."),
        ("First hand wrong? Its pile is buried,", "and the next place counts."),
        ("Ritual: slap your button. The first", "takes the pile of the last."),
        ("Lamp out: flip the next card.", "The cemetery lies beside the box."),
    ),
}


def real_cards_card(title: str) -> str:
    """In one language: there is no room for both."""
    card = words(CARD / 2, 7.5, title, 3.8, 'text-anchor="middle" font-weight="bold"')
    for row, lines in enumerate(REAL_CARDS[title]):
        y = 14.5 + 10 * row
        card += stroke(f"M4 {y - 4.2}H60", "#ced4da", 0.3)
        card += "".join(words(4, y + 3.6 * n, line, 2.6) for n, line in enumerate(lines))
    return card


def sheet(side: float) -> str:
    cut_line = 'fill="none" stroke="#999" stroke-width="0.2"'
    outline = f'<rect width="{CARD}" height="{CARD}" rx="5" {cut_line}/>'
    cards = (
        *(
            (real_cards_card(title), column, 0, "far left corner: one of these two")
            for column, title in enumerate(REAL_CARDS)
        ),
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
