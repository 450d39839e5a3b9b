"""Full mode on a colour screen: what is in view, how large, and the magician's approach."""

import random
from dataclasses import replace
from functools import cache
from itertools import product
from unittest.mock import patch

import msgspec
import pygame
import pytest
from PIL import ImageStat

from tablebox.chance import Chance
from tablebox.circus.boardfile import built_in_board
from tablebox.circus.colour.camera import box_at, figure_box
from tablebox.circus.colour.curtains import opening
from tablebox.circus.colour.figures import figure_image, place_of
from tablebox.circus.colour.scenes import SCENES
from tablebox.circus.game import new_game
from tablebox.circus.magician import Pair
from tablebox.circus.modes.full.views import choice_view
from tablebox.circus.modes.full.ways import ways_of
from tablebox.circus.new_boards import Length, new_board
from tablebox.circus.views.full import BoardGame, Choice, Figure, Moment
from tablebox.render.colour.frame import compose
from tablebox.render.colour.projector import Projector
from tablebox.seats import NEAR, SEATS
from tablebox.simulator.rehearsal import Rehearsal
from tablebox.simulator.robots import Robots
from tablebox.units import SECOND
from tablebox.views.base import Action, Identity, Scene
from tablebox.words.text import translate
from tests.circus.boards import SMALL, thousand_cells
from tests.looking import watch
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


@cache
def choices_on(seed):
    """Every option of each choice in the first turns of a game on a new board."""
    board, luck, views = new_board(Length.NORMAL, seed), random.Random(seed), {}
    game = new_game(board, dict(zip(SEATS, Pair, strict=True)), SEATS[seed % 4], Chance(seed))
    while not game.in_the_tent:
        if game.is_chance:
            game.roll()
            continue
        ways = ways_of(game, options := game.legal_actions())
        choice = Choice(ways, luck.randrange(len(ways)), 0)
        views[game.phase, game.turn] = choice_view(game, frozenset(), choice)
        game.apply(luck.choice(options))
    return list(views.values())


def check_choices(boards, size, flat):
    for view in (view for seed in boards for view in choices_on(seed)):
        canvas, choice = compose(Scene(view, lies_flat=flat), size), view.choice
        ground, fixed = (
            canvas.backdrop,
            [box_of(canvas, s) for s in canvas.sprites if not s.is_on_ground],
        )
        for cell in {view.mover.cell, *(cell for way in choice.ways for cell in way.cells)}:
            figure = figure_box(ground, cell).move(-canvas.camera.real, -canvas.camera.imag)
            assert box_at(0, 2 * canvas.half).inflate(0.1, 0.1).contains(figure), view
            assert figure.collidelist(fixed) < 0, view
        assert not [s for s in canvas.sprites if s.is_on_ground and s.is_sign]
        assert sum(bool(s.motion) and s.motion.key[0] == "way" for s in canvas.sprites) <= 1
        words = {text for _, text in canvas.text_sizes}
        others = {translate(way.name, "ru") for way in choice.ways if way.name != choice.way.name}
        assert not words & others


CHOICE_SCREENS = list(product([(480, 480), (800, 480), (1920, 1080)], [False, True]))


@pytest.mark.parametrize(("size", "flat"), CHOICE_SCREENS)
def test_nothing_covers_a_cell_or_figure_that_a_choice_is_about(size, flat):
    check_choices(range(2), size, flat)


@pytest.mark.slow
@pytest.mark.parametrize(("size", "flat"), CHOICE_SCREENS)
def test_nor_on_fifty_new_boards(size, flat):
    check_choices(range(50), size, flat)


def test_the_signs_for_tap_and_hold_shrink_once_used_and_return_when_she_hesitates(power_on):
    def has_words():
        return "Tap: other" in {
            text for _, text in compose(Scene(table.screen, "en"), (800, 480)).text_sizes
        }

    table, robots = power_on(mode="full", seed=1)
    for is_first in (True, False):
        robots.play_full(SEATS, lambda: robots.asked(Action.CHOOSE) == NEAR)
        assert has_words() == is_first
        table.wait(7 * SECOND)
        assert has_words()
        robots.take(NEAR)


