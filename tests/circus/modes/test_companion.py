from collections import Counter

import pytest

from tablebox.chance import Chance
from tablebox.circus.companion import CompanionGame
from tablebox.circus.magician import Dice, Pair, Spell
from tablebox.seats import SEATS
from tablebox.settings import Settings
from tablebox.sound.speaker import EFFECTS
from tablebox.units import MS, SECOND
from tablebox.views.base import Action
from tests.listening import Ear
from tests.looking import die_shows, oled_shows_screen, watch


def roll(table, robots):
    """Rolls for whoever is asked, and waits until the next is asked."""
    table.wait_for(lambda: robots.asked(Action.ROLL))
    seat = robots.asked(Action.ROLL)
    assert table.bench.lamps == {seat}
    table.tap(seat)
    table.wait_for(lambda: robots.asked(Action.ROLL))
    assert die_shows(table, table.screen.shows, towards=seat)
    assert oled_shows_screen(table)
    return seat, table.screen.shows


def roll_until(table, robots, condition):
    for _ in range(200):
        seat, face = roll(table, robots)
        if condition(face):
            return seat
    raise AssertionError("the dice never obliged")


def test_c31_c33_a_whole_game_from_power_on(power_on):
    table, robots = power_on(seed=5)
    robots.choose("Companion")
    robots.join([1, 2, 4])
    robots.start(youngest=4, entry="We pick")
    for seat, option in ((4, 1), (1, 0), (2, 1)):
        robots.take(seat, option)
    assert (table.screen.pairs, robots.asked(Action.ROLL)) == (
        {1: "lion", 2: "juggler", 4: "strongman"},
        4,
    )

    before = table.screen
    table.tap(1, 2, 3)
    assert table.screen == before
    assert [roll(table, robots)[0] for _ in range(4)] == [4, 1, 2, 4]

    seat = roll_until(table, robots, lambda face: isinstance(face, int) and table.screen.place == 0)
    assert not robots.declare_arrival(seat)
    assert die_shows(table, "hat")
    arrivals = []
    while len(arrivals) < 3:
        seat = roll_until(
            table, robots, lambda face: isinstance(face, int) and table.screen.place != 0
        )
        assert robots.declare_arrival(seat)
        assert seat not in arrivals
        arrivals.append(seat)
        if len(arrivals) == 1:
            table.wait_for(lambda: robots.sees("Play on?"))
            table.tap(1)
    table.wait_for(robots.is_at_the_end)
    assert (table.screen.winner, set(table.screen.distinctions)) == (arrivals[0], set(arrivals[1:]))


def test_c32_c34_his_return_casts_a_spell_on_the_ring_and_dice_of_the_settings(power_on):
    dice = Dice(ring=2, die=(9, "m"), spell_die=(Spell.ACROBAT,))
    table, robots = power_on(Settings(circus=dice), mode="companion")
    lamps = watch(table, lambda: (table.screen.shows, table.bench.lamps))
    faces = []
    roll_until(table, robots, lambda face: faces.append(face) or face == "acrobat")
    assert [face for face in faces if face != 9] == ["m", "acrobat"]
    assert (table.screen.about, table.screen.going_back, table.screen.place) == ((3,), {3}, 0)
    assert ("acrobat", {3}) in lamps


def test_the_die_tumbles_before_it_lands(power_on):
    table, robots = power_on(mode="companion")
    faces = watch(table, lambda: table.bench.die.glass().tobytes())
    roll(table, robots)
    assert len(faces) > 6


@pytest.mark.parametrize("answer", [[1], []], ids=["own button", "nobody"])
def test_a_resting_palm_declares_nothing(power_on, answer):
    table, robots = power_on(Settings(circus=Dice(die=(1,) * 19 + ("m",))), mode="companion")
    roll(table, robots)
    table.hold(1)
    assert robots.sees("At the tent?")
    table.tap(*answer)
    table.wait(9 * SECOND)
    assert (table.screen.buttons, table.screen.in_the_tent) == ({2: Action.ROLL}, set())


def two_players(seed):
    return CompanionGame.begin(Dice(), {1: Pair.LION, 3: Pair.JUGGLER}, 1, Chance(seed))


