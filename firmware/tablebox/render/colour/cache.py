"""Remembers images, up to a number of pixels, since drawing from vector art is slow."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import wraps
from typing import ParamSpec

from cachetools import LRUCache
from pygame import Surface

P = ParamSpec("P")


class ImageCache:
    """A decorator for functions that make images, all of which share one limit.

    The same arguments give the very same image, so it must never be drawn on.
    """

    def __init__(self) -> None:
        self._images: LRUCache[Hashable, Surface] = LRUCache(0)

    def limit_to(self, pixels: int) -> None:
        if pixels != self._images.maxsize:
            self._images = LRUCache(pixels, lambda image: image.width * image.height)

    def __call__(self, make: Callable[P, Surface]) -> Callable[P, Surface]:
        @wraps(make)
        def cached(*arguments: P.args, **options: P.kwargs) -> Surface:
            key = make, arguments, *options.items()
            if (image := self._images.get(key)) is None:
                image = make(*arguments, **options)
                with suppress(ValueError):  # it is larger than the whole cache
                    self._images[key] = image
            return image

        return cached

    def clear(self) -> None:
        self._images.clear()


# The projector sets both limits by the size of its screen.
images, backdrops = ImageCache(), ImageCache()
