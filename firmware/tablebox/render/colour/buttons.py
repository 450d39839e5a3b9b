"""What in a colour picture looks like a button, so that a window can have it clicked.

A button is often part of a larger image. So whatever joins or turns images calls `carry`.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple
from weakref import WeakKeyDictionary

from pygame import Rect, Surface

from tablebox.render.colour.cache import images


class Gesture(Enum):
    """What a hand does on a button."""

    TAP = auto()
    HOLD = auto()
    PAUSE = auto()


class Click(NamedTuple):
    """What a click stands for: so many steps through a menu, and then a gesture on a seat."""

    seat: int
    gesture: Gesture = Gesture.TAP
    steps: int = 0


_areas: WeakKeyDictionary[Surface, list[tuple[Rect, Click]]] = WeakKeyDictionary()


@images
def button(image: Surface, click: Click) -> Surface:
    marked = image.subsurface(image.get_rect())
    _areas[marked] = [(marked.get_rect(), click)]
    return marked


def carry(part: Surface, whole: Surface, move: Callable[[Rect], Rect]) -> Surface:
    """Copies the clickable areas of `part` to `whole`, and returns `whole`.

    `move` converts an area's position in `part` to its position in `whole`.
    """
    if areas := _areas.get(part):
        _areas.setdefault(whole, []).extend((move(area), click) for area, click in areas)
    return whole


def click_at(image: Surface, point: tuple[float, float]) -> Click | None:
    return next((click for area, click in _areas.get(image, ()) if area.collidepoint(point)), None)
