"""Full mode on a colour screen: what is in view, how large, and the magician's approach."""

from dataclasses import replace
from functools import cache
from itertools import product

import msgspec
import pygame
import pytest
from PIL import ImageStat

from tablebox.circus.boardfile import built_in_board
from tablebox.circus.colour.camera import box_at
from tablebox.circus.colour.figures import figure_image
from tablebox.circus.colour.scenes import SCENES
from tablebox.circus.magician import Pair
from tablebox.circus.views.full import BoardGame, Figure, Moment
from tablebox.render.colour.frame import compose
from tablebox.render.colour.projector import Projector
from tablebox.seats import NEAR, SEATS
from tablebox.units import SECOND
from tablebox.views.base import Scene
from tablebox.views.symbols import Symbol
from tests.circus.boards import SMALL, thousand_cells
from tests.pictures.tour import every_view
from tests.render.test_colour import finished

SCREENS = list(product([(480, 480), (800, 480), (640, 480), (480, 800)], [False, True]))


@cache
def board_views():
    return [view for view in every_view() if isinstance(view, BoardGame)]


def box_of(canvas, sprite):
    return box_at(sprite.centre, canvas.extent(sprite.image))


def is_clear(canvas, point):
    """Whether that point of the ground is on the screen, and under no sign."""
    at = point - canvas.camera
    signs = [box_of(canvas, sprite) for sprite in canvas.sprites if sprite.is_sign]
    is_covered = any(sign.collidepoint(at.real, at.imag) for sign in signs)
    return box_at(0, 2 * canvas.half).collidepoint(at.real, at.imag) and not is_covered


def standing_on(canvas, cell):
    """The heights of the things that stand on a cell, as against lying on it."""
    at = canvas.backdrop.at(cell) - canvas.camera
    return [
        canvas.extent(sprite.image).imag
        for sprite in canvas.sprites
        if sprite.is_on_ground and abs(sprite.centre.real - at.real) < 0.01
        if 2 < at.imag - sprite.centre.imag < 7
    ]


def turn_on(board, cell, place=0):
    figures = {NEAR: Figure(Pair.LION, cell, None, False, None, False, False)}
    return BoardGame(board, figures, NEAR, frozenset(), place, Moment.TURN)


def picture_of(view, size=(400, 240)):
    (projector := Projector(size)).show(Scene(view), 0)
    projector.advance(9 * SECOND)
    return finished(projector)


@pytest.mark.parametrize(("size", "flat"), SCREENS)
def test_the_mover_is_large_and_clear_and_the_map_and_the_moon_stay_in_view(size, flat):
    moving = (Moment.TURN, Moment.TUMBLING, Moment.WALKING, Moment.TOOK_PROP)
    for view in (view for view in board_views() if view.moment in moving):
        canvas = compose(Scene(view, lies_flat=flat), size)
        figure = figure_image(canvas, view.mover, 17)
        assert figure in [sprite.image for sprite in canvas.sprites]
        assert figure.height >= min(size) / 8
        assert is_clear(canvas, canvas.backdrop.at(view.mover.cell)), view
        in_corners = [s for s in canvas.sprites if s.is_sign and s.centre.real and s.centre.imag]
        assert sum(canvas.extent(each.image).imag > 16 for each in in_corners) >= 2, view


@pytest.mark.parametrize(("size", "flat"), SCREENS)
def test_a_choice_shows_every_way_clear_of_the_signs_with_a_ghost_at_its_end(size, flat):
    choices = [view for view in board_views() if view.choice]
    assert {view.turn for view in choices} == set(SEATS)
    for view in choices:
        canvas = compose(Scene(view, lies_flat=flat), size)
        is_of_partners = view.choice.way.symbol is Symbol.PERSON
        for way in view.choice.ways:
            assert all(is_clear(canvas, canvas.backdrop.at(cell)) for cell in way.cells), view
            if way.cells[-1] != view.mover.cell:
                assert max(standing_on(canvas, way.cells[-1])) >= (8 if is_of_partners else 12.5), (
                    view
                )
        named = (
            view.choice.way.name if not is_of_partners else view.name_of(view.choice.way.cells[0])
        )
        captions = [sprite for sprite in canvas.sprites if sprite.is_sign and sprite.is_on_ground]
        assert max(max(each.image.size) for each in captions) >= canvas.text(named).width, view


def test_a_prop_says_how_many_steps_it_would_save():
    view = next(v for v in board_views() if v.choice and v.choice.way.saves and not v.mover.token)
    board, cell = view.board, view.mover.cell
    loop = next(loop for loop in board.dark if loop.name == board.cells[cell].loop)
    walked = int(loop.leaves) - 1 + loop.labels.index(board.cells[cell].label) + 1
    texts = [text for _, text in compose(Scene(view, "en"), (800, 480)).text_sizes]
    assert f"saves {walked} steps" in texts


def test_the_night_darkens_and_then_reddens_as_the_magician_nears_the_entrance():
    lights = [ImageStat.Stat(picture_of(turn_on(built_in_board(), 30, n))).mean for n in range(4)]
    greens = [green for _, green, _ in lights]
    assert greens == sorted(set(greens), reverse=True)
    assert lights[3][0] > lights[2][0]


def test_the_woods_the_tent_and_each_loop_have_a_ground_of_their_own():
    board = built_in_board()
    cells = [board.find(label) for label in ("20", "77", "A6", "B6", "C7", "D6")]
    middles = [picture_of(turn_on(board, cell)).crop((140, 70, 260, 170)) for cell in cells]
    commonest = [max(each.getcolors(1 << 16))[1] for each in middles]
    assert len(set(commonest)) == len(cells)


@pytest.mark.parametrize("moment", SCENES)
def test_in_each_scene_the_performers_are_large_and_move(moment):
    view = replace(turn_on(built_in_board(), 30), moment=moment, hit=frozenset([NEAR]))
    canvas = compose(Scene(view), (800, 480))
    assert any(s.motion and s.image.height > 480 / 5 and not s.is_on_ground for s in canvas.sprites)
    assert moment is not Moment.SPELL or picture_of(view) != picture_of(
        replace(view, hit=frozenset())
    )


@pytest.mark.parametrize("size", [(480, 480), (3840, 2160)])
@pytest.mark.parametrize(
    "board", [built_in_board, lambda: msgspec.structs.replace(SMALL, ring=12), thousand_cells]
)
def test_any_board_is_seen_whole_from_afar_and_any_cell_from_near(board, size):
    board = board()
    whole = compose(Scene(replace(turn_on(board, 0), moment=Moment.PROPS_LAID)), size)
    points = [whole.backdrop.at(cell) - whole.camera for cell in range(len(board.cells))]
    half = whole.half
    assert 0.55 < max(max(abs(p.real) / half.real, abs(p.imag) / half.imag) for p in points) < 1
    for cell in range(1, board.entrance, board.entrance // 3):
        near = compose(Scene(turn_on(board, cell)), size)
        assert is_clear(near, near.backdrop.at(cell))
        assert isinstance(
            near.backdrop.draw(pygame.Rect(near.window().center, (40, 40))), pygame.Surface
        )
