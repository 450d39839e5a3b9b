import pytest

from tablebox.chance import Chance
from tablebox.gobbit.cards import Back
from tablebox.gobbit.round import Round
from tablebox.gobbit.timing import BEATS
from tablebox.gobbit.umpire import Umpire
from tablebox.units import MS, SECOND
from tests.gobbit.positions import flip, race, story, table


@pytest.mark.parametrize(("beat", "ms"), list(zip(BEATS, (2400, 1600, 1100), strict=True)))
def test_g5_the_next_flip_is_a_beat_after_the_table_appears(beat, ms):
    umpire = Umpire(Round.deal((1, 2), Chance(1)), beat)
    assert umpire.next_step_at is None
    umpire.appeared(SECOND)
    assert umpire.next_step_at == SECOND + ms * MS


def test_g16_a_race_stops_the_flips_and_holds_each_first_press_for_500_ms():
    umpire = table("red snake", "red chameleon", "")
    assert umpire.press(1, 300 * MS)
    assert (umpire.next_step_at, umpire.race_closes_at) == (None, 800 * MS)
    assert not umpire.press(1, 400 * MS)
    assert not umpire.press(4, 400 * MS)  # nobody sits there
    assert umpire.press(2, 800 * MS - 1)
    assert not umpire.press(3, 800 * MS)
    with pytest.raises(RuntimeError):
        umpire.step()


def test_g17_a_verdict_lasts_by_what_it_has_to_show():
    assert race(table("red snake", "red chameleon"), {1: 300, 2: 400}).duration == 1800 * MS
    assert race(table("red snake", "blue snake"), {1: 300, 2: 400}).duration == 2700 * MS
    assert race(table("red snake", "", back=Back.FLUTE), {1: 300}).duration == 4300 * MS


def test_g17_presses_are_ignored_until_the_table_is_back_for_a_beat():
    umpire = table("red snake", "red chameleon")
    race(umpire, {1: 300})
    assert not umpire.press(2, SECOND)
    umpire.appeared(3 * SECOND)
    assert not umpire.press(2, 3 * SECOND - 1)
    assert umpire.next_step_at == 4600 * MS


def test_a_copy_takes_back_a_flip_that_nobody_had_seen():
    umpire = table("red snake", "red chameleon")
    before = umpire.copy()
    flip(umpire, 2, "blue flies")
    assert story(race(before, {1: 1610})) == ["1 ate 2"]
    assert len(umpire.round.piles[2]) == 2


def test_a_card_shown_again_after_a_pause_is_not_new():
    umpire = flip(table("red snake", ""), 2, "red chameleon")
    umpire.appeared(0)
    verdict = race(umpire, {1: 50})
    assert (story(verdict), verdict.reactions) == (["1 ate 2"], {})


def test_a_press_long_after_a_race_has_closed_is_not_in_it():
    umpire = table("red snake", "red chameleon")
    assert [umpire.press(1, 300 * MS), umpire.press(2, 2000 * MS)] == [True, False]


def test_a_race_that_nobody_has_opened_cannot_be_closed():
    with pytest.raises(RuntimeError, match="no race is open"):
        table("red snake", "red chameleon").close_race()
