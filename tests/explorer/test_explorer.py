"""A seeded slice of `make soak ROWS=explorer`."""

from unittest.mock import patch

import pytest

from tablebox.lifecycle.runner import END
from tests.explorer.explorer import WORLDS, Explorer
from tests.explorer.ledger import Mismatch


@pytest.mark.parametrize("world", WORLDS)
def test_no_way_through_crashes_or_disagrees_with_the_ledger(world):
    (explorer := Explorer(world, seed=1)).explore(most_steps=500)
    assert len(explorer.ways) > 50


def test_it_notices_a_win_that_is_not_recorded():
    with (
        patch("tablebox.storage.record.Record.add", return_value=""),
        pytest.raises(Mismatch, match="fame"),
    ):
        Explorer("companion").explore(most_steps=4000)


def forgetting_the_points(match, players):
    match.players, match.rounds = players, []
    return set()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("target", "broken", "objection"),
    [
        ("menus.joining._is_anybody_away", lambda *_: False, "was not asked"),
        ("menus.help_choice.Gifts.give", lambda *_: None, "help|is shown as"),
        ("gobbit.modes.referee.mode.MS", 0, "the arrow is at"),
        ("gobbit.match.Match.reseat", forgetting_the_points, "points"),
    ],
)
def test_it_notices_a_mistaken_person_or_help(target, broken, objection):
    with patch(f"tablebox.{target}", broken), pytest.raises(Mismatch, match=objection):
        Explorer("referee").explore(most_steps=20_000)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("world", "target", "broken", "objection"),
    [
        ("full", "sound.voice.narrator.advice", lambda *_: [], "the voice has not said"),
        ("companion", "circus.oled.companion._draw_turn", lambda *_: None, "the OLED does not"),
        ("companion", "lifecycle.runner.END_WON", END, "nobody wins"),
    ],
)
def test_it_notices_a_table_that_is_left_stuck_or_misled(world, target, broken, objection):
    with patch(f"tablebox.{target}", broken), pytest.raises(Mismatch, match=objection):
        Explorer(world).explore(most_steps=20_000)
