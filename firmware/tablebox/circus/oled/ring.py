"""The magician's ring round the tent, which both circus modes keep on the screen."""

import math

from PIL import Image, ImageDraw

from tablebox.render.oled.canvas import padded
from tablebox.render.pixels.sprites import icon, sprite


def ring_image(cells: int, place: int, size: int) -> Image.Image:
    """The entrance is the cell at the bottom, and he walks clockwise from it."""
    image = Image.new("1", (size, size))
    pen, middle, radius = ImageDraw.Draw(image), size // 2, size // 2 - 5
    tent = sprite("pictures", "tent") if size > 40 else icon("tent")
    image.paste(tent, (middle - tent.width // 2, middle - tent.height // 2))
    for step in range(24):
        angle = math.tau * step / 24
        pen.point(
            (middle + round(radius * math.sin(angle)), middle + round(radius * math.cos(angle))),
            255,
        )
    for cell in sorted(range(cells), key=lambda cell: cell == place):
        angle = math.tau * cell / cells
        x, y = middle - round(radius * math.sin(angle)), middle + round(radius * math.cos(angle))
        if cell == place:
            figure = padded(icon("hat"), 1)
            image.paste(figure, (x - figure.width // 2, y - figure.height // 2))
        elif cell == 0:
            pen.rectangle((x - 3, y - 3, x + 3, y + 3), fill=0, outline=255)
        else:
            spot = 2 if cells <= 8 else 1
            pen.ellipse((x - spot, y - spot, x + spot, y + spot), fill=0, outline=255)
    return image
