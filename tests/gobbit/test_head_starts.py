import pytest

from tablebox.gobbit.head_starts import CountedRace
from tablebox.slaps.contact import Press
from tablebox.units import MS


@pytest.mark.parametrize(
    ("times", "told", "overtaking"),
    [
        ((0, 400, 900), "seat 2 first, seat 1 +200.000 ms, seat 3 +1100.000 ms", (2, 400 * MS)),
        ((0, 800, 500), "seat 1 first, seat 2 +200.000 ms, seat 3 +500.000 ms", (2, 300 * MS)),
        ((0, 700, 900), "seat 1 first, seat 2 +100.000 ms, seat 3 +900.000 ms", None),
    ],
)
def test_a_race_names_the_hand_that_owes_its_place_to_a_head_start(times, told, overtaking):
    presses = [Press((1000 + ms) * MS, seat) for seat, ms in enumerate(times, 1)]
    race = CountedRace.of(presses, {2: 600 * MS})
    assert (str(race), race.overtaking) == (told, overtaking)
    assert race.real.presses == tuple(sorted(presses, key=lambda press: press.t_ns))
