"""Who is at the table, through the pins: a person is a badge, and a seat is only where she sits."""

from dataclasses import replace

import pytest

from tablebox.badges import FAMILY, Badge
from tablebox.errors import Refusal
from tablebox.gobbit.modes.dealer.mode import Dealer
from tablebox.gobbit.views.dealer import LiveTable
from tablebox.gobbit.views.races import RaceResult
from tablebox.render.colour.frame import compose
from tablebox.render.pixels.font import lettering
from tablebox.seats import FAR, LEFT, NEAR, RIGHT
from tablebox.settings import Settings, load_settings
from tablebox.units import MS, SECOND
from tablebox.views.base import Action
from tablebox.views.common import BadgeOffer
from tests.listening import Ear
from tests.looking import count_presses, finds, seen_from, values, watch

THREE = NEAR, LEFT, FAR


@pytest.fixture
def three_at(power_on):
    def three_at(game, *settings, **options):
        table, robots = power_on(*settings, seed=2, **options)
        robots.choose(game)
        robots.join(THREE)
        return table, robots

    return three_at


def who_sits(table):
    return {seat: each.badge for seat, each in table.box.outputs.on_screen.players.items()}


def open_players(table, robots):
    table.wait_for(lambda: table.screen.on_pause)
    table.pause(RIGHT)
    table.wait_for(lambda: table.screen.menu, 9 * SECOND)
    robots.choose("Players")


def hand_over(table, robots, seat, badge):
    """The player on a seat taps out, and somebody else taps in."""
    table.tap(seat, seat)
    table.hold(NEAR)
    robots.say_who({seat: badge})


def offers(table):
    seen = watch(table, lambda: table.screen.picture)
    table.tap(*[table.screen.seat] * (table.screen.among.total - 1))
    return seen


@pytest.mark.parametrize("taps", range(1, 6))
def test_a_tap_means_in_or_out_and_a_new_box_asks_nothing_else(power_on, taps):
    table, robots = power_on()
    robots.choose("Dealer")
    robots.skip_guide()
    table.tap(LEFT, FAR, *[NEAR] * taps)
    assert table.bench.lamps == {LEFT, FAR} | ({NEAR} if taps % 2 else set())
    table.hold(LEFT)
    assert (robots.sees("Play!"), table.screen.helps) == (True, {})


def test_last_nights_table_reaches_its_game_in_two_presses(three_at, power_on):
    table, robots = three_at("Referee")
    robots.start()
    robots.score_round(NEAR, 11)
    table, robots = power_on(store=table.store)
    presses = count_presses(table)
    table.tap(NEAR, NEAR)
    assert (table.screen.buttons, len(presses)) == (dict.fromkeys(THREE, Action.SLAP), 2)


@pytest.mark.parametrize("at_one_screen", [True, False])
def test_a_guest_in_a_hurry_gets_none_of_the_childs_points_help_or_wins(three_at, at_one_screen):
    table, robots = three_at("Referee")
    robots.give_help(LEFT)
    robots.start()
    robots.score_round(LEFT, 9)
    open_players(table, robots)
    table.tap(LEFT)
    if not at_one_screen:
        table.hold(NEAR)
        open_players(table, robots)
    table.tap(LEFT)
    assert table.screen.unknown == {LEFT}
    table.hold(LEFT)
    assert (robots.sees("Who are you?"), table.bench.lamps) == (True, {LEFT})
    table.hold(LEFT)
    table.hold(LEFT)
    assert values(table) == {NEAR: 0, LEFT: 0, FAR: 0}
    table.slap(NEAR)
    table.slap(LEFT, 100 * MS)
    table.wait(5 * SECOND)
    assert table.screen.race.order == [NEAR, LEFT]
    robots.score_round(LEFT, 11)
    assert [each.winner.badge for each in table.box.stage.memory.results()] == [Badge.FROG]


def test_she_has_her_points_and_help_again_on_any_seat_whoever_sat_there_meanwhile(
    three_at, power_on
):
    table, robots = three_at("Referee")
    robots.give_help(LEFT)
    robots.start()
    robots.score_round(LEFT, 9)
    open_players(table, robots)
    hand_over(table, robots, LEFT, Badge.GRANDAD)
    robots.score_round(LEFT, 2)
    table, robots = power_on(store=table.store)
    robots.choose("Go on?")
    open_players(table, robots)
    robots.join([*THREE, RIGHT], badges={RIGHT: Badge.RABBIT})
    assert values(table) == {NEAR: 0, LEFT: 3, FAR: 0, RIGHT: 10}
    table.slap(LEFT)
    table.slap(RIGHT, 100 * MS)
    table.wait(SECOND)
    assert table.bench.lamps == {RIGHT}


