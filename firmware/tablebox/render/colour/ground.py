"""What lies behind the sprites. It is drawn in tiles, so that no step of drawing takes long."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import product

from pygame import Rect, Surface

from tablebox.render.colour.cache import images
from tablebox.render.colour.images import rasterise

Tile = tuple[int, int]  # its top left corner


class Ground(ABC):
    """A picture without edges. Its pixel 0, 0 is at the screen's top left, until the camera moves.

    It is a key of the cache, so the same picture must always be the very same object.
    """

    def __init__(self, pixels: tuple[int, int], tile_size: tuple[int, int], colour: str) -> None:
        self.pixels, self.tile_size, self.colour = pixels, tile_size, colour

    @abstractmethod
    def draw(self, area: Rect) -> Surface: ...

    def paint(self, svg: str, area: Rect, scale: float) -> Surface:
        """Renders one area of an SVG drawing whose origin is in the middle of the screen."""
        (width, height), image = self.pixels, Surface(area.size, depth=32)
        image.fill(self.colour)
        fit = f"translate({width / 2 - area.x} {height / 2 - area.y}) scale({scale})"
        image.blit(rasterise(f'<g transform="{fit}">{svg}</g>', *area.size))
        return image

    def tiles_in(self, window: Rect) -> Iterator[Tile]:
        width, height = self.tile_size
        across = range(window.left // width * width, window.right, width)
        return product(across, range(window.top // height * height, window.bottom, height))

    def kept(self, tile: Tile) -> Surface | None:
        return images.get((self, tile))

    def make(self, tile: Tile) -> Surface:
        images.put((self, tile), image := self.draw(Rect(tile, self.tile_size)))
        return image
