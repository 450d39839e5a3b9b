import pytest

from tablebox.gobbit.cards import card
from tablebox.gobbit.verdict import Fault
from tablebox.units import MS, SECOND
from tests.gobbit.positions import DECK_SIZE, GHOST, cards, flip, race, story, table

THREE_COLOURS = "red blue flies", "red snake,yellow flies"


def test_g22_the_first_takes_the_lasts_pile_and_all_take_their_own_back():
    umpire = table(*THREE_COLOURS, "blue snake")
    verdict = race(umpire, {3: 300, 1: 420, 2: 1500})
    assert story(verdict) == ["3 won_ritual 2"]
    assert (verdict.order, verdict.deeds[0].moved) == ((3, 1, 2), 2)
    assert verdict.deeds[0].margin.ns == 120 * MS
    assert umpire.round.decks[3][DECK_SIZE:] == cards("red snake,yellow flies,blue snake")
    assert not umpire.table.tops


def test_g22_it_takes_all_three_colours_on_flies():
    assert not table("red blue flies", "red flies", "yellow snake").table.ritual
    assert table("red flies", "blue flies", "yellow flies").table.ritual


def test_g23_the_ritual_suspends_hunting_flips_and_ghosts():
    umpire = table(*THREE_COLOURS, "red gorilla", GHOST)
    assert umpire.next_step_at is umpire.race_closes_at is None
    assert not umpire.press(4, 200 * MS)
    assert story(race(umpire, {3: 60_000, 2: 60_100, 1: 60_200})) == ["3 won_ritual 1"]


def test_g23_it_closes_after_3_s_or_with_the_last_hand():
    umpire = table(*THREE_COLOURS, GHOST)
    umpire.press(1, 10 * SECOND)
    assert umpire.race_closes_at == 13 * SECOND
    assert not umpire.accepts(2, 13 * SECOND)
    assert umpire.press(2, 12 * SECOND)
    assert umpire.race_closes_at == 12 * SECOND


def test_g24_whoever_does_not_press_is_last():
    (deed,) = race(table(*THREE_COLOURS, ""), {1: 300, 3: 400}).deeds
    assert (deed.against, deed.last_by_lots) == ((2,), False)


def test_g24_lots_choose_among_several():
    deeds = [race(table(*THREE_COLOURS, "", seed=seed), {3: 300}).deeds[0] for seed in range(20)]
    assert {(deed.against, deed.last_by_lots) for deed in deeds} == {((1,), True), ((2,), True)}


@pytest.mark.parametrize(("last_ms", "by_lots"), [(500.01, True), (600, False)])
def test_g24_lots_part_only_a_tie_for_last(last_ms, by_lots):
    verdict = race(table(*THREE_COLOURS, "blue snake"), {3: 300, 1: 500, 2: last_ms})
    assert verdict.deeds[0].last_by_lots == by_lots


def test_g25_a_guess_is_judged_and_ranks_behind():
    umpire = flip(table("red blue flies", "", "blue snake"), 2, "yellow flies")
    verdict = race(umpire, {3: 50, 1: 400, 2: 500})
    assert story(verdict) == ["3 erred", "1 won_ritual 3"]
    assert (verdict.deeds[0].fault, verdict.order) == (Fault.TOO_EARLY, (1, 2, 3))


def test_g25_guesses_alone_leave_the_ritual_waiting():
    umpire = flip(table("red blue flies", "", "blue snake"), 2, "yellow flies")
    assert story(race(umpire, {3: 50})) == ["3 erred"]
    assert umpire.table.ritual


def test_g25_a_slap_aimed_at_the_table_before_does_not_use_up_the_press():
    umpire = flip(table("red blue flies", "", "blue chameleon"), 2, "yellow flies")
    for seat, ms in ((3, 50), (3, 400), (1, 900), (2, 950)):
        assert umpire.press(seat, ms * MS)
    assert not umpire.accepts(3, 600 * MS)
    assert story(umpire.close_race()) == ["3 late", "3 won_ritual 2"]


def test_g25_a_guess_still_pays_and_the_second_press_sets_no_record():
    umpire = flip(table("red blue flies", "", "blue snake"), 2, "yellow flies")
    umpire.press(3, 50 * MS)
    assert not umpire.press(3, 95 * MS)
    verdict = race(umpire, {3: 300, 1: 400, 2: 500})
    assert story(verdict) == ["3 erred", "3 won_ritual 2"]
    assert set(verdict.reactions) == {1, 2}


def test_g25_a_guess_neither_hurries_the_ritual_nor_saves_from_being_last():
    lasts = set()
    for seed in range(20):
        umpire = flip(table("red blue flies", "", "blue snake", seed=seed), 2, "yellow flies")
        umpire.press(3, 50 * MS)
        umpire.press(1, 2 * SECOND)
        assert umpire.race_closes_at == 5 * SECOND
        lasts.add(umpire.close_race().deeds[-1].against)
    assert lasts == {(2,), (3,)}


def test_a_tie_for_the_ritual_is_settled_by_lots_and_the_verdict_shows_only_the_flies():
    umpire = table("red flies", "blue yellow flies", "red snake")
    (deed,) = race(umpire, {1: 300, 2: 300.01, 3: 400}).deeds
    assert (deed.margin.tie, deed.margin.by_lots, deed.against) == (True, True, (3,))
    assert deed.why == (card("red flies").face, card("blue yellow flies").face)
    assert (deed.last_by_lots, deed.spared_by) == (False, 0)


@pytest.mark.parametrize("hands", [{1: 300}, {1: 300, 2: 400, 3: 400.01}])
def test_where_lots_chose_the_last_nobody_was_spared_by_a_head_start(hands):
    (deed,) = race(table("red flies", "blue yellow flies", "red snake"), hands).deeds
    assert (deed.last_by_lots, deed.spared_by) == (True, 0)
