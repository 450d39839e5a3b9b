import json
from dataclasses import replace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from benchmarks.help_balance import later_rounds, rung
from tablebox.cli import main
from tablebox.gobbit.bots import LADDER
from tablebox.gobbit.help import MOST_LEAD, Help
from tablebox.gobbit.timing import NORMAL_BEAT
from tablebox.units import MS
from tests.gobbit.positions import race, story, table

SLOW = Help(times=(1500 * MS,) * 21)


def helped(*piles, known=SLOW):
    umpire = table(*piles)
    umpire.round.helps = {1: known}
    return umpire


@pytest.mark.parametrize(("hers", "told"), [(1700, "1 ate 2"), (1720, "2 defended")])
def test_g51_her_head_start_is_taken_off_her_time(hers, told):
    assert SLOW.lead == 1010 * MS
    assert story(race(helped("red snake", "red chameleon"), {1: hers, 2: 700}))[0] == told


def test_g51_the_head_start_grows_when_she_loses_cards_and_shrinks_when_she_wins_them():
    lost = helped("red flies,red flies,red chameleon", "red snake")
    won = helped("red snake", "red flies,red flies,red chameleon")
    race(lost, {1: 1800, 2: 500})
    race(won, {1: 1500, 2: 1000})
    assert won.round.helps[1].trim < 0 < lost.round.helps[1].trim


def test_g51_she_is_taken_for_a_slow_child_until_her_first_slap():
    new = helped("red snake", "red chameleon", known=Help())
    assert story(race(new, {1: 2200, 2: 700}))[0] == "1 ate 2"
    assert Help(times=(700 * MS,)).lead == 0


def test_g52_the_table_waits_only_when_she_has_a_chance():
    assert helped("red snake", "red chameleon").next_step_at == 2550 * MS
    assert helped("red snake", "blue chameleon").next_step_at == NORMAL_BEAT


def test_g52_her_mistake_costs_two_cards_and_earns_no_more_help():
    umpire = helped("red flies,red flies,red flies,red flies,red snake", "blue chameleon")
    race(umpire, {1: 1500})
    assert (len(umpire.round.cemetery), len(umpire.round.held(1))) == (2, 8)
    assert umpire.round.helps[1].trim == 0


@given(st.lists(st.integers(100 * MS, 9000 * MS), max_size=21), st.floats(-900 * MS, 900 * MS))
def test_any_times_give_a_head_start_within_bounds(times, trim):
    known = Help(times=tuple(times), trim=trim)
    assert 0 <= known.lead <= MOST_LEAD


def test_a_child_wins_her_share_and_a_drummer_does_not():
    assert 30 <= later_rounds("A child of 1.5 s", 2, 60)[0] <= 70
    assert later_rounds("Drums", 2, 15)[0] < 20


def test_a_bot_often_loses_to_the_one_below_it():
    assert 60 <= rung(LADDER[3], LADDER[4], 50) <= 94


def test_the_command_seats_the_child(capsys):
    def wins(*flags):
        assert (
            main(["simulate", "gobbit", "--players", "2", "--games", "40", "--json", *flags]) == 0
        )
        return json.loads(capsys.readouterr().out)

    plain, usual, slow = wins(), wins("--child"), wins("--child", "2500")
    assert "head_start_ms" not in plain
    assert 500 < usual["head_start_ms"] < 1600 < slow["head_start_ms"]
    assert all(10 <= each["wins_by_seat"][0] <= 30 for each in (usual, slow))


@given(
    st.lists(st.integers(300 * MS, 4000 * MS), min_size=3, max_size=21),
    st.integers(100, 2000),
    st.integers(100, 2000),
    st.integers(0, 1900),
)
@example([1500 * MS] * 21, 700, 800, 600)
def test_g51_a_slap_made_sooner_never_does_worse(times, theirs, sooner, later_by):
    def she_eats(hers):
        umpire = helped("red snake", "red chameleon", known=Help(times=tuple(times)))
        for seat, ms in sorted({1: hers, 2: theirs}.items(), key=lambda hand: hand[1]):
            umpire.press(seat, ms * MS)
        return story(umpire.close_race())[0] == "1 ate 2"

    assert she_eats(sooner) or not she_eats(sooner + later_by)


def test_a_margin_is_by_the_real_stamps_and_below_zero_where_the_head_start_decided():
    def margin(hers):
        return race(helped("red snake", "red chameleon"), {1: hers, 2: 700}).deeds[0].margin.ns

    assert [margin(hers) // MS for hers in (650, 1100, 1800)] == [50, -400, 1100]


def test_the_ritual_says_when_a_head_start_has_spared_her_from_being_last():
    umpire = helped("red flies", "blue flies", "yellow flies")
    (deed,) = race(umpire, {2: 300, 3: 900, 1: 1500}).deeds
    assert (deed.seat, deed.against, deed.spared_by) == (2, (3,), 600 * MS)


@pytest.mark.parametrize(
    ("known", "lead", "patience"),
    [
        (Help(), 1570, 4760),
        (Help(times=(1000 * MS,) * 2), 450, 4760),
        (Help(times=(1000 * MS,) * 3), 450, 1700),
        (Help(times=(750 * MS,) * 3), 110, 1275),  # the allowance is no more than the gap
        (Help(times=(1000 * MS,) * 3, rivals=(500 * MS,) * 2), 450, 1700),
        (Help(times=(1000 * MS,) * 3, rivals=(500 * MS,) * 3), 680, 1700),
        (Help(times=(1000 * MS,) * 3, trim=-200 * MS), 250, 1700),
        (Help(times=(600 * MS,) * 3, trim=100 * MS), 100, 1020),
        (Help(times=(9000 * MS,) * 3), 3500, 15300),
    ],
)
def test_g51_g52_the_head_start_and_the_wait_that_follow_from_her_times(known, lead, patience):
    assert (known.lead, known.patience) == (lead * MS, patience * MS)


def test_g51_the_trim_fades_and_has_limits_and_only_the_latest_times_are_kept():
    verdict = race(helped("red snake", "red chameleon"), {1: 1000, 2: 700})
    verdict = replace(verdict, reactions={1: 1000 * MS})
    old = Help(times=tuple(range(21)), rivals=tuple(range(42)), trim=100 * MS)
    new = old.after(verdict, 1, 2, [700 * MS])
    assert new == Help((*range(1, 21), 1000 * MS), (*range(1, 42), 700 * MS), 59 * MS)
    assert [old.after(verdict, 1, gain, []).trim for gain in (-99, 99)] == [900 * MS, -900 * MS]
    assert Help.after_a_game(range(30), range(25)) == Help((*range(9, 30),), (*range(4, 25),))
