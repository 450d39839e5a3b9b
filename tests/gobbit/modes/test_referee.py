import logging
import random
from functools import reduce

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from PIL import ImageChops

from tablebox.engine.loop import STUCK
from tablebox.engine.recorder import Recorder
from tablebox.gobbit.heap import Heap, find_verdicts
from tablebox.gobbit.views.races import margins
from tablebox.render.oled.canvas import highlighted, row
from tablebox.render.pixels.font import lettering
from tablebox.render.pixels.sprites import icon
from tablebox.settings import Settings, Timings
from tablebox.slaps.contact import Edge
from tablebox.slaps.trace import read_edges
from tablebox.sound.notes import HIGH_C, LOW_C
from tablebox.sound.speaker import VOICE
from tablebox.units import MS, SECOND, US
from tablebox.views.base import Action
from tablebox.words.text import translate
from tests.looking import (
    count_presses,
    die_shows,
    finds,
    oled_shows_screen,
    places,
    seen_from,
    values,
    watch,
)
from tests.slaps.generator import make_race


def test_g42_g43_g45_g47_a_whole_match_from_power_on(power_on):
    table, robots = power_on()
    assert oled_shows_screen(table)
    robots.choose("Referee")
    robots.join([2, 3, 4])
    robots.browse_to("points to win")
    while not robots.sees("To 6"):
        table.tap(1)
    robots.start()

    for seat, after in ((1, 0), (4, 10 * MS), (2, 12 * MS), (3, 150 * MS)):
        table.slap(seat, after)  # seat 1 is not in the game
    table.wait(16 * MS)
    assert (table.bench.lamps, table.bench.hertz) == ({4}, HIGH_C)
    table.wait(SECOND)
    assert places(table) == {2: 2, 3: 3, 4: 1}
    assert [margins(table.screen.race)[seat].en for seat in (2, 3)] == ["+2.0 ms", "+140 ms"]
    assert oled_shows_screen(table)
    assert die_shows(table, "down", towards=4)
    assert table.bench.hertz == 0

    robots.score_round(winner=3, chameleons=4)
    assert values(table) == {2: 0, 3: 5, 4: 0}
    robots.score_round(winner=3, chameleons=0)
    table.wait(1500 * MS)
    assert robots.sees("You rule the island!")
    assert (table.screen.seat, table.bench.lamps) == (3, {3})
    assert die_shows(table, "crown", towards=3)
    table.wait_for(robots.is_at_the_end)
    table.tap(1)
    assert values(table) == {2: 0, 3: 0, 4: 0}
    (match,) = table.box.stage.memory.results()
    assert [(each.seat, each.score) for each in match.entrants] == [(3, 6), (2, 0), (4, 0)]


def test_a_wrong_entry_can_be_corrected_before_and_after_it_counts(power_on):
    table, robots = power_on(mode="referee")
    table.pause(1)
    robots.choose("Score")
    table.tap(3, 2)  # it was not seat 1 that won
    table.tap(2, 3, 1)  # three; no, two
    assert values(table)[2] == 3
    robots.score_round(winner=4, chameleons=18)
    table.wait_for(robots.is_at_the_end)
    robots.choose("Undo")
    table.tap(*[3] * 19, 1)
    assert len(table.box.stage.memory.results()) == 1
    table.hold(1)
    assert values(table) == {1: 0, 2: 3, 3: 0, 4: 0}
    assert table.box.stage.memory.results() == []


def test_g47_a_round_with_no_chameleons_is_entered_however_fast_the_taps_come(power_on):
    table, robots = power_on(mode="referee")
    table.pause(1)
    table.tap(1, 1)
    assert robots.sees("+1 point"), "a double tap on Score enters nothing"
    for _ in range(20):
        table.slap(1)
        table.wait(500 * MS)
    assert values(table) == {1: 1, 2: 0, 3: 0, 4: 0}


def test_a_tie_lights_both_lamps(power_on):
    table, robots = power_on(mode="referee")
    table.slap(1, 30 * US)
    table.slap(3)
    table.wait(SECOND)
    assert (table.bench.lamps, places(table)) == ({1, 3}, {1: 1, 3: 1})
    assert robots.sees("A tie!")
    assert die_shows(table, "tie")


def slaps(table, *hands):
    for seat, ms in hands:
        table.slap(seat, round(ms * MS))


def test_g46_a_losers_second_slap_changes_no_place(power_on):
    table, _ = power_on(mode="referee")
    slaps(table, (4, 0), (2, 80), (2, 600), (4, 1100), (2, 1570))
    table.wait(300 * MS)
    seen = watch(table, lambda: (table.bench.lamps, places(table)))
    table.wait(2750 * MS)
    assert (len(seen), seen[0][0], places(table)) == (1, {4}, {4: 1, 2: 2})


