"""What must hold in every game, on every board, whatever the players choose."""

import random
from collections.abc import Iterator

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from tablebox.chance import Chance
from tablebox.circus import events
from tablebox.circus.board import PROPS, START
from tablebox.circus.boardfile import built_in_board
from tablebox.circus.game import Game, new_game
from tablebox.circus.magician import Pair
from tablebox.circus.state import Phase
from tablebox.seats import SEATS
from tests.circus.boards import boards

MAX_ACTIONS = 100_000
BETWEEN_MOVES = (Phase.ROLL, Phase.SPELL, Phase.WON, Phase.OVER)


@st.composite
def games(draw: st.DrawFn) -> Game:
    board = draw(boards() | st.just(built_in_board()))
    seats = draw(st.lists(st.sampled_from(SEATS), min_size=2, unique=True))
    pairs = dict(zip(seats, draw(st.permutations(list(Pair))), strict=False))
    return new_game(board, pairs, seats[0], Chance(draw(st.integers(0))), draw(st.booleans()))


def act(game: Game, luck: random.Random) -> list[events.Event]:
    if game.is_chance:
        return game.roll()
    options = game.legal_actions()
    return game.apply(options[0] if game.phase is Phase.WON else luck.choice(options))


def played(game: Game) -> Iterator[list[events.Event]]:
    """Random play until all are in the tent, pausing after each action."""
    luck = random.Random(game.chance.seed)
    for _ in range(MAX_ACTIONS):
        yield act(game, luck)
        if game.phase is Phase.OVER:
            return
    raise AssertionError("the game did not end")


def props_are_conserved(game: Game) -> None:
    held = [player.token for player in game.players.values() if player.has_prop]
    expected = min(PROPS, len(game.board.dots) - len(game.players))
    assert len({*game.props, *held}) == len(game.props) + len(held) == expected
    assert {*game.props, *held} <= set(game.board.dots)


def nobody_shares_a_cell(game: Game) -> None:
    figures = [cell for player in game.players.values() for cell in (player.cell, player.partner)]
    on_the_path = [cell for cell in figures if cell not in (None, START, game.board.entrance)]
    assert len(on_the_path) == len(set(on_the_path))


def something_can_happen(game: Game) -> None:
    options, outcomes = game.legal_actions(), game.chance_outcomes()
    if game.is_chance:
        assert not options
        assert abs(sum(probability for _, probability in outcomes) - 1) < 1e-9
    elif game.phase is not Phase.OVER:
        assert len(set(options)) == len(options) >= 2
        assert not outcomes


@settings(max_examples=80, deadline=None)
@given(games())
def test_every_game_stays_sound_and_ends(game):
    for _ in played(game):
        something_can_happen(game)
        if game.phase is not Phase.PARTNER:
            props_are_conserved(game)
        if game.phase in BETWEEN_MOVES:
            nobody_shares_a_cell(game)
    assert sorted(game.in_the_tent) == sorted(game.players)
    if game.partner_required:
        assert all(player.together for player in game.players.values())


@settings(max_examples=30, deadline=None)
@given(games())
def test_the_events_alone_show_where_everybody_is(game):
    shown = dict.fromkeys(game.players, START)
    for happened in played(game):
        for event in happened:
            match event:
                case events.Walked(seat, origin, cells):
                    assert origin == shown[seat]
                    for cell in cells:
                        assert cell in game.board.cells[shown[seat]].successors
                        shown[seat] = cell
                case events.Sidestepped(seat=seat, cell=cell) | events.Caught(seat, cell):
                    shown[seat] = cell
                case events.SpellCast(flights=flights):
                    for flight in flights:
                        assert flight.cell < flight.origin == shown[flight.seat]
                        shown[flight.seat] = flight.cell
        assert shown == {seat: player.cell for seat, player in game.players.items()}


@settings(max_examples=6, deadline=None)
@given(games())
def test_a_game_saved_after_any_action_goes_on_the_same(game):
    resumed, luck = game.clone(), random.Random(game.chance.seed)
    for happened, _ in zip(played(game), range(50), strict=False):
        resumed = msgspec.json.decode(msgspec.json.encode(resumed), type=Game)
        assert act(resumed, luck) == happened
        assert resumed == game


@settings(max_examples=40, deadline=None)
@given(boards())
def test_the_strip_runs_left_to_right_and_no_two_cells_share_a_spot(board):
    cells = board.cells
    assert (cells[START].x, cells[board.entrance].x) == (0, board.light - 1)
    assert len({(cell.x, cell.lane) for cell in cells}) == len(cells)
    for number, cell in enumerate(cells):
        assert cell.dark == (cell.lane > 0)
        for successor in cell.successors:
            assert cells[successor].x > cell.x
            assert number in cells[successor].predecessors
            assert cell.steps_to_entrance <= cells[successor].steps_to_entrance + 1
