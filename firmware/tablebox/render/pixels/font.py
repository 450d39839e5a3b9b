"""Our pixel font: Latin and Cyrillic capitals, seven pixels tall."""

from functools import lru_cache
from itertools import accumulate, groupby
from unicodedata import combining, normalize

from PIL import Image

from tablebox.render.pixels.sprites import enlarged, sheet, sprite

HEIGHT = 7
SPACE = 2
# Letters that share a drawing with another.
LOOKALIKES = str.maketrans("ІØŁАВЕЁКМНОРСТХ—–−«»“”’`{}", 'IOLABEEKMHOPCTX---""""\'\'()')


def can_letter(text: str) -> bool:
    return all(map(_has, _letters(text)))


def _has(char: str) -> bool:
    return char == " " or char in sheet("font")


@lru_cache(maxsize=256)
def lettering(text: str, scale: int = 1) -> Image.Image:
    """Draws one line of text, lit on dark. Characters that the font lacks become "…"."""
    runs = groupby(_letters(text), _has)
    glyphs = [_glyph(char) for is_there, run in runs for char in (run if is_there else "…")]
    line = Image.new("1", (max(1, sum(glyph.width + 1 for glyph in glyphs) - 1), HEIGHT))
    x = 0
    for glyph in glyphs:
        line.paste(glyph, (x, 0))
        x += glyph.width + 1
    return enlarged(line, scale)


def wrap(text: str, width: int) -> list[str]:
    """Splits text into lines that fit `width`, at spaces if possible or else inside words."""
    lines = []
    for rest in text.split("\n"):
        while (fits := _letters_that_fit(rest, width)) < len(rest):
            cut = space if (space := rest.rfind(" ", 0, fits + 1)) > 0 else max(fits, 1)
            lines.append(rest[:cut])
            rest = rest[cut:].lstrip()
        lines.append(rest)
    return lines


def _letters_that_fit(text: str, width: int) -> int:
    ends = accumulate(map(_advance, text))
    return next((count for count, end in enumerate(ends) if end - 1 > width), len(text))


@lru_cache(maxsize=256)
def _advance(char: str) -> int:
    return lettering(char).width + 1


def _letters(text: str) -> str:
    """Converts text to capitals, and removes the accents that do not fit in seven pixels."""
    capitals = normalize("NFC", text).upper().translate(LOOKALIKES)
    plain = (char if char in sheet("font") else normalize("NFD", char)[0] for char in capitals)
    return "".join(char for char in plain if not combining(char)).translate(LOOKALIKES)


def _glyph(char: str) -> Image.Image:
    if char == " ":
        return Image.new("1", (SPACE, HEIGHT))
    return sprite("font", char)
