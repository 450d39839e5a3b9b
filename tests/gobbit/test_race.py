import pytest

from tablebox.gobbit.cards import Back, card
from tablebox.gobbit.round import Options, Round
from tablebox.gobbit.verdict import Fault, Margin
from tablebox.units import MS, US
from tests.gobbit.positions import DECK_SIZE, FILLER, cards, flip, on_show, race, story, table


def test_g6_g7_the_eaten_pile_goes_under_the_hunters_deck_oldest_first():
    umpire = table("red snake", "blue flies,red chameleon")
    verdict = race(umpire, {1: 300, 2: 340})
    assert story(verdict) == ["1 ate 2", "2 late"]
    assert umpire.round.decks[1][DECK_SIZE:] == cards("blue flies,red chameleon")
    assert umpire.round.piles == {1: cards("red snake"), 2: []}
    ate, late = verdict.deeds
    assert (ate.face, ate.why) == (card("red snake").face, (card("red chameleon").face,))
    assert (ate.moved, ate.margin) == (2, Margin(2, 40 * MS, tie=False, by_lots=False))
    assert late.margin == Margin(1, 40 * MS, tie=False, by_lots=False)


def test_g8_g12_a_squashed_pile_is_turned_over_onto_the_cemetery():
    umpire = table("red gorilla", "blue flies,red snake")
    assert story(race(umpire, {1: 300})) == ["1 squashed 2"]
    assert umpire.round.cemetery == cards("red snake,blue flies")


def test_g10_a_defended_pile_goes_under_its_own_deck():
    umpire = table("red snake", "red chameleon")
    verdict = race(umpire, {2: 300, 1: 310})
    assert story(verdict) == ["2 defended", "1 late"]
    assert verdict.deeds[0].against == (1,)
    assert umpire.round.decks[2][DECK_SIZE:] == cards("red chameleon")


def test_g11_hunter_and_prey_at_once():
    umpire = table("red blue flies", "red chameleon", "red gorilla")
    assert story(race(umpire, {2: 300, 3: 350})) == ["2 defended", "2 ate 1", "3 late"]


@pytest.mark.parametrize(
    ("pile", "lost", "deck_left"), [(0, 3, 2), (1, 3, 3), (3, 3, 5), (4, 4, 5)]
)
def test_g13_a_mistake_costs_the_pile_and_at_least_three_cards(pile, lost, deck_left):
    umpire = table("red snake," * pile, "blue flies")
    (deed,) = race(umpire, {1: 300}).deeds
    assert (deed.fault, deed.moved) == (Fault.NOTHING_TO_SLAP, lost)
    assert (len(umpire.round.cemetery), len(umpire.round.decks[1])) == (lost, deck_left)


def test_g14_two_hands_take_the_biggest_piles():
    umpire = table("red gorilla", "red flies", "red flies," * 2, "red flies," * 3)
    assert story(race(umpire, {1: 300})) == ["1 squashed 4", "1 squashed 3"]


def test_g14_defence_takes_one_hand_and_equal_piles_go_clockwise():
    umpire = table("red flies", "red snake", "red chameleon", "red flies")
    assert story(race(umpire, {3: 300})) == ["3 defended", "3 ate 4"]


def test_g15_a_chance_stays_open_while_its_cards_show():
    umpire = flip(table("red snake", "red chameleon", ""), 3, "blue flies")
    verdict = race(umpire, {1: 900})
    assert story(verdict) == ["1 ate 2"]
    assert verdict.reactions == {}  # the press did not answer the newest card


def test_g16_each_press_acts_on_what_is_left():
    piles = "red flies", "red chameleon", "red snake"
    assert story(race(table(*piles), {3: 300, 2: 310, 1: 320})) == ["3 ate 2", "2 late", "1 late"]
    assert story(race(table(*piles), {1: 300, 3: 310})) == ["1 defended", "3 ate 2"]


@pytest.mark.parametrize(
    ("ms", "outcome"), [(399.999, "1 late"), (400, "1 erred"), (900, "1 erred")]
)
def test_g18_a_covered_chance_excuses_a_press_for_400_ms(ms, outcome):
    umpire = flip(table("red snake", "red chameleon"), 2, "blue flies")
    assert story(race(umpire, {1: ms})) == [outcome]


def test_g18_so_does_a_chance_that_was_taken_back():
    umpire = on_show(Round.arrange({}, {1: cards("red snake"), 2: cards("red chameleon")}))
    umpire.step()
    umpire.appeared(0)
    assert story(race(umpire, {1: 50})) == ["1 late"]


def test_g18_another_seats_chance_excuses_nothing():
    umpire = table("red snake", "red chameleon", "blue snake")
    assert story(race(umpire, {1: 300, 3: 310})) == ["1 ate 2", "3 erred"]


@pytest.mark.parametrize(("ms", "fault"), [(99.999, Fault.TOO_EARLY), (100, None)])
def test_g19_a_guess_is_a_mistake_even_when_right(ms, fault):
    umpire = flip(table("red snake", ""), 2, "red chameleon")
    assert race(umpire, {1: ms}).deeds[0].fault is fault


