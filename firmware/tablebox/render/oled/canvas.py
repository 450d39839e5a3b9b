"""The OLED's picture, and the few ways of putting things on it for people on four sides."""

from collections.abc import Hashable, Mapping, Sequence
from functools import singledispatch
from typing import Literal, NamedTuple

from PIL import Image, ImageChops, ImageDraw

from tablebox.badges import BADGE_NAMES, Badge
from tablebox.render.pixels.font import can_letter, lettering, wrap
from tablebox.render.pixels.sprites import enlarged, icon, sheet, sprite, turned
from tablebox.seats import FAR, LEFT, NEAR, RIGHT
from tablebox.settings import Language
from tablebox.views.base import Action, Identity, Scene, View
from tablebox.words.text import Text, Words, translate

WIDTH, HEIGHT = 128, 64
RIM = 9  # each side keeps this much for its button's sign
CORNER = 46  # the width that the four sides' things leave for words

Anchor = Literal["left", "centre", "right"]


class Icon(NamedTuple):
    """A small drawing that stands in a line of text."""

    name: str


# A line is a row of icons and texts. A text is only ever lettered, so nothing in it is markup.
Line = Sequence[Icon | Words | str | int | None]

TURNED = str.maketrans("69", "96")
HOLD_SIGN, PAUSE_SIGN = "▬", "••▬"
SIGNS: dict[Action, Line] = {
    Action.YES: [Icon("yes"), Text("yes")],
    Action.HOLD: [HOLD_SIGN, Text("yes? hold")],
    Action.BACK: [Icon("back")],
    Action.PREVIOUS: [Icon("left")],
    Action.NEXT: [Icon("right")],
    Action.JOIN: ["+", Icon("person")],
    Action.LEAVE: ["-", Icon("person")],
    Action.CHANGE: ["+"],
    Action.CHOOSE: [Icon("hand")],
    Action.CLAIM: [Text("me? tap")],
    Action.SLAP: [Icon("hand")],
    Action.ROLL: [Icon("die")],
}


def signs_of(view: View) -> dict[int, Line]:
    return {
        seat: [SIGNS[action][0], view.labels[action]] if action in view.labels else SIGNS[action]
        for seat, action in view.buttons.items()
    }


def gestures_of(view: View) -> Line:
    """Returns the hint for what any button does: a tap that skips, or the pause signal."""
    if view.is_skippable:
        return [Text("tap: on"), Icon("right")]
    return [PAUSE_SIGN, view.on_pause] if view.on_pause else []


def can_be_misread(text: str) -> bool:
    """Whether this is a number that looks like another one from the opposite side."""
    digits = text.lstrip("+-")
    return (
        digits.isdecimal() and {*digits} <= {*"01689"} and digits[::-1].translate(TURNED) != digits
    )


def underlined(image: Image.Image, thickness: int) -> Image.Image:
    return column(image, Image.new("1", (image.width, thickness), 255), gap=1)


