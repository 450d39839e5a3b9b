"""A whole scene: the view, and what the engine adds over it."""

from tablebox.render.colour import common, sides  # noqa: F401  (they register the shared views)
from tablebox.render.colour.canvas import INWARD, Canvas, draw
from tablebox.render.vector.palette import YELLOW
from tablebox.views.base import Scene, Wakefulness


def compose(scene: Scene, pixels: tuple[int, int]) -> Canvas:
    canvas = Canvas(scene, pixels)
    if scene.wakefulness is Wakefulness.ASLEEP:
        return canvas
    draw(scene.view, canvas)
    for seat in scene.stuck:
        canvas.put(canvas.art("cross", 9), canvas.edge(seat) + 4.5 * INWARD[seat])
    if scene.notice:
        words = canvas.text(scene.notice, 7, width=70, lines=3)
        canvas.put(canvas.plate(canvas.column(canvas.art("warning", 22), words), YELLOW, 3))
    return canvas
