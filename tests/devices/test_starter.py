"""A box with only buttons and the OLED."""

import dataclasses

import pytest

from tablebox.devices.power import LOW_VOLTAGE, TELL_EVERY, PowerWatch
from tablebox.home.games import MODES
from tablebox.render.pixels.sprites import turned
from tablebox.seats import FAR, LEFT, NEAR, RIGHT, SEATS
from tablebox.settings import Fitted, Settings
from tablebox.units import MS, SECOND
from tablebox.views.base import Action, DieFace
from tests.looking import watch

STARTER = Settings(fitted=Fitted(lamps=False, piezo=False, die=False))


def bars(glass):
    """The seats along whose edge a thick line of some length is lit."""
    found = set()
    for seat in SEATS:
        seen = turned(glass, {LEFT: RIGHT, RIGHT: LEFT}.get(seat, seat))
        strips = (seen.crop((x, seen.height - 4, x + 12, seen.height)) for x in range(seen.width))
        if any(strip.getextrema()[0] for strip in strips):
            found.add(seat)
    return found


def no_die(bench):
    bench.die_wire.connected = False


@pytest.mark.parametrize("seat", SEATS)
def test_a_bar_stands_for_the_first_hands_lamp_as_long_as_that_would_be_lit(power_on, seat):
    table, _ = power_on(STARTER, mode="referee")
    table.slap(seat)
    table.slap(seat % 4 + 1, 30 * MS)
    table.wait(SECOND)
    assert bars(table.bench.oled.glass()) == {seat}
    table.wait(3 * SECOND)
    assert bars(table.bench.oled.glass()) == set()


@pytest.mark.parametrize("mode", MODES)
def test_the_same_game_is_played_with_no_alarm_and_no_pin_of_a_missing_part(power_on, mode):
    starter, _ = power_on(STARTER, mode=mode, seed=3, before_power_on=no_die)
    full_kit, _ = power_on(mode=mode, seed=3)
    driven = watch(starter, lambda: (starter.bench.lamps, starter.bench.hertz))
    for seat in SEATS * 3:
        for table in (starter, full_kit):
            table.wait(2 * SECOND)
            table.tap(seat)
        assert starter.screen == full_kit.screen
        assert not starter.box.stage.has_news
        # A bar hides nothing.
        with_bars, without = starter.bench.oled.glass(), full_kit.bench.oled.glass()
        if starter.box.stage.die == full_kit.box.stage.die == DieFace():
            assert with_bars.crop((4, 4, 124, 60)) == without.crop((4, 4, 124, 60))
    assert (driven, starter.box.stage.faults) == ([(set(), 0)], {})


@pytest.mark.parametrize("mode", ["companion", "full"])
def test_the_die_tumbles_on_the_screen(power_on, mode):
    table, robots = power_on(STARTER, mode=mode)
    while not robots.asked(Action.ROLL):
        table.wait(SECOND)
        table.hold(robots.asked(Action.CHOOSE) or FAR)
    shown = watch(table, lambda: (table.box.stage.die.shows, table.bench.oled.glass().tobytes()))
    table.slap(NEAR)
    table.wait(600 * MS)
    faces = dict(shown[2:])
    assert len(set(faces.values())) == len(faces) >= 2


def test_low_voltage_is_told_but_not_at_every_sag(power_on, tmp_path):
    sensor = tmp_path / "sys/class/hwmon/hwmon1"
    sensor.mkdir(parents=True)
    (sensor / "name").write_text("rpi_volt\n")
    table, _ = power_on(STARTER)
    power = PowerWatch(dataclasses.replace(table.bench.machine, root=tmp_path), table.box.tell)

    def notice_after(alarm):
        (sensor / "in0_lcrit_alarm").write_text(f"{alarm}\n")
        table.at(table.now + 5 * SECOND, power.look)
        table.wait(6 * SECOND)
        return table.box.outputs.on_screen.notice

    assert [notice_after(alarm) for alarm in (0, 1, 1)] == [None, LOW_VOLTAGE, None]
    table.wait(TELL_EVERY)
    assert notice_after(1) == LOW_VOLTAGE
