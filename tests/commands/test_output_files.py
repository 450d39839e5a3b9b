"""Every output file is written whole or not at all, and never over an input or another file."""

import ast
import errno
import os
from pathlib import Path

import pytest

import tablebox
from tablebox.cli import main
from tablebox.engine import recorder
from tablebox.engine.recorder import Recorder
from tablebox.engine.workers import Workers
from tablebox.errors import Refusal
from tablebox.files import FileKind, write_output
from tablebox.simulator.tape import Tape
from tablebox.slaps.contact import Edge
from tablebox.slaps.trace import HEADER, read_edges
from tablebox.units import SECOND

WRITERS = ["board print -o", "demo --gif", "demo --wav", "doctor --report", "sim --record"]
NOTE = FileKind("a note", b"note")


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.mark.parametrize("command", WRITERS)
@pytest.mark.parametrize("content", [b"my notes", b"%PDF-1.4 the taxes", b"GIF89a a holiday"])
def test_an_unrelated_file_is_kept(command, content, capsys):
    Path("mine").write_bytes(content)
    assert main([*command.split(), "mine"]) == 2
    assert "mine: that file is not" in capsys.readouterr().err
    assert Path("mine").read_bytes() == content


@pytest.mark.parametrize("command", WRITERS[1:])
@pytest.mark.parametrize("name", ["settings", "./settings", "link"])
def test_an_input_is_no_output_under_any_name(command, name, capsys):
    Path("settings").touch()
    os.link("settings", "link")
    assert main([*command.split(), name, "--config", "settings"]) == 2
    assert "uses that file for something else" in capsys.readouterr().err
    assert Path("settings").read_bytes() == b""


@pytest.mark.parametrize(
    "write",
    [
        lambda: main(["board", "print", "-o", "out"]),
        lambda: main(["doctor", "--report", "out"]),
        lambda: Tape(lambda: 0).save(Path("out")),
    ],
    ids=["board", "report", "sound"],
)
def test_an_earlier_output_is_replaced(write):
    write()
    os.utime("out", (0, 0))
    write()
    assert Path("out").stat().st_mtime > 0


def disk_is_full(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_write_that_fails_leaves_the_old_file_and_no_draft(monkeypatch):
    write_output(Path("out"), b"note one", NOTE)
    monkeypatch.setattr("os.fsync", disk_is_full)
    with pytest.raises(Refusal, match="the disk is full"):
        write_output(Path("out"), b"note two", NOTE)
    assert [(path.name, path.read_bytes()) for path in Path().iterdir()] == [("out", b"note one")]


def test_no_other_module_writes_a_file():
    def writes(call):
        name = getattr(call.func, "attr", getattr(call.func, "id", ""))
        modes = [each.value for each in call.args if isinstance(each, ast.Constant)]
        opens = name == "open" and any(set(str(mode)) & set("wax") for mode in modes)
        return opens or name in ("write_text", "write_bytes")

    source = Path(tablebox.__file__).parent
    writers = {
        path.name
        for path in source.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and writes(node)
    }
    # The recorder appends rows, and a tape is in memory.
    # The window's pixels and a print's font are in scratch files.
    assert writers == {"files.py", "recorder.py", "tape.py", "panes.py", "pdf.py"}


def record(path, stamps):
    tape, workers = Recorder(path), Workers(lambda: None)
    for stamp in stamps:
        tape.add([Edge(stamp, 1, stamp % 2)])
        tape.flush(workers)
    workers.finish()


def stamps_in(path):
    with path.open() as trace:
        return [edge.t_ns for edge in read_edges(trace, pytest.fail)]


def test_no_restart_loses_a_recording_or_another_file():
    Path("trace.1").write_text("my notes")
    for stamps in ([1, 2], [3], [], [4]):
        record(Path("trace"), stamps)
    assert [stamps_in(Path(name)) for name in ("trace.2", "trace.3", "trace")] == [[1, 2], [3], [4]]
    assert Path("trace.1").read_text() == "my notes"


def test_a_recording_is_bounded_and_keeps_its_beginning(monkeypatch):
    monkeypatch.setattr(recorder, "MAX_BYTES", 100)
    record(Path("trace"), range(200))
    names = "trace.1", "trace.2", "trace.3", "trace"
    kept = [stamp for name in names for stamp in stamps_in(Path(name))]
    assert (kept, len(list(Path().iterdir()))) == (list(range(len(kept))), 4)


def test_a_full_disk_ends_the_recording_on_a_whole_row_and_the_box_says_so(power_on, monkeypatch):
    table, _ = power_on(recorder=Recorder(path := Path("trace")))
    table.tap(4)
    before, really_open = path.read_text(), Path.open

    def fills_up(self, mode="r", **options):
        with really_open(self, mode, **options) as file:
            file.write("10003")
        disk_is_full()

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", fills_up)
        table.tap(4)
    table.wait(SECOND)
    assert table.box.outputs.on_screen.notice == recorder.STOPPED
    table.tap(4)
    assert path.read_text() == before != HEADER
