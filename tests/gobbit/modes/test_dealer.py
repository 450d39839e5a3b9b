import random
from contextlib import closing

import msgspec
import pytest

from tablebox.gobbit.cards import card
from tablebox.gobbit.modes.dealer.mode import Dealer
from tablebox.gobbit.round import Options, Round
from tablebox.gobbit.verdict import Fault, Outcome
from tablebox.gobbit.views.dealer import Countdown, DeedResult, LiveTable
from tablebox.gobbit.views.examples import NewBack
from tablebox.lifecycle.runner import Runner
from tablebox.seats import SEATS
from tablebox.simulator.hands import slap
from tablebox.simulator.rehearsal import StoreInMemory
from tablebox.simulator.robots import Robots
from tablebox.slaps.contact import Edge
from tablebox.sound.notes import G
from tablebox.units import MINUTE, MS, SECOND, US
from tablebox.views.base import PAUSE
from tablebox.words.text import translate
from tests.looking import die_shows, oled_shows_screen, watch
from tests.pictures.scenes import Studio
from tests.stored import lineup_of, save_dealer_game

SPARE = [card("blue snake")] * 4


async def run(dealer, game):
    save_dealer_game(dealer.stage.memory, game)
    await Runner(dealer, ["dealer"]).open_at_once()


def saved(table):
    return Dealer(table.box.stage, "dealer").slot.load()


@pytest.fixture
def duel(power_on):
    """Seat 1's snake is open, and seat 3's chameleon has just been drawn."""

    def duel(options=None, drawing=0, saving=0, cards=("red snake", "red chameleon"), store=None):
        async def program(box):
            dealer = Dealer(box.stage, "dealer")
            game = dealer.new_game(lineup_of(SEATS))
            decks = {1: [card(cards[0]), *SPARE], 3: [card(cards[1]), *SPARE]}
            game.round = Round.arrange(decks, options=options or Options())
            await run(dealer, game)

        table, robots = power_on(program=program, store=store)
        table.delays |= {"OLED": drawing, "disk": saving}
        table.wait_for(lambda: isinstance(table.screen, LiveTable) and 3 in table.screen.table.tops)
        return table, robots

    return duel


def test_in_colour_a_new_card_lands_and_after_a_pause_the_old_ones_lie_still(power_on):
    def moves():
        table.wait_for(lambda: isinstance(table.screen, LiveTable) and table.screen.table.tops)
        return table.monitor.glass() != table.monitor.glass(later=200 * MS)

    table, robots = power_on(mode="dealer", seed=1, colour_screen=(320, 240))
    assert moves()
    table.pause(2)
    robots.choose("Go on")
    assert not moves()


def test_a_press_that_defends_and_eats_says_that_it_was_one_press(tmp_path):
    with closing(Studio("en", tmp_path)) as studio:
        table, robots = studio.deal({1: "red chameleon", 2: "red flies", 3: "red snake"})
        captions = watch(table, lambda: translate(getattr(table.screen, "caption", None), "en"))
        studio.slaps((1, 400))
        table.wait(4 * SECOND)
        assert "by the same tap" in captions
        table.pause(1)
        robots.choose("Replay")
        assert not robots.sees("by the same tap")
        table.tap(4)
        assert robots.sees("by the same tap")


def next_deed(table):
    table.wait_for(lambda: isinstance(table.screen, DeedResult), 5 * SECOND)
    return table.screen.deed


@pytest.mark.slow
def test_g44_a_whole_expert_match_from_power_on(power_on):
    table, robots = power_on(seed=2)
    robots.choose("Dealer")
    robots.join([1, 2, 4], bots={3: 1})
    for entry in ("Expert", "Length", "Length"):
        robots.choose(entry)
    robots.choose("Play!")
    screens = watch(table, lambda: table.screen)
    starters = [saved(table).starter]

    def round_is_over():
        if isinstance(table.screen, LiveTable | DeedResult):
            return False
        return robots.sees("You rule the island!") or saved(table).starter != starters[-1]

    while not robots.sees("You rule the island!"):
        robots.play_dealer([1, 2, 4], round_is_over)
        starters += [saved(table).starter] if saved(table) else []
        assert oled_shows_screen(table)
    assert len(starters) > 1
    assert starters == [(starters[0] + n - 1) % 4 + 1 for n in range(len(starters))]
    deeds = [screen.deed for screen in screens if isinstance(screen, DeedResult)]
    assert {deed.outcome for deed in deeds} >= {Outcome.ATE, Outcome.DEFENDED, Outcome.SQUASHED}
    assert {deed.seat for deed in deeds} == {1, 2, 3, 4}
    assert any(isinstance(screen, NewBack) for screen in screens)

    (match,) = table.box.stage.memory.results()
    bots = [each.seat for each in match.entrants if each.badge is None]
    assert (table.screen.seat, bots) == (match.winner.seat, [3])
    assert match.winner.score >= 12
    table.wait_for(robots.is_at_the_end)
    assert {*table.screen.faces} == {each.seat for each in match.entrants}


