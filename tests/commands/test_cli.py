import json
import os
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from tablebox.circus.boardfile import built_in_toml
from tablebox.cli import main
from tablebox.devices import systemd
from tablebox.devices.hardware import open_hardware
from tablebox.files import check_output
from tablebox.simulator.bench import Bench
from tablebox.simulator.camera import FILM
from tablebox.units import SECOND
from tablebox.views.base import Splash
from tablebox.views.common import HomeEntry


@pytest.fixture
def tablebox(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    return lambda line: (main(line.split(" ") if line else []), *capsys.readouterr())


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "COMMAND"),
        ("run --mode chess", "invalid choice"),
        ("run --config no\nsuch.toml", "no such.toml: "),
        ("judge .", "directory"),
        ("simulate gobbit --players 5", "invalid choice"),
        ("simulate gobbit --games 0", "--games must be 1 to 1,000,000"),
        ("simulate circus --expert", "--expert is for gobbit"),
        ("simulate circus --board none.toml", "no such file"),
        ("board print -o mine.TOML", "that name is for settings, a board or saves"),
        ("demo --gif no/film.gif", "no such folder"),
        ("demo --screen 800x480", "also give --gif"),
        ("demo --screen 99999x480 --gif a.gif", "not like 800x480"),
        ("board print -o no/folder.pdf", "no such folder"),
        (f"demo --gif {'x' * 300}/film.gif", "cannot write"),
        (f"run --config {'x' * 300}", "xxx: "),
        ("demo --gif both --wav both", "uses that file for something else"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(tablebox, line, cause):
    status, out, error = tablebox(line)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert cause in error


@pytest.mark.parametrize("game", ["gobbit --expert", "circus"])
def test_simulate(tablebox, game):
    line = f"simulate {game} --players 3 --games 6 --seed 2"
    figures = json.loads(tablebox(f"{line} --json")[1])
    assert (figures["games"], figures["finished"], len(figures["wins_by_seat"])) == (6, 6, 3)
    assert f"median minutes    {figures['median_minutes']}" in tablebox(line)[1]


def test_an_exported_board_checks(tablebox, tmp_path):
    (tmp_path / "mine.toml").write_text(tablebox("board export")[1], encoding="utf-8")
    assert "playable" in tablebox("board check mine.toml")[1]


def test_the_demo_plays_every_mode_films_it_and_opens_no_socket(tablebox, tmp_path, monkeypatch):
    monkeypatch.delattr(socket, "socket")
    status, story, _ = tablebox("demo --seed 2 --gif box.gif")
    assert (status, story.count("minutes at the table"), story.count("in the tent")) == (0, 4, 2)
    with Image.open(tmp_path / "box.gif") as film:
        assert film.n_frames > 50
    check_output(tmp_path / "box.gif", FILM)  # a second run may replace it


def test_with_no_window_sim_says_why(tablebox, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "no-such-driver")
    status, _, error = tablebox("sim")
    assert status == 2
    assert "tablebox demo" in error
    status, story, error = tablebox("sim --or-demo")
    assert (status, "cannot open a window" in error, "king" in story) == (0, True, True)


@pytest.mark.linux_only("systemd is Linux's")
def test_the_watchdog_is_fed_at_half_its_period(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)  # a socket's path must be short
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
        manager.bind("notify")
        manager.setblocking(False)
        monkeypatch.setenv("NOTIFY_SOCKET", "notify")
        monkeypatch.setenv("WATCHDOG_USEC", "20000000")
        watchdog = systemd.Watchdog()
        assert [watchdog.beat(t * SECOND) // SECOND for t in (5, 6, 15)] == [15, 15, 25]
        assert [manager.recv(99) for _ in range(2)] == [b"READY=1\nWATCHDOG=1"] * 2
        with pytest.raises(BlockingIOError):
            manager.recv(99)


@pytest.mark.slow
def test_the_demo_films_the_colour_screen_with_no_display(tablebox, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "no-such-driver")
    assert tablebox("demo --screen 400X240 --gif colour.gif")[0] == 0
    with Image.open(tmp_path / "colour.gif") as film:
        assert (film.size, film.n_frames > 50) == ((400, 240), True)


@pytest.mark.linux_only("/dev/full is Linux's")
def test_a_full_disk_is_one_line():
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "tablebox", "board", "export"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)


def test_a_terminal_with_no_cyrillic_still_gets_the_result(tmp_path):
    command = [sys.executable, "-m", "tablebox", "board", "check", tmp_path / "board.toml"]
    command[-1].write_text(built_in_toml(), encoding="utf-8")
    assert b"playable" in subprocess.check_output(
        command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}
    )