def test_dealers_times_and_feats_follow_her_to_another_seat(three_at):
    def times_on(seat):
        return Dealer(table.box.stage, "dealer").slot.load().reactions_by_seat.get(seat)

    table, robots = three_at("Dealer")
    robots.start()
    robots.play_dealer(THREE, lambda: times_on(LEFT) and table.screen.on_pause)
    hers = times_on(LEFT)
    open_players(table, robots)
    table.tap(LEFT, LEFT, RIGHT)
    table.hold(NEAR)
    robots.say_who({LEFT: Badge.DAD, RIGHT: Badge.RABBIT})
    assert (times_on(LEFT), times_on(RIGHT)) == (None, hers)


def test_only_those_who_are_away_and_badges_that_are_nobodys_are_on_offer(three_at):
    table, robots = three_at("Referee")
    robots.join([NEAR, FAR])
    robots.choose("Players")
    table.tap(RIGHT)
    table.hold(RIGHT)
    assert offers(table) == ["person", Badge.RABBIT]
    table.tap(RIGHT)
    table.hold(RIGHT)
    badges = offers(table)
    assert badges[:5] == [Badge.FROG, *FAMILY]
    assert {*Badge} - {*badges} == {Badge.CAT, Badge.RABBIT, Badge.OWL}


def test_two_who_swap_seats_change_nobody_elses_badge(three_at):
    table, robots = three_at("Referee")
    robots.choose("Players")
    table.tap(NEAR, LEFT, NEAR, LEFT)
    table.hold(FAR)
    robots.say_who({NEAR: Badge.RABBIT, LEFT: Badge.CAT})
    assert [who_sits(table)[seat] for seat in THREE] == [Badge.RABBIT, Badge.CAT, Badge.OWL]


def test_a_seat_that_is_taken_among_the_bots_is_asked_too(three_at):
    table, robots = three_at("Full circus")
    robots.choose("Bots")
    table.tap(*[LEFT] * 4)
    table.hold(NEAR)
    assert (type(table.screen), table.screen.seat) == (BadgeOffer, LEFT)


def test_a_pulled_plug_at_the_question_changes_nobody(three_at, power_on):
    table, robots = three_at("Referee")
    robots.choose("Players")
    table.tap(LEFT, LEFT)
    table.hold(NEAR)
    table.hold(LEFT)
    table, robots = power_on(store=table.store)
    robots.choose("Referee")
    assert ({*table.screen.marks}, who_sits(table)[LEFT]) == ({*THREE}, Badge.RABBIT)


def test_when_every_badge_is_somebodys_a_guest_must_borrow_one(three_at):
    table, robots = three_at("Referee")
    for badge in list(Badge)[3:]:
        robots.choose("Players")
        hand_over(table, robots, LEFT, badge)
    robots.choose("Players")
    table.tap(RIGHT)
    table.hold(RIGHT)
    assert {*offers(table)} == {*Badge} - {Badge.CAT, Badge.OWL, Badge.GRANDAD}


def test_a_family_is_called_by_name_with_no_settings_file(three_at):
    table, robots = three_at("Referee", Settings(language="ru"), speaker=True)
    robots.choose("Players")
    hand_over(table, robots, FAR, Badge.GRANNY)
    robots.start()
    (ear := Ear(table)).listen()
    table.tap(FAR)
    assert ear.listen().startswith("Бабушка")


def test_the_last_screen_shows_the_winner_and_not_whoever_took_her_seat(three_at):
    table, robots = three_at("Companion")
    robots.start()
    robots.play_companion(lambda: robots.sees("Play on?"))
    (winner,) = (each.winner for each in table.box.stage.memory.results())
    table.tap(NEAR)
    open_players(table, robots)
    hand_over(table, robots, winner.seat, Badge.DAD)
    robots.play_companion(robots.is_at_the_end)
    assert who_sits(table)[table.screen.winner] == winner.badge


