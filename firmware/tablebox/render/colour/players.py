"""A player as the colour screen shows her: her picture, her name if she has one, and her help."""

from tablebox.badges import BADGE_NAMES, Badge
from tablebox.render.colour.canvas import Canvas
from tablebox.render.colour.groups import Piece
from tablebox.render.vector.font import can_letter
from tablebox.render.vector.palette import INK, PURPLE
from tablebox.views.base import View
from tablebox.words.text import UserText, Words


def name_of(canvas: Canvas, name: UserText | None, width: float, colour: str = INK) -> Piece | None:
    """Returns an image of a player's name, or None if there is none or it cannot be drawn.

    The font may lack its letters. The badge then still identifies the player.
    """
    if name and can_letter(name.text):
        return canvas.text(name, colour=colour, width=width, lines=2)
    return None


def name_or_badge(name: Words, picture: str) -> Words:
    """A person's name, or her badge's if the font lacks its letters."""
    is_drawn = not isinstance(name, UserText) or can_letter(name.text)
    return name if is_drawn else BADGE_NAMES[Badge(picture)]


def bulb(canvas: Canvas, seat: int, size: float = 6) -> Piece | None:
    return canvas.art("bulb", size) if canvas.scene.players[seat].is_helped else None


def news_line(canvas: Canvas, view: View, width: float) -> Piece | None:
    """Draws the view's news, each piece after the picture of whom it is about."""
    lines = [
        canvas.row(
            canvas.art(canvas.scene.players[seat].badge, 7),
            canvas.text(words, colour=PURPLE, width=width - 8, lines=2),
        )
        for seat, words in view.news
    ]
    return canvas.column(*lines) if lines else None


def player(canvas: Canvas, seat: int, size: float, face: str | None = None) -> Piece:
    """Draws whoever is on a seat, laid out for that side. `face` stands in for her badge."""
    who = canvas.scene.players[seat]
    picture = canvas.row(canvas.art(face or who.badge, size), bulb(canvas, seat), gap=0)
    return canvas.along(seat, picture, name_of(canvas, who.name, 22 if canvas.is_wide else 16))
