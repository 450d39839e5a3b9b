"""What holds for every menu, and for every screen of a long evening."""

import re

import pytest
from PIL import ImageChops

from tablebox.circus.views.full import BoardGame
from tablebox.home.games import MODES
from tablebox.render.colour.frame import compose
from tablebox.render.oled.canvas import Canvas, draw, numeral
from tablebox.render.pixels.sprites import turned
from tablebox.seats import FAR, RIGHT, SEATS
from tablebox.sound.voice.speech import speech
from tablebox.units import SECOND
from tablebox.views.base import Scene
from tablebox.words.text import translate
from tests.explorer.stuck import Reader
from tests.looking import finds
from tests.pictures.tour import every_view

SHARED = ["Go on", "Undo", "Rules", "Players", "Settings", "End it", "Leave"]


def in_colour(view):
    return " ".join(text for _, text in compose(Scene(view, "en"), (800, 480)).text_sizes)


def on_the_oled(view):
    (canvas := Reader("en")).read = []
    draw(view, canvas)
    return " ".join(canvas.read)


def test_every_pause_menu_has_at_most_nine_entries_and_the_shared_ones_in_one_order():
    menus = {tuple(translate(t.title, "en") for t in view.tiles) for view in every_view()}
    pauses = [titles for titles in menus if "Leave" in titles]
    assert max(map(len, pauses)) == 9
    for titles in pauses:
        assert [t for t in titles if t in SHARED] == [t for t in SHARED if t in titles]
        assert (titles[-1], {*SHARED} - {*titles} <= {"Undo"}) == ("Leave", True)


@pytest.mark.parametrize("mode", MODES)
def test_the_sign_that_opens_it_says_that_it_is_the_menu(power_on, mode):
    table, _ = power_on(mode=mode)
    table.wait_for(lambda: table.screen.on_pause)
    table.wait(SECOND // 10)
    assert finds(table.bench.oled.glass(), Canvas("ru").line(["меню"]))
    assert "menu" in in_colour(table.screen)


def test_a_colour_screen_shows_every_entry_of_a_menu():
    for view in (view for view in every_view() if view.tiles):
        shown = in_colour(view)
        assert [t for t in view.tiles if translate(t.title, "en") not in shown] == []


def test_a_buttons_label_is_on_a_lit_plate(power_on):
    table, robots = power_on()
    robots.choose("Referee")
    label = ImageChops.invert(Canvas("ru").line(["пропустить"]))
    assert finds(table.bench.oled.glass(), label)[1] == 1


def test_every_scene_that_a_press_leaves_says_so(power_on):
    table, robots = power_on(mode="full", seed=3)
    left_early = set()
    while not robots.sees("Winner!"):
        robots.play_full(SEATS, lambda: not table.screen.buttons)
        view, began = table.screen, table.now
        if isinstance(view, BoardGame) and view.is_skippable:
            assert "tap: on" in on_the_oled(view)
            table.slap(RIGHT)
            table.wait_for(lambda view=view: table.screen is not view)
            left_early |= {view.moment} if table.now - began < SECOND // 5 else set()
        table.wait_for(lambda view=view: table.screen is not view)
    assert len(left_early) >= 7
    assert all("tap: on" in in_colour(view) for view in every_view() if view.is_skippable)


@pytest.mark.parametrize("digits", [numeral, lambda number: Canvas("ru").line([number], 2)])
def test_no_number_looks_like_another_from_the_opposite_side(digits):
    def ink(image):
        return image.crop(image.getbbox()).tobytes(), image.size

    upright = {ink(digits(number)): number for number in range(100)}
    misread = {n: upright.get(ink(turned(digits(n), FAR)), n) for n in range(100)}
    assert {n: other for n, other in misread.items() if n != other} == {}
    assert all(digits(n).height > digits(7).height for n in (6, 9, 16, 18, 68, 90))


# What the voice tells in other words than a colour screen has for it.
ON_SCREEN = {
    "ate": "Eaten!|Helped!",
    "squashed": "Splat!|Helped!",
    "squashed_pair": "Twins!|Helped!",
    "defended": "Saved!|Helped!",
    "won_ritual": "Gobbit!|Helped!",
    "late": "Too late|Helped!",
    "nothing_to_slap": "nothing to slap",
    "too_early": "too early",
    "tie": "A tie!",
    "first-by-head-start": "Helped!",
    "photo-finish": "only just!| ms",
    "is-first": "1",
    "get-ready": "Get ready!",
    "new-rule": "New rule",
    "took-prop": "A prop!",
    "together": "Together!",
    "caught": "Caught!",
    "inside": "In the tent!",
    "spell": "A spell!",
    "magician-close": "1 step|Careful!",
    "magician-steps": "steps|Magician!",
    "all-safe": "All safe!",
    "all-go-back": "Go back!",
    "some-go-back": "Go back!",
    "goes-back": "Go back!",
}


def test_whatever_the_voice_tells_of_the_game_is_on_a_colour_screen_and_news_on_both():
    missing = set()
    for view in (view for view in every_view() if not view.menu or view.news):
        if getattr(view, "time_left", None) == 0:  # it was said while the verdict stood
            continue
        shown = in_colour(view).replace("\n", " ")
        said = [p for part in speech(view, Scene(view)) for p in getattr(part, "phrases", [part])]
        missing |= {p for p in said if p in ON_SCREEN and not re.search(ON_SCREEN[p], shown)}
        missing |= {words.en for _, words in view.news if words.en not in shown}
        if not getattr(view, "really_later", None) and not getattr(view, "hit", None):
            missing |= {words.en for _, words in view.news[:1] if words.en not in on_the_oled(view)}
    assert missing == set()
