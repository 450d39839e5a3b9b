"""A seeded slice of benchmarks/tricks.py: enough rounds to catch a trick that pays well."""

import logging
import random
from functools import cache

import pytest

from benchmarks import tricks
from benchmarks.tricksters import HONEST, KNOWN_TRICKS, CheatedRound, random_trick

ROUNDS, MORE_ROUNDS = range(8), range(16)


@pytest.fixture(autouse=True)
def logging_is_put_back():
    yield
    logging.disable(logging.NOTSET)


def test_blind_slaps_with_a_pause_for_each_miss_lose_and_set_no_record():
    trick = KNOWN_TRICKS["Slap blind, and turn a miss into a pause"]
    outcomes = [CheatedRound(trick, "bots", seed, flip_limit=30).play() for seed in range(3)]
    assert all(not each.won and each.record is None and each.breaks for each in outcomes)


@pytest.mark.parametrize(
    "trick", [*KNOWN_TRICKS.values(), *(random_trick(random.Random(n)) for n in range(4))], ids=str
)
@pytest.mark.slow
def test_no_trick_wins_more_than_honest_play_does_on_the_same_deals(trick):
    """The margin is one standard deviation of the count."""
    assert tricks.wins(trick, "person", MORE_ROUNDS, flip_limit=30) <= honest_wins() + 2


@cache
def honest_wins():
    return tricks.wins(HONEST, "person", MORE_ROUNDS, flip_limit=30)


def test_honest_play_wins_its_share():
    assert 2 <= tricks.wins(HONEST, "person", ROUNDS, flip_limit=30) <= 6


def test_only_a_clear_gain_counts_as_paying():
    assert (tricks.pays(140, 100, 200), tricks.pays(110, 100, 200)) == (True, False)
