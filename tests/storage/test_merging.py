"""Two boxes, a laptop and their cards, against a plain model of what each file knows.

The model is a set of facts for each file. It shares no code with the merge.
"""

import shutil
import sqlite3
import tempfile
import zlib
from contextlib import closing, suppress
from itertools import count, permutations
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import msgspec
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test

from tablebox.engine.saving import Saver
from tablebox.lifecycle.slot import Slot
from tablebox.settings import Settings
from tablebox.storage import COPY_NAME, FILE_NAME, Store
from tablebox.storage.declared import PLAYING
from tablebox.storage.file import StoreFile
from tablebox.storage.memory import Memory
from tests.card.boxes import boot_copy
from tests.stored import lineup_of, result

BOXES = st.sampled_from(["a", "b"])
FOLDERS = st.sampled_from(["a/state", "b/state", "a/boot/memory", "b/boot/memory", "laptop"])
LENT = st.sampled_from(["a/boot/memory", "b/boot/memory", "laptop"])
PLACES = st.sampled_from(["a", "b", "a/boot/memory", "laptop"])  # the last two are the laptop's
ACTS = st.lists(
    st.sampled_from(["begin", "win", "win", "end", "undo", "clear", "unclear"]), max_size=4
)
PAIR = FILE_NAME, COPY_NAME


class PowerCut(BaseException):
    pass


class Stage:
    """As much of the stage as the saves need. Every job is done at once."""

    def __init__(self, store):
        self.store, self.memory, self.settings = store, Memory(store.load(), Settings()), Settings()
        self.workers, self.told = SimpleNamespace(), []
        Saver(store, self, int, self.told.append)

    async def result_of(self, lane, job):
        return job()

    async def saved(self):
        self.store.write(self.memory.documents)


def finish(coroutine):
    with suppress(StopIteration):
        coroutine.send(None)


def standing(facts):
    gone = {fact[1] for fact in facts if fact[0] == "undo"}
    for _, clear, wins in (fact for fact in facts if fact[0] == "clear"):
        gone |= set() if ("unclear", clear) in facts else {*wins}
    return {fact[1]: fact[2] for fact in facts if fact[0] == "win" and fact[1] not in gone}


