"""Help, through the pins: it is given on purpose, to one person in one mode, and is on show."""

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from benchmarks.help_through_pins import games_through_pins
from tablebox.gobbit.bots import CHILD, MEDIUM
from tablebox.gobbit.views.dealer import DeedResult, LiveTable
from tablebox.render.colour.frame import compose
from tablebox.render.oled.canvas import Canvas, highlighted
from tablebox.render.pixels.font import lettering
from tablebox.render.pixels.sprites import icon
from tablebox.seats import FAR, LEFT, NEAR, RIGHT, SEATS
from tablebox.settings import Settings
from tablebox.simulator.rehearsal import StoreInMemory
from tablebox.units import MS, SECOND
from tablebox.views.base import Action
from tablebox.views.common import HelpOffer
from tests.listening import Ear
from tests.looking import finds, seen_from, watch

GAMES = ["Referee", "Dealer", "Companion", "Full circus"]


@pytest.fixture
def ready_for(power_on):
    def ready_for(game, helped=None, kind=None, **options):
        table, robots = power_on(Settings(language="en"), seed=2, **options)
        robots.choose(game)
        robots.join([NEAR, LEFT, FAR])
        if helped:
            robots.give_help(helped, kind)
        return table, robots

    return ready_for


def race(table, *hands):
    table.wait(4 * SECOND)
    for seat, ms in hands:
        table.slap(seat, ms * MS)
    table.wait((max(ms for _, ms in hands) + 150) * MS)


def on_the_oled(table, words, tall=False):
    """Whether the words are there, lit or on a lit plate."""
    image = Canvas("en").large([words], 0) if tall else lettering(words)
    glass = table.bench.oled.glass()
    return bool(finds(glass, image) or finds(glass, highlighted(image, 1)))


def says_how_late(table):
    return on_the_oled(table, "+400 ms") or all(on_the_oled(table, w) for w in ("400 ms", "later"))


def in_colour(table):
    return {text for _, text in compose(table.box.outputs.scene, (800, 480)).text_sizes}


@settings(max_examples=12, phases=[Phase.generate])
@given(game=st.sampled_from(GAMES), taps=st.lists(st.sampled_from([*SEATS, NEAR]), min_size=25))
def test_no_run_of_taps_turns_help_on(ready_for, game, taps):
    table, _ = ready_for(game)
    table.tap(RIGHT, NEAR, *taps)
    assert not [name for name in table.store.load() if name.startswith("helped/")]


def test_nor_does_a_palm_that_rests_on_yes(ready_for):
    table, robots = ready_for("Referee")
    robots.choose("Help")
    table.tap(LEFT)
    table.slap(NEAR, SECOND, held=7 * SECOND)
    table.wait(9 * SECOND)
    table.tap(FAR, LEFT)
    assert (robots.sees("Play!"), table.screen.helps) == (True, {})


@pytest.mark.parametrize("game", GAMES)
def test_it_is_the_entry_after_play_and_is_for_one_person_in_one_mode(ready_for, power_on, game):
    table, robots = ready_for(game)
    table.tap(RIGHT)
    assert robots.sees("Help")
    robots.give_help(LEFT)
    table, robots = power_on(store=table.store)
    for each in GAMES:
        robots.choose(each)
        robots.skip_guide()
        assert {*table.screen.helps} == ({LEFT} if each == game else set())
        assert bool(finds(seen_from(table, LEFT), icon("bulb", 2))) == (each == game)
        table.tap(FAR)


@pytest.mark.parametrize("game", GAMES)
def test_it_is_on_show_beside_her_in_play(ready_for, game):
    table, robots = ready_for(game, LEFT)
    robots.start(youngest=LEFT)
    table.wait_for(lambda: robots.action(LEFT) in (Action.SLAP, Action.ROLL))
    table.wait(100 * MS)
    signs = icon("bulb"), icon("bulb", 2), lettering("+1.6s")
    assert any(finds(seen_from(table, LEFT), sign) for sign in signs)


def test_the_voice_and_the_screens_point_to_it_before_a_modes_first_game_only(ready_for):
    table, robots = ready_for("Referee", speaker=True, colour_screen=(800, 480))
    ear, tip = Ear(table), "A small child? Help is next"
    assert ("for help" in ear.listen(), tip in in_colour(table)) == (True, True)
    robots.start()
    table.pause(NEAR)
    robots.choose_by_hold("End it")
    robots.choose("Referee")
    assert ("for help" in ear.listen(), tip in in_colour(table)) == (False, False)


@pytest.mark.parametrize(("kind", "ms"), [("0.3", 300), ("0.6", 600), ("1", 1000)])
def test_g53_referee_gives_the_time_that_the_table_picked(ready_for, kind, ms):
    table, robots = ready_for("Referee", FAR, f"{kind} s head start")
    robots.start()
    race(table, (NEAR, 0), (FAR, ms - 1))
    assert table.bench.lamps == {FAR}
    race(table, (NEAR, 0), (FAR, ms + 1))
    assert table.bench.lamps == {NEAR}


