"""Our one-bit drawings, kept as text.

A sheet is every art/NAME.txt: the shared one in render/, and each game's.
A file is made of blocks with an empty line between them. A block's first line names its
drawings, and they stand side by side under it, `#` for a lit pixel and `.` for a dark one.
"""

from functools import cache
from pathlib import Path

from PIL import Image

from tablebox.seats import FAR, LEFT, NEAR, RIGHT

PACKAGE = Path(__file__).parents[2]
FINE = 16  # the height of a picture that can stand for an icon of twice the size
PIXELS = bytes.maketrans(b"#.", b"\xff\x00")
TURNS = {
    LEFT: Image.Transpose.ROTATE_270,
    FAR: Image.Transpose.ROTATE_180,
    RIGHT: Image.Transpose.ROTATE_90,
}


@cache
def sheet(name: str) -> dict[str, tuple[str, ...]]:
    drawings: dict[str, tuple[str, ...]] = {}
    for path in sorted(PACKAGE.glob(f"*/art/{name}.txt")):
        for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
            names, *rows = (line.split() for line in block.splitlines())
            drawings.update(zip(names, zip(*rows, strict=True), strict=True))
    return drawings


@cache
def sprite(sheet_name: str, name: str, scale: int = 1) -> Image.Image:
    """Returns a drawing from a sheet. The image is shared, so copy it before drawing on it."""
    rows = sheet(sheet_name)[name]
    pixels = "".join(rows).encode().translate(PIXELS)
    return enlarged(Image.frombytes("1", (len(rows[0]), len(rows)), pixels, "raw", "1;8"), scale)


def icon(name: str, scale: int = 1) -> Image.Image:
    """Returns an icon that is 7 times `scale` pixels tall.

    At an even scale, it uses a more detailed picture if there is one.
    """
    if scale % 2 == 0 and len(sheet("pictures").get(name, ())) == FINE:
        return sprite("pictures", name, scale // 2)
    return sprite("icons", name, scale)


def enlarged(image: Image.Image, scale: int) -> Image.Image:
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)


def turned(image: Image.Image, seat: int) -> Image.Image:
    """Returns the image turned so that it is upright for the player at that seat."""
    return image if seat == NEAR else image.transpose(TURNS[seat])
