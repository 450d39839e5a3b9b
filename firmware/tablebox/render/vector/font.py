"""Nunito, from its own package. It has Cyrillic and the accented Latin letters."""

from functools import lru_cache
from importlib.resources import files
from itertools import groupby
from unicodedata import normalize

from PIL import ImageFont

FONT_FILE = str(files("fontpkg_nunito") / "files" / "Nunito[wght].ttf")
WEIGHT = 800.0
UNITS = 1000  # the size at which the font's own measures are whole numbers


@lru_cache(maxsize=24)
def sized_font(size: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(FONT_FILE, size, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes([WEIGHT])
    return font


def width_of(text: str) -> float:
    """The width of a line of text at size 1. It is in proportion at every size."""
    return sum(map(_advance, text)) / UNITS  # a sum of fractions differs from Python to Python


@lru_cache(maxsize=512)
def _advance(char: str) -> float:
    return sized_font(UNITS).getlength(char)


def can_letter(text: str) -> bool:
    return all(map(_has, normalize("NFC", text)))


def drawable(text: str) -> str:
    """Replaces each run of characters that the font lacks with an ellipsis."""
    runs = groupby(normalize("NFC", text), _has)
    return "".join("".join(run) if is_there else "…" for is_there, run in runs)


@lru_cache(maxsize=512)
def _has(char: str) -> bool:
    """Whether the font can draw this character.

    A character that the font lacks is drawn as the same empty box as U+FFFF.
    """
    box, drawn = (bytes(sized_font(16).getmask(each)) for each in ("\uffff", char))
    return char == "\n" or drawn != box
