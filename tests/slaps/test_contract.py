"""Each line of docs/slaps.md, on traces whose answer is known by construction."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablebox.slaps.contact import Edge, Press, Release
from tablebox.slaps.presses import SETTLING, Glimpse, PressFinder, Retraction
from tablebox.slaps.races import find_presses, find_races
from tablebox.units import MS, SECOND, US
from tests.slaps.generator import make_races

T = SECOND


def edges(seat, *pairs):
    """Milliseconds from T, and level."""
    return [Edge(T + round(ms * MS), seat, level) for ms, level in pairs]


def clean(seat, ms):
    return edges(seat, (ms, 0), (ms + 80, 1))


def races(*lines):
    return list(find_races(sorted(edge for line in lines for edge in line)))


@given(st.integers())
def test_generated_races_have_no_wrong_missed_or_phantom_press(seed):
    made = list(make_races(random.Random(seed), 10))
    trace = [edge for each in made for edge in each.edges]
    assert list(find_presses(trace)) == [press for each in made for press in each.presses]
    assert [list(race.presses) for race in find_races(trace)] == [each.race for each in made]


@pytest.mark.parametrize(
    ("line", "pressed_at"),
    [
        pytest.param([(0, 1), (0.1, 0), (80, 1)], [0], id="mislabelled first edge"),
        pytest.param([(0, 0), (0.05, 1), (10, 0), (80, 1)], [0], id="open for the whole bounce"),
        pytest.param([(0, 0), (80, 1), (90, 0), (90, 1)], [0], id="opening bounce"),
        pytest.param([(0, 0), (5, 1)], [0], id="shortest slap"),
        pytest.param([(0, 0), (0.5, 1)], [], id="one closure that is over within a millisecond"),
        pytest.param([(0, 0), (0.4, 1), (0.5, 0), (0.9, 1)], [], id="two such closures"),
        pytest.param([(0, 0), (0.3, 1), (5, 0), (5.1, 1)], [0], id="a closure, and a late pulse"),
        pytest.param([(0, 1), (10, 1), (20, 1)], [], id="mains hum, each pulse read late"),
        pytest.param([(0, 0), (0.02, 1), (1.5, 0), (1.52, 1)], [], id="two spikes"),
        pytest.param([(0, 0), (0.1, 1), (3, 0), (3.1, 1), (6, 0), (60, 1)], [0], id="spiky bounce"),
        pytest.param(
            [(0, 0), (0.1, 1), (10, 0), (10.1, 1), (20, 0), (90, 1)], [20], id="slap in a train"
        ),
        pytest.param([(0, 0), (0.199, 1)], [], id="noise"),
        pytest.param([(0, 1)], [], id="noise with one edge"),
        pytest.param([(0, 0), (0.199, 1), (20, 0), (90, 1)], [20], id="no head start from noise"),
        pytest.param([(0, 0), (30, 1), (70, 0), (99, 1)], [0, 70], id="second slap"),
        pytest.param([(0, 0), (15, 1), (40, 0), (160, 1)], [0], id="falls open in mid-press"),
        pytest.param([(0, 0), (30, 1), (69.999, 0), (99, 1)], [0], id="the longest such gap"),
        pytest.param(
            [(0, 0), (30, 1), (55, 0), (55.1, 1), (75.1, 0), (99, 1)],
            [0, 75.1],
            id="noise does not join two slaps",
        ),
        pytest.param(
            [
                (0, 0),
                (30, 1),
                *((t + d, int(d > 0)) for t in (50, 60, 70) for d in (0, 0.1)),
                (80, 0),
            ],
            [0, 80],
            id="nor does a train of it",
        ),
        pytest.param([(0, 0), (1, 0), (80, 1), (81, 1)], [0], id="same level twice"),
        pytest.param([(0, 0)], [0], id="held past the last row"),
        pytest.param([(0, 0), (900, 1), (900.1, 0), (5000, 1)], [0], id="noise while held"),
    ],
)
def test_one_line(line, pressed_at):
    assert list(find_presses(edges(2, *line))) == [
        Press(T + round(ms * MS), 2) for ms in pressed_at
    ]


def test_a_stuck_button_blocks_nobody():
    found = races(edges(1, (0, 0)), clean(2, 2000), clean(3, 2001))
    assert [race.order for race in found] == [[1], [2, 3]]


def test_a_race_holds_each_seats_first_press_for_500_ms():
    found = races(clean(1, 0), clean(1, 200), clean(2, 499.999), clean(3, 500))
    assert [(race.order, race.gaps_us) for race in found] == [([1, 2], [0, 499_999]), ([3], [0])]


@pytest.mark.parametrize(("gap_us", "tie"), [(0, True), (49, True), (50, False)])
def test_under_50_microseconds_is_a_tie(gap_us, tie):
    (race,) = races(clean(2, 0), clean(4, gap_us / 1000))
    assert (race.tie, race.winners) == (tie, [2, 4] if tie else [2])


def test_a_tie_for_second_is_not_a_tie_for_first():
    (race,) = races(clean(1, 0), clean(2, 5), clean(3, 5.01))
    assert (race.tie, race.places) == (False, {1: 1, 2: 2, 3: 2})


def live(arrivals):
    """Everything that a finder tells a loop which wakes for edges and for its deadlines only."""
    finder, told, due = PressFinder(), [], None
    waiting = list(reversed(arrivals))
    while waiting or due is not None:
        now = min(t for t in (due, waiting[-1][0] if waiting else None) if t is not None)
        while waiting and waiting[-1][0] <= now:
            finder.feed(waiting.pop()[1])
        events = finder.retractions(now) + finder.glimpses(now) + finder.settled(now)
        told += [(now, event) for event in events]
        due = finder.next_deadline(now)
        assert due is None or due > now
    return told


@given(st.integers())
def test_without_a_stall_glimpses_are_the_presses_and_come_soon(seed):
    (made,) = make_races(random.Random(seed), 1)
    glimpses = [(at, event) for at, event in live(made.arrivals) if isinstance(event, Glimpse)]
    assert sorted(Press(g.t_ns, g.seat).t_ns for _, g in glimpses) == [p.t_ns for p in made.presses]
    assert glimpses[0][1].seat == made.race[0].seat
    assert all(at - glimpse.t_ns <= 18 * MS for at, glimpse in glimpses)


@given(st.integers())
def test_presses_and_releases_are_told_in_the_order_of_their_stamps_and_by_turns(seed):
    (made,) = make_races(random.Random(seed), 1)
    told = [event for _, event in live(made.arrivals) if isinstance(event, Press | Release)]
    assert told == sorted(told, key=lambda event: event.t_ns)
    for seat in {press.seat for press in made.presses}:
        kinds = [type(event) for event in told if event.seat == seat]
        assert kinds == [Press, Release] * sum(press.seat == seat for press in made.presses)


def test_a_clean_first_hand_is_glimpsed_after_3_ms():
    told = live([(edge.t_ns, edge) for edge in clean(3, 0)])
    assert told[0] == (T + 3 * MS, Glimpse(T, 3))


@given(st.integers(), st.integers(-25 * MS, 200 * MS), st.integers(0, 99 * MS))
def test_a_stall_changes_no_press(seed, offset, length):
    (made,) = make_races(random.Random(seed), 1)
    begins, ends = T + offset, T + offset + length
    stalled = [(ends if begins <= at < ends else at, edge) for at, edge in made.arrivals]
    assert [event for _, event in live(stalled) if isinstance(event, Press)] == made.presses


@given(st.integers(), st.integers(-25 * MS, 200 * MS), st.integers(0, 99 * MS))
def test_every_glimpse_ends_as_a_press_or_is_retracted(seed, offset, length):
    (made,) = make_races(random.Random(seed), 1)
    begins, ends = T + offset, T + offset + length
    told = live([(ends if begins <= at < ends else at, edge) for at, edge in made.arrivals])
    glimpsed, pressed, retracted = (
        {(event.t_ns, event.seat) for _, event in told if isinstance(event, kind)}
        for kind in (Glimpse, Press, Retraction)
    )
    assert glimpsed - pressed <= retracted <= glimpsed
    assert length > 0 or not retracted


@pytest.mark.parametrize("then", [[(50, 0), (80, 1)], [(50, 0), (50.1, 1)]], ids=["slap", "spike"])
def test_a_slap_is_glimpsed_in_its_place_though_the_stall_also_covers_what_came_next(then):
    late = sorted(edges(4, (0, 0), (8, 1), *then) + edges(2, (1, 0), (30, 1)))
    told = [event for _, event in live([(T + 90 * MS, edge) for edge in late])]
    assert told[:2] == [Glimpse(T, 4), Glimpse(T + MS, 2)]
    glimpsed, pressed = (
        [(event.t_ns, event.seat) for event in told if isinstance(event, kind)]
        for kind in (Glimpse, Press)
    )
    assert glimpsed == pressed


@given(st.integers(), st.integers(0, 400 * MS))
def test_a_loop_that_was_held_up_from_the_start_glimpses_every_press_in_order(seed, length):
    (made,) = make_races(random.Random(seed), 1)
    told = live([(max(at, T + length), edge) for at, edge in made.arrivals])
    glimpses = [Press(event.t_ns, event.seat) for _, event in told if isinstance(event, Glimpse)]
    assert glimpses == made.presses


def test_a_spike_whose_end_came_late_is_retracted_once_no_bounce_can_follow():
    closes, opens = edges(2, (0, 0), (0.1, 1))
    told = live([(T, closes), (T + 5 * MS, opens)])
    assert told == [(T + 3 * MS, Glimpse(T, 2)), (T + 17 * MS, Retraction(T, 2))]


def test_races_come_out_while_the_trace_is_still_being_read():
    def endless():
        for made in make_races(random.Random(1), 10**12):
            yield from made.edges

    assert next(find_races(endless())).t_ns == T


def test_a_storm_of_pulses_is_no_press():
    storm = [Edge(T + n * 100 * US, 1, n % 2) for n in range(20_000)]
    assert [race.order for race in races(storm, clean(2, 1000), clean(4, 1000.1))] == [[2, 4]]


@pytest.mark.parametrize("changes", [[(0, 0)], [(0, 0), (20, 1)]], ids=["unproven", "proven"])
def test_a_contact_that_is_not_yet_handed_over_holds_up_only_later_timers(changes):
    finder = PressFinder()
    for edge in edges(1, *changes):
        finder.feed(edge)
    assert [finder.has_unsettled_before(T + ns) for ns in (-1, 0, 1)] == [False, False, True]


def test_a_finder_asks_to_be_woken_when_a_press_has_settled():
    finder, now = PressFinder(), T + 20 * MS
    for edge in edges(1, (0, 0), (20, 1)):
        finder.feed(edge)
    while not (told := finder.settled(now)):
        finder.glimpses(now)
        now = finder.next_deadline(now)
    assert (told, now) == ([Press(T, 1)], T + SETTLING)