def test_g19_a_guess_with_an_earlier_cause_is_late_and_wins_nothing():
    umpire = flip(table("red snake", "red chameleon", ""), 3, "blue flies")
    assert story(race(umpire, {1: 50, 2: 300})) == ["1 late", "2 defended"]


def test_g20_a_tie_goes_to_the_defence():
    for seed in range(8):
        verdict = race(table("red snake", "red chameleon", seed=seed), {1: 300, 2: 300.049})
        assert story(verdict) == ["2 defended", "1 late"]
        assert verdict.deeds[0].margin == Margin(1, 49 * US, tie=True, by_lots=False)
    assert story(race(table("red snake", "red chameleon"), {1: 300, 2: 300.05}))[0] == "1 ate 2"


def test_g20_every_tied_defence_comes_before_any_attack():
    for seed in range(8):
        umpire = table("red flies", "red chameleon", "red snake", seed=seed)
        told = story(race(umpire, {1: 300, 2: 300, 3: 300}))
        assert sorted(told) == ["1 defended", "2 defended", "3 late"]


def test_g20_lots_part_tied_hunters():
    piles = "red snake", "red chameleon", "red snake"
    firsts = [race(table(*piles, seed=seed), {1: 300, 3: 300.01}).deeds[0] for seed in range(200)]
    assert all(deed.margin.by_lots for deed in firsts)
    assert 75 < sum(deed.seat == 1 for deed in firsts) < 125


def test_g21_a_head_start_changes_the_order_and_nothing_else():
    umpire = flip(table("red snake", "", head_starts={1: 300 * MS}), 2, "red chameleon")
    verdict = race(umpire, {2: 250, 1: 350})
    assert story(verdict) == ["1 ate 2", "2 late"]  # counted at 50 ms, and still no guess
    assert verdict.deeds[0].margin.ns == -100 * MS
    assert verdict.reactions == {1: 350 * MS, 2: 250 * MS}


def test_g21_a_head_start_can_make_a_tie():
    umpire = table("red snake", "red chameleon", head_starts={2: 100 * MS})
    assert race(umpire, {1: 300, 2: 400}).deeds[0].margin.tie


@pytest.mark.parametrize(("expert", "back"), [(True, Back.FLUTE), (False, None)])
def test_g30_a_back_counts_in_the_expert_game_from_the_close_of_its_race(expert, back):
    piles = {1: [card("blue flies", Back.FLUTE)], 2: cards("red snake"), 3: cards("red chameleon")}
    umpire = on_show(
        Round.arrange({seat: [FILLER] * 5 for seat in piles}, piles, options=Options(expert))
    )
    assert umpire.table.back is None
    verdict = race(umpire, {1: 300, 2: 400})
    assert story(verdict) == ["1 erred", "2 ate 3"]
    assert verdict.new_back is umpire.table.back is back


def test_g30_the_same_back_again_is_no_news():
    assert race(table("red snake", "", back=Back.SURVIVAL), {1: 300}).new_back is None
    assert race(table("red snake", "", back=Back.FLUTE), {1: 300}).new_back is Back.SURVIVAL


def test_g18_a_late_press_is_shown_only_if_nothing_else_happened():
    def shown(presses):
        umpire = flip(table("red snake", "red chameleon", ""), 2, "blue flies")
        return [deed.seat for deed in race(umpire, presses).shown]

    assert (shown({1: 300}), shown({1: 300, 3: 350})) == ([1], [3])


def test_a_guess_that_was_too_early_is_not_named_as_a_rival():
    umpire = flip(table("red snake", "red chameleon", ""), 3, "red snake")
    verdict = race(umpire, {2: 50, 3: 300})
    assert [(deed.seat, deed.margin) for deed in verdict.deeds if deed.seat == 3] == [(3, None)]


def test_a_hand_that_is_late_for_one_pile_has_its_margin_from_that_piles_race():
    umpire = table("red snake", "red chameleon", "blue snake", "blue chameleon")
    verdict = race(umpire, {1: 300, 3: 320, 4: 350})
    assert story(verdict) == ["1 ate 2", "3 ate 4", "4 late"]
    assert (verdict.deeds[2].margin, verdict.deeds[2].moved) == (
        Margin(3, 30 * MS, False, False),
        0,
    )


def test_a_tie_names_the_hand_that_tied_and_not_one_that_really_landed_sooner():
    umpire = table("red snake", "red chameleon", "red snake", head_starts={1: 90 * MS, 2: 90 * MS})
    (deed, *_) = race(umpire, {3: 350, 1: 400, 2: 400}).deeds
    assert (deed.seat, deed.margin.rival, deed.margin.tie) == (2, 1, True)


def test_where_every_hand_was_late_only_the_first_is_shown():
    umpire = flip(table("red snake", "red chameleon"), 2, "blue flies")
    verdict = race(umpire, {1: 150, 2: 200})
    assert (story(verdict), verdict.shown) == (["1 late", "2 late"], verdict.deeds[:1])
