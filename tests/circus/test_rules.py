"""Each rule of seeds/circus.md, played out on the small board."""

import pytest

from tablebox.chance import Chance
from tablebox.circus import events
from tablebox.circus.board import START, Board
from tablebox.circus.boardfile import built_in_board
from tablebox.circus.game import Game, new_game
from tablebox.circus.magician import Dice, M, Pair, Spell
from tablebox.circus.options import Kind, Option
from tablebox.circus.paths import DarkLoop
from tablebox.circus.state import Phase
from tests.circus.boards import SMALL
from tests.circus.positions import cell, game_with, hold_prop, unprepared, where


def pick(game: Game, kind: Kind) -> list[events.Event]:
    (option,) = (option for option in game.legal_actions() if option.kind is kind)
    return game.apply(option)


def offered(game: Game) -> list[tuple[str, str]]:
    return [(option.kind, game.board.cells[option.cell].label) for option in game.legal_actions()]


def cast(game: Game, spell: Spell) -> events.SpellCast:
    game.magician.place = game.board.ring - 1
    game.apply(M)
    (event,) = game.apply(spell)
    return event


def test_c1_two_to_four_seats_each_with_a_pair_of_its_own():
    assert list(unprepared(seats=(2, 4), first=2).players) == [2, 4]
    for pairs in ({1: Pair.LION}, {1: Pair.LION, 2: Pair.LION}, {1: Pair.LION, 5: Pair.ACROBAT}):
        with pytest.raises(ValueError):
            new_game(SMALL, pairs, 1, Chance(0))


def test_c2_the_entrance_is_the_last_cell_and_costs_a_step():
    game = game_with("17", "1")
    game.apply(2)
    assert where(game)[0] == "19"
    assert not game.in_the_tent
    assert SMALL.cells[cell("19")].steps_to_entrance == 1


def test_c3_the_usual_dice_and_ring():
    game = game_with("1", "1", magician=3)
    assert game.chance_outcomes() == [(face, 1 / 6) for face in (1, 2, 3, 4, 5, M)]
    game.apply(M)
    assert game.chance_outcomes() == [(spell, 1 / 6) for spell in Spell]
    assert Dice().ring == 4


def test_c4_pairs_begin_on_the_start_and_the_magician_on_the_entrance():
    game = unprepared(seats=(1, 2, 3, 4))
    assert where(game) == ["1"] * 4
    assert game.magician.at_entrance


def test_c5_c6_partners_take_free_dots_in_playing_order():
    game = unprepared(seats=(1, 3, 4), first=3)
    assert [label for _, label in offered(game)] == ["A2", "A4", "A6", "B2", "B4", "B6"]
    assert game.apply(Option(Kind.PARTNER, cell("A4"))) == [events.PartnerPlaced(3, cell("A4"))]
    assert game.turn == 4
    assert ("partner", "A4") not in offered(game)


def test_c5_the_last_free_dot_is_given_without_asking():
    board = Board(name="Tight", light=5, dark=(DarkLoop("A", 4, 2, 4, (1, 2, 3, 4)),))
    game = unprepared(seats=(1, 2, 3, 4), board=board)
    for _ in range(3):
        game.apply(game.legal_actions()[0])
    assert (game.phase, game.turn, game.props) == (Phase.ROLL, 1, [])


@pytest.mark.parametrize(("players", "props"), [(2, 10), (3, 9), (4, 8)])
def test_c7_props_fill_the_free_dots(players, props):
    game = unprepared(range(1, players + 1), board=built_in_board())
    while game.phase is Phase.PARTNER:
        game.apply(game.legal_actions()[0])
    assert len(game.props) == props
    assert not {player.partner for player in game.players.values()} & set(game.props)


def test_c7_ten_props_are_spread_over_many_dots():
    board = Board(name="Dotty", light=9, dark=(DarkLoop("A", 40, 2, 8, tuple(range(1, 41))),))
    game = game_with("1", "1", board=board, partners=("A1", "A2"))
    assert [board.cells[prop].label for prop in game.props] == [f"A{n}" for n in range(3, 41, 4)]


def test_c8_turns_go_clockwise_past_empty_seats():
    game = unprepared(seats=(1, 2, 4), first=2)
    while game.phase is Phase.PARTNER:
        game.apply(game.legal_actions()[0])
    turns = []
    for face in (1, 2, 3, M):
        turns.append(game.turn)
        game.apply(face)
    assert turns == [2, 4, 1, 2]


def test_c9_a_number_walks_that_many_cells_and_asks_nothing():
    game = game_with("1", "1")
    assert game.apply(3) == [
        events.Rolled(1, 3),
        events.Walked(1, START, (cell("2"), cell("3"), cell("4"))),
    ]
    assert (game.phase, game.turn) == (Phase.ROLL, 2)