def test_c33_an_arrival_is_judged_by_where_he_stood_at_that_players_roll():
    for seed in range(100):
        game = two_players(seed)
        if game.roll().face != "m" and game.roll().face == "m":
            assert not game.magician.at_entrance
            assert game.arrive(1) is False
            assert not game.may_arrive(3)
            return
    raise AssertionError("no seed rolled a number and then an M")


def test_the_dice_are_fair_and_unseeded_games_differ():
    game = two_players(1)
    counts = Counter(game.roll().face for _ in range(12_000))
    assert len(counts) == 6
    assert sum((count - 2000) ** 2 / 2000 for count in counts.values()) < 20.5  # χ², p = 0.001
    assert Chance.from_os().seed != Chance.from_os().seed


def test_another_button_can_say_that_a_stuck_seat_has_arrived(power_on):
    dice = Dice(die=(1,) * 19 + ("m",))
    table, robots = power_on(Settings(circus=dice), mode="companion")
    table.slap(1, held=600 * SECOND)
    table.wait(25 * SECOND)
    table.hold(4)
    assert (robots.sees("At the tent?"), table.screen.about) == (True, (1,))
    table.hold(table.screen.witness)
    assert robots.sees("Caught!")


def test_a_pause_whose_first_tap_ended_the_game_keeps_the_game(power_on):
    table, robots = power_on(mode="companion")
    robots.play_companion(lambda: robots.sees("Play on?"))
    table.pause(3)
    assert "save/companion:everyone" in table.store.load()
    assert len(table.box.stage.memory.finished_matches()) == 1


ONES = Settings(circus=Dice(ring=12, die=(1,) * 9 + ("m",)))


def past_the_first_m(power_on, people=(1, 2, 3, 4)):
    """Gives the seat that has just rolled a number, with the magician off the entrance."""
    table, robots = power_on(ONES, seed=3)
    robots.choose("Companion")
    robots.join(people)
    robots.pick_pairs(people[0])
    return table, robots, roll_until(table, robots, lambda f: f == 1 and table.screen.place)


def undo(table, robots):
    table.pause(1)
    robots.choose_by_hold("Undo")


@pytest.mark.parametrize("people", [(1, 2), (1, 3, 4), (1, 2, 3, 4)])
def test_c33_the_tap_that_would_roll_rolls_and_confirms_no_arrival(power_on, people):
    table, robots, child = past_the_first_m(power_on, people)
    next_up = robots.asked(Action.ROLL)
    table.slap(child, held=1200 * MS)
    table.wait(1500 * MS)
    assert robots.sees("At the tent?")
    table.tap(next_up)
    table.wait_for(lambda: robots.asked(Action.ROLL), 9 * SECOND)
    assert (table.screen.roller, table.screen.in_the_tent) == (next_up, set())


def test_c33_when_any_button_rolls_for_a_stuck_one_an_arrival_takes_a_hold(power_on):
    table, robots = power_on(ONES, mode="companion", seed=3)
    table.slap(2, held=600 * SECOND)
    table.wait(25 * SECOND)
    table.tap(1)
    table.wait(2 * SECOND)
    table.hold(1)
    assert (robots.sees("At the tent?"), robots.asked(Action.YES)) == (True, 0)
    table.hold(robots.asked(Action.HOLD))
    assert robots.sees("Caught!")


def test_a_number_stays_by_its_seat_until_that_seat_rolls_again(power_on):
    table, robots = power_on(mode="companion", seed=5)
    latest = {}
    for _ in range(12):
        seat, face = roll(table, robots)
        latest[seat] = face if isinstance(face, int) else None
        assert {each: table.screen.steps.get(each) for each in latest} == latest


def test_c35_an_arrival_is_undone_and_the_dice_fall_as_they_did(power_on):
    table, robots, child = past_the_first_m(power_on)
    before = table.bench.oled.glass().tobytes()
    assert robots.declare_arrival(child)
    table.wait_for(lambda: robots.sees("Play on?"))
    table.tap(1)
    faces = [roll(table, robots)[1] for _ in range(6)]
    table, robots = power_on(ONES, store=table.store)
    robots.choose("Go on?")
    undo(table, robots)
    assert table.bench.oled.glass().tobytes() == before
    assert [roll(table, robots)[1] for _ in range(6)] == faces