def test_the_verdict_says_who_why_and_by_how_much(duel):
    table, _ = duel()
    table.slap(1, 400 * MS)
    table.slap(3, 425 * MS)
    deed = next_deed(table)
    assert (deed.outcome, deed.seat, deed.against, deed.margin.ns) == (
        Outcome.ATE,
        1,
        (3,),
        25 * MS,
    )
    assert (table.bench.lamps, table.bench.hertz) == ({1}, G)
    assert die_shows(table, "jaws")
    assert oled_shows_screen(table)


def test_a_head_start_lets_the_slower_hand_win_and_is_on_show(duel):
    table, _ = duel(Options(head_starts={3: 200 * MS}))
    assert table.screen.head_starts == {3: 200 * MS}
    table.slap(1, 400 * MS)
    table.slap(3, 550 * MS)
    assert (next_deed(table).outcome, table.screen.deed.seat) == (Outcome.DEFENDED, 3)


def test_the_reaction_clock_starts_when_the_card_is_fully_drawn(duel):
    table, _ = duel(drawing=90 * MS)
    table.slap(1, 400 * MS)
    next_deed(table)
    assert saved(table).best_by_seat == {1: 310 * MS}

    table, _ = duel(drawing=90 * MS)
    table.slap(1, 150 * MS)
    assert next_deed(table).fault is Fault.TOO_EARLY


def test_noise_in_a_stall_leaves_no_lamp_lit_and_no_hand_in_the_save(duel):
    table, _ = duel()
    table.wait(400 * MS)
    lamps, t = watch(table, lambda: table.bench.lamps), table.now
    table.send([Edge(t, 1, 0)])
    table.send([Edge(t + 100 * US, 1, 1)], arriving_at=t + 30 * MS)
    table.wait(20 * MS)
    with_the_hand = saved(table)
    table.wait(20 * MS)
    assert lamps == [set(), {1}, set()]
    assert saved(table) != with_the_hand


@pytest.mark.parametrize("saving", [0, 300 * MS, 3 * SECOND])
@pytest.mark.parametrize(("after", "stall"), [(1590, 0), (1590, 90), (1610, 0)])
def test_a_hand_that_lands_before_the_next_card_is_drawn_still_wins(duel, after, stall, saving):
    table, _ = duel(drawing=25 * MS, saving=saving)
    t = table.now + (25 + after) * MS
    table.send(slap(random.Random(1), 1, t), arriving_at=t + stall * MS)
    deed = next_deed(table)
    assert (deed.outcome, deed.face) == (Outcome.ATE, card("red snake").face)


def pause_taps(table, seat, after):
    for ms, held in ((0, 60), (300, 60), (600, 1100)):
        table.slap(seat, after + ms * MS, held * MS)


def cards_held(table):
    round_ = saved(table).round
    return {seat: len(round_.held(seat)) for seat in (1, 3)}


@pytest.mark.parametrize("after_ms", range(100, 1800, 160))
def test_g49_a_pause_begun_while_a_verdict_shows_costs_nothing(duel, after_ms):
    table, robots = duel()
    table.slap(1, 300 * MS)
    next_deed(table)
    assert table.screen.on_pause == PAUSE
    before, screens = cards_held(table), watch(table, lambda: type(table.screen))
    pause_taps(table, 3, after_ms * MS)
    table.wait_for(lambda: robots.sees("the game is paused"), 4 * SECOND)
    assert (cards_held(table), LiveTable in screens) == (before, False)


def test_g49_the_pause_sign_goes_half_a_second_before_the_table_is_back(duel):
    table, _ = duel()
    table.slap(1, 300 * MS)
    next_deed(table)
    table.wait_for(lambda: not table.screen.on_pause)
    assert not table.wait(499 * MS, lambda: isinstance(table.screen, LiveTable))


@pytest.mark.parametrize("cards", [("red snake", "blue snake"), ("red snake", "red chameleon")])
def test_g49_a_first_tap_too_early_to_win_is_forgiven(duel, cards):
    table, robots = duel(cards=cards)
    screens = watch(table, lambda: type(table.screen))
    pause_taps(table, 3, 50 * MS)
    table.wait_for(lambda: robots.sees("the game is paused"), 3 * SECOND)
    assert (cards_held(table), DeedResult in screens) == ({1: 5, 3: 5}, False)


