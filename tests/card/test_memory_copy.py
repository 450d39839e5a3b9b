"""A family's record goes from one card to the next."""

import shutil

import pytest

from tablebox.card.memory_copy import ANSWERS, NOT_OURS, make_copy, restore
from tablebox.storage import COPY_NAME, FILE_NAME, Store
from tablebox.units import SECOND
from tests.looking import values


@pytest.fixture
def played(power_on, tmp_path):
    def played(name, winner=2):
        """A state folder with one win, and a game under way."""
        table, robots = power_on(mode="referee", store=Store(state := tmp_path / name))
        robots.score_round(winner, 11)
        table.wait_for(robots.is_at_the_end)
        table.tap(1)
        robots.score_round(3, 4)
        table.wait(SECOND)
        table.close()
        (state / ANSWERS).write_text('{"fitted": {"die": false}}')
        return state

    return played


@pytest.fixture
def copy(played, tmp_path):
    make_copy(played("old"), tmp_path / "copy", tmp_path / "copy")
    return tmp_path / "copy"


def winners(power_on, state):
    return [
        each.winner.badge for each in power_on(store=Store(state))[0].box.stage.memory.results()
    ]


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("cut", [None, FILE_NAME, COPY_NAME])
def test_a_new_box_goes_on_from_the_copy_even_if_one_file_was_cut_short(
    power_on, copy, tmp_path, cut
):
    if cut:
        (copy / cut).write_bytes((copy / cut).read_bytes()[:5000])
    before, new = files_in(copy), tmp_path / "new"
    new.mkdir()
    assert restore(copy, new)
    table, robots = power_on(store=Store(new))
    robots.choose("Go on?")
    assert (values(table)[3], winners(power_on, new)) == (5, ["rabbit"])
    assert (files_in(copy), (new / ANSWERS).read_bytes()) == (before, before[ANSWERS])


def test_the_copy_opens_on_a_laptop_as_it_is(power_on, copy):
    assert winners(power_on, copy) == ["rabbit"]


def test_a_box_that_has_only_been_switched_on_still_takes_it(power_on, copy, tmp_path):
    power_on(store=Store(tmp_path / "new"))[0].close()
    assert restore(copy, tmp_path / "new")
    assert winners(power_on, tmp_path / "new") == ["rabbit"]


def test_it_replaces_nothing_on_a_box_that_has_been_played_on(played, copy):
    before = files_in(state := played("other", winner=4))
    assert (restore(copy, state), files_in(state)) == (False, before)


def test_a_copy_that_is_all_damaged_changes_nothing(copy, tmp_path):
    for name in (FILE_NAME, COPY_NAME):
        (copy / name).write_bytes(b"junk" * 2000)
    (new := tmp_path / "new").mkdir()
    assert (restore(copy, new), files_in(new)) == (False, {})


def test_another_boxs_record_on_the_card_is_not_written_over(played, copy, tmp_path):
    for state, is_foreign in ((tmp_path / "old", False), (played("other"), True)):
        make_copy(state, draft := tmp_path / "draft", copy)
        assert (draft / NOT_OURS).exists() == is_foreign
        shutil.rmtree(draft)