def test_figures_on_the_start_stand_apart():
    figures = {
        s: Figure(p, 0, None, False, None, False, False) for s, p in zip(SEATS, Pair, strict=True)
    }
    view = replace(turn_on(built_in_board(), 0), figures=figures)
    canvas = compose(Scene(view), (800, 480))
    feet = canvas.backdrop.at(0) - canvas.camera
    xs = sorted(
        {
            round(s.centre.real)
            for s in canvas.sprites
            if s.is_on_ground
            and 4 < feet.imag - s.centre.imag < 7
            and abs(s.centre.real - feet.real) < 40
        }
    )
    assert len(xs) >= 4
    assert "START" not in [getattr(mark, "text", "") for mark in canvas.backdrop.plan.marks]


def test_a_prop_says_how_many_steps_it_would_save():
    views = (view for seed in range(9) for view in choices_on(seed))
    view = next(v for v in views if v.choice.way.saves and v.mover.token is None)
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
    half = complex(*opening(whole).size) / 2
    assert 0.55 < max(max(abs(p.real) / half.real, abs(p.imag) / half.imag) for p in points) < 1
    for cell in range(1, board.entrance, board.entrance // 3):
        near = compose(Scene(turn_on(board, cell)), size)
        assert is_clear(near, near.backdrop.at(cell))
        assert isinstance(
            near.backdrop.draw(pygame.Rect(near.window().center, (40, 40))), pygame.Surface
        )


@cache
def turns_on(seed):
    """A sample of all that a game on a new board shows between its choices."""
    board = new_board(Length.NORMAL, seed)
    with patch("tablebox.circus.modes.full.mode.built_in_board", lambda: board):
        table = Rehearsal(mode="full", seed=seed)
    with table:
        table.box.outputs._devices.screen.show = lambda scene: None
        views = watch(table, lambda: table.screen)
        Robots(table, seed).play_full(SEATS, lambda: table.screen.menu)
    shown = [view for view in views if isinstance(view, BoardGame) and not view.choice]
    first = next(view for view in shown if view.moment is Moment.TURN)
    return [first, *random.Random(seed).sample(shown, 25), *(v for v in shown if v.news)]


def check_turns(boards, size, flat):
    for view in (view for seed in boards for view in turns_on(seed)):
        players = {seat: Identity(each.pair, is_helped=True) for seat, each in view.figures.items()}
        canvas = compose(Scene(view, lies_flat=flat, players=players), size)
        room, ground = opening(canvas), canvas.backdrop
        signs = [box_of(canvas, sprite) for sprite in canvas.sprites if sprite.is_sign]
        assert room.inflate(-1, -1).collidelist(signs) < 0, view
        if view.moment in (Moment.TURN, Moment.TUMBLING, Moment.WALKING, Moment.TOOK_PROP):
            here = view.board.cells[view.mover.cell]
            for cell in (view.mover.cell, *here.predecessors, *here.successors):
                figure = figure_box(ground, cell).move(-canvas.camera.real, -canvas.camera.imag)
                # Three figures that are any farther apart do not fit in the smallest opening.
                is_near = abs(ground.at(cell) - ground.at(view.mover.cell)) < 1.2 * ground.pitch
                assert room.inflate(0.1, 0.1).contains(figure) or not is_near, view


@pytest.mark.parametrize(("size", "flat"), CHOICE_SCREENS)
def test_no_sign_lies_over_the_board_and_the_movers_neighbours_are_in_view(size, flat):
    check_turns(range(1), size, flat)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "flat"), [*CHOICE_SCREENS, ((480, 800), False), ((640, 480), True)]
)
def test_nor_between_the_choices_on_ten_new_boards(size, flat):
    check_turns(range(10), size, flat)


def test_a_mover_who_finds_a_cell_taken_stands_beside_whoever_is_there():
    view = next(v for seed in range(9) for v in choices_on(seed) if v.title.en == "Occupied!")
    ground = compose(Scene(view), (800, 480)).backdrop
    apart = abs(place_of(view, ground, view.turn) - ground.at(view.mover.cell))
    assert apart >= figure_box(ground, view.mover.cell).width
