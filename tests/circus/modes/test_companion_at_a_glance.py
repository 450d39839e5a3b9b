"""What Companion shows, read from the glass, and how it learns the players' own set."""

import pytest
from PIL import ImageChops

from tablebox.circus.magician import Dice, M, Pair, Spell
from tablebox.circus.oled.magician import die_image, face_of
from tablebox.circus.views.companion import Act
from tablebox.render.oled.canvas import numeral
from tablebox.render.pixels.sprites import sprite
from tablebox.seats import FAR, LEFT, NEAR, RIGHT, SEATS
from tablebox.settings import Settings
from tablebox.units import MINUTE, SECOND
from tablebox.views.base import Action
from tests.circus.modes.test_companion import roll, roll_until
from tests.circus.test_boardfile import SMALL_TOML
from tests.looking import finds, seen_from, watch

MAGICIAN = sprite("pictures", "magician").crop((3, 0, 11, 16))  # signs may touch his corners


@pytest.mark.parametrize("ring", [2, 4, 7, 12])
def test_he_is_a_figure_and_the_ring_has_the_number_of_his_steps(power_on, ring):
    dice = Dice(ring, die=(1, *[M] * 5), spell_die=(Spell.SMILE,))
    table, robots = power_on(Settings(circus=dice), mode="companion")
    assert MAGICIAN.height >= 16
    for steps in range(ring - 1, 0, -1):
        roll_until(table, robots, lambda face: face == M)
        glass = table.bench.oled.glass()
        assert finds(glass, MAGICIAN)
        assert finds(glass, numeral(steps)) or finds(glass, numeral(steps, 2))


def test_he_is_seen_to_walk_and_to_cast(power_on):
    table, robots = power_on(Settings(circus=Dice(ring=2)), mode="companion")
    shown = watch(table, lambda: (table.screen.act, table.bench.oled.glass().tobytes()))
    faces = watch(table, lambda: (table.screen.act, table.bench.die.glass().tobytes()))
    roll_until(table, robots, lambda face: isinstance(face, Spell))
    assert len({glass for act, glass in shown if act is Act.WALK}) == 12
    assert len({glass for act, glass in shown if act is Act.CAST}) > 6
    assert len({glass for act, glass in faces if act is Act.CAST}) > 6


def test_a_throw_lies_on_its_rollers_side(power_on):
    table, robots = power_on(Settings(circus=Dice(12, (3, 5) * 9 + (M,))), mode="companion")
    for _ in SEATS:
        seat, face = roll(table, robots)
        glass = seen_from(table, seat)
        assert finds(glass, die_image(face))[1] == glass.height - 18


@pytest.mark.parametrize("pair", Pair)
def test_a_spells_result_stays_turned_to_whoever_goes_back(power_on, pair):
    dice = Dice(2, spell_die=(Spell(pair),))
    table, robots = power_on(Settings(circus=dice), mode="companion")
    roll_until(table, robots, lambda face: isinstance(face, Spell))
    table.wait(MINUTE)
    assert finds(seen_from(table, list(Pair).index(pair) + 1), face_of(pair))
    assert (robots.sees("Go back!"), bool(robots.asked(Action.ROLL))) == (True, True)


def test_the_entrance_is_on_the_right_of_both_screens(power_on):
    table, robots = power_on(mode="companion", colour_screen=(400, 240))
    at_entrance = table.monitor.glass(SECOND)
    assert finds(table.bench.oled.glass(), MAGICIAN)[0] > 80
    roll_until(table, robots, lambda face: table.screen.place == 1)
    middle_band = 0, 100, 400, 140
    left_it = ImageChops.difference(at_entrance, table.monitor.glass(9 * SECOND)).crop(middle_band)
    assert left_it.crop((230, 0, 310, 40)).getbbox()
    assert not left_it.crop((90, 0, 150, 40)).getbbox()


def options(power_on, store=None, settings=None, **more):
    table, robots = power_on(settings or Settings(), store=store, **more)
    robots.choose("Companion")
    robots.join([NEAR, FAR])
    return table, robots


def dice_of_a_new_game(table, robots):
    """It leaves the store with no saved game."""
    robots.choose("Play!")
    table.tap(NEAR)
    dice = table.box.stage.memory.get("save/companion", dict)["state"]["dice"]
    table.close()
    kept = table.store.load().items()
    table.store.write({k: v for k, v in kept if "save/" not in k and k != "playing"})
    return dice


def test_c34_the_set_is_entered_by_the_buttons_once(power_on):
    table, robots = options(power_on)
    robots.choose("Your set")
    table.tap(RIGHT, RIGHT, NEAR)  # a ring of six
    table.tap(LEFT, NEAR, NEAR, FAR, RIGHT, *[NEAR] * 5)  # M for the 1; back, and 3 for the 2
    table.tap(LEFT, *[NEAR] * 6)  # a smile for the lion
    entered = {
        "ring": 6,
        "die": [M, 3, 3, 4, 5, M],
        "spell_die": ["smile", "strongman", "acrobat", "juggler", "sad", "smile"],
    }
    assert dice_of_a_new_game(table, robots) == entered
    assert dice_of_a_new_game(*options(power_on, table.store)) == entered


def test_c34_a_die_with_no_hat_is_asked_for_again(power_on):
    table, robots = options(power_on)
    robots.choose("Your set")
    table.tap(*[NEAR] * 6, RIGHT, NEAR)
    assert robots.sees("Look again")


def test_c34_whichever_was_changed_last_holds(power_on, tmp_path):
    def ring(settings=None, by_buttons=()):
        table, robots = options(power_on, store, settings, boards_folder=tmp_path)
        if by_buttons:
            robots.choose("Your set")
            table.tap(*by_buttons, NEAR, FAR)
        return dice_of_a_new_game(table, robots)["ring"]

    store, seven = power_on()[0].store, Settings(circus=Dice(ring=7))
    (board := tmp_path / "mine.toml").write_text("ring = 5\n" + SMALL_TOML)
    assert [ring(), ring(by_buttons=[RIGHT]), ring(), ring(seven)] == [5, 6, 6, 7]
    (tmp_path / "plain.toml").write_text(SMALL_TOML)
    assert ring(seven) == 7
    board.write_text("ring = 9\n" + SMALL_TOML)
    assert [ring(seven), ring()] == [9, 4]
