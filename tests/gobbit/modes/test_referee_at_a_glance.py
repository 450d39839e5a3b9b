"""What Referee shows, read from the glass, and what it costs to keep the score."""

import pytest
from PIL import ImageChops

from tablebox.badges import FIRST_SEATING
from tablebox.render.oled.canvas import numeral
from tablebox.render.pixels.sprites import icon
from tablebox.seats import FAR, LEFT, NEAR, RIGHT, SEATS
from tablebox.settings import Fitted, Settings
from tablebox.units import MS, SECOND
from tablebox.views.common import Illustration
from tests.looking import count_presses, finds, seen_from, values

STARTER = Settings(fitted=Fitted(lamps=False, piezo=False, die=False))


@pytest.mark.parametrize("settings", [Settings(), STARTER], ids=["full kit", "starter"])
@pytest.mark.parametrize("first", SEATS)
def test_the_first_hands_side_is_lit_with_its_badge_and_the_second_has_its_place(
    power_on, settings, first
):
    table, _ = power_on(settings, mode="referee")
    table.slap(first)
    table.slap(second := first % 4 + 1, 90 * MS)
    table.wait(SECOND)
    glass = seen_from(table, first)
    width, height = glass.size
    hers, theirs = (glass.crop((0, y, width, y + height // 2)) for y in (height // 2, 0))
    assert hers.histogram()[255] > max(600, 1.5 * theirs.histogram()[255])
    dark = ImageChops.invert(glass.convert("L")).convert("1")
    assert finds(dark, icon(FIRST_SEATING[first], 4).crop((4, 0, 28, 30)))
    assert finds(seen_from(table, second), numeral(2))[1] == seen_from(table, second).height - 14


def test_only_a_close_race_has_a_margin(power_on):
    def corner(gap):
        table, _ = power_on(mode="referee")
        table.slap(LEFT)
        table.slap(FAR, gap)
        table.wait(SECOND)
        return table.bench.oled.glass().crop((90, 56, 128, 64)).getbbox()

    assert (bool(corner(29 * MS)), corner(31 * MS)) == (True, None)


def test_between_races_each_side_has_its_score(power_on):
    table, robots = power_on(mode="referee")
    robots.score_round(RIGHT, 6)
    table.tap(LEFT)
    table.wait(4 * SECOND)
    assert [bool(finds(seen_from(table, seat), numeral(7))) for seat in SEATS] == [0, 0, 0, 1]


@pytest.mark.parametrize("chameleons", range(11))
def test_g47_a_round_of_up_to_ten_chameleons_takes_nine_presses_at_most(power_on, chameleons):
    table, robots = power_on(mode="referee")
    presses = count_presses(table)
    robots.score_round(FAR, chameleons)
    assert (values(table)[FAR], len(presses) <= 9) == (1 + chameleons, True)


@pytest.mark.parametrize("mode", ["Referee", "Dealer", "Companion", "Full circus"])
def test_the_guide_comes_the_first_time_only_and_one_press_skips_it(power_on, mode):
    table, robots = power_on()
    robots.choose(mode)
    assert ("wins" in table.screen.caption.en, table.screen.menu.total) == (True, 4)
    table.tap(FAR)
    assert robots.sees("Who plays?")
    table, robots = power_on(store=table.store)
    robots.choose(mode)
    assert robots.sees("Who plays?")


@pytest.mark.parametrize("mode", ["referee", "companion"])
def test_how_to_lay_the_real_game_out_is_among_the_rules(power_on, mode):
    table, robots = power_on(mode=mode)
    table.pause(NEAR)
    robots.choose("Rules")
    robots.choose("Set-up")
    assert isinstance(table.screen, Illustration)
