"""What each button does now, shown on its own side."""

from collections.abc import Mapping, Sequence

from tablebox.render.colour import groups
from tablebox.render.colour.buttons import Click, Gesture
from tablebox.render.colour.canvas import DEGREES, Canvas
from tablebox.render.colour.groups import Piece, button
from tablebox.render.vector.palette import CREAM, INK, WHITE
from tablebox.seats import NEAR, SEATS
from tablebox.views.base import Action, View
from tablebox.words.text import Text, Words, translate

PROMPT = "#463a8c"
SIDE_WIDTH = 21  # for words in a column, at the left or right of an upright screen
KEY_SIZE = 4  # a laptop is read from close by
ARROWS = Action.PREVIOUS, Action.NEXT
HOLD_TO = Text("Hold: {}")
PROMPTS: dict[Action, Sequence[tuple[str, Text | None]]] = {
    Action.YES: [("yes", Text("Tap: yes"))],
    Action.HOLD: [("hold", Text("Hold: yes"))],
    Action.BACK: [("back", Text("Tap: back"))],
    Action.PREVIOUS: [("previous", None)],
    Action.NEXT: [("next", None)],
    Action.JOIN: [("plus", Text("Tap: join"))],
    Action.LEAVE: [("door", Text("Tap: leave"))],
    Action.CHANGE: [("next", Text("Tap: change"))],
    Action.CHOOSE: [
        ("next", Text("Tap: other")),
        ("hold", Text("Hold: pick")),
    ],
    Action.CLAIM: [("hand", Text("Tap: me!"))],
    Action.SLAP: [("hand", None)],
    Action.ROLL: [("hand", Text("Tap: roll"))],
}


def words_for(canvas: Canvas, seat: int, words: Words, colour: str = INK) -> Piece:
    if canvas.reads_across(seat):
        return canvas.text(words, colour=colour)
    return canvas.text(words, colour=colour, width=SIDE_WIDTH + 4, lines=3)


def prompt(canvas: Canvas, seat: int, icon: str, words: Words | None) -> Piece:
    is_long = len(translate(words, canvas.scene.language)) > 3
    if words is None or (is_long and not canvas.is_wide and not canvas.reads_across(seat)):
        sign = canvas.along(seat, key_of(canvas, seat), canvas.art(icon, 8))
        return as_button(canvas.plate(sign, PROMPT, 0.8), seat, icon)
    label = words_for(canvas, seat, words, WHITE)
    sign = canvas.along(seat, key_of(canvas, seat), canvas.art(icon, 7.5), label)
    return as_button(canvas.plate(sign, PROMPT), seat, icon)


def key_of(canvas: Canvas, seat: int) -> Piece | None:
    """Draws the key that stands for a seat's button, if the screen is a laptop's window."""
    return _key_cap(canvas, canvas.scene.keys[seat]) if canvas.scene.keys else None


def _key_cap(canvas: Canvas, words: Words | str) -> Piece:
    return canvas.plate(canvas.text(words, KEY_SIZE), CREAM, 0.3)


def as_button(image: Piece, seat: int, icon: str) -> Piece:
    return button(image, Click(seat, Gesture.HOLD if icon == "hold" else Gesture.TAP))


def as_yes(image: Piece, view: View) -> Piece:
    """Makes a click on the image count as the view's "yes", or else as its hold.

    It is meant for a page's large panel. If the view has neither, the image is unchanged.
    """
    for seat, action in view.buttons.items():
        if action is Action.YES:
            return button(image, Click(seat))
    holders = [seat for seat in view.buttons if view.answers_a_hold(seat)]
    return button(image, Click(holders[0], Gesture.HOLD)) if holders else image


def draw_edges(
    view: View, canvas: Canvas, things: Mapping[int, Sequence[Piece]] | None = None
) -> None:
    """Draws each seat's `things` at its edge, followed by the prompt for its button.

    It also draws the prompt for the pause, if the view offers one.
    """
    for seat in SEATS:
        parts = list((things or {}).get(seat, ()))
        action = view.buttons.get(seat)
        if action is Action.HOLD and view.on_hold and not view.menu:
            parts.append(prompt(canvas, seat, "hold", HOLD_TO.format(view.on_hold)))
        elif action and action in view.labels:
            parts.append(prompt(canvas, seat, PROMPTS[action][0][0], view.labels[action]))
        elif action in ARROWS:
            # Turned back beforehand, so that it points the same way from every side.
            turn = -DEGREES[seat] % 360 if canvas.scene.lies_flat else 0
            parts.append(groups.rotated(prompt(canvas, seat, *PROMPTS[action][0]), turn))
        elif action:
            parts += [prompt(canvas, seat, *each) for each in PROMPTS[action]]
        if parts:
            canvas.put_at_seat(seat, canvas.along(seat, *parts))
    draw_pause(view, canvas)


def draw_pause(view: View, canvas: Canvas, corner: complex = -1 + 1j) -> None:
    if view.is_skippable:
        words = canvas.text(Text("tap: on"), colour=WHITE, width=18) if canvas.is_wide else None
        sign = canvas.row(words, canvas.art("next", 6.2), gap=0.4)
        canvas.put_in_corner(button(canvas.plate(sign, PROMPT, 0.7), Click(NEAR)), corner)
    elif view.on_pause:
        words = canvas.text(view.on_pause, colour=WHITE) if canvas.is_wide else None
        key = _key_cap(canvas, "Esc") if canvas.scene.keys else canvas.art("pause", 6.2)
        sign = canvas.row(key, words, gap=0.6)
        plate = button(canvas.plate(sign, PROMPT, 0.7), Click(NEAR, Gesture.PAUSE))
        canvas.put_in_corner(plate, corner)