def test_g46_each_new_hand_keeps_the_race_open(power_on):
    table, _ = power_on(mode="referee")
    lamps = watch(table, lambda: table.bench.lamps)
    slaps(table, (2, 0), (1, 1490), (3, 2980), (4, 4470))
    table.wait(7400 * MS)
    assert (lamps, table.screen.race.order) == ([set(), {2}], [2, 1, 3, 4])


@pytest.mark.parametrize(("late", "order"), [(1, [1, 2]), (2, [1, 2]), (3, [1, 2, 3])])
def test_g46_a_lone_late_press_puts_the_arrow_out_and_keeps_the_order(power_on, late, order):
    table, _ = power_on(Settings(language="en"), mode="referee", speaker=True)
    slaps(table, (1, 0), (2, 40), (late, 1540))
    table.wait(1539 * MS)
    lamps = watch(table, lambda: table.bench.lamps)
    said = len(table.tape.channels[VOICE])
    table.wait(4 * MS)
    assert (lamps, die_shows(table, None)) == ([{1}, set()], True)
    table.wait(7 * SECOND)
    assert len(table.tape.channels[VOICE]) == said
    assert (lamps, table.screen.race.order, table.screen.in_doubt) == ([{1}, set()], order, late)
    assert finds(seen_from(table, late), highlighted(row(icon("hand", 2), lettering("?", 2)), 1))


@pytest.mark.parametrize("stands_ms", [3000, 1200])
def test_g46_the_lamp_goes_out_with_a_tick_and_the_order_stays(power_on, stands_ms):
    table, _ = power_on(Settings(timings=Timings(verdict_ms=stands_ms)), mode="referee")
    began = table.now
    slaps(table, (3, 0), (1, 100))
    table.wait(290 * MS)
    lit = watch(table, lambda: table.bench.oled.glass().histogram()[255])
    table.wait_for(lambda: not table.bench.lamps)
    assert lit[-6:-1] == sorted(set(lit[-6:-1]), reverse=True)  # the time left runs out
    order = table.bench.oled.glass().tobytes()
    assert (table.now - began, table.bench.hertz) == ((stands_ms + 100) * MS, LOW_C)
    table.wait(60 * SECOND)
    assert (table.bench.oled.glass().tobytes(), places(table)) == (order, {3: 1, 1: 2})
    table.tap(1)
    assert (table.bench.lamps, places(table)) == ({1}, {1: 1})


@pytest.mark.parametrize("after", [1540, 2500, 3030])
def test_g46_a_table_that_does_not_wait_gets_a_second_verdict(power_on, after):
    table, robots = power_on(mode="referee")
    slaps(table, (1, 0), (2, 40), (2, after), (1, after + 30))
    table.wait((after + 35) * MS)
    assert (table.bench.lamps, table.screen.before.order) == ({2}, [1, 2])
    assert (table.screen.race.gaps_us, table.screen.not_counted) == ([0, 30_000], set())
    table.wait(4 * SECOND)
    table.pause(3)
    assert browse(table, robots) == [([2, 1], [0, 30_000]), ([1, 2], [0, 40_000])]


def test_g46_a_third_hand_in_that_race_moves_to_it(power_on):
    table, robots = power_on(mode="referee")
    slaps(table, (1, 0), (2, 40), (2, 2000), (3, 2010), (1, 2300))
    table.wait(7 * SECOND)
    table.pause(4)
    assert [order for order, _ in browse(table, robots)] == [[2, 3, 1], [1, 2]]


@pytest.mark.parametrize("hands", [[(2, 1500)], [(2, 900), (1, 950)]])
@pytest.mark.parametrize("colour_screen", [None, (400, 240)])
def test_g46_a_repeat_inside_a_race_is_shown_not_to_count(power_on, hands, colour_screen):
    def played(repeats):
        table, _ = power_on(mode="referee", colour_screen=colour_screen)
        slaps(table, (1, 0), (2, 40), *repeats)
        table.wait(2200 * MS)
        return table, (table.monitor or table.bench.oled).glass()

    table, picture = played(hands)
    assert (places(table), table.screen.not_counted) == ({1: 1, 2: 2}, dict(hands).keys())
    left, *_ = ImageChops.difference(picture, played([])[1]).getbbox()
    assert left < picture.width / 4  # on seat 2's side


def test_g48_two_duels_can_both_be_read_however_close_the_second(power_on):
    table, _robots = power_on(mode="referee")
    slaps(table, (1, 0), (2, 40), (4, 700.1), (3, 700.4))
    table.wait(SECOND)
    assert places(table) == {1: 1, 2: 2, 3: 4, 4: 3}
    assert [margins(table.screen.race)[seat].en for seat in (4, 3)] == ["+700.1 ms", "+700.4 ms"]


