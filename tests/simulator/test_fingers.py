"""Keys and the mouse, as SDL's events, on a box in virtual time."""

from dataclasses import replace
from itertools import product

import pygame
import pytest

from tablebox.render.colour.buttons import Click, Gesture
from tablebox.render.colour.frame import compose
from tablebox.seats import FAR, LEFT, NEAR, RIGHT, SEATS
from tablebox.simulator import keys, top_view
from tablebox.simulator.controls import Controls
from tablebox.simulator.fingers import Fingers
from tablebox.storage.declared import PLAYING
from tablebox.units import MS, SECOND
from tablebox.views.base import Action, Scene
from tests.looking import watch

SIZE = 800, 480


def key_down(scancode, key=0, held=0):
    return pygame.event.Event(pygame.KEYDOWN, scancode=scancode, key=key, mod=held)


class Laptop:
    def __init__(self, table, controls):
        self.table = table
        self.fingers = Fingers(table.bench, controls, lambda point: self.canvas().click_at(point))

    def canvas(self):
        return compose(self.table.box.outputs.scene, SIZE)

    def send(self, *events):
        for event in events:
            self.table.at(self.table.now, lambda e=event: self.fingers.follow(e, self.table.now))
        self.table.wait(20 * MS)
        while due := self.fingers.next_move_at:
            self.table.at(due, lambda: self.fingers.pass_time(self.table.now))
            self.table.wait(due - self.table.now + 1)

    def click(self, point):
        """A touchpad's tap, which takes no time."""
        down = pygame.event.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=point)
        self.send(down, pygame.event.Event(pygame.MOUSEBUTTONUP, button=1))
        self.table.wait(SECOND)

    def find(self, click):
        canvas = self.canvas()
        return next(
            at for at in product(*(range(0, n, 9) for n in SIZE)) if canvas.click_at(at) == click
        )


@pytest.fixture
def laptop(power_on, tmp_path):
    def laptop(**options):
        table, robots = power_on(colour_screen=(240, 240), **options)
        return Laptop(table, Controls(tmp_path / "controls.json")), table, robots

    return laptop


@pytest.mark.parametrize(("scancode", "seat"), keys.KEYS.items())
def test_a_key_lights_its_lamp_in_the_picture(laptop, scancode, seat):
    at, table, _ = laptop(mode="referee")
    at.send(key_down(scancode, held=pygame.KMOD_NUM | pygame.KMOD_LSHIFT))
    picture = top_view.top_view(table.bench, 1)
    colours = {s: pygame.Color(picture.getpixel(at)) for s, at in top_view.BUTTONS.items()}
    assert {s for s in SEATS if colours[s] == pygame.Color(top_view.LIT[s])} == {seat}


@pytest.mark.parametrize("held", [pygame.KMOD_LALT, pygame.KMOD_RCTRL, pygame.KMOD_LGUI])
def test_a_palm_on_a_modifier_costs_nobody_a_slap(laptop, held):
    at, table, _ = laptop(mode="referee")
    at.send(*(key_down(scancode, held=held) for scancode in keys.KEYS))
    assert table.bench.held == {*SEATS}


def test_a_game_is_begun_paused_and_ended_by_clicks_alone(laptop):
    at, table, robots = laptop(asked=True)
    at.click((90, 240))  # English
    at.click(at.find(Click(NEAR, steps=-2)))  # Dealer
    at.click(at.find(Click(FAR)))  # past the guide
    assert robots.sees("Who plays?")
    at.click(at.find(Click(NEAR)))
    at.click(at.find(Click(NEAR, Gesture.HOLD)))
    assert robots.sees("Play!")
    at.click((520, 240))
    assert table.box.stage.memory.get(PLAYING) == "dealer"
    at.click(at.find(Click(NEAR, Gesture.PAUSE)))
    assert robots.sees("Go on")
    at.click((740, 240))
    at.click((60, 240))
    counts = watch(table, lambda: getattr(table.screen, "count", None))
    at.click((550, 240))  # the large ▶
    assert 3 in counts


def test_a_click_on_hold_to_pick_picks_and_one_on_tap_for_another_does_not(laptop):
    at, table, robots = laptop(mode="full", seed=1)
    robots.play_full(SEATS, lambda: robots.sees("Where?"))
    seat = robots.asked(Action.CHOOSE)
    at.click(at.find(Click(seat)))
    end = table.screen.choice.ways[1].cells[-1]
    assert table.screen.choice.lit == 1
    cells = watch(table, lambda: table.screen.figures[seat].cell)
    at.click(at.find(Click(seat, Gesture.HOLD)))
    table.wait(2 * SECOND)
    assert (end in cells, table.screen.menu) == (True, None)


@pytest.mark.parametrize("size", [(480, 480), SIZE])
def test_on_a_screen_that_lies_flat_each_sides_sign_is_that_sides_button(power_on, size):
    table, robots = power_on()
    robots.choose("Settings")
    canvas = compose(replace(Scene(table.screen), lies_flat=True), size)
    (x, y), inset = (size[0] // 2, size[1] // 2), size[1] // 10
    places = {NEAR: (x, 2 * y - inset), FAR: (x, inset)}
    places |= {LEFT: (size[0] // 20 + 20, y), RIGHT: (size[0] * 19 // 20 - 20, y)}
    assert {seat: canvas.click_at(at) for seat, at in places.items()} == {
        s: Click(s) for s in SEATS
    }
