"""G46 as a property: whatever the pace, every race gets its own arrow, and no loser gets one."""

import logging
import random
from bisect import bisect

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tablebox.badges import FIRST_SEATING, Badge
from tablebox.engine.recorder import Recorder
from tablebox.gobbit.head_starts import CountedRace
from tablebox.gobbit.heap import Heap, find_verdicts
from tablebox.seats import SEATS
from tablebox.settings import Settings, Timings
from tablebox.slaps.contact import Press
from tablebox.slaps.trace import read_edges
from tablebox.units import MS, SECOND
from tests.gobbit.evenings import evening
from tests.looking import watch
from tests.stored import store_with_help

DELAYS = range(0, 5 * MS, MS // 2)  # from a press to its lamp
LEADS = 300 * MS, 600 * MS, 1000 * MS


@given(st.integers(), st.dictionaries(st.sampled_from(SEATS), st.sampled_from(LEADS)))
def test_g46_g53_the_rule_finds_every_true_race(seed, leads):
    heap = Heap()
    for card in evening(random.Random(seed), SECOND, 30):
        for t_ns, seat in card.presses:
            heap = heap.joined_by(Press(t_ns, seat))
            landed = [each for each in card.order(leads) if card.hands[each] <= t_ns]
            if (t_ns, seat) in card.late:
                assert heap.in_doubt
            elif len(landed) > 1 or not heap.in_doubt:
                counted = CountedRace.of(heap.verdict.presses, leads)
                assert (counted.order, counted.real, heap.in_doubt) == (landed, heap.verdict, None)


def play(table, cards, seats=SEATS):
    """Makes the cards' presses on these seats, and gives each change of the lamps with its time."""
    lit = [(table.now, set())]
    for t_ns, seat in (press for card in cards for press in card.presses if press[1] in seats):
        table.slap(seat, t_ns - table.now)
    table.watchers.append(
        lambda: table.bench.lamps != lit[-1][1] and lit.append((table.now, table.bench.lamps))
    )
    table.wait(cards[-1].presses[-1][0] + 6 * SECOND - table.now)
    return lit


@settings(max_examples=4, phases=[Phase.generate])
@given(seed=st.integers(), ms=st.sampled_from([300, 600, 1000]))
def test_g53_her_help_changes_no_lamp_of_the_others_races_by_a_nanosecond(power_on, seed, ms):
    def lamps(kinds):
        table, _ = power_on(mode="referee", store=store_with_help("referee", kinds))
        return play(table, list(evening(random.Random(seed), table.now + SECOND, 15)), (2, 3, 4))

    assert len(plain := lamps({})) > 9
    assert lamps({Badge.CAT: ms}) == plain


@pytest.mark.parametrize("helped", [{}, {1: 600}, {1: 300, 3: 1000}], ids=len)
@settings(max_examples=4, phases=[Phase.generate])
@given(seed=st.integers())
def test_g46_the_arrow_is_always_at_the_best_hand_that_has_landed_on_this_card(
    power_on, tmp_path, caplog, helped, seed
):
    caplog.set_level(logging.INFO)
    caplog.clear()
    trace, leads = tmp_path / "trace.csv", {seat: ms * MS for seat, ms in helped.items()}
    store = store_with_help("referee", {FIRST_SEATING[seat]: ms for seat, ms in helped.items()})
    table, _ = power_on(mode="referee", store=store, recorder=Recorder(trace))
    lit = play(table, cards := list(evening(random.Random(seed), table.now + SECOND, 15)))

    starts, arrows = [card.presses[0][0] for card in cards], [set() for _ in cards]
    for t_ns, lamps in lit:
        card = cards[number := bisect(starts, t_ns) - 1]
        if lamps:
            arrows[number] = lamps
            landed = [[s for s in card.order(leads) if card.hands[s] <= t_ns - d] for d in DELAYS]
            assert lamps in [set(hands[:1]) for hands in landed], card
    for card, arrow in zip(cards, arrows, strict=True):
        assert arrow == {card.order(leads)[0]} or (len(card.hands) == 1 and not arrow), card
    with trace.open() as file:
        judged = list(find_verdicts(read_edges(file, pytest.fail)))
    assert [each.args[0] for each in caplog.records if each.msg.startswith("Race")] == judged


@pytest.mark.parametrize("after", [1500, 2200, 2990])
@pytest.mark.parametrize("before", [(1,), (1, 2)], ids=["a lone slap", "a race"])
@pytest.mark.parametrize("pair", [(3, 1), (3, 4), (2, 1), (1, 3)], ids=str)
def test_g46_a_quick_next_card_gets_its_own_arrow_whoever_raced_before(
    power_on, before, pair, after
):
    table, _ = power_on(mode="referee")
    lamps = watch(table, lambda: table.bench.lamps)
    for number, seat in enumerate(reversed(before)):
        table.slap(seat, (100 - 40 * number) * MS)
    table.slap(pair[0], (100 + after) * MS)
    table.slap(pair[1], (300 + after) * MS)
    table.wait((304 + after) * MS)
    assert lamps == [set(), {1}, set(), {pair[0]}]
    assert (table.screen.race.order, table.screen.before.order) == (list(pair), list(before))


def test_g46_a_setting_under_one_and_a_half_seconds_shortens_the_race(power_on):
    table, _ = power_on(Settings(timings=Timings(verdict_ms=800)), mode="referee")
    for seat, ms in ((1, 0), (2, 790), (3, 1590)):
        table.slap(seat, ms * MS)
    lamps = watch(table, lambda: table.bench.lamps)
    table.wait(1600 * MS)
    assert (lamps, table.screen.race.order) == ([set(), {1}, set(), {3}], [3])
