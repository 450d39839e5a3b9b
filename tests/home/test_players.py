"""Badges and help, through the pins."""

import pytest

from benchmarks.help_through_pins import games_through_pins
from tablebox.badges import Badge
from tablebox.errors import Refusal
from tablebox.gobbit.bots import CHILD, MEDIUM
from tablebox.gobbit.help import Help
from tablebox.gobbit.modes.documents import HELP
from tablebox.gobbit.views.dealer import LiveTable
from tablebox.seats import FAR, LEFT, NEAR, RIGHT
from tablebox.settings import Settings, load_settings
from tablebox.simulator.rehearsal import StoreInMemory
from tablebox.units import MS, SECOND
from tests.listening import Ear
from tests.looking import watch


def give_help(table, robots, seat):
    robots.choose_setting("Help")
    table.tap(seat)
    table.hold(seat)
    table.tap(FAR)


def swap_cat_and_owl(table, robots):
    robots.choose_setting("Badges")
    table.tap(NEAR, NEAR)
    table.hold(NEAR)


def badges_on_show(table):
    return {seat: (mark.picture, mark.value) for seat, mark in table.screen.marks.items()}


def test_wins_and_help_follow_the_player_to_another_seat_and_another_evening(power_on):
    table, robots = power_on(store=(store := StoreInMemory()))
    robots.choose("Referee")
    robots.join([NEAR, FAR])
    table.tap(NEAR)
    robots.score_round(NEAR, 11)
    table.wait_for(lambda: robots.sees("You rule the island!"))
    table, robots = power_on(store=store)
    give_help(table, robots, NEAR)
    swap_cat_and_owl(table, robots)
    table.hold(NEAR)  # help has moved, so the box asks

    table, robots = power_on(store=store)
    robots.choose("hall of fame")
    shown = badges_on_show(table)
    assert (shown[NEAR], shown[FAR]) == ((Badge.OWL, 0), (Badge.CAT, 1))
    table.tap(FAR)
    robots.choose_setting("Help")
    assert table.bench.lamps == {FAR}


def test_a_win_goes_to_whoever_sat_there_then(power_on):
    table, robots = power_on(store=(store := StoreInMemory()))
    swap_cat_and_owl(table, robots)
    table.tap(FAR)
    robots.choose("Referee")
    robots.join([NEAR, FAR])
    table.tap(NEAR)
    robots.score_round(NEAR, 11)
    table.wait_for(lambda: robots.sees("You rule the island!"))
    table, robots = power_on(store=store)
    robots.choose("hall of fame")
    assert badges_on_show(table)[NEAR] == (Badge.OWL, 1)


def test_no_two_seats_have_one_badge(power_on):
    table, robots = power_on()
    robots.choose_setting("Badges")
    table.tap(NEAR, NEAR, NEAR, LEFT, LEFT, FAR)
    table.hold(RIGHT)
    assert len({player.badge for player in table.box.stage.players.values()}) == 4


def test_a_name_keeps_its_letters_and_is_drawn(power_on, tmp_path):
    (path := tmp_path / "settings.toml").write_text('[Names]\nRabbit = "Маша <3"', encoding="utf-8")
    settings = load_settings(path)
    assert settings.names == {Badge.RABBIT: "Маша <3"}
    pictures = set()
    for each in (settings, Settings()):
        table, robots = power_on(each)
        robots.choose_setting("Badges")
        table.tap(NEAR)
        pictures.add(table.bench.oled.glass().tobytes())
    assert len(pictures) == 2


def test_a_name_in_letters_that_we_lack_leaves_the_badge_alone(power_on):
    def pictures(name):
        table, robots = power_on(Settings(names=name), colour_screen=(800, 480))
        robots.choose_setting("Badges")
        table.tap(NEAR)
        return table.bench.oled.glass().tobytes(), table.monitor.glass().tobytes()

    bare, latin = pictures({}), pictures({Badge.RABBIT: "Zoë Li"})
    assert pictures({Badge.RABBIT: "小明"}) == bare
    assert (latin[0] != bare[0], latin[1] != bare[1]) == (True, True)


def test_a_name_for_no_badge_is_refused(tmp_path):
    (path := tmp_path / "settings.toml").write_text('[names]\ndog = "Rex"')
    with pytest.raises(Refusal, match="names: unknown key 'dog'; the keys here are cat, rabbit"):
        load_settings(path)


@pytest.mark.parametrize(("late", "first"), [(500 * MS, FAR), (700 * MS, NEAR), (None, NEAR)])
def test_g53_the_referees_lamp_waits_until_her_head_start_is_settled(power_on, late, first):
    table, robots = power_on()
    give_help(table, robots, FAR)
    robots.choose("Referee")
    robots.join([NEAR, FAR])
    table.tap(NEAR)
    table.wait(SECOND)
    lamps = watch(table, lambda: table.bench.lamps)
    table.slap(NEAR)
    if late:
        table.slap(FAR, late)
    table.wait(490 * MS)
    assert lamps == [set()]
    table.wait(SECOND)
    assert lamps == [set(), {first}]


