"""What every mode shares: joining, pausing, leaving, going on, language and sound."""

import random
from functools import partial

import msgspec
import pytest

from tablebox.home.games import MODES, mode_class
from tablebox.menus.menus import assign_buttons
from tablebox.seats import SEATS
from tablebox.settings import Settings
from tablebox.slaps.contact import Edge
from tablebox.storage.memory import Memory
from tablebox.units import MS, SECOND
from tablebox.views.base import Action
from tablebox.views.common import NOBODY, PERSON, HomeEntry
from tests.looking import oled_shows_screen, values, watch


def test_a_game_needs_two(power_on):
    table, robots = power_on()
    robots.choose("Referee")
    robots.skip_guide()
    table.hold(2)  # leaning on a button to join starts nothing
    assert robots.sees("Who plays?")
    table.hold(2)
    assert robots.sees("Referee")


def test_somebody_alone_gets_a_bot_and_may_change_the_seats(power_on):
    table, robots = power_on()
    robots.choose("Dealer")
    robots.join([2])
    robots.choose("Bots")
    assert table.screen.sitters == {1: NOBODY, 2: PERSON, 3: NOBODY, 4: 1}
    table.tap(1, 1, *[4] * 9)
    table.hold(2)
    robots.choose("Play!")
    assert (table.screen.bots, table.screen.people) == ({1}, {2, 4})


@pytest.mark.parametrize("mode", MODES)
def test_a_game_can_be_ended_early_but_only_by_a_hold_and_nobody_wins(power_on, mode):
    table, robots = power_on(mode=mode)
    table.pause(2)
    robots.choose("End it")
    assert f"game/{mode}:everyone" in table.store.load()
    table.hold(1)
    table.wait(4 * SECOND)
    assert isinstance(table.screen, HomeEntry)
    assert not [name for name in table.store.load() if name.startswith(("game/", "result/"))]


@pytest.mark.parametrize("mode", MODES)
def test_drumming_and_resting_palms_never_pause(power_on, mode):
    table, robots = power_on(mode=mode)
    luck, paused = (
        random.Random(1),
        watch(table, lambda: robots.sees("Go on") or robots.sees("Score")),
    )
    for _ in range(6):
        seats = luck.sample(range(1, 5), luck.randint(1, 4))
        for _ in range(luck.randint(5, 12)):
            table.slap(luck.choice(seats), held=60 * MS)
            table.wait(luck.randint(120, 400) * MS)
        for seat in seats:
            table.slap(seat, held=3 * SECOND)
        table.wait(4 * SECOND)
    assert paused == [False]


@pytest.mark.parametrize("mode", MODES)
def test_pause_from_any_seat_and_leave_only_by_a_hold(power_on, mode):
    table, robots = power_on(mode=mode)
    if mode == "full":
        robots.play_full(SEATS, lambda: robots.asked(Action.ROLL))
    # For somebody who is choosing, tap, tap and hold is the way to a third option.
    for seat in (seat for seat in SEATS if robots.action(seat) is not Action.CHOOSE):
        table.pause(seat)
        robots.choose("Go on")
        assert not robots.sees("Go on")
    table.pause(2)
    robots.choose("Leave")
    assert robots.sees("Leave")
    table.hold(1)
    assert robots.sees(mode_class(mode).entry.caption.en)


def test_a_game_that_was_left_is_kept_until_a_hold_erases_it(power_on):
    table, robots = power_on()
    robots.choose("Referee")
    robots.join([1, 2])
    table.tap(1)
    robots.score_round(2, 3)
    table.pause(1)
    robots.browse_to("Leave")
    table.hold(1)

    table, robots = power_on(store=table.store)
    robots.choose("Referee")
    robots.choose("New")
    robots.choose("the saved game")
    assert values(table)[2] == 4


def test_language_and_sound_are_set_from_the_buttons_and_remembered(power_on):
    table, robots = power_on()
    robots.choose_setting("Sound")
    robots.browse_to("English")
    russian = table.bench.oled.glass().tobytes()
    table.tap(1)
    assert table.bench.oled.glass().tobytes() != russian

    table, _ = power_on(store=table.store)
    pitches = watch(table, lambda: table.bench.hertz)
    table.tap(4)
    assert (table.box.stage.memory.preferences.language, pitches) == ("en", [0])
    assert oled_shows_screen(table)

    table, _ = power_on(Settings(language="en"), store=table.store)  # one key was edited since
    assert not table.box.stage.memory.preferences.sound


