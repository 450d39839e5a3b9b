"""Keeps the picture of a colour screen up to date, by redrawing only what has moved.

A scene never waits for its ground. A tile that has not been drawn ahead is plain at first, and is
filled in by `work`, between the frames.
"""

from collections.abc import Hashable, Iterator

import pygame
from pygame import Rect, Surface

from tablebox.render.colour import groups, images
from tablebox.render.colour.ahead import draw_ahead
from tablebox.render.colour.canvas import Canvas, Sprite
from tablebox.render.colour.frame import compose_after
from tablebox.render.colour.ground import Tile
from tablebox.render.colour.groups import Group, Piece
from tablebox.render.colour.motion import AT_REST, Pose, smooth
from tablebox.units import MS, SECOND, earliest
from tablebox.views.base import Scene, Wakefulness

FRAME = SECOND // 30
DIMMING = (70, 70, 70)
MOST = 0.6  # of the picture. Past that, one sweep is quicker than many parts
GLIDE = 400 * MS
FARTHEST_GLIDE = 75  # a longer one would be a blur, so the picture cuts, as it does to a new light

Placed = tuple[Piece, Rect]


class Projector:
    """Draws scenes and their motions into one picture, and says which parts of it changed."""

    def __init__(self, pixels: tuple[int, int]) -> None:
        self.picture = Surface(pixels, depth=32)
        self._canvas = Canvas(Scene(wakefulness=Wakefulness.ASLEEP), pixels)
        self._started: dict[Hashable, int] = {}
        self._poses: list[Pose] = []
        self._placed: list[Placed] = []
        self._camera, self._glide_from, self._glide_ends_at = 0j, 0j, 0
        self.window = self.picture.get_rect()  # the part of the ground that is in view
        self._tiles: dict[Tile, Surface | None] = {}  # those in view
        self._ahead: Iterator[None] | None = None

    @property
    def is_complete(self) -> bool:
        return None not in self._tiles.values()

    @property
    def has_work(self) -> bool:
        """Whether `work` has a step to do. Drawing ahead waits out a glide, to keep it smooth."""
        is_still = self._camera == self._canvas.camera
        return (self._ahead is not None and is_still) or not self.is_complete

    def show(self, scene: Scene, now: int) -> list[Rect]:
        """Draws a scene's first frame, and says which parts of `picture` changed."""
        old, new = self._canvas, compose_after(self._canvas, scene)
        keys = [sprite.motion.key for sprite in new.sprites if sprite.motion]
        self._canvas, self._started = new, {key: self._started.get(key, now) for key in keys}
        self._ahead = draw_ahead(new) if scene.wakefulness is Wakefulness.AWAKE else None
        if new.backdrop is not old.backdrop:
            self._tiles, self._glide_ends_at = {}, now
        elif new.camera != old.camera:
            is_near = abs(new.camera - self._camera) < FARTHEST_GLIDE and new.light == old.light
            self._glide_from, self._glide_ends_at = self._camera, now + (GLIDE if is_near else 0)
        before, has_moved = self._placed, self._move_camera(now)
        self._place_all(now)
        if (old.opening, old.scene.wakefulness) != (new.opening, scene.wakefulness):
            return self._redraw([self.picture.get_rect()])
        is_other_ground = has_moved or (old.backdrop, old.light) != (new.backdrop, new.light)
        # Sprites that swapped layers have changed too, so they are compared in order.
        kept = [each for each in before if each in self._placed]
        if kept != [each for each in self._placed if each in before]:
            kept = []
        sprites = zip((*old.sprites, *new.sprites), (*before, *self._placed), strict=True)
        areas = _merged(
            [
                each[1].clip(new.opening) if sprite.is_on_ground else each[1]
                for sprite, each in sprites
                if each not in kept
            ]
        )
        if is_other_ground:
            areas = [new.opening, *(area for area in areas if not new.opening.contains(area))]
        whole = self.picture.get_rect()
        if sum(area.w * area.h for area in areas) > MOST * whole.w * whole.h:
            areas = [whole]
        return self._redraw(areas)

    def advance(self, now: int) -> list[Rect]:
        """Draws the frame for this moment, and says which parts changed."""
        before = self.window
        if self._camera != self._canvas.camera and self._move_camera(now):
            return self._scroll(before.x - self.window.x, before.y - self.window.y, now)
        changed = []
        for index, sprite in enumerate(self._canvas.sprites):
            if sprite.motion and (pose := self._pose(sprite, now)) != self._poses[index]:
                changed.append(self._placed[index][1])
                self._poses[index], self._placed[index] = pose, self._place(sprite, pose)
                changed.append(self._placed[index][1])
        return self._redraw(changed)

    def work(self) -> list[Rect]:
        """Does one short step of work: draws a missing tile, or else something in advance.

        Returns the parts of the picture that changed.
        """
        ground = self._canvas.backdrop
        if ground and (missing := [tile for tile, image in self._tiles.items() if not image]):
            # The middle comes first, because people look there first.
            middle = complex(*self.window.center) - complex(*ground.tile_size) / 2
            tile = min(missing, key=lambda each: abs(complex(*each) - middle))
            self._tiles[tile] = ground.kept(tile) or ground.make(tile)
            return self._redraw([self._on_screen(tile, ground.tile_size)])
        ahead, self._ahead = self._ahead, None  # so that a job which fails is not tried again
        if ahead and next(ahead, True) is None:
            self._ahead = ahead
        return []

    def next_frame_at(self, drawn_at: int) -> int | None:
        """Returns when the next frame is due, or None if nothing is moving any more."""
        due = [drawn_at + FRAME] if drawn_at < self._glide_ends_at else []
        for motion in (sprite.motion for sprite in self._canvas.sprites if sprite.motion):
            start = self._started[motion.key] + round(motion.delay * SECOND)
            if drawn_at < start + round(motion.seconds * SECOND):
                due.append(max(start, drawn_at + FRAME))
        return earliest(*due)

    def _move_camera(self, now: int) -> bool:
        """Moves the camera to its position at `now`, and returns whether the view has shifted."""
        canvas, before = self._canvas, self.window
        to_go = smooth(max(0, self._glide_ends_at - now) / GLIDE)
        self._camera = canvas.camera + (self._glide_from - canvas.camera) * to_go
        self.window = canvas.window(self._camera)
        if ground := canvas.backdrop:
            old, in_view = self._tiles, ground.tiles_in(self.window)
            self._tiles = {
                tile: old[tile] if tile in old else ground.kept(tile) for tile in in_view
            }
        return self.window != before

    def _scroll(self, right: int, down: int, now: int) -> list[Rect]:
        """Scrolls the picture, and redraws only the new edges and what did not move with it.

        Moving pixels is quicker than drawing them again.
        """
        canvas, before = self._canvas, self._placed
        self._place_all(now)
        if canvas.scene.wakefulness is Wakefulness.DIMMED:
            return self._redraw([self.picture.get_rect()])
        x, y, width, height = opening = canvas.opening
        self.picture.subsurface(opening).scroll(right, down)
        changed = [
            Rect(x if right > 0 else x + width + right, y, abs(right), height),
            Rect(x, y if down > 0 else y + height + down, width, abs(down)),
        ]
        for sprite, (image, was), new in zip(canvas.sprites, before, self._placed, strict=True):
            if sprite.is_on_ground:
                carried = was.move(right, down)
                changed += [carried, new[1]] if (image, carried) != new else []
                continue
            # What is fixed to the screen is wiped from where it was carried, and painted again.
            changed += [was.clip(opening), was.clip(opening).move(right, down)]
            changed += [was, new[1]] if (image, was) != new else []
        return _merged([opening, *self._redraw(changed)])

    def _on_screen(self, tile: Tile, size: tuple[int, int]) -> Rect:
        return Rect(tile, size).move(-self.window.x, -self.window.y)

    def _pose(self, sprite: Sprite, now: int) -> Pose:
        if not (motion := sprite.motion):
            return AT_REST
        elapsed = now - self._started[motion.key] - round(motion.delay * SECOND)
        return motion.pose(min(1, max(0, elapsed / round(motion.seconds * SECOND))))

    def _place_all(self, now: int) -> None:
        self._poses = [self._pose(sprite, now) for sprite in self._canvas.sprites]
        self._placed = list(map(self._place, self._canvas.sprites, self._poses))

    def _place(self, sprite: Sprite, pose: Pose) -> Placed:
        image, canvas = sprite.image, self._canvas
        size = round(image.width * pose.width), round(image.height * pose.height)
        if size != image.size:
            image = (
                pygame.transform.scale(groups.as_image(image), size) if all(size) else Group(0, 0)
            )
        centre = (sprite.centre + pose.offset + canvas.size / 2) * canvas.unit
        rect = Rect(round(centre.real - size[0] / 2), round(centre.imag - size[1] / 2), *size)
        if sprite.is_on_ground:
            at_rest = canvas.window()
            rect.move_ip(at_rest.x - self.window.x, at_rest.y - self.window.y)
        return image, rect

    def _redraw(self, changed: list[Rect]) -> list[Rect]:
        picture, canvas = self.picture, self._canvas
        areas = _merged([area.clip(picture.get_rect()) for area in changed])
        rects = [rect for _, rect in self._placed]
        for area in areas:
            picture.set_clip(seen := area.clip(canvas.opening))
            self._draw_ground(seen)
            for index in area.collidelistall(rects):
                picture.set_clip(seen if canvas.sprites[index].is_on_ground else area)
                groups.paint(picture, self._placed[index][0], *rects[index].topleft)
            if canvas.scene.wakefulness is Wakefulness.DIMMED:
                picture.set_clip(area)
                picture.fill(DIMMING, area, pygame.BLEND_RGB_MULT)
        picture.set_clip(None)
        return areas

    def _draw_ground(self, area: Rect) -> None:
        picture, ground, light = self.picture, self._canvas.backdrop, self._canvas.light
        if not ground:
            picture.fill("black")
            return
        left, top = self.window.topleft
        for tile in ground.tiles_in(area.move(left, top)):
            place = area.clip(tile[0] - left, tile[1] - top, *ground.tile_size)
            if image := self._tiles[tile]:
                picture.blit(image, (tile[0] - left, tile[1] - top))
            else:
                images.fill(picture, ground.colour, place)
            if light:  # tile by tile, while each is still in the processor's cache
                picture.fill(light, place, pygame.BLEND_RGB_MULT)


def _merged(areas: list[Rect]) -> list[Rect]:
    """Joins overlapping areas if redrawing them as one costs no more than redrawing both."""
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