@pytest.mark.parametrize("wire", ["oled_wire", "die_wire"])
def test_a_failed_transfer_leaves_the_verdict_and_the_alarm_comes_later(power_on, wire):
    table, _ = power_on(mode="referee")
    lamps = watch(table, lambda: table.bench.lamps)
    getattr(table.bench, wire).fails_after = 5
    table.slap(3)
    table.wait(100 * MS)
    assert oled_shows_screen(table)
    table.wait(2800 * MS)
    assert lamps == [set(), {3}]
    table.wait(3 * SECOND)
    assert lamps[2:4] == [set(), {1, 2, 3, 4}]


def test_a_notice_waits_while_an_order_is_on_show(power_on):
    table, _robots = power_on(mode="referee")
    table.slap(2, held=60 * SECOND)
    table.wait(18 * SECOND)
    slaps(table, (1, 0), (3, 20))
    table.wait(10 * SECOND)
    assert (oled_shows_screen(table), table.screen.stuck) == (True, {2})
    table.pause(1)
    assert table.box.outputs.on_screen.notice == STUCK.format(2)


def browse(table, robots):
    robots.choose("Replay")
    pages = []
    for _ in range(table.screen.age.total):
        assert oled_shows_screen(table)
        pages.append((table.screen.race.order, table.screen.race.gaps_us))
        table.tap(4)
    table.tap(3)
    return pages


def test_the_last_ten_races_can_be_browsed_and_no_pause_is_among_them(power_on):
    table, robots = power_on(mode="referee")
    for n in range(1, 13):
        slaps(table, (n % 2 + 1, 0), (3, n))
        table.wait(4 * SECOND)
        if n == 8:
            table.pause(2)
            robots.choose("Go on")
    expected = [([n % 2 + 1, 3], [0, 1000 * n]) for n in range(12, 2, -1)]
    table.pause(1)
    assert browse(table, robots) == expected

    table, robots = power_on(mode="referee", store=table.store)
    slaps(table, (2, 0), (1, 5))
    table.wait(500 * MS)
    table.pause(4)  # its first tap looks like a straggler
    assert browse(table, robots) == [([2, 1], [0, 5000]), *expected[:9]]


@settings(max_examples=25)
@given(st.lists(st.tuples(st.integers(45, 700), st.sampled_from([20, 60, 1100])), max_size=8))
def test_nothing_that_a_loser_does_with_his_button_improves_his_place(power_on, presses):
    table, robots = power_on(mode="referee")
    slaps(table, (4, 0), (2, 80))
    at, lamps = 160, watch(table, lambda: table.bench.lamps)
    for gap, held in presses:
        if (at := at + gap) < 3000:
            table.slap(2, at * MS, held * MS)
        at += held
    table.wait(6 * SECOND)
    assert {2} not in lamps
    if not robots.sees("Score"):
        table.pause(1)
    assert browse(table, robots) == [([4, 2], [0, 80_000])]


def test_a_lamp_that_a_stall_misled_is_corrected(power_on):
    table, _ = power_on(mode="referee")
    lamps, t = watch(table, lambda: table.bench.lamps), table.now
    table.send([Edge(t, 2, 0)])
    table.send([Edge(t + 100 * US, 2, 1), Edge(t + MS, 4, 0)], arriving_at=t + 90 * MS)
    table.wait(SECOND)
    assert lamps == [set(), {2}, {4}]
    assert places(table) == {4: 1}


def test_a_first_hand_that_slaps_again_in_one_stall_gets_the_first_lamp(power_on):
    table, _ = power_on(mode="referee")
    lamps, t = watch(table, lambda: table.bench.lamps), table.now
    slaps = [(0, 4, 0), (1, 2, 0), (8, 4, 1), (30, 2, 1), (50, 4, 0), (80, 4, 1)]
    table.send([Edge(t + ms * MS, *rest) for ms, *rest in slaps], arriving_at=t + 90 * MS)
    table.wait(SECOND)
    assert lamps == [set(), {4}]


def test_a_stall_in_a_storm_of_noise_does_not_keep_the_lamp_from_the_next_hand(power_on):
    table, _ = power_on(mode="referee")
    t = table.now
    begins, ends = t + 30 * MS, t + 40 * MS
    for n in range(800):
        edge = Edge(t + n * 100 * US, 1, n % 2)
        table.send([edge], arriving_at=ends if begins < edge.t_ns < ends else 0)
    table.send([Edge(t + 45 * MS, 3, 0)])
    table.wait(39 * MS)
    assert table.bench.lamps == {1}  # nothing can tell it from a slap yet
    table.wait(2 * MS)
    assert table.bench.lamps == set()
    table.wait(8 * MS)
    assert table.bench.lamps == {3}