def test_g53_referee_borrows_nothing_from_dealer(power_on):
    games_through_pins({NEAR: CHILD, FAR: MEDIUM}, [NEAR], 1, store := StoreInMemory())
    table, robots = power_on(store=store, mode="referee")
    race(table, (FAR, 0), (NEAR, 1))
    assert table.bench.lamps == {FAR}
    table, robots = power_on(store=store, mode="dealer")
    robots.play_dealer([], lambda: isinstance(table.screen, LiveTable))
    assert 600 * MS < table.screen.head_starts[NEAR] < 2000 * MS


@pytest.mark.parametrize("seat", [NEAR, LEFT, FAR])
def test_g53_both_screens_say_at_once_that_a_head_start_decided_and_only_then(ready_for, seat):
    def told():
        oled = on_the_oled(table, "Helped!", tall=True), says_how_late(table)
        return *oled, in_colour(table) >= {"Helped!", "400 ms later"}

    table, robots = ready_for("Referee", seat, colour_screen=(800, 480))
    robots.start()
    other = seat % 3 + 1
    race(table, (other, 0), (seat, 400))
    assert (table.bench.lamps, told()) == ({seat}, (True, True, True))
    race(table, (seat, 0), (other, 400))
    assert (table.bench.lamps, told()) == ({seat}, (False, False, False))


def test_g53_a_replay_has_the_head_start_and_the_real_times(ready_for, power_on):
    table, robots = ready_for("Referee", FAR)
    robots.start()
    race(table, (NEAR, 0), (FAR, 400))
    table.wait(4 * SECOND)
    table, robots = power_on(Settings(language="en"), store=table.store)
    robots.choose("Go on?")
    table.pause(NEAR)
    robots.choose("Replay")
    assert (table.screen.race.order, says_how_late(table)) == ([FAR, NEAR], True)
    assert finds(seen_from(table, FAR), lettering("+0.6s"))
    table.tap(RIGHT)
    assert (robots.sees("Real times"), table.screen.race.order) == (True, [NEAR, FAR])
    assert finds(seen_from(table, FAR), lettering("+400 ms"))


@pytest.mark.parametrize("colour_screen", [None, (800, 480)])
def test_g51_dealer_says_so_on_both_screens_when_a_head_start_decides(ready_for, colour_screen):
    def is_her_duel():
        view = table.screen
        return isinstance(view, LiveTable) and view.table.threats == {FAR: [NEAR]}

    table, robots = ready_for("Dealer", FAR, colour_screen=colour_screen)
    robots.start()
    table.wait_for(is_her_duel)
    table.slap(NEAR, 300 * MS)
    table.slap(FAR, 700 * MS)
    table.wait_for(lambda: isinstance(table.screen, DeedResult))
    table.wait(100 * MS)
    assert table.screen.deed.seat == FAR
    if colour_screen:
        assert in_colour(table) >= {"Helped!", "400 ms later"}
        assert on_the_oled(table, "400 ms later", tall=True)
    else:
        assert (on_the_oled(table, "Helped!", tall=True), says_how_late(table)) == (True, True)


def test_g54_helped_times_set_no_records(ready_for):
    table, robots = ready_for("Dealer", NEAR)
    robots.start()
    robots.play_dealer([NEAR, LEFT, FAR], robots.is_at_the_end)
    [match] = table.box.stage.memory.results()
    assert {each.seat for each in match.entrants if each.best_reaction} == {LEFT, FAR}


def test_in_the_circus_only_she_hears_hints(ready_for):
    table, robots = ready_for("Full circus", NEAR, speaker=True)
    robots.start()
    ear, hinted = Ear(table), {}
    while len(hinted) < 3:
        robots.play_full(SEATS, lambda: getattr(table.screen, "choice", None))
        ear.listen()
        table.tap(seat := table.screen.turn)
        heard = ear.listen()
        hinted[seat] = "I would pick" in heard or "a better one" in heard
        robots.take(seat)
    assert hinted == {NEAR: True, LEFT: False, FAR: False}


def test_help_that_is_turned_on_or_off_in_a_pause_counts_at_once(ready_for):
    table, robots = ready_for("Dealer")
    robots.start()
    helped = watch(table, lambda: {*getattr(table.screen, "head_starts", ())})
    for wanted in ({NEAR}, set()):
        table.pause(LEFT)
        table.wait_for(lambda: table.screen.menu)
        robots.choose("Settings")
        robots.give_help(NEAR)
        table.wait_for(lambda: isinstance(table.screen, LiveTable))
        assert helped[-1] == wanted


def test_its_entry_names_whoever_has_it(ready_for):
    _, robots = ready_for("Referee")
    robots.browse_to("Help")
    assert robots.sees("for a small child")
    robots.give_help(LEFT)
    robots.browse_to("Help")
    assert robots.sees("on: Rabbit")


def test_a_pause_is_the_way_back_from_asking_whom(ready_for):
    table, robots = ready_for("Referee")
    robots.choose("Help")
    assert robots.sees("Help whom?")
    table.pause(RIGHT)
    assert robots.sees("for a small child")


def test_a_person_who_plays_alone_is_not_asked_whom(power_on):
    _, robots = power_on(Settings(language="en"))
    robots.choose("Dealer")
    robots.join([FAR])
    robots.choose("Help")
    assert isinstance(robots.rehearsal.screen, HelpOffer)