def test_the_hall_of_fame_keeps_finished_matches(power_on):
    table, robots = power_on(mode="referee")
    for winner in (2, 2, 4):
        robots.score_round(winner, 12)
        table.wait_for(robots.is_at_the_end)
        table.tap(1)
        table.wait_for(lambda table=table: table.screen.on_pause)
    table, robots = power_on(store=table.store)
    table.tap(3)
    robots.choose("hall of fame")
    assert values(table) == {1: 0, 2: 2, 3: 0, 4: 1}
    robots.browse_to("Rabbit")
    assert (table.screen.games, table.screen.wins, table.screen.longest_run) == (3, 2, 2)
    robots.choose("Clear")
    assert len(table.box.stage.memory.results()) == 3
    table.hold(1)

    table, robots = power_on(store=table.store)
    table.tap(3)
    robots.choose("hall of fame")
    assert robots.sees("Empty")


def test_power_off_takes_a_hold_and_leaves_everything_dark(power_on):
    table, robots = power_on()
    robots.choose("power off")
    table.wait(5 * SECOND)
    assert not table.box.finished
    table.hold(1)
    table.wait_for(lambda: table.box.finished)
    table.close()
    assert (table.bench.oled.on, table.bench.die.glass().getbbox(), table.bench.hertz) == (
        False,
        None,
        0,
    )


def test_a_stuck_buttons_key_moves_to_the_least_needed_one():
    yes, back, right = Action.YES, Action.BACK, Action.NEXT
    actions = {yes, back, right, Action.PREVIOUS}
    assert assign_buttons(actions, stuck={1}) == {2: yes, 3: back, 4: right}
    assert assign_buttons(actions, stuck={1, 4}) == {2: yes, 3: right}


@pytest.mark.parametrize("mode", [None, "companion"])
def test_an_open_menu_gains_the_entries_of_a_speaker_and_keeps_its_place(power_on, mode):
    table, robots = power_on(mode=mode, speaker=True)
    table.tape.is_plugged_in = False
    table.pause(3)
    robots.choose("Settings")
    robots.browse_to("English")
    without = table.screen.menu.total
    table.at(table.now + 1, lambda: setattr(table.tape, "is_plugged_in", True))
    table.wait(SECOND)
    assert (robots.sees("English"), table.screen.menu.total) == (True, without + 2)


@pytest.mark.parametrize("mode", ["companion", "full"])
def test_a_pause_at_the_last_question_of_a_set_up_goes_back_and_keeps_the_old_game(power_on, mode):
    def saved():
        """As the next power-on has it, when the box merges its two files."""
        (memory := Memory(table.store.load(), Settings())).take_in({"any": b"0"})
        return msgspec.json.decode(memory.documents[f"game/{mode}"]) | {"id": None}

    table, robots = power_on()
    caption = mode_class(mode).entry.caption.en
    robots.choose(caption)
    robots.join([1, 2])
    robots.start()
    table.wait(SECOND)
    table.pause(3)
    robots.choose_by_hold("Leave")
    old = saved()
    robots.choose(caption)
    robots.join([1, 2, 3])
    robots.choose_by_hold("New")
    assert robots.sees("Youngest?")
    table.pause(1)
    assert (robots.sees(caption), saved()) == (True, old)


def test_a_pause_at_who_won_scores_nothing(power_on):
    table, robots = power_on(mode="referee")
    table.pause(1)
    robots.choose("Score")
    table.tap(3)
    table.pause(1)
    assert (robots.sees("Slap!"), set(values(table).values())) == (True, {0})


def test_a_pause_whose_first_tap_agreed_to_a_win_does_not_take_it_away(power_on):
    table, robots = power_on(mode="referee")
    table.pause(2)
    robots.choose("Score")
    table.tap(2, 2, 2, 2)
    table.pause(1)
    assert [each.winner.seat for each in table.box.stage.memory.results()] == [2]


@pytest.mark.parametrize("mode", ["companion", "full"])
def test_a_circus_win_counts_though_they_play_on_and_never_finish(power_on, mode):
    table, robots = power_on(mode=mode, seed=1)
    table.delays["disk"] = 700 * MS
    play = robots.play_companion if mode == "companion" else partial(robots.play_full, SEATS)
    play(lambda: robots.sees("Winner!"))
    winner = table.screen.seat
    assert [name for name in table.store.load() if name.startswith("result/")]
    table.wait_for(lambda: robots.sees("Play on?"))
    table.tap(1)
    table.pause(2)
    robots.choose_by_hold("End it")
    assert [each.winner.seat for each in table.box.stage.memory.results()] == [winner]


@pytest.mark.parametrize("held_s", [5, 60])
def test_a_resting_palm_or_a_jammed_switch_does_not_power_off(power_on, held_s):
    table, robots = power_on()
    robots.browse_to("power off")
    table.slap(1, held=held_s * SECOND)
    table.wait((held_s + 5) * SECOND)
    assert (table.box.finished, robots.sees("power off")) == (False, True)


def test_a_contact_that_falls_open_in_mid_press_moves_the_menu_once(power_on):
    table, _ = power_on()
    table.send(Edge(table.now + ms * MS, 4, n % 2) for n, ms in enumerate((0, 15, 40, 160)))
    table.wait(SECOND)
    assert table.screen.menu.number == 5
