"""In every mode a seat can be given up or taken, and a game can be ended early."""

import pytest
from PIL import ImageChops

from tablebox.gobbit.views.dealer import LiveTable
from tablebox.render.oled.canvas import Canvas
from tablebox.seats import FAR, LEFT, NEAR, RIGHT
from tablebox.units import MINUTE, SECOND
from tablebox.views.base import HOW_TO_JOIN, Action
from tablebox.views.common import Message
from tests.looking import finds, watch

GAMES = ["Referee", "Dealer", "Companion", "Full circus"]


@pytest.fixture
def three_at(power_on):
    def three_at(game):
        table, robots = power_on(seed=2)
        robots.choose(game)
        robots.join([NEAR, LEFT, FAR])
        robots.start()
        table.wait(9 * SECOND)
        return table, robots

    return three_at


def change_to(table, robots, people):
    table.pause(NEAR)
    table.wait_for(lambda: table.screen.menu, 9 * SECOND)
    robots.join(people)


def rollers(table, robots, turns):
    asked = watch(table, lambda: robots.asked(Action.ROLL))
    robots.play_full([NEAR, LEFT, FAR, RIGHT], lambda: len(asked) > 2 * turns)
    return set(asked) - {0}


def test_g55_referee_judges_the_newcomer_and_not_whoever_has_left(three_at):
    table, robots = three_at("Referee")
    change_to(table, robots, [NEAR, LEFT, RIGHT])
    table.wait(SECOND)
    table.tap(FAR, RIGHT, NEAR)
    assert (table.screen.race.order, table.bench.lamps) == ([RIGHT, NEAR], {RIGHT})


@pytest.mark.parametrize("game", ["Companion", "Full circus"])
def test_c36_the_dice_pass_to_the_newcomer_and_not_to_whoever_has_left(three_at, game):
    table, robots = three_at(game)
    change_to(table, robots, [LEFT, FAR, RIGHT])
    if robots.sees("A bot?"):
        table.tap(FAR)
    assert rollers(table, robots, 9) == {LEFT, FAR, RIGHT}


def test_c36_a_bot_takes_over_a_pair_where_it_stands_and_a_newcomer_is_on_the_start(three_at):
    table, robots = three_at("Full circus")
    rollers(table, robots, 6)
    table.wait_for(lambda: robots.asked(Action.ROLL) or robots.asked(Action.CHOOSE))
    before = table.screen.figures[FAR]
    table.pause(RIGHT)
    robots.join([NEAR, LEFT, RIGHT])
    assert robots.sees("A bot?")
    table.tap(NEAR)
    figures = table.screen.figures
    assert (figures[FAR], figures[RIGHT].cell) == (before._replace(is_bot=True), 0)
    assert before.cell > 0


@pytest.mark.parametrize("wants_a_bot", [True, False])
def test_g55_dealer_plays_on_without_her_and_deals_the_newcomer_in_next_time(three_at, wants_a_bot):
    table, robots = three_at("Dealer")
    change_to(table, robots, [NEAR, LEFT, RIGHT])
    table.tap(NEAR if wants_a_bot else FAR)
    table.wait_for(lambda: isinstance(table.screen, LiveTable))
    staying = {NEAR, LEFT} | ({FAR} if wants_a_bot else set())
    assert (set(table.screen.table.seats), table.screen.bots) == (staying, staying - {NEAR, LEFT})
    robots.play_dealer([NEAR, LEFT], robots.is_at_the_end)
    table.tap(NEAR)
    while robots.sees("A head start"):
        table.tap(FAR)
    table.wait_for(lambda: isinstance(table.screen, LiveTable), MINUTE)
    assert set(table.screen.table.seats) == staying | {RIGHT}


@pytest.mark.parametrize("game", GAMES)
def test_g56_c37_a_game_that_is_ended_early_is_no_win_and_is_not_offered_again(
    three_at, power_on, game
):
    table, robots = three_at(game)
    table.pause(NEAR)
    table.wait_for(lambda: table.screen.menu, 9 * SECOND)
    robots.choose("End it")
    assert robots.sees("nobody wins")  # a tap is not enough
    table.hold(NEAR)
    table.wait(5 * SECOND)
    table, robots = power_on(store=table.store)
    assert (robots.sees(game), table.box.stage.memory.results()) == (True, [])
    table.tap(NEAR)
    assert robots.sees("Play!")


def test_c37_the_leader_is_named_where_the_box_knows_one(three_at):
    table, robots = three_at("Full circus")
    rollers(table, robots, 7)
    table.wait_for(lambda: robots.asked(Action.ROLL))
    board, figures = table.screen.board, table.screen.figures
    table.pause(RIGHT)
    robots.choose_by_hold("End it")
    leader = min(figures, key=lambda seat: board.cells[figures[seat].cell].steps_to_entrance)
    assert (type(table.screen), table.bench.lamps) == (Message, {leader})


def test_a_win_stays_hers_when_she_leaves_the_others_to_play_on(three_at):
    table, robots = three_at("Full circus")
    robots.play_full([NEAR, LEFT, FAR], lambda: robots.sees("Play on?"))
    (won,) = table.box.stage.memory.results()
    table.tap(NEAR)
    table.wait_for(lambda: robots.asked(Action.ROLL))
    table.pause(RIGHT)
    robots.join(sorted({NEAR, LEFT, FAR} - {won.winner.seat}))
    table.tap(NEAR)  # a bot for her seat
    rollers(table, robots, 2)
    assert table.box.stage.players[won.winner.seat].is_bot
    table.pause(RIGHT)
    robots.browse_to("End it")
    assert robots.sees("the win stays")
    table.hold(NEAR)
    table.wait_for(robots.is_at_the_end)
    assert not table.box.stage.players[won.winner.seat].is_bot
    assert table.box.stage.memory.results() == [won]


@pytest.mark.parametrize("game", ["Referee", "Companion", "Full circus"])
def test_a_guest_who_taps_an_empty_seat_is_told_how_to_join_once(power_on, game):
    table, robots = power_on(seed=1)
    robots.choose(game)
    robots.join([1, 2])
    robots.start()
    table.wait_for(lambda: table.screen.buttons)
    hint = Canvas("ru").paragraph(HOW_TO_JOIN, 58, 3).rotate(180)
    told = []
    for _ in range(2):
        table.tap(3)
        told.append(bool(finds(table.bench.oled.glass(), ImageChops.invert(hint))))
        table.wait(5 * SECOND)
    assert told == [True, False]


def test_an_empty_seats_button_that_has_a_meaning_brings_no_hint(power_on):
    table, robots = power_on()
    robots.choose("Referee")
    robots.join([1, 3])
    robots.start()
    hints = watch(table, lambda: table.box.outputs.scene.guest)
    robots.score_round(1, 4)
    assert hints == [None]


def test_a_game_that_skipped_the_menu_does_not_become_the_menus_players(power_on):
    table, _ = power_on(mode="referee")
    table.tap(NEAR)
    table.pause(NEAR)
    table, robots = power_on(store=table.store)
    table.tap(FAR)  # no to going on
    robots.choose("Referee")
    robots.skip_guide()
    assert robots.sees("Who plays?")


def test_the_log_has_the_winner_and_her_points(power_on, caplog):
    caplog.set_level("INFO")
    table, robots = power_on(mode="referee")
    robots.score_round(FAR, 11)
    table.wait_for(robots.is_at_the_end)
    assert "Seat 3 is king of the island, with 12 points" in caplog.messages
