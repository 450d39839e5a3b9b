"""Draw the lamps', the piezo's and the die's circuit on a 400-hole breadboard.

A hole is named as on the board, such as "a6". "+6" and "-6" are on the upper rails, "=6" on the
lower ground rail. Each leg and plug has an id, by which a test traces the circuit.
"""

from draw_leads import HERE, PINS, SEAT_COLOURS
from svg import INK, PALE, box, element, sheet, words

PITCH, LEFT, TOP, COLUMNS = 32, 70, 190, 30
ROWS = {"+": 0, "-": 1} | {row: 2.6 + n for n, row in enumerate("jihgf")}
ROWS |= {row: 9.4 + n for n, row in enumerate("edcba")} | {"=": 15}
RED, BLUE, PURPLE, BROWN = "#e03131", "#1c64c8", "#9c36b5", "#8a6d3b"

CHIPS = {"U1": ("ULN2003A", 6, 16), "U2": ("74AHCT125", 18, 14)}  # the first column, and the legs
WIRES = "j13 +13, j18 +17, j19 -19, j20 -20, j22 -22, a13 =13, a18 =17, a21 =21, a24 =23, -29 =29"
TWO_LEGS = {
    "R10": ("100 Ω", "g6", "g1"),
    "R11": ("100 Ω", "h7", "h2"),
    "R12": ("100 Ω", "i8", "i3"),
    "R13": ("100 Ω", "j9", "j4"),
    "R9": ("1 kΩ", "h10", "h13"),
    "C1": ("100 nF", "h18", "h20"),
}
FROM_THE_PI = {
    **{f"Lamp {seat}": f"a{5 + seat}" for seat in SEAT_COLOURS},
    "Piezo": "a10",
    "SPI data": "a19",
    "Die select": "a22",
    "SPI clock": "j23",
    "Main supply": "+1",
    "Main ground": "-2",
}
DIE = {"DIN": "a20", "CS": "a23", "CLK": "j24", "VCC": "+25", "GND": "-26"}


def place(hole: str) -> tuple[float, float]:
    return LEFT + PITCH * int(hole[1:]), round(TOP + PITCH * ROWS[hole[0]])


def leg(name: str, hole: str, colour: str, radius: int = 6) -> str:
    x, y = place(hole)
    return element("circle", id=name, cx=x, cy=y, r=radius, fill=colour)


def line(start: tuple[float, float], end: tuple[float, float], colour: str, **style: object) -> str:
    ends = dict(zip(("x1", "y1", "x2", "y2"), (*start, *end), strict=True))
    return element("line", **ends, stroke=colour, stroke_linecap="round", **style)


def breadboard() -> list[str]:
    (left, top), (right, bottom) = place("+0"), place(f"={COLUMNS + 1}")
    middle = (left + right) / 2, (top + bottom) / 2
    body = [box(*middle, right - left + 40, bottom - top + 56, rx=10, fill="#f4f1ea", stroke=PALE)]
    for row in ROWS:
        x, y = place(f"{row}0")
        colour = {"+": RED, "-": BLUE, "=": BLUE}.get(row)
        body.append(words(x, y + 5, "−" if row in "-=" else row, 16, fill=colour or PALE))
        if colour:
            beside = y + (-14 if row == "+" else 14)
            body.append(line((x + 16, beside), (right - 16, beside), colour))
        for column in range(1, COLUMNS + 1):
            if not colour or column % 6:  # a rail has five groups of five
                body.append(box(*place(f"{row}{column}"), 7, 7, fill="#c9c4b8"))
    for column in range(5, COLUMNS, 10):
        x, y = place(f"j{column}")
        body.append(words(x, y - 13, str(column), 13, fill=PALE))
    return body