@settings(max_examples=10, phases=[Phase.generate])
@given(seed=st.integers())
def test_live_play_and_the_judge_agree_through_stalls(power_on, tmp_path, caplog, seed):
    caplog.set_level(logging.INFO)
    caplog.clear()
    luck, path = random.Random(seed), tmp_path / "trace.csv"
    table, _ = power_on(mode="referee", recorder=Recorder(path))
    start, heap = table.now, Heap()
    for _ in range(12):
        # Often right at the moment when the race before ends, or its verdict does.
        edge_at = luck.choice((heap.race_ends_at, heap.stands_until))
        on_the_edge = edge_at + luck.randint(-2 * MS, 2 * MS)
        start = max(start + 1500 * MS, luck.choice((0, on_the_edge, start + 5 * SECOND)))
        made = make_race(luck, start)
        begins = start + luck.randint(-5 * MS, 5 * MS)
        ends = begins + luck.randint(0, 99 * MS)
        for at, edge in made.arrivals:
            table.send([edge], arriving_at=ends if begins <= at < ends else at)
        table.wait(start + 900 * MS - table.now)
        heap = reduce(Heap.joined_by, made.presses, heap)
        assert table.bench.lamps == (set(heap.verdict.winners) if not heap.in_doubt else set())
    table.wait(4 * SECOND)
    with path.open() as trace:
        judged = list(find_verdicts(read_edges(trace, pytest.fail)))
    assert judged[-1] == heap.verdict
    assert [record.args[0] for record in caplog.records if record.msg.startswith("Race")] == judged


def test_after_sleep_it_is_still_refereeing(power_on):
    table, _ = power_on(mode="referee")
    table.wait(3600 * SECOND)
    table.tap(2)
    table.wait(SECOND)
    table.tap(4)
    assert (table.bench.lamps, places(table)) == ({4}, {4: 1})


def test_a_winner_whose_button_is_stuck_is_chosen_from_a_menu(power_on):
    table, _ = power_on(mode="referee")
    table.slap(2, held=600 * SECOND)
    table.wait(25 * SECOND)
    table.pause(1)
    table.tap(1, 3, 4, 1, 4, 1)  # Score, not me, on to seat 2, yes, one chameleon
    assert values(table)[2] == 2


def test_the_targets_on_offer(power_on):
    table, robots = power_on()
    robots.choose("Referee")
    robots.join([1, 3])
    robots.browse_to("points to win")
    titles = watch(table, lambda: table.screen.title.en)
    table.tap(*[1] * 7)
    assert titles == [f"To {points}" for points in (12, 18, 24, 36, 50, 1, 6, 12)]


@pytest.mark.parametrize(("after_us", "lamps"), [(1_499_500, {1}), (1_500_500, set())])
def test_g46_a_hand_joins_a_race_for_just_one_and_a_half_seconds(power_on, after_us, lamps):
    table, _ = power_on(mode="referee")
    table.slap(1)
    table.slap(2, after_us * 1000)
    table.wait(2 * SECOND)
    assert table.bench.lamps == lamps


@pytest.mark.parametrize(("button", "points"), [(4, 4), (3, 2)])
def test_a_score_is_corrected_from_where_it_stood(power_on, button, points):
    table, robots = power_on(mode="referee")
    robots.score_round(winner=2, chameleons=2)
    presses = count_presses(table)
    table.pause(1)
    robots.choose("Undo")
    assert (table.screen.seat, table.screen.count) == (2, 2)
    table.tap(button, 1)
    assert (values(table), len(presses)) == ({1: 0, 2: points, 3: 0, 4: 0}, 8)


@pytest.mark.parametrize(("button", "scores"), [(4, [13]), (3, [])])
def test_a_correction_of_the_winning_score_reaches_the_hall_of_fame(power_on, button, scores):
    table, robots = power_on(mode="referee")
    robots.score_round(winner=2, chameleons=11)
    table.wait_for(robots.is_at_the_end)
    robots.choose("Undo")
    table.tap(button, 1)
    assert [each.winner.score for each in table.box.stage.memory.results()] == scores


def test_the_points_to_win_go_round_from_twelve_to_fifty_and_one(power_on):
    table, robots = power_on(Settings(language="en"))
    robots.choose("Referee")
    robots.join([1, 2])
    robots.browse_to("points to win")
    titles = watch(table, lambda: translate(table.screen.title, "en"))
    table.tap(*[1] * 7)
    assert titles == [f"To {points}" for points in (12, 18, 24, 36, 50, 1, 6, 12)]


def test_nobody_can_hold_more_chameleons_than_the_deck_has(power_on):
    table, robots = power_on(mode="referee")
    table.pause(1)
    robots.choose("Score")
    table.tap(*[robots.asked(Action.PREVIOUS)] * 7)
    assert table.screen.count == 18
