"""G46 as a property: whatever the pace, every race gets its own arrow, and no loser gets one."""

import logging
import random
from bisect import bisect

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tablebox.badges import Badge
from tablebox.engine.recorder import Recorder
from tablebox.gobbit.heap import Heap, find_verdicts
from tablebox.gobbit.help import Help
from tablebox.gobbit.modes.documents import HELP
from tablebox.gobbit.modes.handicap import referee_leads
from tablebox.seats import SEATS
from tablebox.settings import Settings, Timings
from tablebox.simulator.rehearsal import StoreInMemory
from tablebox.slaps.contact import Press
from tablebox.slaps.trace import read_edges
from tablebox.storage.memory import Memory
from tablebox.storage.roster import Roster
from tablebox.units import MS, SECOND
from tests.gobbit.evenings import evening
from tests.looking import watch

LAMP_DELAY = 4 * MS


@given(st.integers(), st.dictionaries(st.sampled_from(SEATS), st.integers(0, 2 * SECOND)))
def test_g46_g53_the_rule_finds_every_true_race(seed, leads):
    heap = Heap(head_starts=leads)
    for card in evening(random.Random(seed), SECOND, 30, leads):
        for t_ns, seat in card.presses:
            heap = heap.joined_by(Press(t_ns, seat))
            landed = [each for each in card.order(leads) if card.hands[each] <= t_ns]
            if (t_ns, seat) in card.late:
                assert heap.in_doubt
            elif len(landed) > 1 or not heap.in_doubt:
                assert (heap.verdict.order, heap.in_doubt) == (landed, None)


def store_with(helped):
    memory, store = Memory({}, Settings()), StoreInMemory()
    memory.seat(Roster(helped=tuple(helped)))
    memory.put(HELP.of(Badge.OWL), Help(times=(4 * SECOND,) * 21))
    store.write(memory.documents)
    return store


@pytest.mark.parametrize("helped", [(), (Badge.CAT,), (Badge.CAT, Badge.OWL)], ids=len)
@settings(max_examples=4, phases=[Phase.generate])
@given(seed=st.integers())
def test_g46_the_arrow_never_points_at_somebody_who_was_beaten_on_this_card(
    power_on, tmp_path, caplog, helped, seed
):
    caplog.set_level(logging.INFO)
    caplog.clear()
    trace = tmp_path / "trace.csv"
    table, _ = power_on(mode="referee", store=store_with(helped), recorder=Recorder(trace))
    leads, lit = referee_leads(table.box.stage, SEATS), []
    assert len(leads) == len(helped)
    cards = list(evening(random.Random(seed), table.now + SECOND, 15, leads))
    for t_ns, seat in (press for card in cards for press in card.presses):
        table.slap(seat, t_ns - table.now)
    table.watchers.append(lambda: lit.append((table.now, table.bench.lamps)))
    table.wait(cards[-1].presses[-1][0] + 6 * SECOND - table.now)

    starts, arrows = [card.presses[0][0] for card in cards], [set() for _ in cards]
    for t_ns, lamps in lit:
        number = bisect(starts, t_ns) - 1
        if lamps and t_ns >= starts[number] + LAMP_DELAY:
            arrows[number] |= lamps
    for card, arrow in zip(cards, arrows, strict=True):
        first = {card.order(leads)[0]}
        assert arrow == first or (len(card.hands) == 1 and not arrow), card
    if not leads:  # a trace has no head starts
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
