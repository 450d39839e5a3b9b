import random
from pathlib import Path

import pytest

from tablebox.circus.boardfile import built_in_toml
from tablebox.circus.modes.full.mode import Full
from tablebox.circus.state import Phase
from tablebox.circus.views.full import BoardGame, Moment
from tablebox.render.pixels.font import lettering
from tablebox.seats import SEATS
from tablebox.settings import Settings
from tablebox.sound.notes import E
from tablebox.units import MINUTE, MS, SECOND
from tablebox.views.base import Action
from tablebox.words.text import UserText, translate
from tests.listening import Ear
from tests.looking import die_shows, finds, oled_shows_screen, watch
from tests.stored import store_with_help


def saved(table, slot="full"):
    return Full(table.box.stage, slot).slot.load().game


def start(robots, people, bots=None, options=()):
    robots.choose("Full circus")
    robots.join(people, bots)
    for entry in options:
        robots.choose(entry)
    robots.pick_pairs(people[0])


def at_the_first_partner(power_on):
    table, robots = power_on(seed=1)
    start(robots, SEATS)
    assert robots.sees("Partner?")
    return table, robots


def test_a_whole_four_player_game_from_power_on(power_on):
    table, robots = power_on(seed=4)
    start(robots, SEATS)
    screens = watch(table, lambda: table.screen)
    robots.play_full(SEATS, lambda: robots.sees("Play on?"))
    winner = saved(table).in_the_tent[0]
    robots.play_full(SEATS, robots.is_at_the_end)
    assert (table.screen.winner, {*table.screen.faces}) == (winner, set(SEATS))
    assert oled_shows_screen(table)

    boards = [screen for screen in screens if isinstance(screen, BoardGame)]
    words = {view.title.en for view in boards if view.title}
    assert words >= {
        "Partner?",
        "Where?",
        "Take it?",
        "Occupied!",
        "Careful!",
        "Go back!",
        "Together!",
    }
    assert {view.moment for view in boards} >= set(Moment) - {Moment.CAUGHT}


def test_a_figure_walks_cell_by_cell_with_a_tick_and_asks_nothing(power_on):
    table, robots = power_on(mode="full", seed=1)
    robots.play_full(SEATS, lambda: robots.asked(Action.ROLL))
    assert table.bench.lamps == {1}
    table.tap(2, 3, 4)
    assert robots.asked(Action.ROLL) == 1
    places = watch(table, lambda: table.screen.figures[1].cell)
    pitches = watch(table, lambda: table.bench.hertz if table.screen.came_from is not None else 0)
    table.tap(1)
    table.wait_for(lambda: places[-1] == 1)
    steps = table.screen.rolled
    assert die_shows(table, steps)
    table.wait_for(lambda: robots.asked(Action.ROLL) == 2)
    assert places == list(range(steps + 1))
    assert pitches.count(E) == steps


@pytest.mark.parametrize(("taps", "dark"), [(0, False), (1, True), (2, False)])
def test_a_choice_is_untimed_and_on_the_players_own_button(power_on, taps, dark):
    table, robots = power_on(mode="full", seed=1)
    robots.play_full(SEATS, lambda: robots.sees("Where?"))
    seat, before = robots.asked(Action.CHOOSE), table.bench.oled.glass().tobytes()
    assert table.bench.lamps == {seat}
    table.tap(seat % 4 + 1)
    table.hold(seat % 4 + 1)
    table.wait(MINUTE)
    assert table.bench.oled.glass().tobytes() == before
    robots.take(seat, taps)
    game = saved(table, "full:everyone")
    assert game.board.cells[game.players[seat].cell].dark is dark


@pytest.mark.parametrize("seed", range(3))
def test_a_way_ends_where_the_choice_said_that_it_would(power_on, seed):
    table, robots = power_on(mode="full", seed=seed)
    robots.play_full(SEATS, lambda: robots.asked(Action.ROLL))
    for option in (0, 1) * 4:
        robots.play_full(SEATS, lambda: robots.asked(Action.CHOOSE))
        seat, end = robots.asked(Action.CHOOSE), table.screen.choice.ways[option].cells[-1]
        robots.take(seat, option)
        while (
            saved(table, "full:everyone").steps_left
            and saved(table, "full:everyone").phase is Phase.PROP
        ):
            table.wait_for(lambda: robots.asked(Action.CHOOSE))
            robots.take(seat, 1)
        assert saved(table, "full:everyone").players[seat].cell == end


