"""The magician as a character: the story, his lines, and the end of a game."""

from collections import Counter
from dataclasses import replace
from functools import partial

import pytest

from tablebox.chance import Chance
from tablebox.circus.boardfile import built_in_board
from tablebox.circus.companion import Throw
from tablebox.circus.game import new_game
from tablebox.circus.magician import Dice, M, Pair, Spell
from tablebox.circus.modes.full.views import view_of
from tablebox.circus.views import taunts
from tablebox.circus.views.companion import DiceAndRing
from tablebox.circus.views.full import Moment
from tablebox.circus.views.story import STORY, Bow, Story, WinningAct
from tablebox.circus.views.titles import CAUGHT
from tablebox.home import games
from tablebox.render.colour.frame import compose
from tablebox.render.oled.canvas import draw
from tablebox.seats import FAR, LEFT, NEAR, SEATS
from tablebox.settings import Settings
from tablebox.sound.speaker import VOICE
from tablebox.units import MS, SECOND
from tablebox.views.base import PAUSE, Action, Scene
from tablebox.words.text import translate
from tests.looking import watch
from tests.render.test_oled import Proofreader
from tools.words.catalogue import all_clips

games.load("colour")

CIRCUSES = ["Companion", "Full circus"]


def opening(power_on, mode, language="en", **options):
    table, robots = power_on(Settings(language=language), speaker=True, **options)
    robots.choose(mode)
    robots.join([NEAR, FAR])
    views = watch(table, lambda: table.screen)
    robots.choose("Play!")
    table.tap(*[NEAR] * robots.sees("Youngest?"))
    return table, robots, views


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize("mode", CIRCUSES)
def test_the_story_takes_under_twenty_seconds_and_is_one_line_after_that(power_on, mode, language):
    table, robots, views = opening(power_on, mode, language)
    table.wait_for(lambda: not isinstance(table.screen, Story), 19 * SECOND)
    assert [view for view in views if isinstance(view, Story)] == [*STORY]
    table.pause(NEAR)
    robots.choose_by_hold("End it")
    table.wait_for(lambda: table.screen.menu)
    _, _, views = opening(power_on, mode, store=table.store)
    lines = [v.title if isinstance(v, Story) else getattr(v, "taunt", None) for v in views]
    assert [line in taunts.OPENING for line in lines if line] == [True]


def test_any_press_skips_the_story_and_is_no_throw(power_on):
    table, robots, _ = opening(power_on, "Companion")
    table.tap(NEAR)
    table.wait(SECOND)
    assert (robots.asked(Action.ROLL), table.screen.throw) == (NEAR, None)


@pytest.mark.parametrize("seed", [1, 2])
def test_no_line_comes_twice_and_he_is_silent_on_most_turns(power_on, seed):
    table, robots = power_on(mode="full", seed=seed, speaker=True)
    table.box.outputs._devices.screen.show = lambda scene: None
    moments = watch(table, lambda: getattr(table.screen, "moment", None))
    robots.play_full(SEATS, lambda: robots.sees("Play on?"))
    his = all_clips("magician-says-")
    heard = Counter(each.clip for each in table.tape.channels[VOICE] if each.clip in his)
    assert max(heard.values()) == 1
    assert 6 <= len(heard) < moments.count(Moment.TURN) / 4


def test_a_power_cut_does_not_bring_his_lines_back(power_on):
    settings, store, lines = Settings(circus=Dice(2, (1, *[M] * 9), (Spell.SMILE,))), None, []
    for _ in range(20):
        table, robots = power_on(settings, mode="companion", store=store)
        table.tap(robots.asked(Action.ROLL))
        table.wait_for(lambda robots=robots: robots.asked(Action.ROLL))
        store, lines = table.store, [*lines, table.screen.taunt]
    assert Counter(filter(None, lines)) == Counter([*taunts.NEAR, *taunts.MISS])


def test_in_companion_a_throw_cuts_him_short_and_he_does_not_repeat_himself(power_on):
    dice = Dice(2, (1, *[M] * 9))
    table, _ = power_on(Settings(circus=dice), mode="companion", speaker=True, seed=1)
    table.tap(NEAR)
    table.wait_for(lambda: table.screen.taunt, 500 * MS)
    his = all_clips("magician-says-")
    table.wait(30 * SECOND)
    assert sum(each.clip in his for each in table.tape.channels[VOICE]) == 1
    table, _ = power_on(Settings(circus=dice), mode="companion", speaker=True, seed=1)
    table.tap(NEAR)
    table.wait_for(lambda: table.box.stage.is_speaking and table.screen.taunt)
    table.tap(LEFT)
    assert table.screen.throw.seat == LEFT


def every_place_of_a_line():
    in_full = {
        Moment.MAGICIAN: [*taunts.NEAR, *taunts.AT_THE_LEADER.values()],
        Moment.SPELL: taunts.MISS,
        Moment.SWEPT_BACK: taunts.HIT,
        Moment.CAUGHT: taunts.CATCH,
        Moment.IN_THE_TENT: taunts.DEFEAT,
    }
    in_companion = {
        (3, Throw(NEAR, M)): taunts.NEAR,
        (0, Throw(NEAR, M, Spell.SMILE)): taunts.MISS,
        (0, None): [*taunts.OPENING, *taunts.CATCH, *taunts.DEFEAT],
    }
    yield from ((Story(line, is_his=True), line) for line in taunts.OPENING)
    for seat in SEATS:
        game = new_game(built_in_board(), dict(zip(SEATS, Pair, strict=True)), seat, Chance(1))
        game.magician.place, rolls = 3, {seat: Action.ROLL}
        for moment, lines in in_full.items():
            view = replace(
                view_of(game, frozenset(), moment, CAUGHT), rolled=Spell.SMILE, is_skippable=True
            )
            yield from ((replace(view, taunt=line), line) for line in lines)
        for (place, throw), lines in in_companion.items():
            view = DiceAndRing(4, place, SEATS, frozenset(), throw, buttons=rolls, on_pause=PAUSE)
            yield from ((replace(view, taunt=line), line) for line in lines)


@pytest.mark.parametrize("language", ["ru", "en"])
def test_every_line_fits_both_screens_with_no_word_broken(language):
    faults = set()
    for view, line in every_place_of_a_line():
        draw(view, canvas := Proofreader(language))
        faults |= {
            (fault[:9], translate(line, language), type(view).__name__) for fault in canvas.faults
        }
        sizes = {text: size for size, text in compose(Scene(view, language), (800, 480)).text_sizes}
        faults |= {("small", line.en)} if sizes.get(translate(line, language), 0) < 5 else set()
    assert sorted(faults) == []


@pytest.mark.parametrize("mode", ["companion", "full"])
def test_a_game_ends_with_the_winners_act_and_then_everybodys_bow(power_on, mode):
    table, robots = power_on(mode=mode, seed=1)
    views = watch(table, lambda: table.screen)
    play = robots.play_companion if mode == "companion" else partial(robots.play_full, SEATS)
    play(lambda: isinstance(table.screen, WinningAct))
    pictures = watch(table, lambda: table.bench.oled.glass().tobytes())
    table.wait_for(lambda: robots.sees("Play on?"))
    table.tap(FAR)
    table.wait_for(robots.is_at_the_end)
    act, bow = (view for view in views if isinstance(view, WinningAct | Bow))
    assert (act.seat, [*bow.faces], len(pictures) > 5) == (table.screen.winner, [*SEATS], True)
    assert any(s.motion and s.image.height > 150 for s in compose(Scene(act), (800, 480)).sprites)