def test_a_replay_drops_the_races_of_a_seat_that_has_changed_hands(three_at):
    table, robots = three_at("Referee")
    robots.start()
    for pair in (NEAR, FAR), (LEFT, NEAR):
        table.wait(4 * SECOND)
        table.tap(*pair)
    open_players(table, robots)
    hand_over(table, robots, LEFT, Badge.DAD)
    table.pause(NEAR)
    robots.choose("Replay")
    assert (table.screen.race.order, table.screen.menu.total) == ([NEAR, FAR], 1)


def test_a_saved_game_stays_with_whoever_played_it(three_at, power_on):
    table, robots = three_at("Referee")
    robots.start()
    robots.score_round(NEAR, 9)
    table.pause(NEAR)
    robots.choose_by_hold("Leave")
    robots.choose("Referee")
    robots.choose("Players")
    hand_over(table, robots, NEAR, Badge.MUM)
    table, robots = power_on(store=table.store)
    robots.choose("Referee")
    robots.choose("the saved game")
    robots.choose("Sit as before")
    robots.score_round(NEAR, 1)
    assert [each.winner.badge for each in table.box.stage.memory.results()] == [Badge.CAT]


def test_a_guest_who_joins_dealer_in_mid_round_is_told_that_he_waits(three_at):
    table, robots = three_at("Dealer", Settings(language="en"), speaker=True)
    robots.start()
    open_players(table, robots)
    robots.join([*THREE, RIGHT])
    assert (robots.sees("Wait for the next deal"), table.bench.lamps) == (True, {RIGHT})
    assert "at the next deal" in Ear(table).listen()
    table.wait_for(lambda: isinstance(table.screen, LiveTable))
    table.wait(50 * MS)
    assert finds(seen_from(table, RIGHT), lettering("next deal"))


def names_drawn(table):
    scene = replace(table.box.outputs.scene, players=table.box.stage.players)
    return {text for _, text in compose(scene, (800, 480)).text_sizes}


def test_a_name_from_the_file_is_wherever_the_colour_screen_shows_her(three_at):
    names = {Badge.CAT: "Маша <3", Badge.OWL: "Zoë"}
    table, robots = three_at("Referee", Settings(names=names), colour_screen=(800, 480))
    shown = [names_drawn(table)]
    robots.start()
    shown.append(names_drawn(table))
    table.tap(NEAR, FAR)
    assert isinstance(table.screen, RaceResult)
    shown.append(names_drawn(table))
    robots.score_round(FAR, 11)
    table.wait_for(robots.is_at_the_end)
    shown.append(names_drawn(table))
    table.tap(FAR)
    for game in "Dealer", "Companion":
        robots.choose(game)
        robots.skip_guide()
        robots.start()
        table.wait_for(lambda: {Action.SLAP, Action.ROLL} & {*table.screen.buttons.values()})
        shown.append(names_drawn(table))
        table.pause(RIGHT)
        table.wait_for(lambda: table.screen.menu)
        robots.choose_by_hold("Leave")
    assert [each >= {*names.values()} for each in shown] == [True] * 6


def test_a_name_in_letters_that_we_lack_gives_way_to_the_badges(three_at):
    def pictures(name):
        table, robots = three_at("Referee", Settings(names=name), colour_screen=(800, 480))
        robots.choose("Help")
        table.tap(LEFT)
        table.wait(SECOND)
        return table.bench.oled.glass().tobytes(), table.monitor.glass().tobytes()

    bare, latin = pictures({}), pictures({Badge.RABBIT: "Zoë Li"})
    assert pictures({Badge.RABBIT: "小明"}) == bare
    assert (latin[0] != bare[0], latin[1] != bare[1]) == (True, True)


def test_a_name_keeps_its_letters_and_one_for_no_badge_is_refused(tmp_path):
    (path := tmp_path / "settings.toml").write_text('[Names]\nMum = "Маша <3"', encoding="utf-8")
    assert load_settings(path).names == {Badge.MUM: "Маша <3"}
    path.write_text('[names]\ndog = "Rex"')
    with pytest.raises(Refusal, match="names: unknown key 'dog'; the keys here are cat, rabbit"):
        load_settings(path)


def test_a_bot_is_shown_as_a_bot_in_the_pause_menu_too(power_on):
    table, robots = power_on()
    robots.choose("Dealer")
    robots.join([NEAR])
    robots.choose("Play!")
    table.wait(SECOND)
    table.pause(NEAR)
    assert (robots.sees("Go on"), who_sits(table)[FAR]) == (True, "bot")
    robots.choose_by_hold("Leave")
    assert who_sits(table)[FAR] == Badge.OWL
