"""Rule C36 on the small board, and with Companion's dice: pairs join and leave in mid-game."""

import pytest

from tablebox.chance import Chance
from tablebox.circus.board import START
from tablebox.circus.companion import CompanionGame, Throw
from tablebox.circus.magician import Dice, M, Magician, Pair, Spell
from tablebox.circus.options import Kind, Option
from tablebox.circus.preparation import join, leave, usual_dot
from tablebox.circus.state import Phase
from tests.circus.boards import SMALL
from tests.circus.positions import cell, game_with, hold_prop, unprepared, where


def labels(cells):
    return [SMALL.cells[each].label for each in cells]


def test_a_partner_that_nobody_places_waits_nearest_to_half_way():
    assert usual_dot(SMALL, SMALL.dots) == cell("B2")
    assert usual_dot(SMALL, [cell("A6"), cell("B6")]) == cell("A6")
    assert usual_dot(SMALL, [cell("A6"), cell("B4")]) == cell("B4")


def test_a_newcomers_partner_takes_the_place_of_one_prop_and_avoids_other_pairs():
    game = game_with("A6", "3")
    join(game, 4, Pair.JUGGLER)
    assert (game.players[4].cell, game.players[4].partner) == (START, cell("A4"))
    assert labels(game.props) == ["A2", "A6", "B6"]


def test_a_newcomers_partner_takes_a_bare_dot_first_but_not_one_with_a_token():
    game = game_with("2", "3")
    hold_prop(game, 1, "A6")
    game.props.remove(cell("A2"))
    join(game, 4, Pair.JUGGLER)
    assert (game.players[4].partner, labels(game.props)) == (cell("A2"), ["A4", "B6"])


def test_a_newcomer_who_finds_no_dot_plays_without_a_partner():
    game = game_with("A2", "A4")
    hold_prop(game, 1, "A6")
    hold_prop(game, 2, "B6")
    join(game, 4, Pair.JUGGLER)
    assert (game.players[4].partner, labels(game.props)) == (None, ["A2", "A4"])


def test_a_newcomer_places_her_own_partner_if_the_others_still_do():
    game = unprepared()
    join(game, 3, Pair.ACROBAT)
    for label in "A2", "A4":
        game.apply(Option(Kind.PARTNER, cell(label)))
    assert (game.phase, game.turn, game.mover.partner) == (Phase.PARTNER, 3, None)


@pytest.mark.parametrize(("seat", "turn"), [(1, 2), (2, 1), (3, 1)])
def test_whoever_leaves_puts_back_her_prop_and_passes_on_only_her_own_turn(seat, turn):
    game = game_with("9", "10", "11")
    hold_prop(game, 2, "A2")
    leave(game, seat)
    assert (game.phase, game.turn) == (Phase.ROLL, turn)
    assert labels(game.props) == ["A2"] * (seat == 2) + ["A4", "A6"]


def test_whoever_leaves_at_a_fork_takes_the_rest_of_her_move_with_her():
    game = game_with("4", "2", "3")
    game.apply(5)
    leave(game, 1)
    assert (game.phase, game.turn, game.route, game.steps_left) == (Phase.ROLL, 2, [], 0)


@pytest.mark.parametrize(
    ("placed", "phase", "turn"), [(["A2"], Phase.PARTNER, 3), (["A2", "A4"], Phase.ROLL, 1)]
)
def test_the_placing_of_partners_goes_on_without_whoever_leaves(placed, phase, turn):
    game = unprepared((1, 2, 3))
    for label in placed:
        game.apply(Option(Kind.PARTNER, cell(label)))
    leave(game, game.turn)
    assert (game.phase, game.turn, bool(game.props)) == (phase, turn, phase is Phase.ROLL)


def test_leaving_does_not_call_off_a_spell_or_cost_the_next_seat_its_turn():
    game = game_with("9", "10", "11", "12", magician=SMALL.ring - 1)
    game.apply(M)
    leave(game, 1)
    game.apply(Spell.SAD)
    assert (where(game), game.phase, game.turn) == (["1"] * 3, Phase.ROLL, 2)


def companion(turn, seats=(1, 2, 3), **state):
    return CompanionGame(Dice(), 1, turn, Magician(4, 1), Chance(0), list(seats), **state)


@pytest.mark.parametrize(
    ("seats", "first", "turn"), [((1, 2, 3, 4), 1, 2), ((1, 4), 1, 4), ((2, 4), 2, 2)]
)
def test_companions_dice_pass_to_the_next_seat_that_stays_and_is_on_its_way(seats, first, turn):
    game = companion(turn=2, in_the_tent=[3])
    game.reseat(seats)
    assert (game.seats, game.first, game.turn) == (sorted({*seats, 3}), first, turn)


@pytest.mark.parametrize("seat", [1, 2, 3])
def test_only_the_last_throwers_arrival_uses_up_the_throw_on_show(seat):
    game = companion(turn=1, throws=[Throw(each, 4) for each in (1, 2, 3)])
    game.arrive(seat)
    assert game.is_throw_spent == (seat == 3)
