"""Dealer's first game teaches itself, and a ritual that nobody notices is pointed out."""

import pytest

from tablebox.gobbit.table import Slap
from tablebox.gobbit.views.dealer import DeedResult, LiveTable
from tablebox.render.oled.canvas import Canvas
from tablebox.seats import FAR, LEFT, NEAR, SEATS
from tablebox.units import MINUTE, MS, SECOND
from tablebox.words.text import UserText
from tests.looking import finds, watch
from tests.pictures.scenes import FOUR, RITUAL, Studio


@pytest.fixture
def studio(tmp_path):
    yield (studio := Studio("ru", tmp_path))
    studio.close()


def first_game(power_on, guide, people=SEATS):
    table, robots = power_on(seed=2)
    robots.choose("Dealer")
    table.tap(*guide)
    robots.join(people)
    robots.start()
    return table, robots


def taught_in_a_game(table, robots):
    nudges = watch(table, lambda: getattr(table.screen, "nudge", None))
    robots.play_dealer(SEATS, robots.is_at_the_end)
    return [nudge.slap for nudge in nudges if nudge and nudge.is_new]


def test_each_kind_is_taught_once_and_never_returns(power_on):
    table, robots = first_game(power_on, [NEAR] * 4)
    taught = taught_in_a_game(table, robots)
    assert {Slap.EAT, Slap.DEFEND, Slap.SQUASH, Slap.RITUAL} <= {*taught}
    assert len(taught) == len({*taught})
    table, robots = power_on(store=table.store)
    table.tap(NEAR, NEAR)
    assert {*taught_in_a_game(table, robots)}.isdisjoint(taught)


def test_skipping_the_guide_skips_the_teaching(power_on):
    assert taught_in_a_game(*first_game(power_on, [NEAR, FAR])) == []


def test_a_pause_at_a_waiting_table_skips_the_rest(power_on):
    table, robots = first_game(power_on, [NEAR] * 4)
    table.wait_for(lambda: getattr(table.screen, "nudge", None))
    table.pause(table.screen.nudge.seats[0])
    table.wait_for(lambda: table.screen.menu)
    table.tap(NEAR)
    assert taught_in_a_game(table, robots) == []


def test_the_table_waits_for_her_and_neither_a_bot_nor_a_wrong_slap_ends_it(studio):
    table, _ = studio.deal(FOUR | {FAR: "yellow snake"}, bots=[LEFT], teaches=[Slap.EAT])
    table.wait(MINUTE)
    table.tap(FAR)
    table.wait(9 * SECOND)
    assert (table.screen.table.pile_sizes, table.bench.lamps) == ({s: s for s in SEATS}, {NEAR})
    assert finds(table.bench.oled.glass(), Canvas("ru").large([UserText("съешь!")], 0))
    table.slap(NEAR)
    studio.wait_for(DeedResult)
    assert (table.screen.deed.seat, table.screen.deed.against) == (NEAR, (LEFT,))
    saved = table.box.stage.memory.documents["game/dealer"]
    assert b'"cat":[321000000,700000000]' in saved  # her minute of reading is no reaction time


def test_a_ritual_that_nobody_notices_is_pointed_out_after_five_seconds(studio):
    table, _ = studio.deal(RITUAL)
    table.wait(4900 * MS)
    assert (table.bench.lamps, table.screen.nudge) == (set(), None)
    table.wait(200 * MS)
    assert table.bench.lamps == {*RITUAL}
    assert finds(table.bench.oled.glass(), Canvas("ru").large([UserText("3 цвета!")], 0))
    table.tap(LEFT)
    table.wait_for(lambda: not isinstance(table.screen, LiveTable))
    assert table.screen.title.en == "Gobbit!"
