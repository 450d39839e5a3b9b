"""The forecast against real play, the bots' choices, and a quick slice of the balance study."""

import random
import statistics
from functools import partial

import pytest
from hypothesis import given, settings

from benchmarks.circus_balance import simple_bots, wins_alone
from benchmarks.tools import wilson_interval
from tablebox.chance import Chance
from tablebox.circus import forecast
from tablebox.circus.board import START, Board
from tablebox.circus.boardfile import built_in_board
from tablebox.circus.bots import choose, choose_casually
from tablebox.circus.forecast import solve
from tablebox.circus.game import new_game
from tablebox.circus.magician import M, Pair, Spell
from tablebox.circus.options import Kind
from tablebox.circus.paths import DarkLoop
from tablebox.circus.playout import play
from tablebox.circus.simulate import simulate
from tablebox.circus.state import Phase
from tablebox.errors import Refusal
from tablebox.seats import SEATS, clockwise_from
from tests.circus.boards import SMALL, thousand_cells
from tests.circus.test_properties import games


def test_the_forecast_of_a_case_small_enough_to_work_out():
    """One step from the entrance, alone, with a coin for a die and a ring of two.

    With him away, a = 1 + h/2. With him home, a step is caught and lands on the start again,
    so h = 1 + h/2 + a/2. Hence a = 4 and h = 6.
    """
    loop = DarkLoop("A", 4, 1, 2, (1, 2, 3, 4))
    board = Board(name="Coin", light=2, dark=(loop,), ring=2, die=(1, M), spell_die=(Spell.SMILE,))
    table = solve(board, players=1)
    assert table.turns_left(START, START, place=1) == pytest.approx(4, abs=0.02)
    assert table.turns_left(START, START, place=0) == pytest.approx(6, abs=0.02)


def test_the_forecast_matches_real_play_while_the_rival_only_rolls_for_the_magician():
    table, turns = solve(SMALL, players=2), []
    for seed in range(500):
        game = new_game(SMALL, {1: Pair.LION, 2: Pair.JUGGLER}, 2, Chance(seed))
        game.phase, game.props = Phase.ROLL, list(SMALL.dots)
        turns.append(0)
        while game.phase is not Phase.WON:
            turns[-1] += game.phase is Phase.ROLL and game.turn == 1
            if game.phase is Phase.ROLL and game.turn == 2:
                game.apply(M) if game.chance.pick(SMALL.die) == M else game.end_turn()
            else:
                game.roll() if game.is_chance else game.apply(choose(game, table))
    error = statistics.stdev(turns) / len(turns) ** 0.5
    assert statistics.mean(turns) == pytest.approx(table.turns_left(START, START, 0), abs=3 * error)


@pytest.mark.parametrize(("token", "kind"), [(None, Kind.DARK), ("C", Kind.LIGHT)])
def test_the_hint_at_the_last_fork_is_safe_only_with_much_to_lose(token, kind):
    board = built_in_board()
    game = new_game(board, {1: Pair.LION, 2: Pair.JUGGLER}, 1, Chance(0))
    game.phase, game.props, game.magician.place = Phase.ROLL, list(board.dots), 1
    game.mover.cell = board.find(str(board.dark[-1].leaves))
    if token:
        game.mover.token = max(dot for dot in board.dots if board.cells[dot].loop == token)
    game.apply(3)
    assert choose(game, solve(board, players=2)).kind is kind


@settings(max_examples=6, deadline=None)
@given(games())
def test_bots_finish_any_game_and_leave_it_and_its_luck_alone(game):
    table, luck = solve(game.board, len(game.players)), random.Random(0)
    while game.phase is not Phase.OVER:
        if game.is_chance:
            game.roll()
            continue
        before = game.clone()
        option = choose(game, table) if game.turn % 2 else choose_casually(game, luck)
        assert game == before
        game.apply(option)


def test_the_work_on_the_largest_board_is_bounded(monkeypatch):
    monkeypatch.setattr(forecast, "MAX_UPDATES", 200_000)
    board, updates, sweep = thousand_cells(), [], forecast._Solver._sweep

    def counted(solver, values, *rest):
        updates.append(len(values) * board.ring)
        return sweep(solver, values, *rest)

    monkeypatch.setattr(forecast._Solver, "_sweep", counted)
    table = solve(board, players=4)
    assert sum(updates) <= forecast.MAX_UPDATES
    assert table.turns_left(START, START, 0) > table.turns_left(500, 400, 0) > 0


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_built_in_board_is_a_good_game(players):
    figures = simulate(players, games=60, seed=1)
    assert figures["finished"] == sum(figures["wins_by_seat"]) == 60
    assert 7 <= figures["median_minutes"] <= 18
    assert figures["games_with_spell"] >= 0.9 * 60
    assert min(figures["wins_by_seat"]) > 0.5 * 60 / players


@pytest.mark.parametrize(
    ("rival", "games"), [("always light", 400), ("always dark", 60), ("random", 120)]
)
def test_the_strong_bot_beats_simple_play(rival, games):
    board = built_in_board()
    strong = partial(choose, forecast=solve(board, players=2))
    wins = wins_alone(board, strong, simple_bots(random.Random(1))[rival], 2, games, seed=1)
    assert wilson_interval(wins, games)[0] > 0.5


@pytest.mark.parametrize("seed", range(3))
def test_no_seat_is_favoured_for_turning_the_table_turns_the_winner(seed):
    strong = partial(choose, forecast=solve(SMALL, players=4))
    outcomes = set()
    for first in SEATS:
        seats = clockwise_from(first)
        result = play(SMALL, dict.fromkeys(seats, strong), first, Chance(seed))
        outcomes.add((seats.index(result.winner), result.turns))
    assert len(outcomes) == 1


def test_a_seed_repeats_a_simulation():
    assert simulate(3, 9, 5, SMALL) == simulate(3, 9, 5, SMALL) != simulate(3, 9, 6, SMALL)


@pytest.mark.parametrize(("players", "games"), [(1, 10), (5, 10), (2, 0)])
def test_an_impossible_simulation_is_refused(players, games):
    with pytest.raises(Refusal):
        simulate(players, games, seed=1)
