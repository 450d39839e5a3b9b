from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablebox.chance import Chance
from tablebox.circus.companion import CompanionGame
from tablebox.circus.magician import Dice, M, Magician, Spell
from tablebox.seats import FAR, LEFT, NEAR, SEATS
from tablebox.settings import Settings
from tablebox.simulator.rehearsal import StoreInMemory
from tablebox.sound.speaker import EFFECTS
from tablebox.units import MINUTE, MS, SECOND
from tablebox.views.base import Action
from tests.listening import Ear
from tests.looking import die_shows, oled_shows_screen, watch

ONES = Settings(circus=Dice(ring=12, die=(1,) * 9 + (M,)))


def roll(table, robots):
    """Rolls for whoever is asked, and waits until the next is asked."""
    table.wait_for(lambda: robots.asked(Action.ROLL))
    seat = robots.asked(Action.ROLL)
    assert table.bench.lamps == {seat}
    table.tap(seat)
    table.wait_for(lambda: robots.asked(Action.ROLL))
    assert die_shows(table, table.screen.shows, towards=seat)
    assert oled_shows_screen(table)
    table.wait(SECOND)
    return seat, table.screen.shows


def roll_until(table, robots, condition):
    for _ in range(200):
        seat, face = roll(table, robots)
        if condition(face):
            return seat
    raise AssertionError("the dice never obliged")


def past_the_first_m(power_on, people=SEATS):
    """Gives the seat that has just rolled a number, with the magician off the entrance."""
    table, robots = power_on(ONES, seed=3)
    robots.choose("Companion")
    robots.join(people)
    robots.start(people[0])
    return table, robots, roll_until(table, robots, lambda f: f == 1 and table.screen.place)


def wins(table):
    return [each.winner.seat for each in table.box.stage.memory.results()]


def test_c31_c33_a_whole_game_from_power_on(power_on):
    table, robots = power_on(seed=5)
    robots.choose("Companion")
    robots.join([1, 2, 4])
    robots.start(youngest=4)
    before = table.screen
    table.tap(1, 2, 3)
    assert table.screen == before
    assert [roll(table, robots)[0] for _ in range(4)] == [4, 1, 2, 4]

    seat = roll_until(table, robots, lambda face: isinstance(face, int) and table.screen.place == 0)
    assert not robots.declare_arrival(seat)
    assert die_shows(table, "hat", seat)
    table.wait_for(lambda: robots.asked(Action.ROLL))
    assert table.screen.shows is None  # or she would walk that throw again
    arrivals = []
    while len(arrivals) < 3:
        seat = roll_until(table, robots, lambda face: isinstance(face, int) and table.screen.place)
        assert robots.declare_arrival(seat)
        assert seat not in arrivals
        arrivals.append(seat)
        if len(arrivals) == 1:
            table.wait_for(lambda: robots.sees("Play on?"))
            table.tap(1)
    table.wait_for(robots.is_at_the_end)
    assert (table.screen.winner, set(table.screen.faces)) == (arrivals[0], set(arrivals))


def test_c32_c34_a_spell_names_its_pair_and_no_seat(power_on):
    dice = Dice(ring=2, die=(9, M), spell_die=(Spell.ACROBAT,))
    table, robots = power_on(Settings(circus=dice), mode="companion")
    lamps = watch(table, lambda: (table.screen.shows, table.screen.buttons, table.bench.lamps))
    faces = []
    roll_until(table, robots, lambda face: faces.append(face) or face == "acrobat")
    assert [face for face in faces if face != 9] == [M, "acrobat"]
    assert (robots.sees("Acrobat"), table.screen.points_at, table.screen.place) == (True, None, 0)
    assert ("acrobat", {}, set()) in lamps


def test_the_die_tumbles_before_it_lands(power_on):
    table, robots = power_on(mode="companion")
    faces = watch(table, lambda: table.bench.die.glass().tobytes())
    roll(table, robots)
    assert len(faces) > 5


@pytest.mark.parametrize("held", [30 * MS, SECOND, 3 * SECOND, 9 * SECOND])
def test_c31_a_press_on_your_turn_is_one_throw_however_long_it_lasts(power_on, held):
    table, robots = power_on(ONES, mode="companion", seed=3)
    table.slap(NEAR, held=held)
    table.wait(500 * MS)
    assert (table.screen.throw.seat, table.screen.shows) == (NEAR, 1)
    table.wait(held + SECOND)
    assert (table.screen.throw.seat, robots.asked(Action.ROLL)) == (NEAR, LEFT)


@pytest.mark.parametrize("seed", range(4))
def test_c33_no_tap_or_hold_at_the_ring_wins(power_on, seed):
    table, robots, _ = past_the_first_m(power_on)
    luck = Chance(seed)
    for _ in range(25):
        held = luck.pick([80 * MS, 1100 * MS, 3 * SECOND, 9 * SECOND])
        table.slap(luck.pick(SEATS), held=held)
        table.wait(held + luck.pick([700 * MS, 9 * SECOND]))
    table.wait_for(lambda: robots.asked(Action.ROLL))
    assert (table.screen.in_the_tent, wins(table)) == (set(), [])


