"""What a released box stored must open whole in every later one. Never edit the .sql files."""

import hashlib
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from tablebox.circus.magician import Dice
from tablebox.circus.modes import documents as circus_documents
from tablebox.gobbit.modes import documents as gobbit_documents
from tablebox.gobbit.modes.documents import HELP
from tablebox.gobbit.views.dealer import DeedResult
from tablebox.home.games import mode_class
from tablebox.seats import FAR, LEFT, NEAR, RIGHT
from tablebox.settings import Settings
from tablebox.storage import COPY_NAME, FILE_NAME, Store, declared, version_1
from tablebox.storage.declared import HELPED, PLAYING, PREFERENCES, Document
from tablebox.storage.memory import Memory
from tablebox.units import SECOND
from tablebox.views.base import Action
from tests.looking import values, watch
from tests.stored import result

RELEASES = ["51b19d0", "c7c69be", "158313c", "ddec84b"]
MODES = ["referee", "dealer", "companion", "full"]


@pytest.fixture
def stored_by(tmp_path):
    def stored_by(release):
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
            database.executescript(Path(__file__).with_name(f"{release}.sql").read_text("utf-8"))
        return Store(tmp_path)

    return stored_by


def holds_all_of(new, old):
    if isinstance(old, dict):
        return all(key in new and holds_all_of(new[key], item) for key, item in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds_all_of, new, old))
    return new == old


def as_it_is_kept_now(mode, old):
    """The fields that are gone are those that no mode reads any more."""
    gone = {"hints", "first"} if mode == "full" else {"rungs_per_level"}
    if mode == "dealer":
        rungs = old.get("rungs_per_level", 4)
        old = old | {"bots": {seat: level * rungs for seat, level in old["bots"].items()}}
    if mode == "companion":
        gone = {"pairs", "last_throw", "picking", "steps", "slow_hands"}
        throw = {key: old["last_throw"][key] for key in ("seat", "face", "spell")}
        old = old | {"seats": sorted(map(int, old["pairs"])), "throws": [throw]}
    return {key: value for key, value in old.items() if key not in gone}


def by_seat_again(state, saved):
    """Today's state, with each player's points and times back under her seat, as they were kept."""
    sitters = saved.get("gone", {}) | saved["players"]
    seats = {who if isinstance(who, str) else f"bot {s}": s for s, who in sitters.items()}
    for key in state.keys() & {"reactions", "best_reactions", "mistakes"}:
        state[key] = {seats[who]: each for who, each in state[key].items()}
    if "helped" in state:
        state["helped"] = {seats[who]: who for who in state["helped"]}
    if "rounds" in (match := state.get("match", state)):
        match["seats"] = [*map(int, match.pop("players"))]
        match["rounds"] = [[who and int(seats[who]), points] for who, points in match["rounds"]]
    return state


def without_what_outwitted_cheats(old):
    if isinstance(old, dict):
        gone = {"misses", "seats", "all_helped"} if "trim" in old else ()
        return {k: without_what_outwitted_cheats(v) for k, v in old.items() if k not in gone}
    return old


def go_on_with(table, robots, mode):
    table.tap(FAR)
    robots.choose(mode_class(mode).entry.caption.en)
    robots.choose("the saved game")


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("mode", MODES)
def test_a_game_opens_whole_and_goes_on(power_on, stored_by, release, mode):
    store = stored_by(release)
    old = store.load()
    stored = msgspec.json.decode(old.get(f"save/{mode}") or old[f"game/{mode}"])
    players = msgspec.json.decode(version_1.upgraded(old)[f"game/{mode}"])
    table, robots = power_on(store=store)
    game = (slot := mode_class(mode)(table.box.stage, mode).slot).load()
    state = stored["state"] if release == "ddec84b" else as_it_is_kept_now(mode, stored["state"])
    assert set(state.pop("scenes_seen", ())) == getattr(game, "scenes_seen", set())
    state.pop("feats", None)  # they were counted for a praise that the box no longer gives
    now = by_seat_again(msgspec.json.decode(msgspec.json.encode(game)), players)
    assert holds_all_of(now, without_what_outwitted_cheats(state))
    assert len(slot.record.undo) == len(stored.get("undo", ()))
    go_on_with(table, robots, mode)
    table.wait(10 * SECOND)
    assert table.box.stage.memory.get(PLAYING) == mode
    assert not [name for name in store.load() if name.startswith(("set-aside", "save/", "match"))]


