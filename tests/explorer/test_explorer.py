"""A seeded slice of `make soak ROWS=explorer`."""

from unittest.mock import patch

import pytest

from tablebox.lifecycle.mode import GO_ON
from tablebox.lifecycle.runner import END
from tablebox.menus.menus import Command, Menu, doing
from tests.driver import Mismatch
from tests.explorer.explorer import WORLDS, Explorer


@pytest.mark.parametrize("world", WORLDS)
def test_no_way_through_crashes_or_disagrees_with_the_ledger(world):
    (explorer := Explorer(world, seed=1)).explore(most_steps=500)
    assert len(explorer.ways) > 50


@pytest.mark.parametrize("world", WORLDS)
@pytest.mark.slow
def test_a_state_whose_every_move_was_tried_leads_home(world):
    (explorer := Explorer(world, seed=2)).explore(most_steps=1500)
    assert explorer.dead_ends() == []


@pytest.mark.slow
def test_it_notices_a_menu_with_no_way_out():
    async def trapped(runner, paused_by):
        await Menu(runner._stage, lambda: [Command(GO_ON, doing(int))], can_go_back=False).run()

    with (
        patch("tablebox.lifecycle.runner.Runner._pause", trapped),
        patch("tests.explorer.explorer.Explorer._answers_later", lambda *_: True),
    ):
        (explorer := Explorer("referee")).explore(most_steps=1500)
    assert explorer.dead_ends()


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