def row(*images: Image.Image, gap: int = 2) -> Image.Image:
    height = max(image.height for image in images)
    joined = Image.new("1", (sum(image.width + gap for image in images) - gap, height))
    x = 0
    for image in images:
        joined.paste(image, (x, (height - image.height) // 2))
        x += image.width + gap
    return joined


def column(*images: Image.Image, gap: int = 2) -> Image.Image:
    flip = Image.Transpose.TRANSPOSE
    return row(*(image.transpose(flip) for image in images), gap=gap).transpose(flip)


def padded(image: Image.Image, margin: int) -> Image.Image:
    return image.crop((-margin, -margin, image.width + margin, image.height + margin))


def highlighted(image: Image.Image, margin: int = 2) -> Image.Image:
    """Returns the image drawn dark on a lit plate with rounded corners."""
    image = padded(image, margin)
    plate = Image.new("1", image.size)
    ImageDraw.Draw(plate).rounded_rectangle((0, 0, plate.width - 1, plate.height - 1), margin, 255)
    return ImageChops.logical_xor(plate, image)


def numeral(number: int, scale: int = 1) -> Image.Image:
    """Draws a number in bold digits, which are 14 pixels tall at scale 1."""
    image = row(*(sprite("numerals", digit) for digit in str(number)))
    return enlarged(underlined(image, 2) if can_be_misread(str(number)) else image, scale)


def _tall(image: Image.Image) -> Image.Image:
    return image.resize((image.width, 2 * image.height), Image.Resampling.NEAREST)


class Canvas:
    """One frame of the OLED, while it is being drawn."""

    def __init__(self, language: Language, players: Mapping[int, Identity] | None = None) -> None:
        self.language, self.players = language, players or Scene().players
        self.die: str | int | None = None  # what the LED die shows
        self.image = Image.new("1", (WIDTH, HEIGHT))
        self.pen = ImageDraw.Draw(self.image)

    def translate(self, words: Words | str | int | None) -> str:
        return translate(words, self.language)

    def name(self, words: Words, picture: str) -> Words:
        """A person's name, or her badge's if our font lacks its letters."""
        is_drawn = can_letter(self.translate(words)) or picture not in BADGE_NAMES
        return words if is_drawn else BADGE_NAMES[Badge(picture)]

    def bulb(self, seat: int) -> Icon | None:
        """The sign that stands beside a player who has help, or None."""
        return Icon("bulb") if self.players[seat].is_helped else None

    def line(self, pieces: Line, scale: int = 1) -> Image.Image:
        images = [self._piece(piece, scale) for piece in pieces if piece is not None]
        return row(*images) if images else lettering("")

    def _piece(self, piece: Icon | Words | str | int, scale: int) -> Image.Image:
        if isinstance(piece, Icon):
            return icon(piece.name, scale)
        image = lettering(text := self.translate(piece), scale)
        return underlined(image, 1) if can_be_misread(text) else image

    def paragraph(self, words: Words, width: int, most_lines: int, gap: int = 2) -> Image.Image:
        lines = wrap(self.translate(words), width)
        if len(lines) > most_lines:
            lines[most_lines - 1 :] = [lines[most_lines - 1][:-2] + "…"]
        return column(*map(lettering, lines), gap=gap)

    def large(self, pieces: Line, width: int) -> Image.Image:
        """Draws a line of text 14 pixels tall, which a seated player can read.

        If it would be wider than `width`, it is drawn with narrow letters.
        """
        image = self.line(pieces, 2)
        return image if image.width <= width else _tall(self.line(pieces))

    def large_paragraph(self, words: Words, width: int, most_lines: int) -> Image.Image:
        image = self.line([words], 2)
        return image if image.width <= width else _tall(self.paragraph(words, width, most_lines, 1))

    def put(self, image: Image.Image, x: int, y: int, anchor: Anchor = "centre") -> None:
        """Puts an image with its middle at height `y`, and its `anchor` at `x`."""
        shift = {"left": 0, "centre": image.width // 2, "right": image.width}[anchor]
        self.paste(image, x - shift, y - image.height // 2)

    def put_before(
        self, seat: int, image: Image.Image, depth: int = 0, along: int = 0, *, opaque: bool = False
    ) -> None:
        """Puts an image in front of a seat, turned to face it.

        It is `depth` pixels from the seat's edge, and `along` pixels to the right of the middle, as
        that player sees it.
        """
        image = turned(image, seat)
        x, y = (WIDTH - image.width) // 2, (HEIGHT - image.height) // 2
        places = {
            NEAR: (x + along, HEIGHT - image.height - depth),
            LEFT: (depth, y + along),
            FAR: (x - along, depth),
            RIGHT: (WIDTH - image.width - depth, y - along),
        }
        if opaque:
            self.image.paste(image, places[seat])
        else:
            self.paste(image, *places[seat])

    def put_where_free(self, *images: Image.Image) -> None:
        """Puts the first image that has room in a corner, or beside the middle. Call it last."""
        places = [
            (image, round(x * (WIDTH - image.width)), round(y * (HEIGHT - image.height)))
            for image in images
            for x, y in ((0, 0), (1, 0), (0, 1), (1, 1), (0.75, 0.5), (0.25, 0.5))
        ]
        free = (
            (image, x, y)
            for image, x, y in places
            if not self.image.crop(
                (x - 1, y - 1, x + image.width + 1, y + image.height + 1)
            ).getbbox()
        )
        self.paste(*next(free, places[-1]))

    def paste(self, image: Image.Image, left: int, top: int) -> None:
        self.image.paste(255, (left, top), image)

    def sign(self, by_button: Mapping[int, Line], *, upright: bool = False) -> None:
        """Draws each button's sign at its edge, turned to face its seat unless `upright`.

        Arrows need `upright`, because a turned arrow would point in a different direction. An
        upright sign with words is on a lit plate, so that it is never taken for a title.
        """
        for seat, pieces in by_button.items():
            image, undo = self.line(pieces), {LEFT: RIGHT, RIGHT: LEFT}.get(seat, seat)
            if upright and any(isinstance(piece, Text) for piece in pieces):
                # At the left or right, where a stuck button may send it, only its icon has room.
                image = highlighted(image, 1) if seat in (NEAR, FAR) else self.line(pieces[:1])
            self.put_before(seat, turned(image, undo) if upright else image)

    def put_in_small_print(self, view: View, otherwise: Words | None, left: int, top: int) -> None:
        """Fills a corner with the view's news, after her picture, or else with other words."""
        for seat, words in view.news[:1]:
            lines = self.paragraph(words, CORNER - 9, 2, gap=1)
            told = row(icon(self.players[seat].badge), lines)
            return self.paste(told, left, top + (15 - told.height) // 2)
        if otherwise:
            self.paste(self.paragraph(otherwise, CORNER, 2, gap=1), left, top)

    def footnote(self, left: Line = (), right: Line = ()) -> None:
        self.put(self.line(left), 0, HEIGHT - 4, "left")
        self.put(self.line(right), WIDTH, HEIGHT - 4, "right")


@singledispatch
def draw(view: View, canvas: Canvas) -> None:
    raise NotImplementedError(f"the OLED has no drawing for {type(view).__name__}")


@singledispatch
def part_image(part: Hashable) -> Image.Image:
    """Returns the image for one part of an illustration.

    A game may register its own kinds of part, such as cards.
    """
    if (picture := sheet("pictures").get(str(part))) is None:
        return icon(str(part), 2)
    return sprite("pictures", str(part), 2 if len(picture) < 20 else 1)


@singledispatch
def summary_of(view: View) -> View:
    """What the OLED shows of a view while a colour screen shows the view itself."""
    return view