@pytest.mark.parametrize("seat", SEATS)
def test_c33_whoever_pauses_is_asked_and_only_her_own_hold_says_yes(power_on, seat):
    table, robots, _ = past_the_first_m(power_on)
    roll_until(table, robots, lambda face: face == 1 and table.screen.points_at == seat)
    for other in {*SEATS} - {seat}:
        table.pause(seat)
        assert (robots.sees("At the tent?"), table.bench.lamps) == (True, {seat})
        table.hold(other)
        table.tap(*[FAR] * bool(table.screen.menu))
        assert (wins(table), bool(robots.asked(Action.ROLL))) == ([], True)
    table.pause(seat)
    table.hold(seat)
    table.wait_for(lambda: robots.sees("Play on?"))
    assert wins(table) == [seat]


@pytest.mark.parametrize("seat", SEATS)
def test_c33_no_taps_after_a_pause_can_win(power_on, seat):
    documents = past_the_first_m(power_on)[0].store.load()
    for taps in product(SEATS, repeat=2):
        store = StoreInMemory(documents)
        table, _ = power_on(ONES, store=store)
        table.tap(NEAR)
        table.pause(seat)
        assert table.screen.asks == seat
        table.tap(*taps)
        table.wait(4 * SECOND)
        assert wins(table) == []


def test_c33_near_says_yes_by_mistake_and_far_goes_back(power_on):
    table, _, _ = past_the_first_m(power_on)
    before = table.screen
    table.pause(FAR)
    table.tap(NEAR, FAR)
    assert (table.screen, wins(table)) == (before, [])


def test_c33_a_second_pause_signal_is_no_yes(power_on):
    table, robots, _ = past_the_first_m(power_on)
    table.pause(child := NEAR)
    table.wait(SECOND)
    for after, held in ((0, 80), (590, 80), (1180, 1000)):  # as slow as a pause can be
        table.slap(child, after * MS, held * MS)
    table.wait(9 * SECOND)
    assert (robots.sees("At the tent?"), wins(table)) == (True, [])


def game_of(seats, seed, dice=Dice()):  # noqa: B008
    return CompanionGame(dice, seats[0], seats[0], Magician(dice.ring), Chance(seed), list(seats))


@given(st.integers(0, 999), st.integers(2, 5), st.integers(1, 30))
def test_c33_an_arrival_is_judged_by_where_he_stood_when_she_last_moved(seed, ring, throws):
    game, was_at_entrance, steps = game_of([1, 3], seed, Dice(ring, (1, M))), {}, 0
    for _ in range(throws):
        if (throw := game.roll()).face == M:
            steps += 1
        else:
            was_at_entrance[throw.seat] = steps % ring == 0
    assert {seat: game.is_caught(seat) for seat in was_at_entrance} == was_at_entrance


def test_the_dice_are_fair_and_unseeded_games_differ():
    game = game_of([1, 3], 1)
    counts = Counter(game.roll().face for _ in range(12_000))
    assert len(counts) == 6
    assert sum((count - 2000) ** 2 / 2000 for count in counts.values()) < 20.5  # χ², p = 0.001
    assert Chance.from_os().seed != Chance.from_os().seed


def test_another_button_can_say_that_a_stuck_seat_has_arrived(power_on):
    table, robots = power_on(ONES, mode="companion", seed=3)
    table.slap(LEFT, held=600 * SECOND)
    table.wait(25 * SECOND)
    table.pause(FAR)
    robots.choose("A mix-up?")
    table.hold(NEAR)
    table.wait_for(lambda: robots.sees("Caught!"), 5 * SECOND)
    assert table.screen.seat == LEFT


def test_a_pause_whose_first_tap_ended_the_game_keeps_the_game(power_on):
    table, robots = power_on(mode="companion")
    robots.play_companion(lambda: robots.sees("Play on?"))
    table.pause(3)
    assert "game/companion:everyone" in table.store.load()
    assert len(wins(table)) == 1


def test_c31_a_pause_shows_the_last_throws_without_the_one_that_its_own_tap_made(power_on):
    table, robots = power_on(mode="companion", seed=5)
    thrown = [roll(table, robots) for _ in range(7)]
    table.pause(robots.asked(Action.ROLL))
    robots.choose("A mix-up?")
    robots.browse_to("Last throws")
    assert [(t.seat, t.spell or t.face) for t in table.screen.throws] == thrown[-5:]


def test_c31_the_table_moves_the_magician_and_arrivals_follow(power_on):
    table, robots = power_on(ONES, mode="companion", seed=3)
    child, _ = roll(table, robots)
    assert not robots.declare_arrival(child)
    table.wait_for(lambda: robots.asked(Action.ROLL))
    table.pause(child)
    robots.choose("A mix-up?")
    robots.choose("Magician")
    table.tap(LEFT, NEAR)
    table, robots = power_on(ONES, mode="companion", store=table.store)
    assert table.screen.place == 11
    assert robots.declare_arrival(child)


