"""A saved game's earlier states: those that Undo goes back to, and those that a pause does."""

import pytest

from tablebox.lifecycle.slot import Slot, snapshot
from tablebox.settings import Settings
from tablebox.storage.declared import Checkpoint
from tablebox.storage.memory import Memory
from tests.stored import lineup_of


@pytest.fixture
def memory():
    return Memory({}, Settings())


@pytest.fixture
def slot(memory):
    """A game whose state is a number. It was 1 at time 10, 2 at time 20 and 3 at time 30."""
    (slot := Slot(memory, "dealer", int)).begin(lineup_of([1, 2]))
    for state in 1, 2, 3:
        slot.save(state, 10 * state)
    return slot


def after_a_power_cut(memory):
    return Slot(Memory(memory.documents, Settings()), "dealer", int).load()


def test_c35_the_last_eight_checkpoints_are_undone_one_by_one(slot):
    for state in range(1, 11):
        slot.allow_undo(Checkpoint("fork", "lion", snapshot(state)))
    assert [slot.undo() for _ in range(8)] == [10, 9, 8, 7, 6, 5, 4, 3]
    assert slot.record.undo == ()


@pytest.mark.parametrize(("t_ns", "state"), [(5, 1), (19, 1), (20, 2), (29, 2), (99, 3)])
def test_a_pause_takes_back_the_saves_since_its_first_tap_for_good(memory, slot, t_ns, state):
    assert (slot.as_of(t_ns), after_a_power_cut(memory)) == (state, state)


def test_a_second_pause_can_go_further_back_than_the_first(slot):
    assert [slot.as_of(t_ns) for t_ns in (25, 22, 15)] == [2, 2, 1]


def test_only_the_game_that_was_being_played_is_on_offer(memory, slot):
    others = [Slot(memory, name, int) for name in ("companion", "referee")]
    assert [each.is_on_offer for each in (slot, *others)] == [True, False, False]
    slot.leave()
    assert (slot.is_on_offer, after_a_power_cut(memory)) == (False, 3)
