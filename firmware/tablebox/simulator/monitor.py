"""A colour screen in virtual time. It is the real renderer, with no process in between."""

from collections.abc import Callable
from dataclasses import replace

from PIL import Image

from tablebox.home import games
from tablebox.render.colour.projector import Projector
from tablebox.views.base import Scene

# isort: split
import pygame  # after the renderer, which silences its greeting

games.load("colour")


class Monitor:
    """A colour screen that a rehearsal can look at, plug in and pull out."""

    name, alarm_blinks = "colour screen", 0

    def __init__(self, size: tuple[int, int], clock: Callable[[], int]) -> None:
        self.is_plugged_in = True
        self.scene: Scene | None = None
        self.projector, self._clock, self._plugs = Projector(size), clock, 0

    def plug(self, is_in: bool) -> None:
        self.is_plugged_in, self._plugs = is_in, self._plugs + 1

    def part_of(self, scene: Scene) -> Scene:
        return replace(scene, refreshes=self._plugs)

    def show(self, scene: Scene) -> None:
        self.projector.show(scene, self._clock())
        self.scene = scene

    def glass(self, later: int = 0) -> Image.Image:
        """Returns the picture on the screen now, or after the time `later` if no scene comes."""
        self.projector.advance(self._clock() + later)
        while not self.projector.is_complete:
            self.projector.work()
        picture = self.projector.picture
        return Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))
