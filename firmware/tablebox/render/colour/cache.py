"""Remembers images, up to a number of pixels, since drawing from vector art is slow."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from functools import wraps
from typing import ParamSpec

from cachetools import LRUCache
from pygame import Surface

P = ParamSpec("P")


class Interrupted(Exception):
    """Enough has been drawn for now. It is all in the cache, so a second try gets further."""


class ImageCache:
    """A decorator for functions that make images, all of which share one limit.

    The same arguments give the very same image, so it must never be drawn on.
    """

    def __init__(self) -> None:
        self._images: LRUCache[Hashable, Surface] = LRUCache(0)
        self._allowance: int | None = None
        self._wanted: dict[Hashable, int] = {}  # the pixels of each image asked for in this scene

    def limit_to(self, pixels: int) -> None:
        if pixels != self._images.maxsize:
            self._images = LRUCache(pixels, lambda image: image.width * image.height)

    def __call__(self, make: Callable[P, Surface]) -> Callable[P, Surface]:
        @wraps(make)
        def cached(*arguments: P.args, **options: P.kwargs) -> Surface:
            key = make, arguments, *options.items()
            if (image := self.get(key)) is None:
                self.put(key, image := make(*arguments, **options))
                self._spend(image)
            return image

        return cached

    def get(self, key: Hashable) -> Surface | None:
        if (image := self._images.get(key)) is not None:
            self._wanted[key] = image.width * image.height
        return image

    def put(self, key: Hashable, image: Surface) -> None:
        self._wanted[key] = image.width * image.height
        with suppress(ValueError):  # it is larger than the whole cache
            self._images[key] = image

    def begin_scene(self) -> None:
        self._wanted.clear()

    @property
    def spare_pixels(self) -> float:
        """How much more fits, before something that this scene has asked for is dropped."""
        return self._images.maxsize - sum(self._wanted.values())

    def clear(self) -> None:
        self._images.clear()

    @contextmanager
    def allowing(self, pixels: int) -> Iterator[None]:
        """Limits drawing in the block: raises `Interrupted` once new images total `pixels`."""
        self._allowance = pixels
        try:
            yield
        finally:
            self._allowance = None

    def _spend(self, image: Surface) -> None:
        if self._allowance is not None:
            self._allowance -= image.width * image.height
            if self._allowance <= 0:
                raise Interrupted


images = ImageCache()  # `compose` sets its limit by the size of the screen
