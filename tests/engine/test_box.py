"""The box looks after itself."""

import pytest

from tablebox.app import assemble
from tablebox.devices.buttons import QUEUE_LIMIT
from tablebox.devices.oled import DIM
from tablebox.engine.loop import STUCK
from tablebox.engine.outputs import REPEAT_EVERY
from tablebox.errors import Refusal
from tablebox.settings import Settings
from tablebox.slaps.contact import Edge
from tablebox.sound.tunes import TUNES
from tablebox.units import MINUTE, MS, SECOND, US
from tablebox.views.base import Action
from tablebox.views.common import Passage
from tablebox.views.cues import BoxCue
from tests.looking import oled_shows_screen, values, watch


def unplug(wire):
    return lambda bench: setattr(getattr(bench, wire), "connected", False)


@pytest.mark.parametrize(
    ("wire", "name", "blinks"), [("oled_wire", "OLED", 3), ("die_wire", "die", 2)]
)
def test_a_missing_display_is_told_by_log_and_lamps_and_it_referees_on(
    power_on, caplog, wire, name, blinks
):
    table, _ = power_on(mode="referee", before_power_on=unplug(wire))
    lamps = watch(table, lambda: table.bench.lamps)
    table.wait(MINUTE)
    assert lamps.count({1, 2, 3, 4}) == blinks
    assert caplog.text.count(f"the {name} is not working") == 1
    table.tap(3)
    assert table.bench.lamps == {3}


def test_with_no_screen_at_power_on_it_referees_and_a_slap_stops_the_alarm(power_on):
    table, _ = power_on(before_power_on=unplug("oled_wire"))
    table.slap(2)
    table.wait(10 * MS)
    assert table.bench.lamps == {2}


@pytest.mark.parametrize("slaps", [0, 1])
def test_a_game_begun_for_want_of_a_screen_is_offered_only_if_it_was_played(power_on, slaps):
    table, _ = power_on(before_power_on=unplug("oled_wire"))
    table.tap(*[2] * slaps)
    table.wait(5 * SECOND)
    _, robots = power_on(store=table.store)
    assert robots.sees("the game is not over") == bool(slaps)


def test_an_edit_of_the_file_keeps_the_choices_that_it_has_no_key_for(power_on):
    table, robots = power_on(speaker=True)
    robots.choose_setting("Volume 3")
    table, _ = power_on(Settings(language="en"), store=table.store, speaker=True)
    chosen = table.box.stage.memory.preferences
    assert (chosen.language, chosen.volume) == ("en", 4)


def test_a_display_that_drops_off_comes_back_with_the_game_intact(power_on):
    table, robots = power_on(mode="referee")
    robots.score_round(2, 3)
    table.bench.oled_wire.connected = False
    table.bench.oled.power_on()
    robots.score_round(2, 1)
    table.bench.oled_wire.connected = True
    table.wait(3 * SECOND)
    assert values(table)[2] == 6
    assert oled_shows_screen(table)


def test_a_display_that_lost_power_unnoticed_comes_back_at_a_pause(power_on):
    table, _ = power_on(mode="companion")
    table.bench.oled.power_on()
    table.pause(2)
    assert oled_shows_screen(table)


def test_a_slow_display_and_disk_delay_no_lamp(power_on):
    table, _ = power_on(mode="referee")
    table.delays |= {"OLED": 5 * SECOND, "die": 5 * SECOND, "disk": 5 * SECOND}
    for seat in (1, 2, 1):
        table.send([Edge(table.now, seat, 0), Edge(table.now + 50 * MS, seat, 1)])
        table.wait(3 * MS)
        assert table.bench.lamps == {seat}
        table.wait(3 * SECOND)
    table.wait(10 * SECOND)
    assert oled_shows_screen(table)


def test_it_dims_then_sleeps_and_the_waking_press_does_nothing_else(power_on):
    table, robots = power_on()
    table.wait(2 * MINUTE)
    assert (table.bench.oled.on, table.bench.oled.contrast) == (True, DIM)
    table.wait(8 * MINUTE)
    assert (table.bench.oled.on, table.bench.lamps) == (False, set())
    table.slap(1, held=2 * SECOND)
    table.slap(4, 100 * MS)
    table.wait(3 * SECOND)
    assert robots.sees("Full circus")
    assert oled_shows_screen(table)
    table.tap(4)
    assert robots.sees("hall of fame")


def test_nothing_runs_while_nothing_changes_but_the_displays_repeats(power_on):
    table, _ = power_on()
    table.wait(SECOND)
    turns = []
    table.watchers.append(lambda: turns.append(table.now))
    table.wait(2 * MINUTE)
    assert len(turns) <= 7  # after 5, 10, 20, 40 and 80 s; to stop the piezo; to dim
    turns.clear()  # it has dimmed
    table.wait(24 * 60 * MINUTE)
    assert len(turns) <= 24 * 6 + 1  # to sleep, and a repeat every ten minutes


def test_a_die_that_a_spike_lights_while_the_box_sleeps_goes_dark_again(power_on):
    table, _ = power_on()
    table.wait(60 * MINUTE)
    table.bench.die.write(bytes([table.bench.die.TEST, 1]))
    assert table.bench.die.glass().getbbox()
    table.wait(10 * MINUTE)
    assert not table.bench.die.glass().getbbox()