def test_the_fame_and_preferences_of_51b19d0(power_on, stored_by):
    table, robots = power_on(store=stored_by("51b19d0"))
    memory = table.box.stage.memory
    assert robots.sees("Go on?")
    assert memory.preferences.language == "en"
    assert memory.results() == [result("referee", 2, [1, 2], {1: 0, 2: 13})]


def test_results_by_seat_go_to_that_seats_first_badge_and_follow_it(power_on, stored_by):
    table, robots = power_on(store=stored_by("51b19d0"))
    table.tap(FAR)
    robots.choose("Dealer")
    robots.join([NEAR, LEFT], badges={NEAR: "rabbit", LEFT: "cat"})
    table.tap(FAR)
    robots.choose("hall of fame")
    wins = {place.badge: place.wins for place in table.screen.places}
    assert (wins["rabbit"], wins["cat"]) == (1, 0)


def test_the_fame_roster_help_and_preferences_of_c7c69be(power_on, stored_by):
    table, _ = power_on(store=stored_by("c7c69be"))
    memory = table.box.stage.memory
    assert (memory.preferences.language, memory.preferences.volume) == ("en", 4)
    assert memory.roster.seating[2] == "rocket"
    first, *later = memory.results()
    assert (first.mode, first.winner.badge, first.winner.score) == ("referee", "rocket", 12)
    assert [match.mode for match in later][:2] == ["dealer", "companion"]
    assert len(memory.get(HELP.of("rocket")).times) == 21


def test_the_verdicts_of_c7c69be_mean_what_they_did(power_on, stored_by):
    table, robots = power_on(store=stored_by("c7c69be"))
    go_on_with(table, robots, "dealer")
    table.pause(NEAR)
    robots.choose("Replay")
    pages = watch(table, lambda: table.screen)
    table.tap(*[RIGHT] * (table.screen.menu.total - 1))
    deeds = [page.deed for page in pages if isinstance(page, DeedResult)]
    assert " ".join((deed.fault or deed.outcome).name for deed in deeds) == (
        "SQUASHED ATE NOTHING_TO_SLAP DEFENDED NOTHING_TO_SLAP NOTHING_TO_SLAP DEFENDED WON_RITUAL"
    )


def test_the_spell_that_c7c69be_was_showing_is_shown_again(power_on, stored_by):
    table, robots = power_on(store=stored_by("c7c69be"))
    robots.choose("Go on?")
    table.wait_for(lambda: robots.sees("Go back!"), 3 * SECOND)
    table.wait_for(lambda: robots.asked(Action.ROLL))


def test_the_companion_game_of_158313c_keeps_its_ring_and_its_undo(power_on, stored_by):
    table, robots = power_on(store=stored_by("158313c"))
    robots.choose("Go on?")
    assert (table.screen.ring, len(table.screen.in_the_tent)) == (6, 1)
    table.pause(FAR)
    robots.choose_by_hold("Undo")
    assert (table.screen.seats, table.screen.in_the_tent) == ((1, 2, 4), set())


def test_the_results_points_and_players_of_158313c(power_on, stored_by):
    table, robots = power_on(store=stored_by("158313c"))
    referee, dealer, circus = table.box.stage.memory.results()
    assert referee == result("referee", 2, [1, 2, 3], {1: 0, 2: 12, 3: 0})
    assert (dealer.winner.best_reaction, dealer.others[1].badge) == (462586061, None)
    assert circus == result("companion", 1, [1, 2, 4])
    table.tap(FAR)
    robots.choose("Dealer")
    robots.choose("the saved game")
    table.wait_for(lambda: hasattr(table.screen, "scores"))
    assert (table.screen.scores, table.screen.bots) == ({1: 0, 2: 10, 3: 0}, {3})


