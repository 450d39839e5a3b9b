"""Play with a colour screen beside the OLED, which may come and go."""

import pygame
import pytest
from PIL import ImageChops

from tablebox.gobbit.cards import ALL_CARDS
from tablebox.gobbit.colour.cards import card_image
from tablebox.gobbit.colour.table import TableLayout
from tablebox.gobbit.modes.dealer.state import DealerState
from tablebox.gobbit.views.dealer import DeedResult
from tablebox.lifecycle.slot import Slot
from tablebox.render.colour import cache
from tablebox.render.colour.canvas import Canvas
from tablebox.render.colour.projector import FRAME
from tablebox.seats import SEATS
from tablebox.units import MINUTE, MS, SECOND
from tablebox.views.base import Scene
from tests.looking import oled_shows_screen, watch
from tests.pictures.scenes import FOUR, Studio

SIZE = 400, 240


@pytest.fixture
def studio(tmp_path):
    yield (studio := Studio("en", tmp_path, SIZE))
    studio.close()


def pile(picture, seat, share=0.9):
    canvas = Canvas(Scene(), SIZE)
    layout = TableLayout(canvas)
    centre, half = (
        (layout.piles[seat] + canvas.size / 2) * canvas.unit,
        canvas.px(layout.card * share / 2),
    )
    x, y = round(centre.real), round(centre.imag)
    return picture.crop((x - half, y - half, x + half, y + half))


def next_flip(table):
    before = table.screen.table
    table.wait_for(lambda: table.screen.table != before)


def test_the_cards_are_only_in_colour_and_the_oled_keeps_the_score(studio):
    table, _ = studio.deal(FOUR, score=7)
    assert table.box.outputs.on_screen.view.marks[1].value == 7
    oled, colour = table.bench.oled.glass(), table.monitor.glass()
    table.bench.oled_wire.bytes_sent = 0
    next_flip(table)
    assert (table.bench.oled.glass(), table.bench.oled_wire.bytes_sent) == (oled, 0)
    assert pile(table.monitor.glass(), 1) != pile(colour, 1)


def test_the_reaction_clock_starts_when_the_colour_screen_has_the_card(studio):
    table, _ = studio.deal({1: "yellow snake", 3: "red snake"})
    table.delays |= {"colour screen": 90 * MS, "OLED": 400 * MS}
    next_flip(table)
    table.slap(1, 400 * MS)
    studio.wait_for(DeedResult)
    slot = Slot(table.box.stage.memory, "dealer", DealerState)
    assert slot.load().reactions_by_seat[1][-1] == 310 * MS


def test_no_animation_covers_an_open_card_or_shows_the_next_one_early(studio):
    table, _ = studio.deal(FOUR)
    table.wait(200 * MS)
    first, view, moved = table.monitor.glass(), table.screen, False
    while table.screen is view:
        picture = table.monitor.glass()
        assert all(pile(picture, seat) == pile(first, seat) for seat in SEATS)
        moved |= picture != first
        table.wait(FRAME, lambda: table.screen is not view)
    assert moved  # the next card has begun to turn
    at_once, at_rest = (
        pile(table.monitor.glass(), 1, 0.4),
        pile(table.monitor.glass(SECOND), 1, 0.4),
    )
    blurs = [image.resize((2, 2)) for image in (at_once, at_rest)]
    assert max(high for _, high in ImageChops.difference(*blurs).getextrema()) < 25


def test_pulled_out_and_plugged_in_again_the_live_table_is_always_on_a_screen(studio):
    table, _ = studio.deal(FOUR)
    table.delays["colour screen"] = 300 * MS
    table.at(table.now, lambda: table.monitor.plug(False))
    table.wait(MS)
    assert oled_shows_screen(table)
    table.at(table.now, lambda: table.monitor.plug(True))
    table.wait(250 * MS)
    assert oled_shows_screen(table)
    table.wait(100 * MS)
    assert (oled_shows_screen(table), table.monitor.scene.view) == (False, table.screen)
    table.slap(1)
    studio.wait_for(DeedResult)


def test_a_screen_that_fails_hands_the_cards_back_to_the_oled_with_no_alarm(studio, monkeypatch):
    def fail(scene):
        raise OSError("gone")

    table, _ = studio.deal(FOUR)
    monkeypatch.setattr(table.monitor, "show", fail)
    lamps = watch(table, lambda: table.bench.lamps)
    next_flip(table)
    next_flip(table)
    assert (oled_shows_screen(table), lamps) == (True, [set()])


def test_in_full_mode_the_oled_keeps_the_magician_and_his_spells(studio):
    table, robots = studio.power_on(mode="full", seed=1)
    shown = watch(table, lambda: table.box.outputs.on_screen.view)
    done = lambda: getattr(shown[-1], "spell", None)  # noqa: E731
    robots.play_full(SEATS, done)
    assert [view.place for view in shown] == [0, 1, 2, 3, 0, 0]


def test_it_is_laid_flat_from_the_buttons_and_stays_so(studio, power_on):
    table, robots = studio.power_on()
    robots.choose_setting("Screen")
    table, robots = studio.power_on(store=table.store)
    assert table.monitor.scene.lies_flat
    with pytest.raises(LookupError):
        power_on()[1].choose_setting("Screen")


def test_it_dims_and_sleeps_with_the_box(studio):
    table, _ = studio.power_on()
    brightest = []
    for _ in range(3):
        brightest.append(table.monitor.glass().convert("L").getextrema()[1])
        table.wait(6 * MINUTE)
    assert brightest[0] > 3 * brightest[1] > brightest[2] == 0


def test_a_figure_walks_from_cell_to_cell_and_does_not_jump(studio):
    table, robots = studio.power_on(mode="full", seed=1)
    robots.play_full(SEATS, lambda: getattr(table.screen, "came_from", None) is not None)
    frames = {table.monitor.glass(later).tobytes() for later in range(0, 300 * MS, 60 * MS)}
    assert len(frames) == 5


def test_a_motion_goes_on_through_a_new_view_and_does_not_start_again(studio):
    table, _ = studio.deal(FOUR)
    table.wait(SECOND)
    at_rest = pile(table.monitor.glass(), 3, share=1.2)
    next_flip(table)
    assert pile(table.monitor.glass(), 3, share=1.2) == at_rest


def test_every_card_is_drawn_during_the_countdown_so_that_none_is_slower(studio, monkeypatch):
    table, _ = studio.power_on(mode="dealer")
    cache.images.clear()
    table.wait(SECOND)
    while table.monitor.projector.has_work:
        table.monitor.projector.work()
    monkeypatch.delattr(pygame.image, "load_sized_svg")
    side = (canvas := Canvas(Scene(), SIZE)).px(TableLayout(canvas).card)
    assert all(card_image(card.face, side).width == side for card in ALL_CARDS)