def chip(name: str, kind: str, first: int, legs: int) -> list[str]:
    last = first + legs // 2 - 1
    holes = [f"e{n}" for n in range(first, last + 1)] + [
        f"f{n}" for n in range(last, first - 1, -1)
    ]
    (left, top), (right, bottom) = place(f"f{first}"), place(f"e{last}")
    x, y = (left + right) / 2, (top + bottom) / 2
    return [
        *(leg(f"{name}.{number}", hole, PALE) for number, hole in enumerate(holes, 1)),
        box(x, y, right - left + 26, bottom - top - 10, rx=3, fill=INK),
        element("circle", cx=left - 13, cy=y, r=11, fill="#f4f1ea"),
        words(x, y + 6, kind, 20, fill="white"),
        words(x, y + 27, f"columns {first} to {last}", 14, fill="white"),
    ]


def two_legs(name: str, value: str, one: str, other: str) -> list[str]:
    (x, y), end = place(one), place(other)
    return [
        line((x, y), end, PALE, stroke_width=3),
        leg(f"{name}.1", one, PALE) + leg(f"{name}.2", other, PALE),
        box((x + end[0]) / 2, y, 50, 20, rx=8, fill="#f0d9a8", stroke=BROWN),
        words((x + end[0]) / 2, y + 4.5, value, 13),
    ]


def big_capacitor() -> list[str]:
    x, y = place("+28")
    return [
        line((x, y - 44), place("-28"), PALE, stroke_width=3),
        leg("C2.1", "+28", RED) + leg("C2.2", "-28", BLUE),
        box(x, y - 62, 34, 44, rx=8, fill="#343a40"),
        words(x + 24, y - 72, "470 µF:", 14, text_anchor="start"),
        words(x + 24, y - 55, "striped leg to −", 14, text_anchor="start"),
    ]


def plug(name: str, caption: str, hole: str, colour: str, goes_down: bool = False) -> list[str]:
    """A lead that leaves the board, with its caption."""
    x, y = place(hole)
    goes_down |= hole[0] == "a"
    end = place("=1")[1] + 40 if goes_down else TOP - 40
    turned = f"rotate(-90 {x} {end})"
    at, anchor = (x - 10, "end") if goes_down else (x + 10, "start")
    return [
        line((x, y), (x, end), colour, stroke_width=3),
        leg(name, hole, colour, 10),
        words(at, end + 6, caption, 17, fill=colour, text_anchor=anchor, transform=turned),
    ]


def drawing() -> str:
    title = "The lamps, the piezo and the die, with no soldering"
    body = [words(50, 34, title, 22, font_weight="bold", text_anchor="start"), *breadboard()]
    for name, facts in CHIPS.items():
        body += chip(name, *facts)
    for one, other in map(str.split, WIRES.split(",")):
        colour = RED if other[0] == "+" else BLUE
        body.append(line(place(one), place(other), colour, stroke_width=8, data_is="wire"))
    for name, facts in TWO_LEGS.items():
        body += two_legs(name, *facts)
    for wire, hole in FROM_THE_PI.items():
        body += plug(f"PI.{PINS[wire]}", f"Pi pin {PINS[wire]}", hole, INK)
    for seat, colour in SEAT_COLOURS.items():
        body += plug(f"LAMP{seat}.-", f"lamp {seat} −", f"f{seat}", colour, goes_down=True)
        body += plug(f"LAMP{seat}.+", f"lamp {seat} +", f"+{3 + seat}", colour)
    body += plug("PIEZO.+", "piezo +", "+9", BROWN) + plug("PIEZO.-", "piezo −", "j10", BROWN)
    for mark, hole in DIE.items():
        body += plug(f"DIE.{mark}", f"die {mark}", hole, PURPLE)
    note = "Both chips have their notch on the left. A lead is plugged in only at its round end."
    body += [*big_capacitor(), words(50, 830, note, 15, fill=PALE, text_anchor="start")]
    return sheet(1130, 850, "", body)


if __name__ == "__main__":
    (HERE / "breadboard.svg").write_text(drawing(), "utf-8")
