"""A result is a fact about people, entered once."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablebox.badges import Badge
from tablebox.gobbit.modes.documents import POINTS, RunningPoints
from tablebox.gobbit.views.dealer import LiveTable
from tablebox.lifecycle.results import best_reactions, count_wins, longest_runs
from tablebox.seats import FAR, LEFT, NEAR, RIGHT, SEATS
from tablebox.storage.declared import Entrant, Result
from tablebox.units import SECOND
from tablebox.views.base import Action
from tests.looking import count_presses
from tests.stored import result

THREE = NEAR, LEFT, FAR
GAMES = ["Referee", "Dealer", "Companion", "Full circus"]


def results(table):
    return table.box.stage.memory.results()


def begin(power_on, game, people=THREE, bots=None, **options):
    table, robots = power_on(seed=2, **options)
    robots.choose(game)
    robots.join(people, bots)
    robots.start()
    table.wait(SECOND)
    return table, robots


def win(table, robots, game):
    """Plays to the last screen, or in the circus to "Play on?"."""
    if game == "Referee":
        robots.score_round(LEFT, 11)
    elif game == "Dealer":
        robots.play_dealer(THREE, robots.is_at_the_end)
    else:
        play = (
            robots.play_companion
            if game == "Companion"
            else lambda done: robots.play_full(SEATS, done)
        )
        play(lambda: robots.sees("Play on?"))
    table.wait_for(lambda: table.screen.menu)
    return results(table)[-1]


def pause(table):
    table.wait_for(lambda: table.screen.on_pause)
    table.pause(RIGHT)
    table.wait_for(lambda: table.screen.menu, 9 * SECOND)


def say_no_to_offers(table, robots):
    while robots.sees("A bot?", "A head start"):
        table.tap(FAR)


@pytest.mark.parametrize("game", GAMES)
def test_the_winner_leaves_from_the_last_screen_and_keeps_her_win(power_on, game):
    table, robots = begin(power_on, game)
    won = win(table, robots, game)
    if robots.sees("Play on?"):
        table.tap(FAR)
    table.wait_for(robots.is_at_the_end)
    robots.join(staying := [seat for seat in THREE if seat != won.winner.seat])
    say_no_to_offers(table, robots)
    if robots.sees("Youngest?"):
        table.tap(staying[0])
    table.wait_for(lambda: {Action.SLAP, Action.ROLL} & {*table.screen.buttons.values()})
    assert (results(table), set(table.screen.buttons) <= set(staying)) == ([won], True)


@pytest.mark.parametrize("game", ["Companion", "Full circus"])
def test_a_circus_winner_who_has_left_is_not_in_the_next_game(power_on, game):
    table, robots = begin(power_on, game)
    winner = win(table, robots, game).winner.seat
    table.tap(NEAR)
    pause(table)
    robots.join(staying := {*THREE} - {winner})
    say_no_to_offers(table, robots)
    pause(table)
    robots.choose_by_hold("End it")
    table.wait_for(robots.is_at_the_end)
    table.tap(NEAR)
    assert (robots.sees("Youngest?"), set(table.screen.buttons)) == (True, staying)
    assert [each.winner.seat for each in results(table)] == [winner]


def leave_a_won_game(power_on):
    table, robots = begin(power_on, "Companion")
    win(table, robots, "Companion")
    table.tap(NEAR)
    pause(table)
    robots.choose_by_hold("Leave")
    return table, robots


def test_a_cleared_win_stays_cleared_when_its_game_goes_on(power_on):
    table, robots = leave_a_won_game(power_on)
    robots.choose("hall of fame")
    robots.choose_by_hold("Clear")
    robots.choose("Companion")
    robots.choose("the saved game")
    robots.play_companion(robots.is_at_the_end)
    assert results(table) == []


def test_undo_takes_out_its_own_win_and_no_later_one(power_on):
    table, robots = leave_a_won_game(power_on)
    robots.choose("Referee")
    robots.skip_guide()
    robots.start()
    later = win(table, robots, "Referee")
    table.tap(FAR)
    robots.choose("Companion")
    robots.choose("the saved game")
    pause(table)
    robots.choose_by_hold("Undo")
    assert results(table) == table.box.stage.memory.record.tonight() == [later]


def test_results_are_in_the_order_of_winning_and_not_of_beginning(power_on):
    table, robots = begin(power_on, "Companion")
    pause(table)
    robots.choose_by_hold("Leave")
    robots.choose("Referee")
    robots.skip_guide()
    robots.start()
    win(table, robots, "Referee")
    table.tap(FAR)
    robots.choose("Companion")
    robots.choose("the saved game")
    win(table, robots, "Companion")
    assert [each.mode for each in results(table)] == ["referee", "companion"]


def test_a_newcomer_takes_a_bots_cards_and_not_its_points(power_on):
    table, robots = power_on()
    table.box.stage.memory.put(POINTS, RunningPoints(["bot 3", "cat"], [("bot 3", 9), ("cat", 2)]))
    robots.choose("Dealer")
    robots.join([NEAR])
    robots.start()
    table.wait_for(lambda: isinstance(table.screen, LiveTable))
    assert table.screen.scores == {1: 2, 3: 9}
    table.pause(RIGHT)
    table.wait_for(lambda: table.screen.menu, 9 * SECOND)
    robots.join([NEAR, FAR])
    table.wait_for(lambda: isinstance(table.screen, LiveTable))
    assert (table.screen.scores, table.screen.table.seats) == ({1: 2, 3: 0}, [NEAR, FAR])


def test_somebody_who_was_never_dealt_in_is_not_in_the_result(power_on):
    table, robots = begin(power_on, "Dealer")
    pause(table)
    robots.join(SEATS)
    assert [
        each.seat for each in sorted(win(table, robots, "Dealer").entrants, key=lambda e: e.seat)
    ] == [*THREE]


@pytest.mark.parametrize("game", GAMES)
def test_a_late_arrival_joins_with_her_own_tap_and_hold(power_on, game):
    table, robots = begin(power_on, game)
    pause(table)
    robots.choose("Players")
    presses = count_presses(table)
    table.tap(RIGHT)
    assert table.bench.lamps == set(SEATS)
    table.hold(RIGHT)
    assert set(presses) == {RIGHT}
    pause(table)
    robots.choose("Players")
    assert table.screen.joined == set(SEATS)


@given(st.lists(st.tuples(st.sampled_from(SEATS), st.sets(st.sampled_from(SEATS)))))
def test_a_run_is_her_longest_row_of_wins_among_her_own_games(games):
    played = [result("full", winner, {winner, *others}) for winner, others in games]
    hers = "".join(
        "w" if winner == NEAR else " " for winner, others in games if NEAR in {winner, *others}
    )
    assert longest_runs(played).get(Badge.CAT, 0) == max(map(len, hers.split()), default=0)
    assert count_wins(played)[Badge.CAT] == hers.count("w")


def test_a_bot_has_no_wins_or_records_and_a_record_is_the_least_time():
    bot, cat = Entrant(2, None, 9, 100), Entrant(1, Badge.CAT, 0, 400)
    played = [
        Result("dealer", bot, (each,))
        for each in (cat, Entrant(3, Badge.CAT, 0, 300), cat, Entrant(1, Badge.CAT))
    ]
    assert (count_wins(played), longest_runs(played)) == ({}, {Badge.CAT: 0})
    assert best_reactions(played) == {Badge.CAT: 300}


def test_undo_of_one_of_two_equal_wins_takes_out_the_later(power_on):
    table, robots = power_on()
    robots.choose("Referee")
    robots.join([1, 2])
    for winner in (1, 2, 1):
        robots.start() if robots.sees("Play!") else table.tap(NEAR)
        table.wait(5 * SECOND)
        robots.score_round(winner, 11)
        table.wait_for(robots.is_at_the_end)
    robots.choose("Undo")
    table.wait(SECOND)
    table.tap(FAR, NEAR)
    assert [each.winner.seat for each in results(table)] == [1, 2]


def test_a_bot_is_shown_as_one_and_a_person_is_not(power_on):
    table, robots = power_on()
    robots.choose("Dealer")
    robots.join([1], bots={3: 1})
    robots.start()
    players = table.box.outputs.scene.players
    assert (players[1].is_bot, players[3].is_bot) == (False, True)


def test_only_somebody_who_was_given_help_is_shown_with_it(power_on):
    table, robots = power_on()
    robots.choose("Referee")
    robots.join([1, 3])
    robots.give_help(3)
    robots.start()
    assert [seat for seat, who in table.box.outputs.scene.players.items() if who.is_helped] == [3]
