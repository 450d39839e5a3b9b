"""A family's record goes wherever its folder goes, through the pins."""

import csv
import io
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import pytest

from tablebox.badges import Badge
from tablebox.card import drive
from tablebox.card.memory_copy import FROM_A_NEWER_RELEASE, MOST_BYTES, NO_COPY, TOO_LARGE
from tablebox.card.results_table import results_table
from tablebox.commands import places
from tablebox.engine.saving import TAKEN_IN
from tablebox.seats import FAR, LEFT, NEAR
from tablebox.settings import ANSWERS, Settings
from tablebox.storage import COPY_NAME, FILE_NAME, Store
from tablebox.storage.memory import Memory
from tablebox.units import MINUTE, SECOND
from tablebox.views.base import Splash
from tests.card.boxes import boot_copy
from tests.looking import values, watch
from tests.stored import result

MEMORY = Path("boot/memory")


@pytest.fixture
def plug_in(power_on, tmp_path):
    def plug_in(card="card", *settings, put=shutil.copyfile, **options):
        copy = boot_copy(tmp_path / card, put)
        table, robots = power_on(*settings, store=Store(copy.state), boot_copy=copy, **options)
        table.notices = watch(table, lambda: table.box.outputs.scene.notice)
        return table, robots

    return plug_in


def win(table, robots, seat=LEFT):
    robots.choose("Referee")
    robots.join([NEAR, LEFT, FAR])
    robots.start()
    robots.score_round(seat, 11)
    table.wait_for(robots.is_at_the_end)
    table.tap(FAR)


def switch_off(table, robots):
    robots.choose_by_hold("Off")
    table.wait_for(lambda: table.box.finished)
    table.close()


def winners_in(folder):
    return [each.winner.badge for each in Memory(Store(folder).load(), Settings()).results()]


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def played(plug_in, tmp_path):
    """A card with the rabbit's win, and a game in which the owl has 5, that was switched off."""
    table, robots = plug_in()
    win(table, robots)
    robots.choose("Referee")
    robots.start()
    robots.score_round(FAR, 4)
    table.pause(NEAR)
    robots.choose_by_hold("Leave")
    (tmp_path / "card/state" / ANSWERS).write_text('{"fitted": {"die": false}}')
    switch_off(table, robots)
    return tmp_path / "card"


def test_a_family_that_pulls_the_plug_has_a_copy_and_none_is_written_in_play(plug_in, tmp_path):
    writes = []

    def put(source, target):
        writes.append(target.name)
        shutil.copyfile(source, target)

    win(*plug_in(put=put))
    assert writes == []
    plug_in(put=put)
    assert winners_in(tmp_path / "card" / MEMORY) == ["rabbit"]
    plug_in(put=put)
    assert sorted(writes) == ["results.csv", COPY_NAME, FILE_NAME]


def test_the_first_frame_does_not_wait_for_the_copy_and_the_menu_does(played, power_on):
    copy, seen = boot_copy(played), []

    async def program(box):
        await box.stage.sleep(SECOND)
        await copy.exchange(box.stage, box.tell)
        seen.append(box.stage.now)

    table, _ = power_on(store=Store(copy.state), program=program)
    table.delays["boot drive"] = 5 * SECOND
    table.wait(5 * SECOND)
    assert (table.box.outputs.on_screen.view, seen) == (Splash(), [])
    table.wait_for(lambda: seen)


@pytest.mark.parametrize("cut", [None, FILE_NAME, COPY_NAME])
@pytest.mark.parametrize("tried", ["never", "switched on", "won on"])
def test_a_new_card_takes_in_the_folder_however_it_was_tried(plug_in, played, tmp_path, cut, tried):
    if tried != "never":
        table, robots = plug_in("new")
        if tried == "won on":
            win(table, robots, FAR)
        table.close()
    shutil.copytree(played / "boot", tmp_path / "new/boot", dirs_exist_ok=True)
    if cut:
        (path := tmp_path / "new" / MEMORY / cut).write_bytes(path.read_bytes()[:5000])
    table, robots = plug_in("new")
    assert table.notices == [TAKEN_IN.format(1)]
    robots.choose("Referee")
    robots.choose("the saved game")
    assert values(table)[FAR] == 5
    for folder in ("state", MEMORY):
        assert sorted(winners_in(tmp_path / "new" / folder)) == ["owl"] * (tried == "won on") + [
            "rabbit"
        ]
    assert plug_in("new")[0].notices == [None]