def test_two_quick_taps_and_a_hold_take_a_third_option_and_another_button_pauses(power_on):
    table, robots = at_the_first_partner(power_on)
    third = table.screen.choice.ways[2].cells[-1]
    table.pause(3)
    robots.choose("Go on")
    table.pause(1)
    assert saved(table).players[1].partner == third


def test_bots_of_both_levels_play_their_own_turns(power_on):
    table, robots = power_on(seed=2)
    start(robots, [2], bots={1: 1, 4: 2})
    robots.play_full([2], lambda: robots.sees("Play on?"))
    assert all(player.together or player.cell for player in saved(table).players.values())


def test_slow_thinking_blocks_no_button_and_the_hint_comes_when_it_is_ready(power_on):
    table, robots = power_on(store=store_with_help("full", {"cat": 0, "rabbit": 0}))
    robots.choose("Full circus")
    table.delays["thinking"] = MINUTE
    robots.join([1, 2])
    robots.start()
    robots.play_full([1, 2], lambda: saved(table).phase is Phase.ROLL)
    table.pause(3)
    assert robots.sees("the game is paused")
    table.tap(1)
    robots.play_full([1, 2], lambda: robots.sees("Where?"))
    assert table.screen.choice.hint is None
    table.wait(MINUTE + SECOND)
    assert table.screen.choice.hint in (0, 1)


def test_users_boards_are_offered_and_a_saved_game_outlives_its_file(power_on, tmp_path):
    own = built_in_toml().replace("Полнолуние / Full Moon", "<hand> {0} дача")
    (tmp_path / "ours.toml").write_text(own, encoding="utf-8")
    (tmp_path / "typo.toml").write_text("lihgt = 5", encoding="utf-8")
    table, robots = power_on(boards_folder=tmp_path)
    robots.choose("Full circus")
    robots.join([1, 3])
    robots.choose("Boards with errors")
    assert "typo.toml" in translate(table.screen.words, "ru")
    table.tap(3)
    robots.choose("Board")
    assert table.screen.caption == UserText("<hand> {0} дача")
    robots.start()
    (tmp_path / "ours.toml").unlink()
    table, robots = power_on(store=table.store)
    robots.choose("Go on?")
    assert table.screen.board.name == "<hand> {0} дача"


def test_every_way_out_of_a_crowded_fork_is_named_on_the_oled(power_on, tmp_path):
    loops = "".join(
        f"{name} = {{ from = 2, to = 9, cells = 6, dots = [2, 4] }}\n" for name in "ABCDEF"
    )
    (tmp_path / "fan.toml").write_text(f"light = 12\n[dark]\n{loops}")
    table, robots = power_on(boards_folder=tmp_path)
    start(robots, [1, 2], options=["Board"])
    robots.play_full([1, 2], lambda: robots.sees("Where?"))
    names = watch(table, lambda: table.screen.name_of(table.screen.choice.way.cells[0]).text)
    table.tap(*[robots.asked(Action.CHOOSE)] * 6)
    assert sorted(names) == ["3", "A1", "B1", "C1", "D1", "E1", "F1"]


def test_a_spell_that_a_power_cut_interrupted_is_shown(power_on):
    table, robots = power_on(mode="full", seed=1)
    robots.play_full(SEATS, lambda: robots.sees("Go back!"))
    before = table.screen.figures
    table, robots = power_on(store=table.store)
    robots.choose("Go on?")
    table.wait_for(lambda: robots.sees("Go back!"), 3 * SECOND)
    assert table.screen.figures == before
    table.wait_for(lambda: robots.asked(Action.ROLL))
    assert table.screen.figures != before