@pytest.mark.parametrize(("kind", "end"), [(Kind.LIGHT, "6"), (Kind.DARK, "A1")])
def test_c10_a_fork_is_a_choice(kind, end):
    game = game_with("3", "1")
    game.apply(3)
    assert offered(game) == [("light", "6"), ("dark", "A1")]
    pick(game, kind)
    assert where(game)[0] == end


def test_c10_a_move_that_ends_on_a_fork_leaves_the_choice_for_the_next():
    game = game_with("3", "1")
    game.apply(2)
    assert game.turn == 2
    game.apply(1)
    game.apply(1)
    assert game.phase is Phase.FORK


def test_c10_nobody_turns_back_into_a_loop_where_it_rejoins():
    game = game_with("7", "1")
    game.apply(3)
    assert (where(game)[0], game.turn) == ("10", 2)


def test_c10_branches_that_end_alike_are_not_a_choice():
    board = Board(
        name="Twin", light=9, dark=(DarkLoop("A", 4, 1, 2, (1, 2, 3, 4)), DarkLoop("B", 1, 4, 6))
    )
    game = game_with("4", "1", board=board, partners=("A1", "A2"))
    game.apply(3)
    assert (where(game)[0], game.turn) == ("7", 2)


def test_c11_stopping_for_a_prop_gives_up_the_other_steps():
    game = game_with("A1", "1")
    game.apply(5)
    assert pick(game, Kind.STOP) == [events.TookProp(1, cell("A2"))]
    assert (where(game)[0], game.players[1].token, game.turn) == ("A2", cell("A2"), 2)
    assert cell("A2") not in game.props


@pytest.mark.parametrize(("roll", "end"), [(1, "A2"), (2, "A3")])
def test_c12_a_prop_may_be_left_even_on_an_exact_landing(roll, end):
    game = game_with("A1", "1")
    game.apply(roll)
    assert offered(game) == [("stop", "A2"), ("walk_on", "A2")]
    pick(game, Kind.WALK_ON)
    assert (where(game)[0], game.players[1].token, game.turn) == (end, None, 2)


def test_c13_c12_the_last_prop_goes_back_but_not_to_whoever_stands_there():
    game = game_with("A3", "A2")
    hold_prop(game, 1, "A2")
    game.apply(1)
    assert pick(game, Kind.STOP) == [
        events.ReturnedProp(1, cell("A2")),
        events.TookProp(1, cell("A4")),
    ]
    assert cell("A2") in game.props
    game.apply(1)
    assert not game.players[2].has_prop


def test_c14_meeting_the_partner_ends_the_move_and_returns_the_prop():
    game = game_with("B1", "1")
    hold_prop(game, 1, "A2")
    assert game.apply(5)[-2:] == [
        events.ReturnedProp(1, cell("A2")),
        events.MetPartner(1, cell("B2")),
    ]
    player = game.players[1]
    assert (player.together, player.has_prop, player.token) == (True, False, cell("B2"))


def test_c14_another_players_partner_is_passed():
    game = game_with("B3", "1")
    game.apply(2)
    assert (where(game)[0], game.players[1].together) == ("B5", False)


def test_c15_a_pair_stays_together_through_props_and_spells():
    game = game_with("A1", "1", partners=("A2", "B2"))
    game.apply(1)
    game.apply(1)
    game.apply(2)
    assert pick(game, Kind.STOP) == [events.TookProp(1, cell("A4"))]
    game.players[1].cell = cell("10")
    cast(game, Spell.LION)
    assert (where(game)[0], game.players[1].together) == ("A4", True)


def test_c16_figures_are_passed_freely_and_the_start_has_room_for_all():
    game = game_with("1", "2", "1")
    game.apply(2)
    assert (where(game), game.turn) == (["3", "2", "1"], 2)
    cast(game, Spell.SAD)
    assert where(game) == ["1", "1", "1"]


def test_c16_a_prop_under_another_pair_is_out_of_reach():
    game = game_with("A1", "A2")
    game.apply(2)
    assert (where(game)[0], game.turn) == ("A3", 2)


def test_c16_a_waiting_partner_occupies_its_cell():
    game = game_with("B3", "1")
    game.apply(1)
    assert offered(game) == [("ahead", "B5"), ("back", "B3")]


@pytest.mark.parametrize(("kind", "end"), [(Kind.AHEAD, "12"), (Kind.BACK, "10")])
def test_c17_an_occupied_cell_means_a_sidestep(kind, end):
    game = game_with("9", "11")
    game.apply(2)
    assert pick(game, kind) == [events.Sidestepped(1, cell("11"), cell(end))]
    assert game.turn == 2


