"""How Companion learns the ring and the dice of the players' own set."""

import pytest

from tablebox.circus.magician import Dice, M, Spell
from tablebox.circus.modes.companion.real_set import dice_in_force
from tablebox.seats import FAR, LEFT, NEAR, RIGHT
from tablebox.settings import Settings
from tablebox.simulator.robots import Robots
from tests.circus.modes.test_companion import roll, roll_until
from tests.circus.test_boardfile import SMALL_TOML
from tests.looking import count_presses


def choose_by_the_shorter_way(table, is_wanted):
    """Gives the presses that it takes to browse to that page, either way round, and say yes."""
    total, steps = table.screen.menu.total, 0
    while not is_wanted(table.screen):
        table.tap(RIGHT)
        steps += 1
        assert steps < total
    table.tap(NEAR)
    return min(steps, total - steps) + 1


def paused(power_on, entry):
    table, robots = power_on(mode="companion")
    roll(table, robots)
    table.pause(NEAR)
    robots.choose("Settings")
    return table, robots, choose_by_the_shorter_way(table, lambda _: Robots(table).sees(entry))


@pytest.mark.parametrize("ring", [2, 9, 10, 12])
def test_c34_any_ring_is_ten_presses_into_settings_and_counts_at_once(power_on, ring):
    table, _, presses = paused(power_on, "Ring")
    presses += choose_by_the_shorter_way(table, lambda page: page.ring == ring)
    table.tap(FAR, FAR)
    assert (table.screen.ring, presses <= 10) == (ring, True)


@pytest.mark.parametrize(
    ("entry", "die", "faces"),
    [("Number die", "die", (*range(1, 7), M)), ("Magician's die", "spell_die", tuple(Spell))],
)
def test_c34_any_change_of_a_face_is_eleven_presses_into_settings(power_on, entry, die, faces):
    usual = getattr(Dice(), die)
    for place in (0, 2, 3):
        for face in (face for face in faces if face != usual[place]):
            wanted = (*usual[:place], face, *usual[place + 1 :])
            table, _, presses = paused(power_on, entry)
            presses += choose_by_the_shorter_way(table, lambda page, p=place: page.index == p)
            presses += choose_by_the_shorter_way(table, lambda page, w=wanted: page.faces == w)
            assert (getattr(dice_in_force(table.box.stage), die), presses <= 11) == (wanted, True)


def test_c34_a_changed_face_comes_up_in_the_same_game(power_on):
    table, robots, _ = paused(power_on, "Number die")
    table.tap(NEAR, LEFT, LEFT, NEAR, FAR, FAR, FAR)  # a 6 for the 1
    presses = count_presses(table)
    roll_until(table, robots, lambda face: face == 6)
    assert len(presses) < 40


def test_c34_the_only_hat_cannot_be_taken_off_the_die(power_on):
    table, _, _ = paused(power_on, "Number die")
    table.tap(LEFT)
    assert table.screen.faces[table.screen.index] == 5


def test_c34_a_saved_game_goes_on_with_the_settings_of_today(power_on):
    old, robots = power_on(Settings(circus=Dice(ring=9, die=(1, M))), mode="companion")
    roll_until(old, robots, lambda _: old.screen.place == 7)
    table, _ = power_on(Settings(circus=Dice(ring=5)), mode="companion", store=old.store)
    assert (table.screen.ring, table.screen.place, table.screen.throw) == (5, 4, old.screen.throw)


def test_c34_a_board_counts_only_when_picked_and_a_setting_only_when_edited(power_on, tmp_path):
    store = power_on()[0].store

    def dice_after(*entries, taps=(), **dice):
        table, robots = power_on(Settings(circus=Dice(**dice)), store=store, boards_folder=tmp_path)
        robots.choose("Companion")
        robots.join([NEAR, FAR])
        for entry in entries:
            robots.choose(entry)
        table.tap(*taps)
        return dice_in_force(table.box.stage)

    assert dice_after("Ring", taps=[RIGHT] * 4 + [NEAR]) == Dice(8)
    (tmp_path / "mine.toml").write_text('die = [2, "m"]\n' + SMALL_TOML)
    assert dice_after() == Dice(8)
    assert dice_after(die=(3, M)) == Dice(8, (3, M))
    assert dice_after("Dice from", die=(3, M)) == Dice(4, (2, M))
    assert dice_after(die=(3, M)) == Dice(4, (2, M))
