"""Nothing is lost."""

import json
import sqlite3
from contextlib import closing
from unittest.mock import patch

import pytest

from tablebox.engine.saving import NOT_SAVING, RESTORED
from tablebox.home.games import MODES, mode_class
from tablebox.seats import SEATS
from tablebox.simulator.rehearsal import StoreInMemory
from tablebox.storage import FILE_NAME, Store
from tablebox.units import MS, SECOND
from tablebox.views.base import Action
from tests.looking import watch

DOCUMENTS = {"a": b'{"x": 1}', "б": '"я"'.encode()}


def stored(folder, documents=DOCUMENTS):
    store = Store(folder)
    store.load()
    store.write(documents)
    return store


def pull_the_plug(table):
    """What is on the card at this instant, and no more."""
    card = StoreInMemory()
    card.write(table.store.load())
    return card


def notice(table):
    return table.box.outputs.on_screen.notice


def test_documents_are_written_replaced_and_removed(tmp_path):
    store = stored(tmp_path / "new" / "folder")
    assert Store(store.path.parent).load() == DOCUMENTS
    store.write({"a": b"2"})
    assert Store(store.path.parent).load() == {"a": b"2"}


def test_a_newer_store_is_set_aside_and_the_box_starts(power_on, tmp_path):
    path = stored(tmp_path).path
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 4")
    newer = path.read_bytes()
    (tmp_path / "set-aside-1.sqlite").write_text("an earlier one")
    table, _ = power_on(mode="referee", store=Store(tmp_path))
    assert notice(table) == RESTORED
    assert (tmp_path / "set-aside-2.sqlite").read_bytes() == newer
    assert (tmp_path / "set-aside-1.sqlite").read_text() == "an earlier one"
    assert "game/referee:everyone" in Store(tmp_path).load()


def test_a_save_that_does_not_fit_its_game_is_set_aside(power_on, tmp_path):
    odd = b'{"match": 1, "state": {"seats": "all"}}'
    stored(tmp_path, {"playing": b'"referee"', "save/referee": odd})
    _, robots = power_on(store=Store(tmp_path))
    assert robots.sees("Full circus")
    assert odd in Store(tmp_path).load().values()


@pytest.mark.parametrize("trouble", ["PRAGMA max_page_count = 1", "PRAGMA query_only = ON"])
def test_a_full_or_read_only_disk_means_a_notice_and_play_goes_on(
    power_on, tmp_path, monkeypatch, trouble
):
    def troubled(path):
        database = sqlite3.connect(path)
        database.execute(trouble)
        return database

    with monkeypatch.context() as patch:
        patch.setattr("tablebox.storage.file.connect", troubled)
        table, robots = power_on(mode="companion", store=Store(tmp_path))
        assert notice(table) == NOT_SAVING
        table.tap(1)
        table.wait_for(lambda: robots.asked(Action.ROLL) == 2, 10 * SECOND)
    table.wait(3 * SECOND)
    assert "playing" in Store(tmp_path).load()  # it catches up when the disk does


def test_a_state_folder_that_cannot_be_made(power_on, tmp_path):
    (tmp_path / "file").touch()
    table, _ = power_on(mode="referee", store=Store(tmp_path / "file" / "state"))
    assert notice(table) == NOT_SAVING
    assert not (tmp_path / FILE_NAME).exists()


@pytest.mark.parametrize("mode", MODES)
def test_after_a_power_cut_it_offers_to_go_on_from_the_same_place(power_on, mode):
    table, robots = power_on(mode=mode, seed=1)
    for seat in SEATS * 6:
        table.wait(1700 * MS)
        table.tap(seat)
    if seat := robots.asked(Action.CHOOSE):
        table.hold(seat)
    before = mode_class(mode)(table.box.stage, f"{mode}:everyone").slot.load()
    table, robots = power_on(store=pull_the_plug(table), seed=2)
    assert robots.sees("Go on?")
    assert mode_class(mode)(table.box.stage, f"{mode}:everyone").slot.load() == before
    table.tap(1)
    assert not robots.sees("Go on?")


@pytest.mark.parametrize("cut_after_ms", range(100, 3000, 400))
def test_pulling_the_plug_never_rerolls_a_die(power_on, cut_after_ms):
    def landed(table, robots):
        if robots.asked(Action.ROLL) == 1:
            table.tap(1)
        table.wait_for(lambda: robots.asked(Action.ROLL) == 2)
        return table.screen.shows

    expected = landed(*power_on(mode="companion", seed=7))
    table, robots = power_on(mode="companion", seed=7)
    table.delays["disk"] = 2 * SECOND
    shown = watch(table, lambda: table.screen.shows)
    table.slap(1)
    table.wait(cut_after_ms * MS)
    table, robots = power_on(mode="companion", seed=8, store=pull_the_plug(table))
    assert robots.asked(Action.ROLL) == (2 if expected in shown else 1)
    assert landed(table, robots) == expected


def test_a_game_whose_undo_is_damaged_goes_on_without_it(power_on):
    table, robots = power_on(mode="companion", seed=1)
    robots.declare_arrival(1)
    documents, name = table.store.load(), "game/companion:everyone"
    game = json.loads(documents[name])
    game["undo"][0]["state"] = {"turn": "nonsense"}
    card = StoreInMemory({**documents, name: json.dumps(game).encode()})
    table, robots = power_on(store=card)
    assert robots.sees("Go on?")
    table.tap(1)
    table.pause(2)
    titles = [tile.title.en for tile in table.screen.tiles]
    assert ("Leave" in titles, "Undo" in titles) == (True, False)


def test_a_copy_that_cannot_be_written_is_logged_once_each_time(tmp_path, caplog):
    store = stored(tmp_path)
    for fails in (True, True, False, True):
        with patch.object(store._copy, "write", side_effect=OSError if fails else None):
            store.write(DOCUMENTS)
    assert caplog.text.count("no copy for now") == 2