def test_c18_a_sidestep_skips_a_crowd_and_takes_either_branch():
    game = game_with("2", "3", "4", "5")
    game.apply(2)
    assert offered(game) == [("ahead", "6"), ("ahead", "A1"), ("back", "2")]


def test_c18_back_means_along_the_route_just_walked():
    game = game_with("A7", "8")
    game.apply(1)
    assert offered(game) == [("ahead", "9"), ("back", "A7")]


@pytest.mark.parametrize(
    ("mover", "other", "phase", "token"),
    [("5", "A1", Phase.PROP, None), ("12", "B1", Phase.ROLL, "B2"), ("18", "19", Phase.WON, None)],
)
def test_c18_what_a_sidestep_reaches_counts(mover, other, phase, token):
    game = game_with(mover, other)
    game.apply(1)
    if game.phase is Phase.FORK:
        pick(game, Kind.DARK)
    pick(game, Kind.AHEAD)
    assert (game.phase, game.players[1].token) == (phase, token and cell(token))


def test_c19_m_moves_only_the_magician():
    game = game_with("3", "4", magician=0)
    assert game.apply(M) == [events.Rolled(1, M), events.MagicianStepped(1)]
    assert (where(game), game.turn) == (["3", "4"], 2)


def test_c20_he_casts_once_on_coming_home_and_waits_there():
    game = game_with("1", "1", magician=0)
    for _ in range(3):
        assert not game.magician.one_step_from_home
        game.apply(M)
        assert game.phase is Phase.ROLL
    assert game.magician.one_step_from_home
    game.apply(M)
    assert game.phase is Phase.SPELL
    game.apply(Spell.SMILE)
    game.apply(2)
    assert (game.phase, game.magician.at_entrance) == (Phase.ROLL, True)


@pytest.mark.parametrize(
    ("spell", "after"),
    [
        (Spell.LION, ["1", "10"]),
        (Spell.STRONGMAN, ["9", "1"]),
        (Spell.SAD, ["1", "1"]),
        (Spell.SMILE, ["9", "10"]),
    ],
)
def test_c21_whom_a_spell_hits(spell, after):
    game = game_with("9", "10")
    cast(game, spell)
    assert where(game) == after


def test_c22_a_pair_flies_to_its_token_and_keeps_its_prop():
    game = game_with("10", "A4")
    hold_prop(game, 1, "A2")
    hold_prop(game, 2, "A4")
    spell = cast(game, Spell.SAD)
    assert (spell.flights, spell.stayed) == ((events.Flight(1, cell("10"), cell("A2")),), (2,))
    assert game.players[1].has_prop


def test_c23_an_unplayed_symbol_does_nothing_and_the_tent_is_safe():
    game = game_with("19", "9")
    game.apply(1)
    pick(game, Kind.PLAY_ON)
    assert not cast(game, Spell.JUGGLER).flights
    cast(game, Spell.SAD)
    assert where(game) == ["20", "1"]


def test_c24_an_occupied_token_cell_means_the_nearest_free_one_behind():
    game = game_with("10", "A4", "A3")
    hold_prop(game, 1, "A4")
    cast(game, Spell.LION)
    assert (where(game)[0], game.players[1].token) == ("A2", cell("A4"))
    assert cell("A2") in game.props


def test_c24_a_spell_never_moves_a_pair_forward():
    game = game_with("A3", "1")
    hold_prop(game, 1, "A4")
    assert cast(game, Spell.LION).stayed == (1,)
    assert where(game)[0] == "A3"


def test_c24_nobody_is_thrown_onto_their_own_waiting_partner():
    game = game_with("10", "A4", "A3", partners=("A2", "B2", "B4"))
    hold_prop(game, 1, "A4")
    cast(game, Spell.LION)
    assert where(game)[0] == "A1"


def test_c25_all_are_lifted_before_any_lands():
    game = game_with("10", "A4")
    hold_prop(game, 1, "A4")
    cast(game, Spell.SAD)
    assert where(game) == ["A4", "1"]


@pytest.mark.parametrize(("roller", "after"), [(1, ["A2", "A1"]), (2, ["A1", "A2"])])
def test_c25_pairs_land_clockwise_from_the_roller(roller, after):
    game = game_with("9", "10", "A4", "A3")
    hold_prop(game, 1, "A4")
    hold_prop(game, 2, "A2")
    game.players[3].token = game.players[4].token = cell("A6")  # both behind it, so both stay
    game.turn = roller
    cast(game, Spell.SAD)
    assert where(game)[:2] == after


@pytest.mark.parametrize("roll", [2, 5])
def test_c26_reaching_the_entrance_wins_with_or_without_steps_to_spare(roll):
    game = game_with("18", "1")
    assert game.apply(roll)[1:] == [
        events.Walked(1, cell("18"), (cell("19"), cell("20"))),
        events.EnteredTent(1, 1),
    ]
    assert not game.players[1].together


