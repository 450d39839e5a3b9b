"""What Companion shows, read from the glass."""

from itertools import product

import pytest
from PIL import ImageChops, ImageFilter

from tablebox.circus.magician import Dice, M, Pair, Spell
from tablebox.circus.oled.magician import die_image
from tablebox.circus.views.companion import Act
from tablebox.render.pixels.sprites import sprite
from tablebox.seats import SEATS
from tablebox.settings import Settings
from tablebox.units import MINUTE, MS, SECOND
from tablebox.views.base import Action
from tests.circus.modes.test_companion import roll, roll_until
from tests.looking import finds, watch

MAGICIAN = sprite("pictures", "magician")
RING, DIE = (68, 0, 121, 64), (19, 14, 55, 50)


def lit_cells(glass):
    """Counts the ring's patches of three pixels square or more, less the tent and the magician."""
    glass, (left, top) = glass.copy(), finds(glass, MAGICIAN.crop((4, 0, 10, 16)))
    glass.paste(0, (left - 4, top), MAGICIAN)
    glass.paste(0, (84, 24, 104, 40))
    pixels, square = glass.load(), list(product((-1, 0, 1), repeat=2))
    inside = product(range(RING[0], RING[2]), range(1, 63))
    solid = {(x, y) for x, y in inside if all(pixels[x + dx, y + dy] for dx, dy in square)}
    patches = 0
    while solid:
        patches, patch = patches + 1, [solid.pop()]
        for x, y in patch:
            patch += (near := solid & {(x + dx, y + dy) for dx, dy in square})
            solid -= near
    return patches


@pytest.mark.parametrize("ring", range(2, 13))
def test_his_steps_can_be_counted_round_a_tent_that_never_moves(power_on, ring):
    dice = Dice(ring, die=(1, *[M] * 9), spell_die=(Spell.SMILE,))
    table, robots = power_on(Settings(circus=dice), mode="companion")
    glass = table.bench.oled.glass()
    assert (finds(glass, MAGICIAN.crop((4, 0, 10, 16))), lit_cells(glass)) == ((91, 32), ring)
    for steps in range(ring - 1, 0, -1):
        roll_until(table, robots, lambda face: face == M)
        glass = table.bench.oled.glass()
        assert lit_cells(glass) == steps
        assert finds(glass, sprite("pictures", "tent").crop((3, 0, 17, 16))) == (87, 24)


def test_he_is_seen_to_walk_and_to_cast(power_on):
    table, robots = power_on(Settings(circus=Dice(ring=2)), mode="companion")
    shown = watch(table, lambda: (table.screen.act, table.bench.oled.glass().crop(RING).tobytes()))
    faces = watch(table, lambda: (table.screen.act, table.bench.die.glass().tobytes()))
    roll_until(table, robots, lambda face: isinstance(face, Spell))
    assert len({glass for act, glass in shown if act is Act.WALK}) >= 8
    assert len({glass for act, glass in faces if act is Act.CAST}) > 6


@pytest.mark.parametrize("frame_ms", [0, 25, 100])
def test_a_throw_and_his_step_are_on_the_glass_within_800_ms_and_stay(power_on, frame_ms):
    table, _ = power_on(Settings(circus=Dice(ring=12)), mode="companion", seed=2)
    table.delays["OLED"], faces = frame_ms * MS, set()
    for seat in SEATS * 4:
        table.slap(seat)
        table.wait(800 * MS)
        soon = table.bench.oled.glass()
        table.wait(MINUTE)
        faces.add(table.screen.shows)
        assert soon.crop(DIE).tobytes() == die_image(table.screen.shows, 2).tobytes()
        assert soon.crop(DIE).tobytes() == table.bench.oled.glass().crop(DIE).tobytes()
        assert lit_cells(soon) == 12 - table.screen.place
    assert len(faces) == 6


def test_an_arrow_beside_the_throw_points_at_its_roller(power_on):
    table, robots = power_on(mode="companion")
    beside = {1: (37, 54), 2: (14, 32), 3: (37, 9), 4: (59, 32)}
    for _ in SEATS:
        seat, _ = roll(table, robots)
        assert [s for s in SEATS if table.bench.oled.glass().getpixel(beside[s])] == [seat]


@pytest.mark.parametrize("pair", Pair)
def test_a_spells_result_stays_until_the_next_throw(power_on, pair):
    dice = Dice(2, spell_die=(Spell(pair),))
    table, robots = power_on(Settings(circus=dice), mode="companion")
    roll_until(table, robots, lambda face: isinstance(face, Spell))
    table.wait(MINUTE)
    assert finds(table.bench.oled.glass(), sprite("pictures", pair, 2))
    assert (robots.sees("Go back!"), bool(robots.asked(Action.ROLL))) == (True, True)


def test_the_colour_screen_has_a_large_die_on_the_left_and_the_ring_on_the_right(power_on):
    dice = Dice(die=(1, M))
    table, robots = power_on(Settings(circus=dice), mode="companion", colour_screen=(400, 240))
    roll_until(table, robots, lambda face: face == 1)
    before = table.monitor.glass(9 * SECOND)
    white = before.convert("L").point(lambda level: 255 * (level > 250))
    left, top, right, bottom = white.filter(ImageFilter.MinFilter(9)).getbbox()
    assert (right < 200, right - left > 60, bottom - top > 60) == (True, True, True)
    place = table.screen.place
    roll_until(table, robots, lambda face: face == 1 and table.screen.place != place)
    moved = ImageChops.difference(before, table.monitor.glass(9 * SECOND))
    assert moved.crop((215, 60, 320, 180)).getbbox()
