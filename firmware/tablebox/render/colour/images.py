"""Makes the images of drawings and text, and changed copies of them. All is in pixels."""

import io
from functools import lru_cache

import pygame
from PIL import Image
from pygame import Rect, Surface

from tablebox.render.colour.cache import images
from tablebox.render.vector.drawings import document, placed
from tablebox.render.vector.font import drawable, sized_font, width_of
from tablebox.render.vector.palette import INK, PURPLE, YELLOW

LINE, BASELINE = 1.16, 0.92  # of the font's size
LETTERS_KEPT = 600  # about 7 MiB at 1920×1080
STRIP = 32  # rows
SOFT = 200  # the most pixels across at which a soft drawing is rendered


def rasterise(svg: str, width: int, height: int) -> Surface:
    """Renders SVG to an image in the screen's byte order, which is the quickest to copy."""
    content = io.BytesIO(document(svg, complex(width, height)).encode())
    return pygame.image.load_sized_svg(content, (width, height)).convert(blank(1, 1))


def blank(width: int, height: int) -> Surface:
    return Surface((max(1, width), max(1, height)), pygame.SRCALPHA, 32)


def fill(target: Surface, colour: str, area: Rect) -> None:
    """Paints an area in one colour, by copying.

    SDL's own fill writes past the processor's cache, which slows all that is then drawn there.
    """
    if area := area.clip(target.get_clip()):
        strip = _strip(colour, target.width | 1)
        for top in range(area.top, area.bottom, STRIP):
            target.blit(strip, (area.x, top), (0, 0, area.w, area.bottom - top))


@lru_cache(maxsize=12)
def _strip(colour: str, width: int) -> Surface:
    (strip := Surface((width, STRIP), depth=32)).fill(colour)
    return strip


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


@images
def soft_art(name: str, size: int) -> Surface:
    """Renders a drawing that may be blurred, such as a light. A large one is then much quicker."""
    return pygame.transform.smoothscale(art(name, min(size, SOFT)), (size, size))


@lru_cache(maxsize=1024)
def fit_text(text: str, size: int, width: int, most_lines: int) -> tuple[tuple[str, ...], int]:
    """Wraps text, and returns its lines and the largest size, up to `size`, that fits.

    It stops shrinking at size 6, even if the text still does not fit.
    """
    text = drawable(text)
    while True:
        lines, room = [], width / size
        for paragraph in text.split("\n"):
            line, *words = paragraph.split(" ")
            for word in words:
                if width_of(f"{line} {word}") <= room:
                    line += f" {word}"
                else:
                    lines.append(line)
                    line = word
            lines.append(line)
        if size <= 6 or (len(lines) <= most_lines and max(map(width_of, lines)) <= room):
            return tuple(lines), size
        size = min(size - 1, round(size * 0.94))


@images
def lettering(lines: tuple[str, ...], size: int, colour: str) -> Surface:
    """Sets centred lines from single letters, since the font is slow to draw one."""
    image = blank(round(size * max(map(width_of, lines))) + 2, round(size * LINE * len(lines)) + 1)
    image.fill((*pygame.Color(colour)[:3], 0))
    for number, line in enumerate(lines):
        x, y = (image.width - size * width_of(line)) / 2, round(size * (BASELINE + LINE * number))
        for char in line:
            letter, left, top = _letter(char, size)
            image.blit(letter, (round(x) + left, y + top), None, pygame.BLEND_RGBA_MAX)
            x += size * width_of(char)
    return image


@lru_cache(maxsize=LETTERS_KEPT)
def _letter(char: str, size: int) -> tuple[Surface, int, int]:
    """Returns a letter in black, and where its top left corner is from its start on the line."""
    mask, (left, top) = sized_font(size).getmask2(char, "L", anchor="ls")
    ink = Image.new("RGBA", mask.size)
    ink.im.putband(mask, 3)
    letter = (
        pygame.image.frombytes(ink.tobytes(), ink.size, "BGRA") if all(ink.size) else blank(1, 1)
    )
    return letter, left, top


@images
def rotated(image: Surface, degrees: int) -> Surface:
    """Returns the image turned clockwise. `degrees` must be a multiple of 90."""
    return pygame.transform.rotate(image, -degrees)


def turned(area: Rect, within: tuple[int, int], degrees: int) -> Rect:
    """Returns where an area of an image is after `rotated` has turned the image.

    `within` is the size of the image before it is turned.
    """
    width, height = within
    for _ in range(degrees // 90):
        area, width, height = Rect(height - area.bottom, area.x, area.h, area.w), height, width
    return area


@images
def resized(image: Surface, width: int, height: int) -> Surface:
    return pygame.transform.smoothscale(image, (width, height))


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
