"""Damage costs at most what it hit, the players are told, and saving comes back by itself."""

import os
import sqlite3
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablebox.cli import main
from tablebox.engine.saving import NOT_SAVING, RESTORED, SET_ASIDE
from tablebox.errors import Refusal
from tablebox.seats import NEAR
from tablebox.settings import Settings
from tablebox.storage import COPY_NAME, FILE_NAME, Store
from tablebox.storage.declared import Document
from tablebox.storage.documents import Documents
from tablebox.storage.lock import claimed
from tablebox.storage.memory import Memory
from tablebox.units import SECOND
from tablebox.views.base import Action
from tests.storage.damage import flipped, open_damaged, real_store
from tests.stored import result

MATCHES, SAVE = 12, "game/companion:everyone"


@pytest.fixture(scope="module")
def real(tmp_path_factory):
    return real_store(tmp_path_factory.mktemp("real"), MATCHES)


@pytest.fixture
def card(tmp_path, real):
    for name in (FILE_NAME, COPY_NAME):
        (tmp_path / name).write_bytes(real[0])
    return tmp_path


def notice(table):
    table.wait(SECOND)
    return table.box.outputs.on_screen.notice


def matches_in(folder):
    return sum(name.startswith("result/") for name in Store(folder).load())


@settings(max_examples=60)
@given(st.data(), st.booleans())
def test_no_damage_is_misread_and_with_a_copy_none_costs_anything(
    tmp_path_factory, real, data, cut
):
    content, documents = real
    bit = data.draw(st.sampled_from([8 * at + at % 8 for at, byte in enumerate(content) if byte]))
    damaged = content[: 1 + bit // 8] if cut else flipped(content, bit)
    folder = tmp_path_factory.mktemp("card")
    open_damaged(folder, damaged, documents)
    assert open_damaged(folder, damaged, documents, copy=content) == 0


def test_with_no_copy_a_bit_in_an_old_match_costs_only_that_match(power_on, card, real):
    (card / COPY_NAME).unlink()
    # Some builds of SQLite leave old copies of a row in the file's free space.
    (card / FILE_NAME).write_bytes(real[0].replace(b'"score":7,', b'"score":6,'))
    table, robots = power_on(store=Store(card))
    assert notice(table) == SET_ASIDE
    assert robots.sees("Go on?")
    assert matches_in(card) == MATCHES - 1


@pytest.mark.parametrize("harm", [lambda path: path.write_bytes(b""), lambda path: path.unlink()])
def test_an_emptied_store_comes_back_from_its_copy(power_on, card, real, harm):
    harm(card / FILE_NAME)
    table, robots = power_on(store=Store(card))
    assert notice(table) == RESTORED
    assert robots.sees("Go on?")
    (card / COPY_NAME).unlink()
    assert Store(card).load() == real[1]


def test_a_save_that_does_not_decode_falls_back_on_the_one_before(power_on, card, real):
    Store(card).write(real[1] | {SAVE: b'{"match": 1, "state": {"turn": "mine"}}'})
    table, robots = power_on(store=Store(card))
    assert notice(table) == RESTORED
    table.tap(NEAR)
    assert robots.asked(Action.ROLL) == 4  # the last roll is made again


@pytest.mark.parametrize("has_copy", [True, False])
def test_a_store_that_is_locked_at_power_on_gets_the_old_and_the_new(
    power_on, card, monkeypatch, has_copy
):
    monkeypatch.setattr("tablebox.storage.file.connect", lambda p: sqlite3.connect(p, timeout=0))
    if not has_copy:
        (card / COPY_NAME).unlink()
    with closing(sqlite3.connect(card / FILE_NAME)) as backup:
        backup.execute("BEGIN EXCLUSIVE")
        table, _ = power_on(mode="referee", store=Store(card))
        assert notice(table) == NOT_SAVING
        table.tap(2)
        table.wait(SECOND)
    table.wait(10 * SECOND)
    assert {SAVE, "game/referee:everyone"} <= set(Store(card).load())
    assert matches_in(card) == MATCHES
    assert not list(card.glob("set-aside*"))


def test_a_match_finished_while_the_store_was_locked_replaces_no_old_one():
    def evening(documents, winner):
        memory = Memory(documents, Settings())
        memory.record.add(result("referee", winner, [1, 2]))
        return memory

    tonight = evening(Documents(is_partial=True), winner=2)
    tonight.take_in(evening({}, winner=1).documents)
    assert sorted(each.winner.seat for each in tonight.results()) == [1, 2]


@pytest.mark.parametrize(
    "harm",
    [lambda _: b"junk" * 2000, lambda content: content.replace(b'"score":7,', b'"score":6,')],
)
def test_a_store_that_is_damaged_in_mid_game_is_written_afresh(power_on, card, harm):
    table, _ = power_on(mode="referee", store=Store(card))
    for path in (card / FILE_NAME, card / COPY_NAME):
        path.write_bytes(harm(path.read_bytes()))
        os.utime(path, (0, 0))  # a file's clock may be too coarse to show so quick a change
    table.box.stage.memory.record.add(result("referee", 1, [1, 2]))
    table.tap(2)
    assert matches_in(card) == MATCHES + 1


def test_a_second_window_on_one_state_folder_is_refused_in_one_line(tmp_path, capsys):
    with claimed(tmp_path):
        assert main(["sim", "--state-dir", str(tmp_path)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert f"another tablebox keeps its saves in {tmp_path}" in line
    with claimed(tmp_path):
        pass  # it is free again


@pytest.mark.parametrize("harm", [b"junk" * 2000, b"", None], ids=["damaged", "empty", "gone"])
def test_a_copy_that_is_locked_while_the_file_is_bad_is_not_written_over(
    power_on, card, harm, monkeypatch
):
    monkeypatch.setattr("tablebox.storage.file.LOCK_SECONDS", 0)
    (card / FILE_NAME).unlink() if harm is None else (card / FILE_NAME).write_bytes(harm)
    with closing(sqlite3.connect(card / COPY_NAME)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        table, _ = power_on(mode="referee", store=Store(card))
    table.tap(2)
    table.wait(10 * SECOND)
    assert matches_in(card) == MATCHES
    assert {SAVE, "game/referee:everyone"} <= set(Store(card).load())


def test_each_unreadable_document_is_told_once_with_whether_it_had_a_copy():
    memory = Memory({"a": b"x", "previous/a": b"y", "b": b"x", "previous/b": b"1"}, Settings())
    assert [memory.get(Document(name, int, 0)) for name in "ab"] == [0, 1]
    assert memory.setbacks == [("a", False), ("b", True)]


def test_a_state_folder_is_claimed_also_where_its_parent_is_new(tmp_path):
    folder = tmp_path / "new" / "state"
    with claimed(folder), pytest.raises(Refusal, match="another tablebox"), claimed(folder):
        pass