class Family(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.root, self.knows, self.numbers = Path(tempfile.mkdtemp()), {}, count(1)
        self.ids = {}  # the box's id of each of the model's wins
        self.writes_left = None
        self.patches = [
            patch("tablebox.storage.file.connect", unsynced),
            patch("tablebox.storage.file.StoreFile.write", self._write(StoreFile.write)),
        ]
        for each in self.patches:
            each.start()

    def teardown(self):
        for each in self.patches:
            each.stop()
        shutil.rmtree(self.root)

    def _before_a_write(self):
        if self.writes_left == 0:
            raise PowerCut
        self.writes_left = self.writes_left and self.writes_left - 1

    def _write(self, write):
        def written(file, documents):
            self._before_a_write()
            write(file, documents)
            self.knows[file._path] = frozenset(self.facts)

        return written

    def _put(self, source, target):
        self._before_a_write()
        shutil.copyfile(source, target)
        if target.name in PAIR:
            self.knows[target] = frozenset(self.facts)

    def _facts_in(self, folder):
        return {
            fact for path, facts in self.knows.items() if path.parent == folder for fact in facts
        }

    def _check(self, memory):
        scores = sorted(each.winner.score for each in memory.results())
        assert scores == sorted(standing(self.facts).values()), "a win is lost or doubled"
        game = Slot(memory, "referee", int).load()
        assert ("over", game) not in self.facts, "a finished game has returned"

    @rule(place=PLACES, acts=ACTS, cut_at=st.none() | st.integers(0, 9), is_off=st.booleans())
    def evening(self, place, acts, cut_at, is_off):
        copy = boot_copy(self.root / place, self._put) if len(place) == 1 else None
        folder = copy.state if copy else self.root / place
        self.facts, self.writes_left = self._facts_in(folder), cut_at
        stage = Stage(Store(folder))
        self._note_set_asides(folder)
        self._check(stage.memory)
        with suppress(PowerCut):
            if copy:
                self.facts |= self._facts_in(copy.folder)
                finish(copy.exchange(stage, stage.told.append))
                self._check(stage.memory)
            for act in acts:
                self._act(act, stage.memory)
                self._check(stage.memory)
                finish(stage.saved())
            if copy and is_off:
                finish(copy.exchange(stage, stage.told.append))
        self.writes_left = None

    def _note_set_asides(self, folder):
        """A file that is damaged knows nothing in the model, so only its copy's facts move."""
        if not self.knows.get(folder / FILE_NAME) and self.knows.get(folder / COPY_NAME):
            self.knows[folder / FILE_NAME] = self.knows[folder / COPY_NAME]

    def _act(self, act, memory):
        slot, number = Slot(memory, "referee", int), next(self.numbers)
        game, ours = slot.load(), [win for win in standing(self.facts) if win in self.ids]
        if act in ("begin", "win", "end") and game:
            self.facts.add(("over", game))
        if act == "begin":
            slot.begin(lineup_of([1, 2]))
            slot.save(number, 0)
        elif act == "win":  # every win is equal to every other
            slot.enter_win(result("referee", 1, [1, 2], {1: 0}))
            slot.finish()
            self.facts.add(("win", number, 0))
            self.ids[number] = slot.record.result_id
        elif act == "end":
            slot.finish()
        elif act == "undo" and ours:
            memory.record.undo(self.ids[max(ours)])
            self.facts.add(("undo", max(ours)))
        elif act == "clear" and standing(self.facts):
            memory.record.clear()
            self.facts.add(("clear", number, frozenset(standing(self.facts))))
        elif act == "unclear":
            clears = [
                f for f in self.facts if f[0] == "clear" and ("unclear", f[1]) not in self.facts
            ]
            if len(clears) == 1:  # which of several is the latest is the box's to say
                memory.record.take_back_clear()
                self.facts.add(("unclear", clears[0][1]))

    @rule(source=LENT, to=LENT)
    def copy_a_folder(self, source, to):
        source, target = self.root / source, self.root / to
        if source != target and source.exists():
            shutil.rmtree(target, ignore_errors=True)
            shutil.copytree(source, target)
            self.knows = {
                path: facts for path, facts in self.knows.items() if path.parent != target
            }
            self.knows |= {
                target / p.name: facts for p, facts in self.knows.items() if p.parent == source
            }

    @rule(
        folder=FOLDERS, name=st.sampled_from(PAIR), harm=st.sampled_from([b"", b"junk" * 999, None])
    )
    def damage(self, folder, name, harm):
        if (path := self.root / folder / name).exists():
            path.unlink() if harm is None else path.write_bytes(harm)
            self.knows.pop(path, None)

    @rule(box=BOXES, wins=st.integers(0, 2))
    def go_back_a_release(self, box, wins):
        """0.2.0 sets a newer store aside, and plays on a new one. Its wins are all equal."""
        (folder := self.root / box / "state").mkdir(parents=True, exist_ok=True)
        score = next(self.numbers)
        for name in PAIR:
            if (folder / name).exists():
                aside = (folder / name).rename(folder / f"set-aside-{score}00-{name}")
                self.knows[aside] = self.knows.pop(folder / name, frozenset())
        body = msgspec.json.encode(result("referee", 1, [1, 2], {1: score}))
        rows = [(f"result/{n + 1:08}", body.decode(), zlib.crc32(body)) for n in range(wins)]
        facts = frozenset(("win", next(self.numbers), score) for _ in rows)
        for name in PAIR:
            with closing(unsynced(folder / name)) as database, database:
                database.execute("CREATE TABLE documents (name TEXT PRIMARY KEY, body, crc32)")
                database.execute("PRAGMA user_version = 2")
                database.executemany("INSERT INTO documents VALUES (?, ?, ?)", rows)
            self.knows[folder / name] = facts

    @rule(folders=st.lists(FOLDERS, min_size=2, max_size=3, unique=True))
    def the_order_of_merging_does_not_matter(self, folders):
        files = [self.root / folder / FILE_NAME for folder in folders]
        copies, records = [StoreFile(path, "").read().documents for path in files], []
        self.facts = {fact for path in files for fact in self.knows.get(path, ())}
        for first, *others in permutations(copies):
            memory = Memory(first, Settings())
            for other in others:
                memory.take_in(other)
            self._check(memory)
            records.append(memory.record.ids())
        assert all(each == records[0] for each in records)


class Unsynced(sqlite3.Connection):
    """A cut here is only an exception, so nothing need wait for the disk."""

    def execute(self, statement, *values):
        return super().execute(statement.replace("= EXTRA", "= OFF"), *values)


def unsynced(path):
    return sqlite3.connect(path, factory=Unsynced)


@pytest.mark.parametrize("families", [8, pytest.param(60, marks=pytest.mark.slow)])
def test_no_win_is_lost_or_doubled_and_no_finished_game_returns(families):
    run_state_machine_as_test(
        Family, settings=settings(max_examples=families, stateful_step_count=25)
    )


def test_a_game_that_was_won_on_one_copy_cannot_be_won_again_on_the_other():
    (slot := Slot(box := Memory({}, Settings()), "full", int)).begin(lineup_of([1, 2]))
    slot.save(1, 0)
    (slot := Slot(laptop := Memory(box.documents, Settings()), "full", int)).load()
    slot.enter_win(result("full", 1, [1, 2]))
    slot.save(2, 0)  # they play on for places
    box.take_in(laptop.documents)
    slot = Slot(box, "full", int)
    assert (slot.load(), slot.record.result, len(box.results())) == (2, box.results()[0], 1)


def test_the_boxs_own_game_and_choices_hold_and_a_copy_gives_what_it_lacks():
    box, copy = Memory({}, Settings()), Memory({}, Settings())
    for memory, modes, state in (box, ["full"], 1), (copy, ["full", "dealer"], 2):
        memory.prefer(volume=state)
        for mode in modes:
            (slot := Slot(memory, mode, int)).begin(lineup_of([1, 2]))
            slot.save(state, 0)
    box.take_in(copy.documents)
    games = [Slot(box, mode, int).load() for mode in ("full", "dealer")]
    assert (games, box.preferences.volume, box.get(PLAYING)) == ([1, 2], 1, "full")


def test_undo_takes_out_its_own_win_of_several_equal_ones():
    record = Memory({}, Settings()).record
    first, second, third = (record.add(result("full", 1, [1, 2])) for _ in range(3))
    record.undo(second)
    assert record.ids() == [first, third]


def test_a_clear_on_two_copies_is_taken_back_at_once_and_an_earlier_one_stays():
    (box := Memory({}, Settings())).record.add(result("full", 1, [1, 2]))
    box.record.clear()
    later = box.record.add(result("full", 2, [1, 2]))
    laptop = Memory(box.documents, Settings())
    for each in box, laptop:
        each.record.clear()
    box.take_in(laptop.documents)
    box.record.take_back_clear()
    assert box.record.ids() == [later]


def with_a_game(state):
    (slot := Slot(memory := Memory({}, Settings()), "full", int)).begin(lineup_of([1, 2]))
    slot.save(state, 0)
    return memory, slot


def test_a_copy_does_not_make_the_box_offer_a_game_that_was_left():
    box, slot = with_a_game(1)
    copy = box.documents
    slot.leave()
    box.take_in(copy)
    assert (slot.load(), slot.is_on_offer) == (1, False)


def test_an_unreadable_game_of_the_boxs_own_still_falls_back_on_its_last_save_after_a_merge():
    ours, _ = with_a_game(1)
    box = Memory(ours.documents.changed("game/full", b"[]"), Settings())
    box.take_in(with_a_game(2)[0].documents)
    assert Slot(box, "full", int).load() == 1


def test_a_box_that_once_migrated_still_takes_a_game_from_a_copy_of_this_release():
    box = Memory({"migrated": b"true"}, Settings())
    box.take_in(with_a_game(2)[0].documents.changed("migrated", b"true"))
    assert Slot(box, "full", int).load() == 2
