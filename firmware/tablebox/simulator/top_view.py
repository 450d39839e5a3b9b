"""A picture of the box from above, for the window and the demo's GIF."""

from collections.abc import Mapping
from functools import cache

from PIL import Image, ImageDraw

from tablebox.render.pixels.font import lettering
from tablebox.render.pixels.sprites import enlarged
from tablebox.seats import FAR, LEFT, NEAR, RIGHT
from tablebox.simulator.bench import Bench

# Lengths are in pixels of the OLED.
SIZE = (228, 172)
GLASS_AT, DIE_AT, LED = (50, 54), (154, 12), 4
BUTTONS = {NEAR: (114, 144), LEFT: (25, 86), FAR: (114, 28), RIGHT: (203, 86)}
RADIUS = 16

TABLE, CASE, BEZEL, INK = "#c99a62", "#2b2f3a", "#07080b", "#8d95a8"
GLASS_BRIGHT, GLASS_DIM, LED_ON, LED_OFF = "#bfeaff", "#3f5966", "#ff4433", "#2a1414"
LIT = {FAR: "#5cff7a", RIGHT: "#5cb8ff", NEAR: "#ff6a5c", LEFT: "#ffe14d"}
UNLIT = {FAR: "#1f5230", RIGHT: "#1f3d5c", NEAR: "#5c2622", LEFT: "#5c521f"}


def seat_at(x: float, y: float) -> int | None:
    near = (
        seat for seat, (cx, cy) in BUTTONS.items() if (x - cx) ** 2 + (y - cy) ** 2 <= RADIUS**2
    )
    return next(near, None)


def top_view(
    bench: Bench, zoom: int, keys: Mapping[int, str] | None = None, caption: str = ""
) -> Image.Image:
    image = _case(zoom).copy()
    pen = ImageDraw.Draw(image)
    glass = bench.oled.glass()
    colour = GLASS_BRIGHT if bench.oled.contrast > 0x20 else GLASS_DIM
    image.paste(colour, (GLASS_AT[0] * zoom, GLASS_AT[1] * zoom), enlarged(glass, zoom))
    die = bench.die.glass()
    for y in range(8):
        for x in range(8):
            centre = DIE_AT[0] + (x + 0.5) * LED, DIE_AT[1] + (y + 0.5) * LED
            pen.ellipse(_round(centre, 1.7, zoom), LED_ON if die.getpixel((x, y)) else LED_OFF)
    lamps, held = bench.lamps, bench.held
    for seat, (x, y) in BUTTONS.items():
        if seat in lamps:
            pen.ellipse(_round((x, y), RADIUS + 3, zoom), outline=LIT[seat], width=zoom)
        radius = RADIUS - (4 if seat in held else 2)
        pen.ellipse(_round((x, y), radius, zoom), (LIT if seat in lamps else UNLIT)[seat])
        if keys and seat in keys:
            label = lettering(keys[seat], zoom * (2 if len(keys[seat]) == 1 else 1))
            corner = x * zoom - label.width // 2, y * zoom - label.height // 2
            image.paste(BEZEL if seat in lamps else "white", corner, label)
    for number, line in enumerate(caption.splitlines()):
        image.paste(INK, (11 * zoom, (12 + 6 * number) * zoom), lettering(line, (zoom + 1) // 2))
    return image


@cache
def _case(zoom: int) -> Image.Image:
    image = Image.new("RGB", (SIZE[0] * zoom, SIZE[1] * zoom), TABLE)
    pen = ImageDraw.Draw(image)

    def plate(left: int, top: int, width: int, height: int, margin: int, colour: str) -> None:
        box = left - margin, top - margin, left + width + margin, top + height + margin
        pen.rounded_rectangle([side * zoom for side in box], abs(margin) * zoom * 2, colour)

    plate(0, 0, *SIZE, -4, CASE)
    plate(*GLASS_AT, 128, 64, 3, BEZEL)
    plate(*DIE_AT, 8 * LED, 8 * LED, 2, BEZEL)
    for centre in BUTTONS.values():
        pen.ellipse(_round(centre, RADIUS, zoom), BEZEL)
    return image


def _round(centre: tuple[float, float], radius: float, zoom: int) -> list[float]:
    x, y = centre
    return [side * zoom for side in (x - radius, y - radius, x + radius, y + radius)]
