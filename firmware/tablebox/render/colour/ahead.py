"""Draws into the cache what is likely to be wanted next, a little at a time."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import replace
from functools import partial
from typing import TypeVar

from tablebox.render.colour.cache import Interrupted, images
from tablebox.render.colour.canvas import Canvas
from tablebox.render.colour.frame import compose

T = TypeVar("T")

STEPS_TO_A_SCREENFUL = 100
MOST_STEPS = 200  # of one job. More would mean that its images push one another out of the cache
ROOM_FOR_A_VIEW = 1.5  # screenfuls


def draw_ahead(canvas: Canvas) -> Iterator[None]:
    """Draws in advance what may be needed soon, in one short step for each `next`.

    That is what follows the view. It stops while the cache still holds them all, so that a less
    likely view pushes out no other.
    """
    scene, (width, height) = canvas.scene, canvas.pixels
    step = width * height // STEPS_TO_A_SCREENFUL
    yield from _make_tiles(canvas)  # they are in use, so they must not be the next to be dropped
    yield from _do_jobs(canvas, step)
    for view in scene.view.what_follows():
        if images.spare_pixels < ROOM_FOR_A_VIEW * width * height:
            return
        composing = partial(compose, replace(scene, view=view), canvas.pixels)
        if coming := (yield from _in_steps(composing, step)):
            yield from _make_tiles(coming)
            yield from _do_jobs(coming, step)


def _make_tiles(canvas: Canvas) -> Iterator[None]:
    if ground := canvas.backdrop:
        for tile in ground.tiles_in(canvas.window()):
            if not ground.kept(tile):
                ground.make(tile)
                yield


def _do_jobs(canvas: Canvas, pixels: int) -> Iterator[None]:
    for job in canvas.jobs:
        yield from _in_steps(job, pixels)


def _in_steps(job: Callable[[], T], pixels: int) -> Generator[None, None, T | None]:
    for _ in range(MOST_STEPS):
        try:
            with images.allowing(pixels):
                done = job()
        except Interrupted:
            yield
        else:
            yield
            return done
    return None