def test_g53_her_own_first_slap_lights_at_once(power_on):
    table, robots = power_on()
    give_help(table, robots, FAR)
    robots.choose("Referee")
    robots.join([NEAR, FAR])
    table.tap(NEAR)
    table.wait(SECOND)
    table.slap(FAR)
    table.wait(4 * MS)
    assert table.bench.lamps == {FAR}
    table.wait(100 * MS)
    assert table.screen.race.order == [FAR]


def test_g54_helped_times_set_no_records(power_on):
    table, robots = power_on(seed=2)
    give_help(table, robots, NEAR)
    robots.choose("Dealer")
    robots.join([NEAR, FAR])
    robots.choose("Play!")
    robots.play_dealer([NEAR, FAR], robots.is_at_the_end)
    [match] = table.box.stage.memory.results()
    assert [each.seat for each in match.entrants if each.best_reaction] == [FAR]


def test_g51_dealer_learns_her_speed_shows_it_and_knows_it_after_a_power_cut(power_on):
    games_through_pins({NEAR: CHILD, FAR: MEDIUM}, [NEAR], 1, store := StoreInMemory())
    table, robots = power_on(store=store, mode="dealer")
    robots.play_dealer([], lambda: isinstance(table.screen, LiveTable))
    assert 600 * MS < table.screen.head_starts[NEAR] < 2000 * MS


def test_in_the_circus_only_she_hears_hints(power_on):
    table, robots = power_on(Settings(language="en"), speaker=True)
    give_help(table, robots, NEAR)
    robots.choose("Full circus")
    robots.join([NEAR, FAR])
    robots.start()
    ear, hinted = Ear(table), {}
    while len(hinted) < 2:
        robots.play_full([NEAR, FAR], lambda: getattr(table.screen, "choice", None))
        ear.listen()
        seat, ear.so_far = table.screen.turn, ""
        table.tap(seat)
        heard = ear.listen()
        hinted[seat] = "I would pick" in heard or "a better one" in heard
        robots.take(seat)
    assert hinted == {NEAR: True, FAR: False}


def leave(table, robots):
    table.pause(NEAR)
    robots.choose_by_hold("Leave")


def test_a_saved_game_stays_with_whoever_played_it(power_on):
    table, robots = power_on()
    robots.choose("Referee")
    robots.join([NEAR, FAR])
    table.tap(NEAR)
    robots.score_round(NEAR, 9)
    leave(table, robots)
    robots.choose_setting("Badges")
    table.tap(NEAR)
    table.hold(NEAR)
    table, robots = power_on(store=table.store)
    robots.choose("Referee")
    robots.choose("the saved game")
    assert badges_on_show(table) == {NEAR: (Badge.CAT, None), FAR: (Badge.OWL, None)}
    robots.choose("Sit as before")
    robots.score_round(NEAR, 1)
    [match] = table.box.stage.memory.results()
    assert match.winner.badge == Badge.CAT


def test_a_child_who_changes_her_badge_is_asked_and_keeps_her_help(power_on):
    table, robots = power_on()
    give_help(table, robots, NEAR)
    table.box.stage.memory.put(HELP.of("cat"), Help(times=(1500 * MS,) * 21))
    robots.choose_setting("Badges")
    table.tap(*[NEAR] * 4)
    table.hold(NEAR)
    assert (robots.sees("Help?"), table.bench.lamps) == (True, {NEAR})
    table.hold(NEAR)
    table, robots = power_on(store=table.store, mode="dealer")
    table.wait_for(lambda: isinstance(table.screen, LiveTable))
    assert table.screen.head_starts == {NEAR: 720 * MS}


def test_help_that_is_turned_on_or_off_in_mid_round_counts_at_once(power_on):
    table, robots = power_on()
    robots.choose("Dealer")
    robots.join([NEAR, FAR])
    robots.choose("Play!")
    for helped in ({NEAR}, set()):
        table.wait_for(lambda: isinstance(table.screen, LiveTable))
        table.pause(LEFT)
        robots.choose_by_hold("Leave")
        give_help(table, robots, NEAR)
        robots.choose("Dealer")
        robots.choose("the saved game")
        table.wait_for(lambda: isinstance(table.screen, LiveTable))
        assert table.screen.head_starts.keys() == helped


def test_a_bot_is_shown_as_a_bot_in_the_pause_menu_too(power_on):
    table, robots = power_on()
    robots.choose("Dealer")
    robots.join([NEAR])
    robots.choose("Play!")
    table.wait(SECOND)
    table.pause(NEAR)
    assert (robots.sees("Go on"), table.box.outputs.on_screen.players[FAR].badge) == (True, "bot")
    robots.choose_by_hold("Leave")
    assert table.box.outputs.on_screen.players[FAR].badge == Badge.OWL
