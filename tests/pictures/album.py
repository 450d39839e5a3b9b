"""Takes the pictures that reference/ holds: from the model chips, and from the PDF."""

import re
import tempfile
from contextlib import closing
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops, ImageFilter

from tablebox.circus.boardfile import built_in_board
from tablebox.circus.printing.pdf import print_board
from tablebox.gobbit.views.dealer import LiveTable
from tablebox.seats import FAR, LEFT, NEAR, RIGHT
from tablebox.units import SECOND
from tablebox.views.common import MenuEntry
from tablebox.words.text import translate
from tests.our_games import only_our_games
from tests.pictures.scenes import SCENES, Studio

REFERENCE = Path(__file__).with_name("reference")
IN_COLOUR = "colour-"
CHAPTERS = (*SCENES, *(IN_COLOUR + name for name in SCENES), "printed_board")
LANGUAGES = ("ru", "en")

SHOT_SIZE = 158, 68
DIE_AT = 140, 30
LAMPS_AT = {NEAR: (142, 41), LEFT: (133, 32), FAR: (142, 23), RIGHT: (151, 32)}
PDF_SCALE = 0.75  # 54 dots an inch: a path is still 25 pixels wide
COLOUR_SCREEN, KEPT_SIZE = (800, 480), (320, 192)
NOISE = 48  # of 255. Releases of the libraries smooth edges a little differently


def shot(bench):
    """The OLED, and beside it the die with the four lamps round it."""
    image = Image.new("L", SHOT_SIZE, 96)
    image.paste(bench.oled.glass(), (2, 2))
    image.paste(bench.die.glass(), DIE_AT)
    for seat, (x, y) in LAMPS_AT.items():
        image.paste(255 if seat in bench.lamps else 0, (x, y, x + 4, y + 4))
    return image


def side_by_side(images):
    width, height = max(each.width for each in images), max(each.height for each in images)
    joined = Image.new(images[0].mode, (width * len(images), height))
    for index, image in enumerate(images):
        joined.paste(image, (width * index, 0))
    return joined


def take(chapter):
    """Pictures by name. Each of a scene's has both languages."""
    with tempfile.TemporaryDirectory() as folder, only_our_games():
        if chapter == "printed_board":
            return _printed_board(Path(folder))
        if chapter.startswith(IN_COLOUR):
            return _film_in_colour(SCENES[chapter.removeprefix(IN_COLOUR)], Path(folder))
        films = [_film(SCENES[chapter], language, Path(folder)) for language in LANGUAGES]
    return {name: side_by_side([film[name] for film in films]) for name in films[0]}


def _film(play, language, folder):
    with closing(Studio(language, folder)) as studio:
        return {name: shot(studio.table.bench) for name in play(studio)}


def _film_in_colour(play, folder):
    """At rest, and one picture for each kind of view. They are large, so there is one language."""
    pictures, kinds = {}, set()
    with closing(Studio("ru", folder, COLOUR_SCREEN)) as studio:
        for name in play(studio):
            scene = studio.table.monitor.scene
            view = scene.view
            kind = type(view), scene.notice is None, view.on_hold
            if not isinstance(view, MenuEntry):
                kind += (re.sub(r"[\d.]", "", translate(getattr(view, "title", None), "en")),)
            kind += getattr(view, "taunt", None) is None, getattr(view, "words", None)
            if kind not in kinds or isinstance(view, LiveTable):
                kinds.add(kind)
                pictures[name] = studio.table.monitor.glass(later=9 * SECOND)
    return pictures


def as_kept(picture):
    """Colour pictures are kept small and with few colours, to keep the repository light."""
    if picture.size == COLOUR_SCREEN:
        picture = picture.resize(KEPT_SIZE, Image.Resampling.BOX)
    return picture if picture.mode == "L" else picture.quantize(128, Image.Quantize.MAXCOVERAGE)


def _printed_board(folder):
    print_board(built_in_board(), folder / "board.pdf")
    with closing(pypdfium2.PdfDocument(folder / "board.pdf")) as sheets:
        return {
            f"sheet-{number}": sheet.render(PDF_SCALE).to_pil().convert("RGB")
            for number, sheet in enumerate(sheets, 1)
        }


def kept(chapter):
    return {path.stem: Image.open(path).copy() for path in (REFERENCE / chapter).glob("*.png")}


def differences(chapter, pictures):
    """The names of the pictures that are new, gone or changed."""
    old = kept(chapter)
    return [
        name
        for name in sorted({*old, *pictures})
        if name not in old or name not in pictures or not _same(old[name], pictures[name])
    ]


def _same(old, new):
    if new.mode == "L":  # straight from a chip, so every pixel counts
        return (old.size, old.tobytes()) == (new.size, new.tobytes())
    if new.size == COLOUR_SCREEN:
        new = new.resize(KEPT_SIZE, Image.Resampling.BOX)
    if old.size != new.size:
        return False
    blurred = ImageChops.difference(old.convert("RGB"), new).filter(ImageFilter.BoxBlur(1))
    return max(high for _, high in blurred.getextrema()) <= NOISE
