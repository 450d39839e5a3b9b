"""The list of all a menu's entries, which stands beside the chosen one."""

from tablebox.render.colour import groups
from tablebox.render.colour.buttons import Click
from tablebox.render.colour.canvas import Canvas
from tablebox.render.colour.groups import Piece, button
from tablebox.render.vector.drawings import usual_tint
from tablebox.render.vector.palette import CREAM, YELLOW
from tablebox.seats import NEAR
from tablebox.views.base import Action, View
from tablebox.views.symbols import Picture

MOST_ROWS = 9  # a longer menu shows the part that has the chosen entry
WORDS, PICTURE = 47, 6.2  # a row's width for its words, and its height
TALL = 110  # from this much room on, a narrow screen has the words too


def draw_list(view: View, canvas: Canvas) -> tuple[complex, complex]:
    """Draws the menu's entries, if the view is one. Returns the centre and size of the room left.

    A screen that is neither wide nor tall has room only for their pictures.
    """
    room = canvas.room()
    if not (view.menu and view.tiles):
        return 0j, room
    chosen = view.menu.number - 1
    start = chosen - chosen % MOST_ROWS
    has_words = canvas.is_wide or room.imag > TALL
    agrees = next(
        (s for s, does in view.buttons.items() if does in (Action.YES, Action.HOLD)), NEAR
    )
    tiles = dict(enumerate(view.tiles[start : start + MOST_ROWS], start))
    titles = {n: canvas.text(tile.title, width=WORDS) for n, tile in tiles.items() if has_words}
    widest = max((title.width for title in titles.values()), default=0)

    def row(n: int, picture: Picture) -> Piece:
        words = [titles[n], groups.space(widest - titles[n].width)] if has_words else []
        content = canvas.row(canvas.art(picture, PICTURE, usual_tint(picture)), *words, gap=0.5)
        fill = YELLOW if n == chosen else CREAM
        plate = groups.plate(content, fill, canvas.px(0.3), canvas.px(1.6))
        return button(plate, Click(agrees, steps=n - chosen))

    rows = [row(n, tile.picture) for n, tile in tiles.items()]
    listing = canvas.column(*rows, gap=0) if has_words else canvas.row(*rows, gap=0)
    if canvas.is_wide:
        listing = canvas.within(listing, complex(room.real / 2, room.imag))
        width = canvas.extent(listing).real
        canvas.put_sign(listing, -width / 2)
        return (room.real / 2 + 1.5) / 2, complex(room.real / 2 - 1.5, room.imag)
    listing = canvas.within(listing, room)
    height = canvas.extent(listing).imag + 1
    canvas.put_sign(listing, 0.5j * (room.imag - height + 1))
    return -0.5j * height, room - 1j * height
