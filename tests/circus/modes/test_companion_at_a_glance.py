"""What Companion shows, read from the glass."""

import pytest
from PIL import ImageChops, ImageFilter

from tablebox.circus.magician import Dice, M, Pair, Spell
from tablebox.circus.oled.companion import _arrowhead
from tablebox.circus.oled.magician import die_image
from tablebox.circus.views.companion import Act
from tablebox.circus.views.symbols import TUMBLING
from tablebox.render.die import draw_face
from tablebox.render.oled.canvas import Canvas
from tablebox.render.pixels.sprites import sprite
from tablebox.seats import NEAR, SEATS
from tablebox.settings import Settings
from tablebox.units import MINUTE, MS, SECOND
from tablebox.views.base import Action, DieFace
from tablebox.words.text import UserText
from tests.circus.modes.test_companion import roll, roll_until
from tests.looking import finds, seen_from, watch

RING, DIE, DOTS = (64, 0, 112, 24), (19, 16, 51, 48), (90, 0, 112, 24)


def lit_cells(glass):
    """Counts the dots in front of the magician, each four pixels square."""
    return glass.crop(DOTS).histogram()[255] / 16


def reads(glass, words):
    return bool(finds(glass, Canvas("ru").large([UserText(words)], 0)))


@pytest.mark.parametrize("ring", range(2, 13))
def test_his_steps_can_be_counted_and_read_and_the_doorway_is_said_in_words(power_on, ring):
    dice = Dice(ring, die=(1, *[M] * 9), spell_die=(Spell.SMILE,))
    table, robots = power_on(Settings(circus=dice), mode="companion")
    glass = table.bench.oled.glass()
    assert reads(glass, "ловит")
    assert all(finds(glass, Canvas("ru").line([each])) for each in ("у входа", f"до чар: {ring}"))
    for steps in range(ring - 1, 0, -1):
        roll_until(table, robots, lambda face: face == M)
        glass = table.bench.oled.glass()
        assert (lit_cells(glass), reads(glass.crop((64, 24, 112, 40)), f"{steps} шаг")) == (
            steps,
            True,
        )


def test_he_is_seen_to_walk_and_to_cast(power_on):
    table, robots = power_on(Settings(circus=Dice(ring=2)), mode="companion")
    shown = watch(table, lambda: (table.screen.act, table.bench.oled.glass().crop(RING).tobytes()))
    faces = watch(table, lambda: (table.screen.act, table.bench.die.glass().tobytes()))
    roll_until(table, robots, lambda face: isinstance(face, Spell))
    assert len({glass for act, glass in shown if act is Act.WALK}) >= 8
    assert len({glass for act, glass in faces if act is Act.CAST}) == 4  # sparks, then a blank die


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
        assert not table.screen.place or lit_cells(soon) == 12 - table.screen.place
    assert len(faces) == 6


def test_an_arrow_beside_the_throw_points_at_its_roller(power_on):
    table, robots = power_on(mode="companion")
    for _ in SEATS:
        seat, _ = roll(table, robots)
        glass = table.bench.oled.glass()
        assert [s for s in SEATS if finds(glass, _arrowhead(s, 24, 7))] == [seat]


def test_whose_turn_it_is_is_a_large_lit_word_on_her_own_edge(power_on):
    table, robots = power_on(mode="companion")
    word = ImageChops.invert(Canvas("ru").large([UserText("бросай")], 0))
    for _ in SEATS:
        roll(table, robots)
        edges = {seat: seen_from(table, seat) for seat in SEATS}
        lit = [s for s, g in edges.items() if finds(g.crop((0, g.height - 16, *g.size)), word)]
        assert (lit, word.height) == ([robots.asked(Action.ROLL)], 14)


@pytest.mark.parametrize("mode", ["companion", "full"])
def test_a_tumbling_die_never_looks_like_a_throw(power_on, mode):
    table, robots = power_on(mode=mode, seed=2)
    throws = [*map(str, range(1, 7)), M, *Spell]
    faces = {draw_face(DieFace(face, seat)).tobytes() for face in throws for seat in SEATS}
    table.wait_for(lambda: robots.asked(Action.ROLL))
    table.tap(NEAR) if mode == "full" else table.slap(NEAR)
    table.wait_for(lambda: table.box.stage.die.shows in TUMBLING)
    while table.box.stage.die.shows in TUMBLING:
        glass = table.bench.oled.glass()
        assert table.bench.die.glass().tobytes() not in faces
        assert not any(finds(glass, die_image(n, 1 + (mode != "full"))) for n in range(1, 7))
        table.wait(70 * MS)


@pytest.mark.parametrize("pair", Pair)
def test_a_spells_result_stays_until_the_next_throw(power_on, pair):
    dice = Dice(2, spell_die=(Spell(pair),))
    table, robots = power_on(Settings(circus=dice), mode="companion")
    roll_until(table, robots, lambda face: isinstance(face, Spell))
    table.wait(MINUTE)
    assert finds(table.bench.oled.glass(), sprite("pictures", pair, 2))
    assert reads(table.bench.oled.glass(), "назад!")
    assert finds(table.bench.oled.glass(), Canvas("ru").line(["к жетону"]))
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