def test_g49_a_slap_that_could_have_won_is_not_cancelled_by_a_pause(duel):
    table, robots = duel(cards=("red snake", "blue snake"))
    for ms, held in ((130, 60), (580, 60), (880, 1100)):
        table.slap(1, ms * MS, held * MS)
    table.wait_for(lambda: robots.sees("the game is paused"), 5 * SECOND)
    assert cards_held(table) == {1: 2, 3: 5}


def test_g49_a_pause_from_a_spare_button_waits_for_the_race(duel):
    table, robots = duel(cards=("red flies", "blue yellow flies"))
    pause_taps(table, 2, 0)
    table.slap(3, 1800 * MS)
    table.slap(1, 1550 * MS)
    assert next_deed(table).seat == 1
    table.wait_for(lambda: robots.sees("the game is paused"), 3 * SECOND)


def test_g49_whoever_paused_gains_nothing_by_the_time_to_think(duel):
    table, robots = duel()
    pause_taps(table, 1, 50 * MS)
    table.wait_for(lambda: robots.sees("Go on"))
    table.wait(SECOND)
    table.tap(1)
    table.wait_for(lambda: isinstance(table.screen, LiveTable))
    table.slap(1, 10 * MS)
    table.slap(3, 600 * MS)
    assert next_deed(table).outcome is Outcome.DEFENDED


def test_drumming_cannot_hold_a_verdict_up_for_long(duel):
    table, _ = duel()
    table.slap(1, 300 * MS)
    next_deed(table)
    for n in range(40):
        table.slap(3, n * 200 * MS)
    assert table.wait(4200 * MS, lambda: isinstance(table.screen, LiveTable))


def restart(power_on, table):
    card = StoreInMemory()
    card.write(table.store.load())
    table, robots = power_on(store=card, seed=9)
    robots.choose("Go on?")
    return table


def test_g50_pulling_the_plug_on_a_ritual_leaves_the_puller_last(power_on):
    async def program(box):
        dealer = Dealer(box.stage, "dealer")
        game = dealer.new_game(lineup_of(SEATS))
        tops = "red snake", "red flies", "blue snake", "blue yellow flies"
        game.round = Round.arrange({s: [card(top), *SPARE] for s, top in enumerate(tops, 1)})
        await run(dealer, game)

    table, _ = power_on(program=program)
    table.wait_for(lambda: isinstance(table.screen, LiveTable) and table.screen.table.ritual)
    for seat, ms in ((2, 400), (1, 450), (3, 500)):
        table.slap(seat, ms * MS)
    table.wait_for(lambda: table.bench.lamps == {1, 2, 3})
    table = restart(power_on, table)
    for n in range(8):
        table.slap(4, n * 150 * MS)
    deed = next_deed(table)
    assert (deed.outcome, deed.seat, deed.against) == (Outcome.WON_RITUAL, 2, (4,))


def test_g50_pulling_the_plug_does_not_cancel_a_mistake(duel, power_on):
    table, _ = duel(cards=("red snake", "blue snake"))
    table.slap(1, 300 * MS)
    table.wait_for(lambda: table.bench.lamps)
    assert cards_held(restart(power_on, table)) == {1: 2, 3: 5}


def test_g50_a_chance_that_nobody_had_taken_goes_by_lots_that_cannot_be_drawn_again(duel, power_on):
    table, _ = duel()
    table.wait(200 * MS)
    one, other = restart(power_on, table), restart(power_on, table)
    assert Robots(one).sees("The power went")
    for each in (one, other):
        each.wait(3 * SECOND)
    assert (one.screen.after_cut, one.screen) == (True, other.screen)
    assert (saved(one).round.piles[3], saved(one).reactions) == ([], {})


def test_g50_no_card_is_seen_before_it_is_on_the_disk(duel):
    table, _ = duel(saving=700 * MS)
    on_disk = msgspec.json.decode(table.store.load()["game/dealer"])
    assert on_disk["state"]["round"]["flips"] == 2


def test_a_failed_save_is_told_after_the_verdict_and_never_over_the_cards(duel):
    class FillsUp(StoreInMemory):
        is_full = False

        def write(self, documents):
            if self.is_full:
                raise OSError("the card is full")
            super().write(documents)

    table, _ = duel(store=FillsUp())
    table.store.is_full = True
    scenes = watch(table, lambda: table.box.outputs.on_screen)
    table.slap(1, 300 * MS)
    table.wait(12 * SECOND)
    assert {type(scene.view) for scene in scenes if scene.notice} == {Countdown}
    assert isinstance(table.screen, LiveTable)


