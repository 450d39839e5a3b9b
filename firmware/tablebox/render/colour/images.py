"""The pieces of a picture: drawings, text and plates, and ways to join them. In pixels."""

import io
from functools import lru_cache, partial

import pygame
from PIL import Image, ImageDraw
from pygame import Rect, Surface

from tablebox.render.colour.buttons import carry
from tablebox.render.colour.cache import images
from tablebox.render.vector.drawings import document, placed
from tablebox.render.vector.font import drawable, sized_font
from tablebox.render.vector.palette import INK, PURPLE, YELLOW

LINE, BASELINE = 1.16, 0.92  # of the font's size


def rasterise(svg: str, width: int, height: int) -> Surface:
    """Renders SVG to an image in the screen's byte order, which is the quickest to copy."""
    content = io.BytesIO(document(svg, complex(width, height)).encode())
    return pygame.image.load_sized_svg(content, (width, height)).convert(blank(1, 1))


def blank(width: int, height: int) -> Surface:
    return Surface((max(1, width), max(1, height)), pygame.SRCALPHA, 32)


@images
def shapes(svg: str, width: int, height: int) -> Surface:
    return rasterise(svg, width, height)


@images
def art(name: str, size: int, tint: str = PURPLE, degrees: float = 0, zoom: float = 1) -> Surface:
    """Renders a named drawing as a square image.

    With `zoom`, it shows only the top middle of the drawing, where a figure's head is.
    """
    centre = complex(size / 2, size / 2 + (0.18 * size * zoom if zoom != 1 else 0))
    return rasterise(placed(name, centre, size * zoom, tint, degrees), size, size)


@lru_cache(maxsize=1024)
def fit_text(text: str, size: int, width: int, most_lines: int) -> tuple[tuple[str, ...], int]:
    """Wraps text, and returns its lines and the largest size, up to `size`, that fits.

    It stops shrinking at size 6, even if the text still does not fit.
    """
    text = drawable(text)
    while True:
        lines, font = [], sized_font(size)
        for paragraph in text.split("\n"):
            line, *words = paragraph.split(" ")
            for word in words:
                if font.getlength(f"{line} {word}") <= width:
                    line += f" {word}"
                else:
                    lines.append(line)
                    line = word
            lines.append(line)
        if size <= 6 or (len(lines) <= most_lines and max(map(font.getlength, lines)) <= width):
            return tuple(lines), size
        size = min(size - 1, round(size * 0.94))


@images
def lettering(lines: tuple[str, ...], size: int, colour: str) -> Surface:
    font = sized_font(size)
    width = round(max(map(font.getlength, lines))) + 2
    ink = Image.new("L", (width, round(size * LINE * len(lines)) + 1))
    for number, line in enumerate(lines):
        at = width / 2, size * (BASELINE + LINE * number)
        ImageDraw.Draw(ink).text(at, line, 255, font, anchor="ms")
    image = Image.new("RGBA", ink.size, colour)
    image.putalpha(ink)
    return pygame.image.frombytes(image.tobytes("raw", "BGRA"), image.size, "BGRA")


@images
def plate(content: Surface, fill: str, margin: int, radius: int) -> Surface:
    """Returns `content` on a plate with rounded corners.

    The plate is stretched from a small one, which is much quicker than drawing it in full.
    """
    edge, side = max(1, radius // 7), 2 * radius + 2
    svg = (
        f'<rect width="{side}" height="{side}" rx="{radius}" fill="{INK}"/>'
        f'<rect x="{edge}" y="{edge}" width="{side - 2 * edge}" height="{side - 3 * edge}"'
        f' rx="{radius - edge}" fill="{fill}"/>'
    )
    small = shapes(svg, side, side)
    image = blank(
        max(side, content.width + 2 * margin + radius * 2 // 3),
        max(side, content.height + 2 * margin),
    )
    for x, from_x, width, from_width in _thirds(image.width, radius):
        for y, from_y, height, from_height in _thirds(image.height, radius):
            part = small.subsurface(from_x, from_y, from_width, from_height)
            pygame.transform.scale(part, (width, height), image.subsurface(x, y, width, height))
    _paste(
        image,
        content,
        content.get_rect(center=(image.width // 2, (image.height - edge) // 2)).topleft,
    )
    return image


def _paste(image: Surface, part: Surface, corner: tuple[int, int]) -> None:
    image.blit(part, corner)
    carry(part, image, lambda area: area.move(corner))


def _thirds(length: int, radius: int) -> list[tuple[int, int, int, int]]:
    middle = radius, radius, length - 2 * radius, 2
    return [(0, 0, radius, radius), middle, (length - radius, radius + 2, radius, radius)]


@images
def row(gap: int, *parts: Surface) -> Surface:
    image = blank(sum(p.width + gap for p in parts) - gap, max(p.height for p in parts))
    x = 0
    for part in parts:
        _paste(image, part, (x, (image.height - part.height) // 2))
        x += part.width + gap
    return image


@images
def column(gap: int, *parts: Surface) -> Surface:
    image = blank(max(p.width for p in parts), sum(p.height + gap for p in parts) - gap)
    y = 0
    for part in parts:
        _paste(image, part, ((image.width - part.width) // 2, y))
        y += part.height + gap
    return image


@images
def stack(*parts: Surface) -> Surface:
    """Returns the images centred on one another, with the last on top."""
    image = blank(max(p.width for p in parts), max(p.height for p in parts))
    for part in parts:
        image.blit(part, part.get_rect(center=image.get_rect().center))
    return image


@images
def space(width: int, height: int) -> Surface:
    return blank(width, height)


@images
def rotated(image: Surface, degrees: int) -> Surface:
    """Returns the image turned clockwise. `degrees` must be a multiple of 90."""
    turn = partial(turned, within=image.size, degrees=degrees)
    return carry(image, pygame.transform.rotate(image, -degrees), turn)


def turned(area: Rect, within: tuple[int, int], degrees: int) -> Rect:
    """Returns where an area of an image is after `rotated` has turned the image.

    `within` is the size of the image before it is turned.
    """
    width, height = within
    for _ in range(degrees // 90):
        area, width, height = Rect(height - area.bottom, area.x, area.h, area.w), height, width
    return area


@images
def shrunk(image: Surface, factor: float) -> Surface:
    small = pygame.transform.smoothscale_by(image, factor)
    return carry(image, small, lambda area: Rect([round(side * factor) for side in area]))


@images
def faded(image: Surface) -> Surface:
    copy = image.copy()
    copy.fill((90, 90, 90), special_flags=pygame.BLEND_RGB_MULT)
    copy.fill((135, 140, 135), special_flags=pygame.BLEND_RGB_ADD)
    return copy


@images
def bar(filled: int, length: int, thickness: int) -> Surface:
    """Draws a progress bar that fills from the middle outwards."""
    image = blank(length, thickness)
    pygame.draw.rect(image, INK, image.get_rect(), border_radius=thickness)
    lit = image.get_rect().inflate(filled - length - 2, -2)
    pygame.draw.rect(image, YELLOW, lit, border_radius=thickness)
    return image


@images
def ghostly(image: Surface, opacity: int) -> Surface:
    copy = image.copy()
    copy.fill((150, 150, 140, opacity), special_flags=pygame.BLEND_RGBA_MULT)
    copy.fill((95, 105, 135), special_flags=pygame.BLEND_RGB_ADD)
    return copy


@images
def filled(width: int, height: int, colour: str) -> Surface:
    image = Surface((width, height), depth=32)
    image.fill(colour)
    return image
