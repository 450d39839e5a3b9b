"""Draw the template for a cardboard lid, at true size. Every number is in millimetres."""

from pathlib import Path

from svg import INK, PALE, SEATS, box, element, sheet, words

WIDTH, HEIGHT = 210, 279  # as wide as A4, and as long as US Letter
MIDDLE_X, MIDDLE_Y = 105, 140
BUTTON_AT = 69  # the least that leaves the OLED clear of the bezels
HOLE, BEZEL = 24, 61
OLED = (72, 43)
SLOT = (14, 6)
LID = 200
RULER = 100
CUT = {"fill": "#e9ecef", "stroke": INK, "stroke_width": 0.5}
GUIDE = {"fill": "none", "stroke": PALE, "stroke_width": 0.25, "stroke_dasharray": "2 1.5"}


def button(seat: int) -> str:
    """Drawn for seat 1 and turned, so that each player can read their own number."""
    x, y = MIDDLE_X, MIDDLE_Y + BUTTON_AT
    cross = f"M{x - HOLE / 2} {y}h{HOLE}M{x} {y - HOLE / 2}v{HOLE}"
    drawing = (
        element("circle", cx=x, cy=y, r=BEZEL / 2, **GUIDE)
        + element("circle", id=f"hole{seat}", cx=x, cy=y, r=HOLE / 2, **CUT)
        + element("path", d=cross, stroke=INK, stroke_width=0.2)
        + words(x, y - 16, f"cut out, {HOLE} mm", 3.2, fill=PALE)
        + words(x, y + 20, f"{seat}, {SEATS[seat]}", 6, font_weight="bold")
    )
    return element("g", drawing, transform=f"rotate({90 * (seat - 1)} {MIDDLE_X} {MIDDLE_Y})")


def oled() -> str:
    x, y = MIDDLE_X, MIDDLE_Y
    slot_y = y - OLED[1] / 2 - SLOT[1] / 2 - 1
    return (
        box(x, y, *OLED, id="oled", **GUIDE)
        + box(x, slot_y, *SLOT, **CUT)
        + words(x, slot_y - 5, "cut out, for the OLED's leads", 3.2, fill=PALE)
        + words(x, y - 3, "OLED", 6, font_weight="bold")
        + words(x, y + 4, "on a matchbox, upright for seat 1", 3.4)
        + words(x, y + 9, "do not cut", 3.2, fill=PALE)
    )


def ruler(y: float) -> str:
    left = MIDDLE_X - RULER / 2
    ticks = "".join(f"M{left + along:g} {y}v-2" for along in range(0, RULER + 1, 10))
    return (
        element("line", id="ruler", x1=left, x2=left + RULER, y1=y, y2=y, stroke=INK)
        + element("path", d=ticks, stroke=INK, stroke_width=0.3)
        + words(MIDDLE_X, y + 7, f"Print at 100%, with no margins: this line is {RULER} mm.", 4)
    )


def lid() -> str:
    advice = f"Tape this on top of a lid at least {LID} mm square. Cut out only the grey shapes."
    body = [
        words(MIDDLE_X, 22, "tablebox: the starter's lid", 7, font_weight="bold"),
        words(MIDDLE_X, 30, advice, 4),
        *map(button, SEATS),
        oled(),
        ruler(262),
    ]
    return sheet(WIDTH, HEIGHT, "mm", body)


if __name__ == "__main__":
    Path(__file__).with_name("lid.svg").write_text(lid(), "utf-8")
