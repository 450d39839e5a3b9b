"""The last sheet: figures, tokens, props and dice to cut out. In millimetres, upright."""

from collections.abc import Iterator, Sequence

from tablebox.circus.drawing.board import PAIRS, PARTNERS, PROP_PICTURES, Label, Shape, portrait
from tablebox.circus.magician import Dice, M, NumberFace, Pair, Spell
from tablebox.render.vector.drawings import box, disc, path, placed
from tablebox.render.vector.palette import CREAM, GREY, INK, LILAC, PURPLE, WHITE

TOKEN_RADIUS = 7.5
FIGURE = 16 + 28j
FOOT = 8.0
DIE_SIDE = 20.0
CUBE_NET = (1, 1j, 1 + 1j, 2 + 1j, 1 + 2j, 1 + 3j)
# Where glue goes: the middle of an edge of the net, and the way that the flap points.
FLAPS = (
    (1.5, -1j),
    (0.5 + 1j, -1j),
    (2.5 + 1j, -1j),
    (0.5 + 2j, 1j),
    (2.5 + 2j, 1j),
    (1 + 3.5j, -1),
    (2 + 3.5j, 1),
)


def draw_cutouts(dice: Dice) -> Iterator[Shape | Label]:
    yield from _heading("Фигурки: вырежьте и согните", "Figures: cut out and fold", 15)
    standees = [(name, pair) for pair in Pair for name in (pair, PARTNERS[pair])]
    for n, (figure, pair) in enumerate([*standees, ("magician", None)]):
        yield _standee(complex(25 + 20 * n, 62), figure, pair)

    yield from _heading("Жетоны пар и реквизит", "The pairs' tokens, and the props", 109)
    for n, pair in enumerate(Pair):
        centre = complex(75 + 20 * n, 128)
        token = disc(centre, TOKEN_RADIUS, PAIRS[pair])
        yield Shape(token + portrait(pair, centre, 15), centre, TOKEN_RADIUS)
    for n, prop in enumerate(PROP_PICTURES):
        centre = complex(24 + 18 * n, 148)
        token = disc(centre, TOKEN_RADIUS, WHITE, GREY, 0.2) + disc(
            centre, TOKEN_RADIUS - 1.2, LILAC
        )
        yield Shape(token + placed(prop, centre, 9.5), centre, TOKEN_RADIUS)

    yield from _heading("Кубики, если играете без коробки", "Dice, to play without the box", 168)
    yield from _die(28 + 190j, dice.die, CREAM)
    yield from _die(118 + 190j, dice.spell_die, LILAC)


def _heading(russian: str, english: str, y: float) -> list[Label]:
    return [
        Label(russian, complex(105, y), 5, INK, 180),
        Label(english, complex(105, y + 5.5), 3.8, GREY, 180),
    ]


def _standee(fold: complex, figure: str, pair: Pair | None) -> Shape:
    """Draws a stand-up figure to cut out.

    Its two sides meet at the top fold, and each has a foot to fold under.
    """
    half, colour = FIGURE.real / 2, PAIRS[pair] if pair else PURPLE
    side = (
        box(complex(-half, FIGURE.imag - 6), complex(FIGURE.real, 6 + FOOT), colour)
        + placed(figure, 13j, 16.5)
        + (portrait(pair, (FIGURE.imag - 3) * 1j, 7) if pair else "")
        + box(-half, FIGURE, "none", GREY, 0.2)
    )
    move = f"translate({fold.real} {fold.imag})"
    both = "".join(f'<g transform="{move} rotate({turn})">{side}</g>' for turn in (0, 180))
    return Shape(both, fold, FIGURE.imag + 2 * FOOT)


def _die(
    corner: complex, faces: Sequence[NumberFace | Spell], colour: str
) -> Iterator[Shape | Label]:
    """Draws a die to cut out and glue into a cube.

    If the die does not have six faces, it draws squares to pick from a hat instead.
    """
    if len(faces) == len(CUBE_NET):
        squares: Sequence[complex] = CUBE_NET
        for edge, way in FLAPS:
            flap = [edge + way * point for point in (-0.5j, 0.25 - 0.3j, 0.25 + 0.3j, 0.5j)]
            points = [corner + point * DIE_SIDE for point in flap]
            yield Shape(path(points, GREY, 0.2), points[0], DIE_SIDE)
    else:
        squares = [complex(n % 4 - 0.5, n // 4 - 0.4) for n in range(len(faces))]
        yield Label("Тяните из шляпы / Draw from a hat", corner + 30 - 11j, 3, GREY, 80)
    for square, face in zip(squares, faces, strict=True):
        centre = corner + (square + 0.5 + 0.5j) * DIE_SIDE
        svg = box(corner + square * DIE_SIDE, DIE_SIDE * (1 + 1j), colour, GREY, 0.2)
        if face in (M, Spell.SAD, Spell.SMILE):
            svg += placed("hat" if face == M else str(face), centre, 14)
        elif isinstance(face, Spell):
            svg += portrait(Pair(face.value), centre, DIE_SIDE)
        yield Shape(svg, centre, DIE_SIDE)
        if isinstance(face, int):
            yield Label(str(face), centre, 16, INK, DIE_SIDE)
