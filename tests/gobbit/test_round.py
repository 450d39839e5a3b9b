from collections import Counter

import msgspec
import pytest

from tablebox.chance import Chance
from tablebox.gobbit.cards import ALL_CARDS
from tablebox.gobbit.playout import play
from tablebox.gobbit.round import Flip, Options, Result, Round, TakeBack
from tablebox.units import MS
from tests.gobbit.positions import cards, on_show, race

NO_LIMIT = Options()


def silent(table):
    return None


@pytest.mark.parametrize("seats", [(1, 3), (1, 2, 4), (1, 2, 3, 4)])
def test_g3_all_cards_are_shuffled_and_shared_equally(seats):
    round_ = Round.deal(seats, Chance(1))
    assert {len(round_.decks[seat]) for seat in seats} == {48 // len(seats)}
    assert Counter(c for deck in round_.decks.values() for c in deck) == Counter(ALL_CARDS)
    assert round_.decks != Round.deal(seats, Chance(2)).decks


def test_without_a_starter_lots_pick_one():
    assert {Round.deal((1, 2, 4), Chance(seed)).turn for seed in range(30)} == {1, 2, 4}


def test_g4_flips_go_clockwise_and_cover_the_pile():
    round_ = Round.deal((1, 2, 4), Chance(1), starter=2)
    first, second = round_.decks[2][:2]
    assert [round_.step() for _ in range(4)] == [Flip(2), Flip(4), Flip(1), Flip(2)]
    assert round_.piles[2] == [first, second]
    assert round_.table().tops[2] == second.face


def test_g5_g6_an_empty_deck_is_skipped_until_all_take_their_piles_back():
    decks = {1: cards("red snake"), 2: cards("blue snake,red flies,blue flies")}
    round_ = Round.arrange(decks)
    assert [round_.step() for _ in range(5)] == [Flip(1), Flip(2), Flip(2), Flip(2), TakeBack()]
    assert round_.decks == decks
    assert round_.step() == Flip(1)


def test_g38_the_last_with_cards_scores_one_and_each_chameleon():
    round_ = Round.arrange(
        {1: cards("blue chameleon")}, {1: cards("red snake"), 2: cards("red chameleon")}
    )
    assert round_.result() is None
    race(on_show(round_), {1: 300})
    assert round_.result() == Result(winner=1, points=3)
    assert round_.step() is None


def test_g39_a_beat_after_the_limit_most_cards_wins():
    decks = {1: cards("red snake,red snake"), 2: cards("blue chameleon,red flies,red chameleon")}
    round_ = Round.arrange(decks, options=Options(flip_limit=2))
    round_.step(), round_.step()
    assert not round_.over
    assert round_.step() is None
    assert round_.result() == Result(winner=2, points=3)


@pytest.mark.parametrize(("options", "over"), [(Options(flip_limit=100), True), (Options(), False)])
def test_g39_a_round_has_a_limit_only_if_it_is_given_one(options, over):
    round_ = Round.deal((1, 2), Chance(1), options)
    while round_.flips < 100:
        assert round_.step()
    round_.step()
    assert round_.over is over


def test_g40_cards_that_can_never_meet_end_the_round():
    decks = {1: cards("red snake,blue snake"), 2: cards("red flies")}
    round_ = Round.arrange(decks, options=NO_LIMIT)
    play(round_, {1: silent, 2: silent})
    assert (round_.result(), round_.flips) == (Result(winner=1, points=1), 9)


def test_g40_a_chance_that_nobody_takes_is_no_stalemate():
    umpire = on_show(Round.arrange({1: cards("red snake"), 2: cards("red chameleon")}))
    assert all(umpire.step() for _ in range(30))


def test_g41_a_shared_lead_scores_nothing():
    decks = {1: cards("red snake"), 2: cards("blue chameleon")}
    round_ = Round.arrange(decks, options=Options(flip_limit=1))
    play(round_, {})
    assert round_.result() == Result(winner=None, points=0)


def test_g41_nobody_scores_when_the_last_cards_go_together():
    round_ = Round.arrange({}, {1: cards("red snake"), 2: cards("blue snake")})
    race(on_show(round_), {1: 300, 2: 400})
    assert round_.result() == Result(winner=None, points=0)


@pytest.mark.parametrize("seats", [(1,), (1, 5), (0, 1)])
def test_impossible_seats_are_refused(seats):
    with pytest.raises(ValueError, match="two to four"):
        Round.deal(seats, Chance(1))


def test_g21_a_head_start_over_300_ms_is_refused_even_from_a_save():
    with pytest.raises(msgspec.ValidationError, match="head start"):
        msgspec.convert({"head_starts": {1: 301 * MS}}, Options)


@pytest.mark.parametrize("chameleons", range(4))
def test_g38_each_chameleon_is_one_more_point(chameleons):
    held = cards(",".join(["red snake", *["blue chameleon"] * chameleons]))
    assert Round.arrange({1: held, 2: []}).result() == Result(1, 1 + chameleons)


@pytest.mark.parametrize(("leaves", "turn"), [(1, 2), (2, 3), (3, 2)])
def test_g55_whoever_leaves_passes_on_only_her_own_turn(leaves, turn):
    round_ = Round.deal([1, 2, 3], Chance(1), Options(), 2)
    round_.leave(leaves)
    assert (round_.turn, len(round_.cemetery)) == (turn, 16)
