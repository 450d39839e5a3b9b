"""A quick slice of `make soak`: the judge finds nothing, and does find a break of each rule."""

import pytest

from tests.family.breaks import presses_until_noticed
from tests.family.players import Family


def test_a_clumsy_family_gets_no_wrong_result_and_loses_nothing():
    (family := Family(2)).play(1200)
    rules = {"fame", "accident", "sign", "slap", "sooner", "arrow"}
    assert set(family.judge.checks) == {"wins", *rules}


@pytest.mark.parametrize(
    "name",
    [
        "a win is not recorded",
        "a press at the ring arrives",
        "a worn contact presses twice",
        "a repeat is not marked",
        "a quick next card joins the race before",
        "a quick slap loses its head start",
    ],
)
@pytest.mark.slow
def test_the_judge_notices_when(name):
    assert presses_until_noticed(name)
