"""A quick slice of `make soak`."""

import pytest

from tests.family.toddler import Toddler


@pytest.mark.slow
def test_a_toddler_breaks_nothing_and_every_screen_has_a_way_out():
    toddler = Toddler(0)
    toddler.play(1500)
    toddler.table.close()
    assert len(toddler.escapes) >= 10
