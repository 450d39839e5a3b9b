"""Board files as people really make, name and edit them."""

import pytest

from tablebox.circus.boardfile import built_in_board, find_boards, load_board
from tablebox.cli import main


@pytest.mark.parametrize("action", [["export"], ["new", "--seed", "4"]])
def test_o_writes_utf_8_and_replaces_nothing(tmp_path, capsys, action):
    command = ["board", *action, "-o", str(path := tmp_path / "mine.toml")]
    assert main(command) == 0
    assert (load_board(path) == built_in_board()) == (action == ["export"])
    path.write_text("# my changes")
    assert (main(command), path.read_text()) == (2, "# my changes")
    assert "there already" in capsys.readouterr().err


def test_a_board_as_notepad_names_it_is_offered(tmp_path):
    (tmp_path / "mine.toml.txt").write_text(
        "light = 12\n[dark]\nA = { from = 2, to = 9, cells = 6, dots = [1, 2, 3, 4] }"
    )
    (tmp_path / "notes.txt").write_text("no board")
    boards, refusals = find_boards(tmp_path)
    assert ([board.name for board in boards], refusals) == (["mine"], [])


def test_a_chosen_board_with_the_built_in_name_stays_chosen_when_it_is_edited(power_on, tmp_path):
    main(["board", "export", "-o", str(path := tmp_path / "mine.toml")])
    exported, store = path.read_text("utf-8"), None
    for ring, entries in ((5, ["Board", "Play!"]), (6, ["Play!"])):
        path.write_text(exported.replace("ring = 4", f"ring = {ring}"), "utf-8")
        table, robots = power_on(store=store, boards_folder=tmp_path)
        robots.choose("Full circus")
        robots.join([1])
        for entry in entries:
            robots.choose(entry)
        table.wait_for(lambda table=table: hasattr(table.screen, "board"))
        assert table.screen.board.ring == ring
        table.pause(2)
        robots.choose_by_hold("End it")
        store = table.store


@pytest.mark.linux_only("Windows has no such file name")
def test_an_escape_in_a_files_name_does_not_reach_the_terminal(tmp_path, capsys):
    assert main(["board", "print", "-o", str(tmp_path / "\x1b[2J.pdf")]) == 0
    assert "\x1b" not in capsys.readouterr().out