def test_blind_slaps_set_no_record(duel):
    table, _ = duel()
    table.slap(1, 130 * MS)
    assert next_deed(table).outcome is Outcome.ATE
    assert saved(table).best_by_seat == {}

    table, _ = duel()
    table.slap(1, 210 * MS)
    next_deed(table)
    assert saved(table).best_by_seat == {1: 210 * MS}
    table.wait(2500 * MS)
    table.slap(1)
    assert next_deed(table).outcome is Outcome.ERRED
    assert saved(table).best_by_seat == {}


def test_the_last_verdicts_can_be_browsed_with_their_cards(duel, power_on):
    table, robots = duel()
    table.slap(1, 400 * MS)
    table.slap(3, 425 * MS)
    told = next_deed(table)
    table.pause(1)
    robots.choose("Replay")
    assert (table.screen.deed, table.screen.age) == (told, (1, 1))
    assert oled_shows_screen(table)
    table.tap(4)
    assert (table.screen.race.order, table.screen.race.gaps_us) == ([1, 3], [0, 25_000])


def test_g39_a_new_match_has_no_flip_limit(power_on):
    table, _ = power_on(mode="dealer")
    table.wait(3 * SECOND)
    assert Dealer(table.box.stage, "dealer:everyone").slot.load().round.options.flip_limit is None


def test_a_pause_does_not_undo_a_race_that_was_lost(duel):
    table, robots = duel(cards=("red flies", "blue yellow flies"))
    table.slap(1, 300 * MS)
    table.wait(500 * MS)
    table.pause(3)
    table.wait_for(lambda: robots.sees("the game is paused"), 3 * SECOND)
    assert len(saved(table).round.held(1)) == 6


def test_a_mistake_that_has_been_seen_cannot_become_a_pause(duel):
    table, robots = duel()
    table.wait(2 * SECOND)
    table.slap(3)
    assert next_deed(table).fault is Fault.NOTHING_TO_SLAP
    table.tap(3)
    table.slap(3, held=2 * SECOND)
    table.wait(1500 * MS)
    assert not robots.sees("the game is paused")
    assert len(saved(table).round.cemetery) == 3


def test_a_ritual_that_nobody_answers_pauses_the_game(duel):
    table, robots = duel(cards=("red flies", "blue yellow flies"))
    assert table.wait(2 * MINUTE, lambda: robots.sees("the game is paused"))


def test_no_card_is_flipped_while_the_display_is_away(duel):
    table, _ = duel()
    table.bench.oled_wire.connected = False
    table.wait(30 * SECOND)
    table.tap(3)
    assert (saved(table).round.flips, saved(table).round.cemetery) == (3, [])
    table.bench.oled.power_on()
    table.bench.oled_wire.connected = True
    table.wait(2 * SECOND)
    assert oled_shows_screen(table)


def test_an_abandoned_game_pauses_itself(power_on):
    table, robots = power_on()
    robots.choose("Dealer")
    robots.join([1], bots={2: 1})
    robots.choose("Play!")
    assert table.wait(2 * MINUTE, lambda: robots.sees("the game is paused"))


def test_the_options_are_set_from_the_buttons(power_on):
    table, robots = power_on()
    robots.choose("Dealer")
    robots.join([1, 2])
    for entry in ("Tempo", "Length"):
        robots.choose(entry)
    robots.choose("Play!")
    terms = saved(table).terms
    assert (terms.one_round, terms.options) == (True, Options(False, 100))
    table.wait_for(lambda: isinstance(table.screen, LiveTable) and table.screen.table.tops)
    first, flipped_at = table.screen, table.now
    table.wait_for(lambda: table.screen != first)
    assert table.now - flipped_at == 1100 * MS


@pytest.mark.parametrize("drawing_ms", [440, 2000])
def test_a_slap_at_the_table_that_is_still_on_show_is_judged_by_it(duel, drawing_ms):
    table, _ = duel(drawing=drawing_ms * MS)
    table.wait_for(lambda: table.screen.table.pile_sizes[1] == 2)
    table.slap(1, 300 * MS)
    deed = next_deed(table)
    assert (deed.outcome, deed.face) == (Outcome.ATE, card("red snake").face)


@pytest.mark.parametrize("late_ms", [510, 700, 1500])
def test_a_slap_after_the_race_has_closed_is_shown_not_to_count(duel, late_ms):
    def glass(late):
        table, _ = duel()
        table.slap(1, 300 * MS)
        if late:
            table.slap(3, (300 + late) * MS)
        table.wait(2100 * MS)
        assert table.screen.during.not_counted == ({3} if late else set())
        return table.bench.oled.glass().tobytes()

    assert glass(late_ms) != glass(None)


def test_a_display_that_a_spike_upsets_in_mid_round_comes_right_at_the_next_verdict(duel):
    table, _ = duel()
    table.bench.oled.power_on()
    table.wait(6 * SECOND)
    table.slap(1)
    next_deed(table)
    assert oled_shows_screen(table)
