"""A colour picture as a backdrop and a list of sprites, for people on four sides.

The unit is a hundredth of the screen's short side, so one layout fits every size. A point is a
complex number, with 0 in the middle of the screen and y pointing down.
"""

from collections.abc import Callable
from functools import partial, singledispatch
from typing import NamedTuple

from pygame import Rect

from tablebox.render.colour import groups, images
from tablebox.render.colour.buttons import Click
from tablebox.render.colour.ground import Ground
from tablebox.render.colour.groups import Piece
from tablebox.render.colour.motion import Motion
from tablebox.render.vector.palette import CREAM, INK, PURPLE
from tablebox.seats import FAR, LEFT, NEAR, RIGHT
from tablebox.views.base import Scene, View
from tablebox.words.text import Words, translate

SAFE = 0.9  # a television may crop the edges
WIDE = 149  # from 3:2 on, there is room for words at the left and right
TEXT = 5.2  # the least that reads from a chair
INWARD = {NEAR: -1j, LEFT: 1 + 0j, FAR: 1j, RIGHT: -1 + 0j}
DEGREES = {NEAR: 0, LEFT: 90, FAR: 180, RIGHT: 270}


class Sprite(NamedTuple):
    """An image, where it rests, and how it gets there."""

    image: Piece
    centre: complex
    motion: Motion | None
    is_sign: bool  # it must be read, so it may not be cropped or covered
    is_on_ground: bool = False  # it moves with the ground, while the camera glides