def test_a_folder_that_is_taken_in_leaves_the_boxs_own_unfinished_game(plug_in, played, tmp_path):
    table, robots = plug_in("new")
    robots.choose("Referee")
    robots.join([NEAR, FAR])
    robots.start()
    robots.score_round(NEAR, 2)
    table.close()
    shutil.copytree(played / "boot", tmp_path / "new/boot", dirs_exist_ok=True)
    table, robots = plug_in("new")
    robots.choose("Go on?")
    assert values(table) == {NEAR: 3, FAR: 0}


def test_wins_on_a_laptop_come_home_and_the_game_that_it_finished_is_gone(
    plug_in, played, power_on
):
    table, robots = power_on(store=Store(played / MEMORY))
    robots.choose("Referee")
    robots.choose("the saved game")
    robots.score_round(FAR, 6)
    table.wait_for(robots.is_at_the_end)
    table.tap(NEAR)
    robots.score_round(LEFT, 11)
    table.close()
    table, robots = plug_in()
    assert table.notices == [TAKEN_IN.format(2)]
    robots.choose("Referee")
    assert robots.sees("Play!")
    table.tap(FAR)
    switch_off(table, robots)
    assert (
        winners_in(played / MEMORY) == winners_in(played / "state") == ["rabbit", "owl", "rabbit"]
    )


def test_the_laptop_has_the_names_from_beside_the_folder(tmp_path):
    (tmp_path / "settings.toml").write_text('[names]\ncat = "Маша"', encoding="utf-8")
    assert places.settings_beside(tmp_path / "memory") == tmp_path / "settings.toml"
    assert places.settings_beside(tmp_path / "saves") is None


def test_the_copy_makes_up_for_damage_to_both_store_files(plug_in, played):
    for name in (FILE_NAME, COPY_NAME):
        (played / "state" / name).write_bytes(b"junk" * 2000)
    switch_off(*plug_in())
    assert winners_in(played / "state") == winners_in(played / MEMORY) == ["rabbit"]


def test_a_clear_and_a_language_outlast_a_pulled_plug_and_the_clear_can_be_taken_back(
    plug_in, played
):
    table, robots = plug_in()
    robots.choose("Winners")
    robots.choose_by_hold("Clear")
    robots.choose_setting("English")
    table, robots = plug_in()
    memory = table.box.stage.memory
    assert (memory.results(), memory.preferences.language, table.notices) == ([], "en", [None])
    robots.choose("Winners")
    robots.choose("Bring back")
    assert memory.results() == []  # a tap is not enough
    table.hold(NEAR)
    assert winners_in(played / "state") == ["rabbit"]


def test_a_full_card_still_leaves_a_copy_of_all_that_was_won(plug_in, played, monkeypatch):
    table, robots = plug_in()
    monkeypatch.setattr(table.store, "write", Mock(side_effect=OSError("the card is full")))
    robots.choose("Referee")
    robots.choose("the saved game")
    robots.score_round(FAR, 6)
    table.wait_for(robots.is_at_the_end)
    table.tap(FAR)
    switch_off(table, robots)
    assert winners_in(played / MEMORY) == ["rabbit", "owl"]


def test_a_copy_that_cannot_be_made_is_told_of_at_off_and_at_power_on(plug_in):
    def put(*_):
        raise OSError("the boot drive is full")

    table, robots = plug_in(put=put)
    win(table, robots)
    robots.choose_by_hold("Off")
    table.wait(3 * SECOND)
    assert (table.box.outputs.on_screen.notice, table.box.finished) == (NO_COPY, False)
    table.wait_for(lambda: table.box.finished, 20 * SECOND)  # with the recap
    assert plug_in(put=put)[0].notices == [NO_COPY]


def test_a_box_that_powers_off_by_itself_leaves_a_copy(plug_in, tmp_path):
    table, robots = plug_in()
    win(table, robots)
    robots.choose_setting("Off after an hour")
    table.wait_for(lambda: table.box.finished, 90 * MINUTE)
    assert winners_in(tmp_path / "card" / MEMORY) == ["rabbit"]


@pytest.mark.parametrize("why", [TOO_LARGE, FROM_A_NEWER_RELEASE], ids=["large", "newer"])
def test_a_copy_that_cannot_be_taken_in_is_kept_as_it_is(plug_in, played, why):
    path = played / MEMORY / FILE_NAME
    if why is TOO_LARGE:
        with path.open("r+b") as file:
            file.truncate(MOST_BYTES + 1)
    else:
        with closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA user_version = 99")
    before = files_in(played / MEMORY)
    table, robots = plug_in()
    assert table.notices == [why]
    robots.choose_setting("English")
    table.tap(FAR)
    switch_off(table, robots)
    assert files_in(played / MEMORY) == before


