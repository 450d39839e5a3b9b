import pytest

from tablebox.slaps.contact import Press, Release
from tablebox.slaps.gestures import LONGEST_PAUSE_SIGNAL, Gestures, Hold, Stuck
from tablebox.units import MS, SECOND


def gestures_of(*presses, until=10 * SECOND):
    """Each press is (seat, milliseconds, milliseconds held)."""
    events = [Press(at * MS, seat) for seat, at, _ in presses]
    events += [Release((at + held) * MS, seat) for seat, at, held in presses]
    gestures, found = Gestures(), []
    for event in sorted(events, key=lambda event: event.t_ns):
        found += gestures.until(min(event.t_ns, until))
        gestures.feed(event)
    return found


def test_tap_tap_hold_asks_for_a_pause():
    found = gestures_of((2, 0, 80), (2, 300, 80), (2, 600, 1200))
    assert found == [Hold(1500 * MS, 2, pause_from=0)]


def test_the_slowest_pause_signal_is_over_within_the_time_that_the_box_waits_for_one():
    (hold,) = gestures_of((2, 0, 80), (2, 600, 80), (2, 1200, 1200))
    assert (hold.pause_from, hold.t_ns + 100 * MS) == (0, LONGEST_PAUSE_SIGNAL)


@pytest.mark.parametrize(
    "presses",
    [
        pytest.param([(1, 0, 5000)], id="a resting palm"),
        pytest.param([(1, 0, 5000), (3, 10, 5000)], id="two resting palms"),
        pytest.param([(1, 0, 80), (1, 200, 5000)], id="a double slap that stays"),
        pytest.param([*((1, n * 250, 80) for n in range(5)), (1, 1250, 5000)], id="drumming"),
        pytest.param([(1, 0, 80), (2, 100, 80), (1, 300, 80), (1, 600, 5000)], id="two drummers"),
        pytest.param([(1, 0, 80), (1, 1600, 80), (1, 3200, 5000)], id="a slap on each beat"),
    ],
)
def test_nothing_else_does(presses):
    found = gestures_of(*presses)
    assert found
    assert all(hold.pause_from is None for hold in found)


def test_a_tap_is_no_hold_and_a_long_hold_is_stuck():
    assert gestures_of((1, 0, 899)) == []
    found = gestures_of((4, 0, 60_000), until=60 * SECOND)
    assert found == [Hold(900 * MS, 4), Stuck(20 * SECOND, 4)]
