"""One store file, when a write fails or a page is lost."""

import sqlite3
from contextlib import closing

import pytest

from tablebox.storage import FILE_NAME, Store, file
from tablebox.storage.documents import Documents
from tablebox.storage.file import StoreFile

OLD, NEW = Documents({"a": b"1"}), Documents({"a": b"2"})
PAGE = 4096


@pytest.fixture
def path(tmp_path):
    StoreFile(tmp_path / FILE_NAME, "").write_afresh(OLD)
    return tmp_path / FILE_NAME


def read(path):
    return StoreFile(path, "").read()


def opened(path):
    (store_file := StoreFile(path, "aside")).read()
    return store_file


def test_a_write_to_a_locked_file_fails_and_sets_nothing_aside(path, monkeypatch):
    monkeypatch.setattr(file, "LOCK_SECONDS", 0)
    store_file = opened(path)
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(OSError, match="locked"):
            store_file.write(NEW)
    store_file.write(NEW)
    assert (read(path).documents, list(path.parent.iterdir())) == (NEW, [path])


def test_a_file_that_refuses_a_write_is_set_aside_for_a_new_one(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute(
            "CREATE TRIGGER no BEFORE INSERT ON documents BEGIN SELECT RAISE(FAIL, 'no'); END"
        )
    opened(path).write(NEW)
    assert [read(each).documents for each in (path, path.with_name("aside-1.sqlite"))] == [NEW, OLD]


def test_a_draft_that_a_power_cut_left_gives_nothing_to_the_next_file(path):
    path.with_suffix(".new").write_bytes(path.read_bytes())
    opened(path).write_afresh(other := Documents({"b": b"1"}))
    assert read(path).documents == other


def test_a_lost_page_costs_its_own_documents_and_none_after_it(path):
    documents = {f"result/{n:02}": b'"%02d%s"' % (n, b"x" * 900) for n in range(40)}
    opened(path).write_afresh(Documents(documents))
    content = bytearray(path.read_bytes())
    start = content.rindex(documents["result/20"]) // PAGE * PAGE
    page, content[start : start + PAGE] = content[start : start + PAGE], b"\xff" * PAGE
    path.write_bytes(content)
    found = read(path)
    assert dict(found.documents) == {n: body for n, body in documents.items() if body not in page}
    assert (found.is_whole, len(found.documents)) == (False, 36)


def test_an_earlier_release_can_tell_that_the_file_is_not_for_it(path):
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (3,)


def test_a_store_that_was_never_loaded_reads_before_it_writes_and_reports_no_trouble(path):
    (store := Store(path.parent)).write(NEW)
    assert (store.was_set_aside, store.was_restored, read(path).documents) == (False, False, NEW)


def test_a_store_that_cannot_be_read_is_not_written(tmp_path):
    (tmp_path / FILE_NAME).mkdir()
    with pytest.raises(OSError, match="is left as it is"):
        Store(tmp_path).write(NEW)