@pytest.mark.parametrize("by_pause", [True, False])
def test_c35_a_win_is_undone_in_the_hall_of_fame_too(power_on, by_pause):
    table, robots, child = past_the_first_m(power_on)
    robots.declare_arrival(child)
    table.wait_for(lambda: robots.sees("Play on?"))
    table.tap(3)
    memory = table.box.stage.memory
    assert [match.winner for match in memory.finished_matches()] == [child]
    table.wait_for(robots.is_at_the_end)
    if by_pause:
        table.pause(2)
    robots.choose_by_hold("Undo")
    assert (memory.finished_matches(), table.screen.in_the_tent) == ([], set())
    assert robots.asked(Action.ROLL)


def test_c35_pairs_are_undone_one_by_one(power_on):
    table, robots = power_on()
    robots.choose("Companion")
    robots.join([2, 3])
    robots.start(youngest=2, entry="We pick")
    for seat in (2, 3):
        robots.take(seat)
    assert table.screen.pairs == {2: "lion", 3: "strongman"}
    undo(table, robots)
    assert table.bench.lamps == {3}
    undo(table, robots)
    robots.take(2, option=1)
    robots.take(3)
    assert table.screen.pairs == {2: "strongman", 3: "lion"}


@pytest.mark.parametrize("mode", ["companion", None])
def test_c34_a_saved_game_with_other_dice_says_so_and_offers_a_new_one(power_on, mode):
    old, robots = power_on(mode="companion")
    roll(old, robots)
    table, robots = power_on(ONES, mode=mode, store=old.store)
    if mode is None:
        robots.choose("Go on?")
    assert robots.sees("Old dice")
    robots.browse_to("New")
    table.hold(1)
    assert (table.screen.ring, robots.asked(Action.ROLL)) == (12, 1)


def eight_rolls_in(power_on, seed, held=80 * MS):
    table, robots = power_on(mode="companion", seed=seed)
    for seat in SEATS * 2:
        table.wait_for(lambda seat=seat: table.screen.buttons == {seat: Action.ROLL})
        table.slap(seat, held=held)
        table.wait(held + 300 * MS)
    table.wait_for(lambda: table.screen.buttons == {1: Action.ROLL})
    return table, robots


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("usual", [80 * MS, 1100 * MS], ids=["taps", "slow too"])
def test_c33_a_slow_roll_is_a_roll_whatever_the_next_player_does_as_usual(power_on, seed, usual):
    table, robots = eight_rolls_in(power_on, seed, usual)
    rollers = watch(table, lambda: getattr(table.screen, "roller", None))
    table.slap(1, held=SECOND)
    table.slap(2, 1500 * MS, held=usual)
    table.wait(3500 * MS)
    table.wait_for(lambda: robots.asked(Action.ROLL), 9 * SECOND)
    assert (table.screen.roller, table.screen.in_the_tent) == (1, set())
    assert (robots.asked(Action.ROLL), None in rollers) == (2, False)


def test_c33_a_slow_hand_confirms_by_holding_until_told_to_let_go(power_on):
    table, robots = eight_rolls_in(power_on, 1, 700 * MS)
    table.hold(next(seat for seat in (4, 3, 2) if seat in table.screen.steps))
    table.slap(1, held=3 * SECOND)
    table.wait_for(lambda: robots.sees("Let go!"), 3 * SECOND)
    table.wait_for(lambda: robots.sees("In the tent!") or robots.sees("Caught!"), SECOND)


def test_c33_a_palm_that_stays_down_confirms_nothing(power_on):
    table, robots, child = past_the_first_m(power_on)
    table.hold(child)
    table.slap(table.screen.witness, held=9 * SECOND)
    table.wait(12 * SECOND)
    assert (bool(robots.asked(Action.ROLL)), table.screen.in_the_tent) == (True, set())


def test_c35_undo_takes_a_hold_and_is_not_offered_many_rolls_later(power_on):
    table, robots, child = past_the_first_m(power_on)
    robots.declare_arrival(child)
    table.wait_for(lambda: robots.sees("Play on?"))
    table.tap(1)
    table.pause(1)
    table.tap(4, 1)
    assert robots.sees("Undo")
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
