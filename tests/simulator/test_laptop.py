"""A laptop that changes under a running game, on a box in virtual time."""

from contextlib import closing

import pygame
import pytest

from tablebox.render.colour.frame import compose
from tablebox.seats import SEATS
from tablebox.simulator import window
from tablebox.simulator.keys import Shortcut
from tablebox.units import MINUTE, MS, SECOND
from tablebox.views.base import Scene
from tablebox.views.common import HomeEntry
from tests.pictures.tour import every_view
from tests.simulator.test_fingers import key_down
from tests.simulator.test_pads import Laptop, seated

ESCAPE = key_down(pygame.KSCAN_ESCAPE, pygame.K_ESCAPE)


@pytest.fixture
def playing(power_on, monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    table, robots = power_on(seed=1)
    monkeypatch.setattr(window, "Bench", lambda *_, **__: table.bench)
    with closing(Laptop(tmp_path)) as laptop:
        laptop.window.box = table.box
        yield laptop, table, robots


def send(laptop, table, event):
    for each in (event, *[pygame.event.Event(pygame.NOEVENT)] * 3):
        table.at(table.now, lambda each=each: laptop.window.handle(each))
        table.wait(100 * MS)


def click(laptop, table, shortcut):
    laptop.window.panes.draw("ru", with_box=True)
    at = laptop.window.panes._links[shortcut].center
    send(laptop, table, pygame.event.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=at))


@pytest.mark.parametrize("change", ["focus", "pad", "F2", "Esc"])
def test_the_bot_takes_no_card_while_a_player_cannot_slap(playing, change):
    laptop, table, robots = playing
    robots.choose("Dealer")
    robots.join([1], bots={3: 3})
    (pad,) = seated(laptop, 1)
    robots.start()
    table.wait_for(lambda: hasattr(table.screen, "table"))
    events = {
        "focus": pygame.event.Event(pygame.WINDOWFOCUSLOST),
        "F2": key_down(pygame.KSCAN_F2, pygame.K_F2),
        "Esc": ESCAPE,
    }
    send(laptop, table, events[change]) if change in events else pad.sleep()
    table.wait(SECOND)
    saved = table.store.load()["game/dealer"]
    table.wait(MINUTE)
    assert (robots.sees("Go on"), table.store.load()["game/dealer"]) == (True, saved)


def test_escape_leads_back_from_the_guide_the_joining_the_menu_and_the_pause(playing):
    laptop, table, robots = playing
    robots.choose("Referee")
    send(laptop, table, ESCAPE)
    assert robots.sees("Who plays?")
    send(laptop, table, ESCAPE)
    assert isinstance(table.screen, HomeEntry)
    robots.choose("Referee")
    robots.join([1, 2])
    robots.start()
    playing_view = table.screen
    send(laptop, table, ESCAPE)
    assert table.screen.menu
    send(laptop, table, ESCAPE)
    assert table.screen == playing_view


@pytest.mark.parametrize("is_alone", [False, True])
def test_all_that_f2_does_is_done_by_clicks(playing, is_alone):
    laptop, table, _ = playing
    if is_alone:
        click(laptop, table, Shortcut.BOX_ALONE)
    asked = []
    for shortcut in (Shortcut.SET_UP, Shortcut.SET_UP, Shortcut.ESCAPE):
        click(laptop, table, shortcut)
        asked.append(laptop.window.panes.asking)
    assert (asked, laptop.window.panes.framebuffer is None) == ([1, 2, None], is_alone)


@pytest.mark.slow
def test_a_sign_that_can_be_clicked_shows_its_key():
    keys = {seat: f"key {seat}" for seat in SEATS}
    for view in (view for view in every_view() if view.menu):
        drawn = {text for _, text in compose(Scene(view, keys=keys), (800, 480)).text_sizes}
        assert {keys[seat] for seat in view.buttons} <= drawn, view