def test_a_board_that_four_would_never_finish_gets_a_warning_and_declines_only_four(
    tablebox, tmp_path
):
    shutil.copy(Path(__file__).parents[1] / "circus/not-for-four.toml", tmp_path / "two.toml")
    status, out, warning = tablebox("board check two.toml")
    assert (status, "playable" in out, "for 3 players at most" in warning) == (0, True, True)
    figures = tablebox("simulate circus --board two.toml --players 2 --games 3 --json")[1]
    assert json.loads(figures)["finished"] == 3
    status, _, error = tablebox("simulate circus --board two.toml --players 4")
    assert (status, "for 3 players at most" in error) == (2, True)


def test_a_name_that_a_font_lacks_gets_a_warning_and_still_prints(tablebox, tmp_path):
    board = built_in_toml().replace("Полнолуние / Full Moon", "Цирк 🎪 Τσίρκο 马戏团")
    (tmp_path / "mine.toml").write_text(board, encoding="utf-8")
    assert re.search("🎪.*σ.*马.*use Latin or Russian", tablebox("board check mine.toml")[2])
    assert tablebox("board print mine.toml -o mine.pdf")[0] == 0
    assert (tmp_path / "mine.pdf").read_bytes().startswith(b"%PDF")


def test_a_fault_in_the_program_is_one_line_too(tablebox, monkeypatch):
    monkeypatch.setattr("tablebox.commands.board.built_in_toml", lambda: 1 / 0)
    status, _, error = tablebox("board export")
    assert (status, error.count("\n"), "ZeroDivisionError" in error) == (70, 1, True)


@pytest.mark.parametrize(
    "line",
    ["card .", "board check none.toml", "judge none.csv", "simulate gobbit --games 0", "run"],
)
def test_messages_follow_the_systems_language(tablebox, monkeypatch, line):
    monkeypatch.setenv("LANGUAGE", "ru")
    _, out, error = tablebox(line)
    assert len(re.findall("[а-я]+", out + error)) >= 3, out + error


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("card", "не хватает: FOLDER"),
        ("card E: F:", "лишнее: F:"),
        ("crad", "нет варианта 'crad'"),
        ("sim --seed", "--seed: нужно значение"),
        ("sim --seed x", "--seed: не подходит 'x'"),
    ],
)
def test_a_mistyped_command_is_explained_in_the_systems_language(
    tablebox, monkeypatch, line, words
):
    monkeypatch.setenv("LANGUAGE", "ru")
    status, _, error = tablebox(line)
    assert (status, words in error) == (2, True), error


def test_the_help_is_all_in_the_systems_language(monkeypatch, capsys):
    monkeypatch.setenv("LANGUAGE", "ru")
    with pytest.raises(SystemExit):
        main(["--help"])
    assert not re.findall("usage|arguments|options|show", capsys.readouterr().out)


@pytest.mark.parametrize("language", ["ru", "en"])
def test_the_window_takes_the_laptops_language_and_does_not_ask(monkeypatch, language):
    def run_window(settings, state, build):
        with open_hardware(Bench(settings).machine, settings) as hardware:
            (box := build(hardware, None, None)).step()
            while isinstance(box.stage.view, Splash):
                box.step()
            shown.append((type(box.stage.view), box.stage.memory.preferences.language))
            box.close()

    shown = []
    monkeypatch.setenv("LANGUAGE", language)
    monkeypatch.setattr("tablebox.simulator.window.run_window", run_window)
    monkeypatch.setattr("tablebox.commands.live.tune_interpreter", lambda: None)
    assert (main(["sim"]), shown) == (0, [(HomeEntry, language)])