def test_c27_the_magician_catches_a_pair_at_the_entrance():
    game = game_with("19", "1", magician=0)
    hold_prop(game, 1, "A4")
    assert game.apply(1)[-1] == events.Caught(1, cell("A4"))
    assert (game.in_the_tent, game.turn) == ([], 2)


def test_c28_caught_before_his_first_step_and_with_no_token():
    game = game_with("19", "1", magician=unprepared().magician.place)
    assert game.apply(3)[-1] == events.Caught(1, START)


def test_c28_a_caught_pair_returns_to_where_it_met():
    game = game_with("B1", "1", magician=0)
    game.apply(1)
    game.apply(1)
    game.players[1].cell = cell("19")
    assert game.apply(1)[-1] == events.Caught(1, cell("B2"))


def test_c29_the_rest_may_play_on_for_places():
    game = game_with("19", "17", "18")
    game.apply(1)
    assert [kind for kind, _ in offered(game)] == ["play_on", "finish"]
    stopped = game.clone()
    pick(stopped, Kind.FINISH)
    assert (stopped.phase, stopped.in_the_tent) == (Phase.OVER, [1])

    pick(game, Kind.PLAY_ON)
    for roll in (2, 5, 1):
        game.apply(roll)
    assert (game.phase, game.in_the_tent) == (Phase.OVER, [1, 3, 2])


def test_c30_with_the_partner_required_the_way_to_it_is_the_only_way():
    game = game_with("11", "1", partner_required=True)
    assert game.apply(5)[-1] == events.MetPartner(1, cell("B2"))


def test_c30_a_fork_that_keeps_the_partner_is_still_a_choice():
    game = game_with("5", "1", partner_required=True)
    game.apply(1)
    assert offered(game) == [("light", "6"), ("dark", "A1")]


def test_c30_nor_does_a_sidestep_lose_the_partner():
    game = game_with("11", "12", partner_required=True)
    game.apply(1)
    assert offered(game) == [("ahead", "B1"), ("back", "11")]


@pytest.mark.parametrize("action", [6, Spell.SAD, Option(Kind.DARK, cell("A1"))])
def test_an_impossible_action_changes_nothing(action):
    game = game_with("1", "1")
    before = game.clone()
    with pytest.raises(ValueError, match="not possible"):
        game.apply(action)
    assert game == before


def test_c24_a_pair_on_a_parallel_branch_goes_back_to_its_token():
    board = built_in_board()
    game = game_with("26", "1", board=board, partners=("C3", "C7"))
    game.players[1].token = board.find("B2")
    (flight,) = cast(game, Spell.LION).flights
    assert (flight.origin, flight.cell) == (board.find("26"), board.find("B2"))


@pytest.mark.parametrize(("rival", "ways"), [("4", ["light", "dark"]), ("9", [])])
def test_c10_branches_that_differ_only_in_the_step_back_are_a_choice(rival, ways):
    loops = DarkLoop("A", 1, 2, 4), DarkLoop("B", 4, 7, 8, (1, 2, 3, 4))
    game = game_with(
        "2", rival, board=Board(name="Short", light=12, dark=loops), partners=("B1", "B2")
    )
    game.apply(2)
    assert [kind for kind, _ in offered(game)] == ways
    if ways:
        pick(game, Kind.DARK)
        assert offered(game) == [("ahead", "5"), ("back", "A1")]


def test_c13_whoever_stops_for_a_prop_holds_it_and_her_token_lies_in_its_place():
    game = game_with("A1", "2")
    game.apply(3)
    pick(game, Kind.STOP)
    holder = game.players[1]
    assert (holder.has_prop, holder.token, cell("A2") in game.props) == (True, cell("A2"), False)


def test_c10_a_prop_on_one_branch_makes_a_choice_of_branches_that_end_alike():
    loops = DarkLoop("A", 2, 3, 6, (1,)), DarkLoop("B", 7, 12, 15, (2, 4, 6))
    game = game_with("3", "2", board=Board(name="Alike", light=20, dark=loops))
    game.apply(4)
    assert offered(game) == [("light", "4"), ("dark", "A1")]


def test_c24_behind_a_junction_the_light_cell_is_the_nearest():
    game = game_with("11", "8")
    game.players[1].token = cell("8")
    cast(game, Spell.LION)
    assert where(game) == ["7", "8"]


def test_c24_where_the_light_cell_behind_a_junction_is_taken_the_dark_one_is_next():
    game = game_with("11", "8", "7")
    game.players[1].token = cell("8")
    cast(game, Spell.LION)
    assert where(game) == ["A7", "8", "7"]
