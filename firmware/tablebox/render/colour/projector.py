"""Keeps the picture of a colour screen up to date, by redrawing only what has moved."""

from collections.abc import Hashable

import pygame
from pygame import Rect, Surface

from tablebox.render.colour import cache
from tablebox.render.colour.canvas import Canvas, Sprite
from tablebox.render.colour.frame import compose
from tablebox.render.colour.motion import AT_REST, Pose
from tablebox.units import SECOND, earliest
from tablebox.views.base import Scene, Wakefulness

FRAME = SECOND // 30
DIMMING = (70, 70, 70)
CACHED_SCREENFULS = 2  # of small images; two backdrops are kept besides

Placed = tuple[Surface, Rect]


class Projector:
    """Draws scenes and their motions into one picture, and says which parts of it changed."""

    def __init__(self, pixels: tuple[int, int]) -> None:
        self.picture = Surface(pixels, depth=32)
        self._canvas = Canvas(Scene(wakefulness=Wakefulness.ASLEEP), pixels)
        self._started: dict[Hashable, int] = {}
        self._poses: list[Pose] = []
        self._placed: list[Placed] = []

    def show(self, scene: Scene, now: int) -> list[Rect]:
        """Draws a scene's first frame, and says which parts of `picture` changed."""
        width, height = self.picture.size
        cache.images.limit_to(width * height * CACHED_SCREENFULS)
        cache.backdrops.limit_to(width * height * 2)
        old, new = self._canvas, compose(scene, self.picture.size)
        keys = [sprite.motion.key for sprite in new.sprites if sprite.motion]
        self._canvas, self._started = new, {key: self._started.get(key, now) for key in keys}
        self._poses = [self._pose(sprite, now) for sprite in new.sprites]
        before, self._placed = self._placed, list(map(self._place, new.sprites, self._poses))
        if (old.backdrop, old.scene.wakefulness) != (new.backdrop, scene.wakefulness):
            return self._redraw([self.picture.get_rect()])
        # Sprites that swapped layers have changed too, so they are compared in order.
        kept = [each for each in before if each in self._placed]
        if kept != [each for each in self._placed if each in before]:
            kept = []
        return self._redraw([each[1] for each in (*before, *self._placed) if each not in kept])

    def advance(self, now: int) -> list[Rect]:
        """Draws the frame for this moment, and says which parts changed."""
        changed = []
        for index, sprite in enumerate(self._canvas.sprites):
            if sprite.motion and (pose := self._pose(sprite, now)) != self._poses[index]:
                changed.append(self._placed[index][1])
                self._poses[index], self._placed[index] = pose, self._place(sprite, pose)
                changed.append(self._placed[index][1])
        return self._redraw(changed)

    def next_frame_at(self, drawn_at: int) -> int | None:
        """None when the picture has come to rest."""
        due = []
        for motion in (sprite.motion for sprite in self._canvas.sprites if sprite.motion):
            start = self._started[motion.key] + round(motion.delay * SECOND)
            if drawn_at < start + round(motion.seconds * SECOND):
                due.append(max(start, drawn_at + FRAME))
        return earliest(*due)

    def _pose(self, sprite: Sprite, now: int) -> Pose:
        if not (motion := sprite.motion):
            return AT_REST
        elapsed = now - self._started[motion.key] - round(motion.delay * SECOND)
        return motion.pose(min(1, max(0, elapsed / round(motion.seconds * SECOND))))

    def _place(self, sprite: Sprite, pose: Pose) -> Placed:
        image, canvas = sprite.image, self._canvas
        size = round(image.width * pose.width), round(image.height * pose.height)
        if size != image.size:
            image = pygame.transform.scale(image, size)
        centre = (sprite.centre + pose.offset + canvas.size / 2) * canvas.unit
        return image, Rect(
            round(centre.real - size[0] / 2), round(centre.imag - size[1] / 2), *size
        )

    def _redraw(self, changed: list[Rect]) -> list[Rect]:
        picture, canvas = self.picture, self._canvas
        areas = _merged([area.clip(picture.get_rect()) for area in changed])
        rects = [rect for _, rect in self._placed]
        for area in areas:
            picture.set_clip(area)
            if canvas.backdrop:
                picture.blit(canvas.backdrop, area, area)
            else:
                picture.fill("black")
            picture.fblits([self._placed[index] for index in area.collidelistall(rects)])
            if canvas.scene.wakefulness is Wakefulness.DIMMED:
                picture.fill(DIMMING, area, pygame.BLEND_RGB_MULT)
        picture.set_clip(None)
        return areas


def _merged(areas: list[Rect]) -> list[Rect]:
    """Joins areas where one redrawing costs no more than two."""
    merged: list[Rect] = []
    for area in filter(None, areas):
        for index in reversed(area.collidelistall(merged)):
            other = merged[index]
            both = area.union(other)
            if both.w * both.h <= area.w * area.h + other.w * other.h:
                area = both
                del merged[index]
        merged.append(area)
    return merged
