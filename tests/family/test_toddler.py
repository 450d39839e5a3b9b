"""A quick slice of `make soak`."""

from tests.family.toddler import Toddler


def test_a_toddler_breaks_nothing_and_every_screen_has_a_way_out():
    toddler = Toddler(0)
    toddler.play(1500)
    toddler.table.close()
    assert len(toddler.escapes) >= 10