@pytest.mark.parametrize(
    ("release", "badge"), [("c7c69be", "rocket"), ("158313c", "frog"), ("ddec84b", "rocket")]
)
def test_help_stays_on_in_dealer_and_the_circus_and_is_off_in_referee(stored_by, release, badge):
    memory = Memory(stored_by(release).load(), Settings())
    assert [[*memory.get(HELPED.of(mode))] for mode in MODES] == [[], [badge], [badge], [badge]]
    assert len(memory.get(HELP.of(badge)).times) > 9


@pytest.mark.parametrize("release", RELEASES)
def test_every_document_is_still_read_and_a_second_migration_changes_nothing(stored_by, release):
    memory = Memory(stored_by(release).load(), Settings())
    modules = declared, gobbit_documents, circus_documents
    kinds = {d.name: d for m in modules for d in vars(m).values() if isinstance(d, Document)}
    for name in memory.documents:
        if not name.startswith("previous/"):
            kind = kinds.get(name) or kinds[name.partition("/")[0]]
            assert msgspec.json.decode(memory.documents[name], type=kind.shape) is not None
    assert Memory(dict(memory.documents), Settings()).documents == memory.documents


def test_the_owl_who_stepped_out_in_0_2_0_has_her_points_again_on_another_seat(power_on, stored_by):
    table, robots = power_on(store=stored_by("ddec84b"))
    go_on_with(table, robots, "referee")
    table.pause(NEAR)
    robots.join([NEAR, LEFT, RIGHT], badges={RIGHT: "owl"})
    assert values(table) == {NEAR: 0, LEFT: 2, RIGHT: 4}


@pytest.mark.parametrize("release", ["158313c", "ddec84b"])
def test_dealers_running_points_are_their_owners(stored_by, release):
    points = Memory(stored_by(release).load(), Settings()).get(gobbit_documents.POINTS)
    winner, won = {"158313c": ("rabbit", 10), "ddec84b": ("rocket", 8)}[release]
    assert (points.players, points.rounds) == (["bot 3", "cat", winner], [(winner, won)])


@pytest.mark.parametrize(("has_feats", "results"), [(True, 2), (False, 3)])
def test_a_won_game_with_no_result_was_cleared_or_else_not_yet_recorded(
    stored_by, has_feats, results
):
    documents = dict(stored_by("158313c").load())
    del documents["match/00000006"], documents["previous/save/companion"]
    saved = msgspec.json.decode(documents["save/companion"])
    saved["state"] = {
        key: each for key, each in saved["state"].items() if has_feats or key != "feats"
    }
    documents["save/companion"] = msgspec.json.encode(saved)
    assert len(Memory(documents, Settings()).results()) == results


@pytest.mark.parametrize("release", RELEASES)
def test_a_power_cut_at_any_statement_of_the_migration_loses_nothing(
    stored_by, tmp_path, monkeypatch, release
):
    """At each statement the files are copied as they lie, with any journal, and then opened."""
    store, cuts = stored_by(release), []
    shutil.copy(tmp_path / FILE_NAME, tmp_path / COPY_NAME)
    wanted = Memory(store.load(), Settings()).documents

    def connect(path):
        database = sqlite3.connect(path)
        database.execute("PRAGMA cache_size = 1")  # so that half a transaction reaches the file
        database.set_trace_callback(
            lambda _: cuts.append({p.name: p.read_bytes() for p in tmp_path.glob("*.sqlite*")})
        )
        return database

    with monkeypatch.context() as patch:
        patch.setattr("tablebox.storage.file.connect", connect)
        store.write(wanted)
    assert Store(tmp_path).load() == wanted
    assert any(f"{FILE_NAME}-journal" in files for files in cuts)
    for number, files in enumerate(cuts):
        (card := tmp_path / str(number)).mkdir()
        for name, content in files.items():
            (card / name).write_bytes(content)
        assert Memory((opened := Store(card)).load(), Settings()).documents == wanted
        assert not opened.was_set_aside