class Canvas:
    """Collects the sprites of one scene. It draws nothing itself: the projector does."""

    def __init__(self, scene: Scene, pixels: tuple[int, int]) -> None:
        self.scene, self.pixels = scene, pixels
        self.unit = min(pixels) / 100
        self.size = complex(*pixels) / self.unit
        self.half = self.size * SAFE / 2  # of the part that is sure to be seen
        self.is_wide = self.size.real >= WIDE
        self.backdrop: Ground | None = None
        self.camera = 0j  # the point of the backdrop that comes to rest in the middle
        self.opening = Rect((0, 0), pixels)  # opaque sprites hide the backdrop outside it
        self.light: str | None = None  # the colour of the light that falls on the backdrop
        self.sprites: list[Sprite] = []  # those on the ground come first
        self.jobs: list[Callable[[], Piece]] = []  # for images that are to be drawn ahead
        self.text_sizes: list[tuple[float, str]] = []  # as drawn, for the tests

    def px(self, length: float) -> int:
        return round(length * self.unit)

    def extent(self, image: Piece) -> complex:
        return complex(*image.size) / self.unit

    def window(self, camera: complex | None = None) -> Rect:
        """Returns the area of the backdrop that is in view, in pixels."""
        shift = self.camera if camera is None else camera
        return Rect((self.px(shift.real), self.px(shift.imag)), self.pixels)

    # Making images.

    def art(self, name: str, size: float, tint: str = PURPLE, degrees: float = 0) -> Piece:
        pixels = max(2, self.px(size))
        if degrees in (90, 180, 270):  # turning pixels is far quicker than drawing them
            return groups.rotated(images.art(name, pixels, tint, 0), int(degrees))
        return images.art(name, pixels, tint, degrees)

    def spotlight(self, size: float) -> Piece:
        return images.soft_art("spotlight", max(2, self.px(size)))

    def draw_ahead(self, name: str, size: float, tint: str = PURPLE) -> None:
        """Queues a drawing to be made while the painter is idle, for a later call of `art`."""
        self.jobs.append(partial(images.art, name, max(2, self.px(size)), tint, 0))

    def text(
        self,
        words: Words | str | int,
        size: float = TEXT,
        colour: str = INK,
        width: float = 200,
        lines: int = 1,
    ) -> Piece:
        """Returns an image of the words, wrapped to fit, and made smaller if that is needed."""
        text = translate(words, self.scene.language)
        wrapped, fitted = images.fit_text(text, self.px(size), self.px(width), lines)
        self.text_sizes.append((fitted / self.unit, text))
        return images.lettering(wrapped, fitted, colour)

    def row(self, *parts: Piece | None, gap: float = 1.2) -> Piece:
        return groups.row(self.px(gap), *filter(None, parts))

    def column(self, *parts: Piece | None, gap: float = 0.5) -> Piece:
        return groups.column(self.px(gap), *filter(None, parts))

    def plate(self, content: Piece, fill: str = CREAM, margin: float = 1.1) -> Piece:
        return groups.plate(content, fill, self.px(margin), self.px(2.6 + margin / 2))

    def within(self, image: Piece, room: complex) -> Piece:
        extent = self.extent(image)
        factor = min(room.real / extent.real, room.imag / extent.imag)
        return groups.shrunk(image, factor) if factor < 1 else image

    # Sides.

    def reads_across(self, seat: int) -> bool:
        """Whether a seat's items are laid out in a row, and not in a column.

        On an upright screen, the left and right seats have columns.
        """
        return self.scene.lies_flat or seat in (NEAR, FAR)

    def along(self, seat: int, *parts: Piece | None) -> Piece:
        return self.row(*parts) if self.reads_across(seat) else self.column(*parts, gap=0.8)

    def facing(self, seat: int, image: Piece) -> Piece:
        return (
            groups.rotated(image, DEGREES[seat]) if self.scene.lies_flat and seat != NEAR else image
        )

    def edge(self, seat: int) -> complex:
        return -INWARD[seat] * (self.half.imag if seat in (NEAR, FAR) else self.half.real)

    # Placing images.

    def put(self, image: Piece, centre: complex = 0, motion: Motion | None = None) -> None:
        self.sprites.append(Sprite(image, centre, motion, False))

    def put_sign(self, image: Piece, centre: complex = 0, motion: Motion | None = None) -> None:
        self.sprites.append(Sprite(image, centre, motion, True))

    def put_on_ground(
        self, image: Piece, point: complex, motion: Motion | None = None, is_sign: bool = False
    ) -> None:
        """Puts an image on the ground, above the other images there.

        It stays below everything that is fixed to the screen.
        """
        sprite = Sprite(image, point - self.camera, motion, is_sign, True)
        self.sprites.insert(sum(each.is_on_ground for each in self.sprites), sprite)

    def put_at_seat(
        self, seat: int, image: Piece, motion: Motion | None = None, reader: int | None = None
    ) -> None:
        """Puts an image at the middle of a seat's edge, turned to face that seat.

        If `reader` is given, the image faces that seat, which is the opposite one.
        """
        # On a square screen that lies flat, two seats' rows would meet in the corner.
        corners = 25 + 25j if self.scene.lies_flat and not self.is_wide else 0
        image = self.within(self.facing(reader or seat, image), 2 * self.half - corners)
        depth = self.extent(image).imag if seat in (NEAR, FAR) else self.extent(image).real
        self.put_sign(image, self.edge(seat) + INWARD[seat] * depth / 2, motion)

    def put_in_corner(self, image: Piece, *corners: complex) -> complex | None:
        """Puts an image in the first of these corners that has room, and returns its centre.

        If no corner has room, it leaves the image out and returns None.
        """
        for centre in (self.corner_for(image, corner) for corner in corners):
            if not any(
                each.is_sign and self._overlaps(each, image, centre) for each in self.sprites
            ):
                self.put_sign(image, centre)
                return centre
        return None

    def _overlaps(self, sprite: Sprite, image: Piece, centre: complex) -> bool:
        apart, reach = centre - sprite.centre, (self.extent(image) + self.extent(sprite.image)) / 2
        return abs(apart.real) < reach.real and abs(apart.imag) < reach.imag

    def corner_for(self, image: Piece, corner: complex) -> complex:
        """Returns where an image's centre must be for the image to sit in a corner.

        `corner` is -1-1j for the top left, 1+1j for the bottom right, and so on.
        """
        reach = self.half - self.extent(image) / 2
        return complex(reach.real * corner.real, reach.imag * corner.imag)

    def click_at(self, pixel: tuple[int, int]) -> Click | None:
        """Returns what a click on this pixel means, or None.

        It uses the positions that the sprites have after they stop moving.
        """
        for sprite in reversed(self.sprites):
            corner = (sprite.centre + (self.size - self.extent(sprite.image)) / 2) * self.unit
            if click := groups.click_at(
                sprite.image, (pixel[0] - corner.real, pixel[1] - corner.imag)
            ):
                return click
        return None

    def room(self) -> complex:
        """Returns the size of the free middle area, between the signs put on the edges so far."""
        width, height = self.half.real, self.half.imag
        for sprite in self.sprites:
            half = self.extent(sprite.image) / 2
            if sprite.is_sign and sprite.centre.imag == 0:
                width = min(width, abs(sprite.centre.real) - half.real)
            elif sprite.is_sign and sprite.centre.real == 0:
                height = min(height, abs(sprite.centre.imag) - half.imag)
        return 2 * complex(width - 1, height - 1)


@singledispatch
def draw(view: View, canvas: Canvas) -> None:
    raise NotImplementedError(f"the colour screen has no drawing for {type(view).__name__}")
