"""A seeded slice of `make soak ROWS=explorer`."""

from unittest.mock import patch

import pytest

from tests.explorer.explorer import WORLDS, Explorer
from tests.explorer.ledger import Mismatch


@pytest.mark.parametrize("world", WORLDS)
def test_no_way_through_crashes_or_disagrees_with_the_ledger(world):
    (explorer := Explorer(world, seed=1)).explore(most_steps=500)
    assert len(explorer.ways) > 50


def test_it_notices_a_win_that_is_not_recorded():
    with patch("tablebox.storage.memory.Memory.add_result"), pytest.raises(Mismatch, match="fame"):
        Explorer("companion").explore(most_steps=4000)