def test_a_circus_win_that_51b19d0_had_not_yet_recorded_is_the_first_arrivals(stored_by):
    documents = dict(stored_by("51b19d0").load())
    before = Memory(documents, Settings()).results()
    saved = msgspec.json.decode(documents["save/full"])
    (_, second), (seat, first), *_ = saved["state"]["game"]["players"].items()
    first["place"], second["place"] = 1, 2
    documents["save/full"] = msgspec.json.encode(saved)
    (new,) = (each for each in Memory(documents, Settings()).results() if each not in before)
    assert (new.mode, new.winner.seat) == ("full", int(seat))


@pytest.mark.parametrize("release", RELEASES)
def test_two_copies_of_an_old_store_agree_on_every_id(stored_by, release):
    old = stored_by(release).load()
    box, laptop = Memory(old, Settings()), Memory(dict(version_1.upgraded(old)), Settings())
    before = box.results()
    laptop.record.add(before[0])
    for other in laptop.documents, old:
        box.take_in(other)
    assert (box.results(), box.games_taken_in) == ([*before, before[0]], 1)


def test_undo_finds_the_win_of_a_game_that_0_2_0_was_playing_on(power_on, stored_by):
    table, robots = power_on(store=stored_by("ddec84b"))
    go_on_with(table, robots, "companion")
    assert table.screen.ring == 6
    table.pause(NEAR)
    robots.choose_by_hold("Undo")
    modes = [each.mode for each in table.box.stage.memory.results()]
    assert modes == ["referee", "dealer", "full"]


def test_a_game_that_an_old_release_finished_does_not_return_from_its_older_copy(stored_by):
    copy = stored_by("ddec84b").load()
    box = Memory({name: copy[name] for name in copy if "game/full" not in name}, Settings())
    box.take_in(copy)
    (new_box := Memory({}, Settings())).take_in(copy)
    assert ("game/full" in box.documents, "game/full" in new_box.documents) == (False, True)


def test_after_going_back_a_release_the_hall_of_fame_has_the_wins_of_both(
    power_on, stored_by, tmp_path
):
    table, robots = power_on(mode="referee", store=Store(tmp_path))
    robots.score_round(FAR, 11)
    table.close()
    for name, aside in (FILE_NAME, "set-aside-1.sqlite"), (COPY_NAME, "set-aside-copy-1.sqlite"):
        (tmp_path / name).rename(tmp_path / aside)  # as 158313c does with a newer format
    table, _ = power_on(store=stored_by("158313c"))
    table.wait(SECOND)
    assert table.box.outputs.on_screen.notice.en == "1 game is added from a copy"
    assert len(table.box.stage.memory.results()) == 4


@pytest.mark.parametrize(
    ("changed", "by_buttons"),
    [({}, {}), ({"ring": 3}, {"circus.ring": 3}), ({"ring": 6}, {"circus.ring": 6})],
)
def test_of_an_old_real_set_only_what_differs_from_the_usual_was_chosen(changed, by_buttons):
    real_set = {"dice": msgspec.to_builtins(Dice()) | changed, "in_settings": {}}
    memory = Memory({"real-set": msgspec.json.encode(real_set)}, Settings())
    assert memory.get(PREFERENCES).by_buttons == by_buttons


def test_an_old_results_id_is_the_same_in_every_release_so_that_copies_agree():
    old = b'{"mode":"full","others":[],"winner":{"badge":"cat","seat":1}}'
    ids = Memory({"result/00000007": old}, Settings()).record.ids()
    assert ids == [f"00000007-{hashlib.sha256(old).hexdigest()[:12]}"]


def test_old_help_becomes_the_usual_kind(stored_by):
    memory = Memory(stored_by("c7c69be").load(), Settings())
    for mode in "dealer", "companion", "full":
        assert [*memory.get(HELPED.of(mode)).values()] == [*mode_class(mode).kinds_of_help][:1]
