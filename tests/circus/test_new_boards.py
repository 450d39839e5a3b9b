import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.new_boards import figures_of, holds
from tablebox.circus.boardfile import load_board
from tablebox.circus.drawing.layout import Layout
from tablebox.circus.new_boards import Length, new_board
from tablebox.circus.views.full import BoardGame
from tablebox.cli import main
from tablebox.seats import FAR, LEFT, NEAR
from tablebox.units import MINUTE, SECOND
from tablebox.words.text import UserText


@settings(max_examples=60)
@given(st.sampled_from(Length), st.integers(0, 10**20))
def test_every_loop_of_a_new_board_is_a_detour_with_dots(length, seed):
    board = new_board(length, seed)
    assert board == new_board(length, seed)
    assert all(loop.cells >= loop.rejoins - loop.leaves + 2 for loop in board.dark)
    assert all(len(loop.dots) >= 2 for loop in board.dark)
    assert len(Layout(board, 10).points) == len(board.cells)


@pytest.mark.parametrize("length", Length)
def test_a_new_board_plays_as_long_as_it_should(length):
    assert holds(length, *figures_of(length, 7, games=60))


@pytest.mark.parametrize("length", Length)
def test_the_command_writes_a_file_that_checks_and_prints(length, tmp_path, capsysbinary):
    assert main(["board", "new", "--length", length, "--seed", "5"]) == 0
    (path := tmp_path / "new.toml").write_bytes(capsysbinary.readouterr().out)
    assert load_board(path) == new_board(length, 5) != new_board(length, 6)
    assert main(["board", "check", str(path)]) == 0
    assert main(["board", "print", str(path), "-o", str(tmp_path / "new.pdf")]) == 0
    assert capsysbinary.readouterr().err == b""
    assert main(["board", "new", "--seed", "-1"]) == 2


def on_a_new_short_board(power_on):
    table, robots = power_on(seed=1)
    robots.choose("Full circus")
    robots.join([NEAR, FAR])
    while not robots.sees("a new short one"):
        robots.choose("Board")
    robots.start()
    return table, robots


def test_each_game_gets_a_new_board_and_a_favourite_is_kept_until_it_is_forgotten(power_on):
    table, robots = on_a_new_short_board(power_on)
    first = table.screen.board
    robots.play_full([NEAR, FAR], robots.is_at_the_end)
    robots.choose("Keep the board?")
    table.tap(LEFT, LEFT, NEAR)
    table.wait_for(lambda: hasattr(table.screen, "board"))
    assert (table.screen.board != first, table.screen.board.light < 45) == (True, True)
    table.pause(NEAR)
    robots.choose_by_hold("End it")

    table, robots = power_on(store=table.store)
    table.tap(NEAR)
    robots.choose("Board")
    assert table.screen.caption == UserText(first.name)
    robots.start()
    assert table.screen.board == first
    table.pause(NEAR)
    robots.choose_by_hold("End it")
    table.wait(5 * SECOND)
    table.tap(NEAR)
    robots.choose_by_hold("Kept. Forget it?")
    robots.browse_to("Full Moon")


def test_making_a_board_holds_up_no_button(power_on):
    table, robots = power_on()
    table.delays["thinking"] = MINUTE
    robots.choose("Full circus")
    at_rest = table.bench.oled.glass().tobytes()
    table.slap(FAR, held=SECOND)
    table.wait(SECOND // 10)
    assert table.bench.oled.glass().tobytes() != at_rest
    assert not isinstance(table.screen, BoardGame)
