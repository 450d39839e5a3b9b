"""Joins images into rows, columns and plates, without copying any pixels. All is in pixels.

A group only lists what lies where. So a panel costs nothing until it is painted on the screen, and
the cache holds each drawing once.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from tablebox.render.colour import images
from tablebox.render.colour.buttons import Click
from tablebox.render.colour.cache import images as cached
from tablebox.render.vector.palette import INK


class Plate(NamedTuple):
    """A box with round corners and an outline, which is thicker at the bottom."""

    fill: str
    radius: int
    degrees: int = 0


class Layer(NamedTuple):
    """One thing in a group, and its area there."""

    thing: Surface | Plate | str | Click  # a string is a plain colour, and a click is not seen
    x: int
    y: int
    width: int
    height: int


class Group(NamedTuple):
    """Layers from back to front. Two groups that would look the same are equal."""

    width: int
    height: int
    layers: tuple[Layer, ...] = ()

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height


Piece = Surface | Group


def _at(piece: Piece, x: int = 0, y: int = 0) -> list[Layer]:
    if isinstance(piece, Surface):
        return [Layer(piece, x, y, *piece.size)]
    return [Layer(thing, x + left, y + top, w, h) for thing, left, top, w, h in piece.layers]


def row(gap: int, *parts: Piece) -> Group:
    height, x, layers = max(part.height for part in parts), 0, []
    for part in parts:
        layers += _at(part, x, (height - part.height) // 2)
        x += part.width + gap
    return Group(x - gap, height, tuple(layers))


def column(gap: int, *parts: Piece) -> Group:
    width, y, layers = max(part.width for part in parts), 0, []
    for part in parts:
        layers += _at(part, (width - part.width) // 2, y)
        y += part.height + gap
    return Group(width, y - gap, tuple(layers))


def stack(*parts: Piece) -> Group:
    """Centres the pieces on one another, with the last on top."""
    width, height = max(part.width for part in parts), max(part.height for part in parts)
    centred = (_at(p, width // 2 - p.width // 2, height // 2 - p.height // 2) for p in parts)
    return Group(width, height, tuple(layer for layers in centred for layer in layers))


def scatter(ground: Piece, piece: Piece, places: Iterable[complex]) -> Group:
    """Puts the piece on the ground at each place, which is measured from the ground's middle."""
    x, y = (ground.width - piece.width) / 2, (ground.height - piece.height) / 2
    copies = (_at(piece, round(x + at.real), round(y + at.imag)) for at in places)
    return Group(*ground.size, (*_at(ground), *chain.from_iterable(copies)))


def space(width: int) -> Group:
    return Group(width, 1)


def filled(width: int, height: int, colour: str) -> Group:
    return Group(width, height, (Layer(colour, 0, 0, width, height),))


def plate(content: Piece, fill: str, margin: int, radius: int) -> Group:
    width = max(2 * radius + 2, content.width + 2 * margin + radius * 2 // 3)
    height = max(2 * radius + 2, content.height + 2 * margin)
    x, y = width // 2 - content.width // 2, (height - _outline(radius)) // 2 - content.height // 2
    _smallest(kind := Plate(fill, radius))  # now, so that drawing ahead includes it
    under = Layer(kind, 0, 0, width, height)
    return Group(width, height, (under, *_at(content, x, y)))


def button(piece: Piece, click: Click) -> Group:
    """Makes a click anywhere on the piece mean `click`, in a window."""
    return Group(*piece.size, (Layer(click, 0, 0, *piece.size), *_at(piece)))


def click_at(piece: Piece, point: tuple[float, float]) -> Click | None:
    under = (thing for thing, *area in _at(piece) if Rect(area).collidepoint(point))
    return next((thing for thing in under if isinstance(thing, Click)), None)


def rotated(piece: Piece, degrees: int) -> Group:
    """Turns a piece clockwise. `degrees` must be a multiple of 90."""
    layers = []
    for thing, *area in _at(piece):
        if isinstance(thing, Surface) and degrees:
            thing = images.rotated(thing, degrees)
        elif isinstance(thing, Plate):
            thing = thing._replace(degrees=(thing.degrees + degrees) % 360)
        layers.append(Layer(thing, *images.turned(Rect(area), piece.size, degrees)))
    width, height = piece.size[::-1] if degrees % 180 else piece.size
    return Group(width, height, tuple(layers))


def shrunk(piece: Piece, factor: float) -> Group:
    layers = []
    for thing, *area in _at(piece):
        x, y, width, height = (int(side * factor) for side in area)
        if isinstance(thing, Surface):
            thing = images.resized(thing, width, height)
        elif isinstance(thing, Plate):
            thing = thing._replace(radius=int(thing.radius * factor))
        layers.append(Layer(thing, x, y, width, height))
    return Group(int(piece.width * factor), int(piece.height * factor), tuple(layers))


def as_image(piece: Piece) -> Surface:
    """Returns a piece as one image, for what must change all of its pixels together."""
    return piece if isinstance(piece, Surface) else _flattened(piece)


@cached
def _flattened(group: Group) -> Surface:
    paint(image := images.blank(*group.size), group, 0, 0)
    return image


def paint(target: Surface, piece: Piece, x: int, y: int) -> None:
    """Paints a piece with its top left corner at x, y, inside the target's clipping area."""
    if isinstance(piece, Surface):
        target.blit(piece, (x, y))
        return
    clip = target.get_clip()
    for thing, left, top, width, height in piece.layers:
        if not clip.colliderect(area := Rect(x + left, y + top, width, height)):
            continue
        if isinstance(thing, Surface):
            target.blit(thing, area)
        elif isinstance(thing, Plate):
            _paint_plate(target, thing, area)
        elif isinstance(thing, str):
            images.fill(target, thing, area)


def _outline(radius: int) -> int:
    return max(1, radius // 7)


@lru_cache(maxsize=200)
def _smallest(kind: Plate) -> Surface:
    radius, edge, side = kind.radius, _outline(kind.radius), 2 * kind.radius + 2
    svg = (
        f'<rect width="{side}" height="{side}" rx="{radius}" fill="{INK}"/>'
        f'<rect x="{edge}" y="{edge}" width="{side - 2 * edge}" height="{side - 3 * edge}"'
        f' rx="{radius - edge}" fill="{kind.fill}"/>'
    )
    return pygame.transform.rotate(images.rasterise(svg, side, side), -kind.degrees)


def _paint_plate(target: Surface, kind: Plate, area: Rect) -> None:
    """Copies the corners from the smallest such plate, and fills the rest with plain colours."""
    small, radius = _smallest(kind), kind.radius
    for x, from_x in (area.left, 0), (area.right - radius, radius + 2):
        for y, from_y in (area.top, 0), (area.bottom - radius, radius + 2):
            target.blit(small, (x, y), (from_x, from_y, radius, radius))
    bottom, left, top, right = (
        _outline(radius) * (2 if side == kind.degrees else 1) for side in (0, 90, 180, 270)
    )
    x, y, width, height = area.inflate(-2 * radius, -2 * radius)
    for colour, *part in (
        (INK, x, area.top, width, top),
        (INK, x, area.bottom - bottom, width, bottom),
        (INK, area.left, y, left, height),
        (INK, area.right - right, y, right, height),
        (kind.fill, x, area.top + top, width, radius - top),
        (kind.fill, x, y + height, width, radius - bottom),
        (kind.fill, area.left + left, y, area.w - left - right, height),
    ):
        images.fill(target, colour, Rect(part))