@pytest.mark.parametrize("is_chosen", [False, True])
def test_it_powers_off_after_an_hour_asleep_only_if_it_is_told_to(power_on, is_chosen):
    table, robots = power_on()
    if is_chosen:
        robots.choose("Settings")
        robots.choose("Off after an hour")
    table.wait_for(lambda: not table.bench.oled.on, 60 * MINUTE)
    table.wait(59 * MINUTE)
    table.tap(1)  # which starts the count again
    table.wait_for(lambda: not table.bench.oled.on, 60 * MINUTE)
    assert not table.wait(59 * MINUTE, lambda: table.box.finished)
    assert table.wait(2 * MINUTE, lambda: table.box.finished) == is_chosen


def test_displays_that_a_spike_upsets_come_right_by_themselves(power_on):
    table, _ = power_on(mode="companion")
    table.tap(1)
    table.wait(7 * SECOND)
    bench = table.bench
    before = bench.oled.glass(), bench.die.glass()
    bench.oled.power_on()
    bench.die.write(bytes([bench.die.TEST, 1]))
    table.wait(2 * REPEAT_EVERY)
    assert (bench.oled.glass(), bench.die.glass()) == before


def test_an_upset_display_comes_right_between_referees_verdicts(power_on):
    table, _ = power_on(mode="referee")
    table.tap(1)
    table.wait(4 * SECOND)
    table.bench.oled.power_on()
    table.wait(2 * REPEAT_EVERY)
    assert oled_shows_screen(table)


def test_a_live_table_never_waits_for_a_repeat(power_on):
    table, _ = power_on(mode="dealer")
    table.wait_for(lambda: table.box.stage.holds_notices)
    repeats = watch(table, lambda: table.box.outputs.on_screen.repeats)
    table.wait(3 * REPEAT_EVERY)
    assert len(repeats) == 1


def test_no_click_is_too_short_for_lgpios_sleeping_pwm_thread(power_on):
    """While no PWM runs, that thread looks for work only every 20 ms."""
    table, _ = power_on()
    table.wait(10 * SECOND)
    buzzer = table.bench.buzzer
    assert buzzer.frequency is None
    table.slap(4)
    table.wait_for(lambda: table.bench.hertz)
    assert not table.wait(
        sum(ms for _, ms in TUNES[BoxCue.BROWSED]) * MS + 19 * MS, lambda: not table.bench.hertz
    )
    table.wait(SECOND)
    assert (buzzer.state, buzzer.frequency is None) == (0, False)  # ready for the next click


def test_a_stuck_button_is_named_and_another_rolls_for_it(power_on, caplog):
    table, robots = power_on(
        mode="companion", before_power_on=lambda bench: bench.drive(Edge(0, 1, 0))
    )
    table.wait(21 * SECOND)
    assert robots.asked(Action.ROLL) == 1  # being down at power-on rolled nothing
    assert table.box.outputs.on_screen.notice == STUCK.format(1)
    assert "button 1, on BCM 5 (physical pin 29), is stuck" in caplog.text
    table.tap(3)
    table.wait_for(lambda: robots.asked(Action.ROLL) == 2, 10 * SECOND)
    table.send([Edge(table.now, 1, 1)])
    table.wait(SECOND)
    assert table.box.stage.stuck == set()


def test_the_menu_works_with_its_yes_button_stuck(power_on):
    table, robots = power_on(before_power_on=lambda bench: bench.drive(Edge(0, 1, 0)))
    table.wait(21 * SECOND)
    table.tap(robots.asked(Action.YES))
    table.tap(robots.asked(Action.BACK))  # past the guide
    assert robots.sees("Who plays?")


def test_a_lost_release_is_not_called_stuck(power_on):
    table, _ = power_on(mode="referee")
    table.send([Edge(table.now, 2, 0)])
    table.wait(SECOND)
    table.bench.buttons[2].grounded = False
    table.bench.buttons[2].drive_high()  # with no edge
    table.wait(MINUTE)
    assert table.box.stage.stuck == set()
    table.tap(2)
    assert table.bench.lamps == {2}


def test_a_storm_on_one_line_starves_nobody_and_fills_no_queue(power_on):
    table, _ = power_on(mode="referee")
    start = table.now
    table.send(Edge(start + n * 100 * US, 1, n % 2) for n in range(30_000))
    table.wait(2700 * MS)
    table.slap(4)
    table.slap(2, 100 * US)
    table.wait(10 * MS)
    assert table.bench.lamps == {4}
    table.wait(SECOND)

    for n in range(50_000):  # while the loop is held up
        table.bench.drive(Edge(table.now + n * 100 * US, 1, n % 2))
    table.bench.drive(Edge(table.now, 3, 0))
    edges = table.box.hardware.buttons.drain()
    assert len(edges) == QUEUE_LIMIT + 1
    assert Edge(table.now, 3, 0) in edges
    assert edges[-1] == Edge(table.now + 49_999 * 100 * US, 1, 1)


def test_broken_settings_show_their_cause_and_the_box_goes_on(power_on, monkeypatch):
    def complaining(*arguments, **options):
        return assemble(*arguments, **options, complaint=Refusal("pins: unknown key `buzer`"))

    monkeypatch.setattr("tablebox.simulator.rehearsal.assemble", complaining)
    table, robots = power_on()
    assert isinstance(table.screen, Passage)
    assert "buzer" in table.screen.words.en
    assert oled_shows_screen(table)
    table.tap(1)
    robots.choose_language()
    assert robots.sees("Full circus")