@pytest.mark.parametrize("seat", SEATS)
def test_c31_the_table_says_whose_turn_it_is(power_on, seat):
    table, robots = power_on(mode="companion")
    table.pause(FAR)
    robots.choose("A mix-up?")
    robots.choose("Whose turn?")
    table.tap(seat)
    assert (table.screen.throw, table.bench.lamps) == (None, {seat})


def test_c35_an_arrival_is_undone_and_the_dice_fall_as_they_did(power_on):
    table, robots, child = past_the_first_m(power_on)
    before = table.bench.oled.glass().tobytes()
    assert robots.declare_arrival(child)
    table.wait_for(lambda: robots.sees("Play on?"))
    table.tap(1)
    faces = [roll(table, robots)[1] for _ in range(6)]
    table, robots = power_on(ONES, store=table.store)
    robots.choose("Go on?")
    table.pause(1)
    robots.choose_by_hold("Undo")
    assert table.bench.oled.glass().tobytes() == before
    assert [roll(table, robots)[1] for _ in range(6)] == faces


def test_c35_an_arrival_that_was_caught_is_undone_even_after_a_look_at_the_players(power_on):
    table, robots = power_on(ONES, mode="companion", seed=3)
    seat = roll_until(table, robots, lambda face: face == 1 and table.screen.place == 0)
    table.wait_for(lambda: robots.asked(Action.ROLL))
    before = table.bench.oled.glass().tobytes()
    assert not robots.declare_arrival(seat)
    table.wait_for(lambda: robots.asked(Action.ROLL))
    table.pause(NEAR)
    robots.choose("Players")
    table.hold(NEAR)
    table.wait_for(lambda: robots.asked(Action.ROLL))
    assert table.bench.oled.glass().tobytes() != before
    table.pause(NEAR)
    robots.choose_by_hold("Undo")
    assert table.bench.oled.glass().tobytes() == before


@pytest.mark.parametrize("by_pause", [True, False])
def test_c35_a_win_is_undone_in_the_hall_of_fame_too(power_on, by_pause):
    table, robots, child = past_the_first_m(power_on)
    robots.declare_arrival(child)
    table.wait_for(lambda: robots.sees("Play on?"))
    table.tap(3)
    assert wins(table) == [child]
    table.wait_for(robots.is_at_the_end)
    if by_pause:
        table.pause(2)
    robots.choose_by_hold("Undo")
    assert (wins(table), table.screen.in_the_tent) == ([], set())
    assert robots.asked(Action.ROLL)


def test_c35_undo_takes_a_hold_and_is_not_offered_many_rolls_later(power_on):
    table, robots, child = past_the_first_m(power_on)
    robots.declare_arrival(child)
    table.wait_for(lambda: robots.sees("Play on?"))
    table.tap(1)
    table.pause(1)
    robots.choose("Undo")
    table.tap(3)
    assert table.screen.in_the_tent == {child}
    for _ in range(9):
        roll(table, robots)
    table.pause(1)
    with pytest.raises(LookupError):
        robots.browse_to("Undo")


def test_the_voice_and_then_the_sound_alone_give_the_number_that_the_die_shows(power_on):
    table, robots = power_on(Settings(language="en"), mode="companion", speaker=True, seed=5)
    ear, words = Ear(table), {1: "One", 2: "Two", 3: "Three", 4: "Four", 5: "Five"}
    effects = table.tape.channels[EFFECTS]
    for turn in range(12):
        ear.listen()
        sounds = len(effects)
        _, face = roll(table, robots)
        if face in words:
            assert f"count-{face}" in [each.clip for each in effects[sounds:]]
            heard = ear.listen()
            assert f"{words[face]} step" in heard or (turn >= 6 and " step" not in heard)


def _with_two_in_the_tent(power_on):
    table, robots = power_on(
        Settings(circus=Dice(die=(1, 2, 3, M), ring=12)), mode="companion", seed=1
    )
    roll_until(table, robots, lambda face: table.screen.place > 0)
    for _ in SEATS:
        roll(table, robots)
    assert robots.declare_arrival(2)
    table.wait_for(lambda: robots.sees("Play on?"), MINUTE)
    table.tap(1)
    assert robots.declare_arrival(4)
    table.wait_for(lambda: robots.asked(Action.ROLL), MINUTE)
    return table, robots


def test_c35_undoing_a_later_arrival_leaves_the_win(power_on):
    table, robots = _with_two_in_the_tent(power_on)
    table.pause(1)
    robots.choose_by_hold("Undo")
    assert robots.asked(Action.ROLL)  # and she is not celebrated a second time
    assert table.screen.in_the_tent == {2}
    assert [each.winner.seat for each in table.box.stage.memory.results()] == [2]


def test_c31_whose_turn_takes_nobody_in_the_tent(power_on):
    table, robots = _with_two_in_the_tent(power_on)
    table.pause(1)
    robots.choose("A mix-up?")
    robots.choose("Whose turn?")
    table.tap(2, 4, 3)
    assert robots.asked(Action.ROLL) == 3