@pytest.mark.parametrize("question", ["Partner?", "Where?", "Take it?", "Occupied!"])
def test_c35_a_choice_is_undone_and_the_dice_fall_as_they_did(power_on, question):
    table, robots = at_the_first_partner(power_on)
    robots.play_full(SEATS, lambda: robots.sees(question))
    before, chooser = saved(table), robots.asked(Action.CHOOSE)
    robots.take(chooser)
    table.wait_for(lambda: robots.asked(Action.ROLL) or robots.asked(Action.CHOOSE))
    assert saved(table) != before
    table.pause(chooser if question == "Partner?" else chooser % 4 + 1)
    robots.choose_by_hold("Undo")
    table.wait_for(lambda: robots.sees(question), 9 * SECOND)
    assert (saved(table), table.bench.lamps) == (before, {chooser})


def test_c35_a_win_is_undone_in_the_hall_of_fame_too(power_on):
    table, robots = power_on(mode="full", seed=1)
    robots.play_full(SEATS, lambda: robots.sees("Play on?"))
    table.tap(3)
    table.wait_for(robots.is_at_the_end)
    assert len(table.box.stage.memory.results()) == 1
    robots.choose_by_hold("Undo")
    assert table.box.stage.memory.results() == []
    assert saved(table, "full:everyone").in_the_tent == []


def test_no_pause_or_power_cut_changes_a_die_or_a_bots_mind(power_on):
    def play(luck):
        table, robots = power_on()
        start(robots, [1], bots={2: 1, 3: 1})
        while True:
            if luck and luck.random() < 0.1:
                table, robots = power_on(store=table.store, seed=luck.getrandbits(32))
                robots.choose("Go on?")
            elif luck and luck.random() < 0.1:
                table.pause(4)
                table.tap(3)
            if robots.asked(Action.ROLL) == 1 and saved(table).chance.draws >= 30:
                return saved(table)
            if (robots.asked(Action.ROLL) or robots.asked(Action.CHOOSE)) == 1:
                robots.take(1)
            table.wait(500 * MS)

    assert play(random.Random(0)) == play(None)


def test_a_board_that_takes_three_players_hours_is_offered_only_for_two(power_on):
    table, robots = power_on(boards_folder=Path(__file__).parents[1])
    robots.choose("Full circus")
    robots.join(SEATS)
    robots.choose("Board")
    robots.choose("Play!")
    assert robots.sees("Too long")
    table.tap(1)
    for people, answer in (([1, 2, 3], "Too long"), ([1, 2], "Youngest?")):
        robots.join(people)
        robots.choose("Play!")
        assert robots.sees(answer)
        table.tap(1)


@pytest.mark.parametrize(("cells", "shorter"), [(4, "The dark path."), (9, "The light path.")])
def test_the_voice_tells_the_truth_about_a_fork(power_on, tmp_path, cells, shorter):
    loop = f"A = {{ from = 2, to = 11, cells = {cells}, dots = [1, 2, 3, 4] }}"
    (tmp_path / "ours.toml").write_text(f"light = 12\n[dark]\n{loop}")
    table, robots = power_on(Settings(language="en"), boards_folder=tmp_path, speaker=True)
    start(robots, [1, 2], options=["Board"])
    robots.play_full([1, 2], lambda: robots.sees("Where?"))
    heard = (ear := Ear(table)).listen()
    table.tap(robots.asked(Action.CHOOSE))
    heard += ear.listen()
    assert (heard.count("It is shorter."), f"{shorter} It is shorter." in heard) == (1, True)


def test_we_pick_that_is_backed_out_of_does_not_hold_for_the_next_game(power_on):
    table, robots = power_on()
    robots.choose("Full circus")
    robots.join([1, 3])
    robots.start()
    table.pause(1)
    robots.choose_by_hold("Leave")
    robots.choose("Full circus")
    robots.choose("We pick")
    assert robots.sees("erases the saved game")
    table.wait(SECOND)
    table.tap(3)
    robots.choose_by_hold("New")
    table.wait_for(lambda: robots.asked(Action.ROLL), 30 * SECOND)


@pytest.mark.parametrize("entry", ["Play!", "We pick"])
def test_the_oled_lists_the_props_cells_only_for_those_who_lay_the_game_out(power_on, entry):
    table, robots = power_on(Settings(language="en"))
    robots.choose("Full circus")
    robots.join([1, 3])
    (robots.start if entry == "Play!" else robots.pick_pairs)(1)
    robots.play_full([1, 3], lambda: robots.sees("Props"))
    assert bool(finds(table.bench.oled.glass(), lettering("printed"))) == (entry == "We pick")
