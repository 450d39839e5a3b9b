"""A whole scene: the view, and what the engine adds over it."""

from copy import copy
from dataclasses import replace

from pygame import Surface

from tablebox.render.colour import cache, common, fame, images, sides  # noqa: F401  (they register the shared views)
from tablebox.render.colour.canvas import DEGREES, INWARD, Canvas, draw
from tablebox.render.vector.palette import YELLOW
from tablebox.views.base import HOW_TO_JOIN, Scene, Wakefulness

CACHED_SCREENFULS = 6.5


def compose(scene: Scene, pixels: tuple[int, int]) -> Canvas:
    cache.images.limit_to(round(pixels[0] * pixels[1] * CACHED_SCREENFULS))
    canvas = Canvas(scene, pixels)
    if scene.wakefulness is Wakefulness.ASLEEP:
        return canvas
    draw(scene.view, canvas)
    for seat in scene.stuck:
        canvas.put(canvas.art("cross", 9), canvas.edge(seat) + 4.5 * INWARD[seat])
    if scene.guest:
        hint = canvas.plate(canvas.text(HOW_TO_JOIN, width=34, lines=3), YELLOW)
        canvas.put_at_seat(scene.guest, hint)
    if scene.notice:
        words = canvas.text(scene.notice, 7, width=70, lines=3)
        canvas.put(canvas.plate(canvas.column(canvas.art("warning", 22), words), YELLOW, 3))
    _draw_touches(canvas)
    return canvas


def compose_after(before: Canvas, scene: Scene) -> Canvas:
    """Composes the next scene. If only the pressed buttons differ, it keeps the other sprites."""
    if scene.wakefulness is Wakefulness.ASLEEP or scene != replace(
        before.scene, touches=scene.touches
    ):
        cache.images.begin_scene()
        return compose(scene, before.pixels)
    canvas = copy(before)
    canvas.scene = scene
    canvas.sprites = before.sprites[: len(before.sprites) - len(before.scene.touches)]
    _draw_touches(canvas)
    return canvas


def _draw_touches(canvas: Canvas) -> None:
    for seat, progress in canvas.scene.touches.items():
        canvas.put(_touch(canvas, seat, progress), canvas.edge(seat) - INWARD[seat])


def _touch(canvas: Canvas, seat: int, progress: float) -> Surface:
    """Returns the bar that is shown beside a pressed button. It fills during a hold."""
    track, thickness = canvas.px(64 if progress else 14), max(3, canvas.px(2.4))
    bar = images.bar(canvas.px(14 + 50 * progress), track, thickness)
    return images.rotated(bar, DEGREES[seat])