def test_a_folder_that_an_old_release_renamed_is_taken_in_too(plug_in, played, tmp_path):
    shutil.copytree(played / MEMORY, tmp_path / "new/boot/memory-of-another-box")
    assert plug_in("new")[0].notices == [TAKEN_IN.format(1)]


def test_results_csv_has_each_game_in_the_boxs_language(plug_in, played):
    plug_in("card", Settings(names={Badge.RABBIT: "Маша"}))
    content = (played / MEMORY / "results.csv").read_bytes()
    assert content.startswith("\ufeffИгра;Режим;Победитель;Игрок 1;Очки 1;".encode())
    assert content.decode().splitlines()[1:] == ["1;Судья;Маша;Кот;0;Маша;12;Сова;0;;"]
    assert (played / MEMORY / ANSWERS).read_text() == '{"fitted": {"die": false}}'


@pytest.mark.parametrize("name", ["=1+1", "+7", "-5", "@a", "\t=1", " =1", "007", "May 5", "TRUE"])
def test_a_name_stays_text_in_a_spreadsheet(name):
    names = {Badge.CAT: name, Badge.OWL: 'Jo, "B"; x'}
    table = results_table([result("full", NEAR, [NEAR, FAR])], names, "en").decode("utf-8-sig")
    _, row = csv.reader(io.StringIO(table))
    assert (row[2], row[7]) == (f"'{name}".replace("\t", " "), names[Badge.OWL])


@pytest.mark.linux_only("it runs a Pi's shell script")
@pytest.mark.parametrize("is_full", [False, True])
def test_roots_script_puts_the_draft_on_the_boot_drive_and_says_whether_it_did(tmp_path, is_full):
    script = (drive.SYSTEM / "to-the-card.sh").read_text()
    script = script.replace("/run/tablebox", f"{tmp_path}/run").replace(
        "/boot/firmware", str(tmp_path)
    )
    stubs = 'setpriv() { shift 5; "$@"; }; mount() { :; }; sync() { :; }\n'
    stubs += "mv() { false; }\n" * is_full
    (draft := tmp_path / "run/memory").mkdir(parents=True)
    (folder := tmp_path / "tablebox/memory").mkdir(parents=True)
    (draft / FILE_NAME).write_text("new")
    for name in (FILE_NAME, f"{FILE_NAME}-journal", ANSWERS):
        (folder / name).write_text("old")
    before = files_in(folder)
    said = subprocess.run(["sh", "-c", stubs + script, "sh", "copy"], capture_output=True).stdout
    after = {FILE_NAME: b"new", COPY_NAME: b"new", ANSWERS: b"old"}
    assert (said, files_in(folder)) == ((b"", before) if is_full else (b"done\n", after))


def test_a_change_that_is_no_win_reaches_the_copy_and_no_change_writes_nothing(plug_in, played):
    switch_off(*plug_in())
    put = Mock(wraps=shutil.copyfile)
    switch_off(*plug_in(put=put))
    assert not put.called
    table, robots = plug_in(put=put)
    robots.choose_setting("Sound")
    table.tap(FAR)
    switch_off(table, robots)
    assert put.called


def test_the_limit_of_a_copy_is_the_one_that_the_manual_and_the_box_name():
    assert (MOST_BYTES, TOO_LARGE.en) == (32 * 2**20, "No copy is made: it is over 32 MiB")


def test_a_write_that_a_laptop_left_half_done_is_played_back_before_the_copy_is_read(
    plug_in, played, tmp_path
):
    (played / MEMORY / COPY_NAME).unlink()
    path = played / MEMORY / FILE_NAME
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA synchronous = OFF")  # so that the journal counts at once
        database.execute("UPDATE documents SET crc32 = crc32 + 1 WHERE name LIKE 'result/%'")
        shutil.copytree(played / MEMORY, tmp_path / "new" / MEMORY)
        database.commit()
    shutil.copy(path, tmp_path / "new" / MEMORY)
    table, _ = plug_in("new")
    table.wait(5 * SECOND)
    assert [each.winner.badge for each in table.box.stage.memory.results()] == [Badge.RABBIT]
