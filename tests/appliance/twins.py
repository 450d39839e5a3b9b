"""The box in the machine beside one on mock pins. Both get each press, and must look the same."""

import random
import time
from pathlib import Path

from PIL import ImageChops

from tablebox.circus.magician import Spell
from tablebox.doctor.first_start import ask_about_the_parts
from tablebox.seats import FAR, NEAR, RIGHT
from tablebox.settings import Settings
from tablebox.simulator.rehearsal import Rehearsal, StoreInMemory
from tablebox.simulator.robots import LONGEST_MENU, Robots
from tablebox.slaps.contact import CLOSED, OPEN, Edge
from tablebox.slaps.gestures import HOLD, PAUSE_TAPS_APART
from tablebox.storage.declared import PLAYING
from tablebox.units import MS, SECOND
from tablebox.views.base import Action
from tablebox.views.common import Illustration, Joining
from tests.appliance.machine import SCREEN, wait_for
from tests.pictures.album import shot, side_by_side

PICTURES = Path("build/appliance")
AT_REST = 7 * SECOND  # after any animation but a spell, and before any question is withdrawn
A_SPELL = 12 * SECOND


def press(seat, held=60 * MS, at=0):
    return [Edge(at, seat, CLOSED), Edge(at + held, seat, OPEN)]


def pause(seat):
    """After a rest, or the press before it would spoil the signal."""
    taps = press(seat) + press(seat, at=250 * MS) + press(seat, 1500 * MS, 500 * MS)
    return [edge._replace(t_ns=PAUSE_TAPS_APART + edge.t_ns) for edge in taps]


def hold(seat):
    """After a rest, or it would make the pause signal with the taps before it."""
    return press(seat, HOLD + 500 * MS, PAUSE_TAPS_APART)


class Twins:
    def __init__(self, machine, settings=None, saves=None, boards=None):
        """With `saves`, the box is not new, and the twin begins at the offer to go on."""
        self.machine, self.settings = machine, settings or Settings()
        self._boards = boards
        self.compared, self.luck = 0, random.Random(1)
        saves = self._answer_a_new_box() if saves is None else saves
        if machine.extras:
            machine.wait_for_log("the colour screen is on")
            machine.wait_for_log("the speaker at")
        self._power_on_twin(saves, machine.extras)
        self.compare()

    def _answer_a_new_box(self):
        """Everything is as the defaults have it. A starter's settings say what it lacks."""
        is_starter = not self.settings.fitted.die
        self._power_on_twin({}, False, program=lambda box: ask_about_the_parts(box, ()))
        for seat in [NEAR] * 3 + ([] if is_starter else [NEAR] * 3 + [FAR, RIGHT]):
            self.compare()
            time.sleep(0.5)
            self.machine.play(press(seat))
            self.twin.tap(seat)
            self.twin.wait(AT_REST, lambda: self.twin.box.finished)
        self.machine.wait_for_log("The parts are known")
        return self.twin.store.load()

    def _power_on_twin(self, saves, extras, **options):
        store = StoreInMemory(saves)
        screen = SCREEN if extras else None
        self.twin = Rehearsal(
            self.settings,
            store=store,
            colour_screen=screen,
            speaker=extras,
            boards_folder=self._boards,
            **options,
        )
        self.twin.box.can_ask_again = True
        self.machine.stack.callback(self.twin.close)
        self.robots = Robots(self.twin)
        self.twin.wait(AT_REST)

    def share_luck(self, entry):
        """A new game draws its luck from the system, so the twin takes over the saved one."""
        wait_for(lambda: PLAYING.name in self.machine.saves(), "saved game")  # after the story
        time.sleep(3)
        self._power_on_twin(self.machine.saves(), self.machine.extras)
        self.twin.tap(FAR)  # by way of the menu, so that it too comes back to that entry
        self.robots.choose(entry)
        self.twin.tap(NEAR)
        self.twin.wait(AT_REST)
        self.compare()

    def send_to_twin(self, edges):
        self.twin.send(edge._replace(t_ns=self.twin.now + edge.t_ns) for edge in edges)

    def play(self, edges, rest=AT_REST):
        self.machine.play(edges)
        self.send_to_twin(edges)
        self.twin.wait(edges[-1].t_ns + rest)
        self.compare()
        time.sleep(0.3)

    def tap(self, *seats):
        for seat in seats:
            self.play(press(seat))

    def browse_to(self, words):
        for _ in range(LONGEST_MENU):
            if not self.robots.sees(words):
                self.tap(RIGHT)
        assert self.robots.sees(words)

    def choose(self, words):
        self.browse_to(words)
        self.tap(NEAR)

    def begin(self, game, people):
        self.choose(game)
        if isinstance(self.twin.screen, Illustration):
            self.tap(FAR)
        if not isinstance(self.twin.screen, Joining):
            self.choose("Players")
        self.tap(*(set(people) ^ self.twin.screen.joined))
        self.play(hold(people[0]))
        self.tap(NEAR)

    def roll(self):
        seat = self.robots.asked(Action.ROLL)
        assert seat, self.twin.screen
        self.play(press(seat), rest=A_SPELL)
        if isinstance(self.twin.screen.shows, Spell):
            time.sleep(7)  # while it is still being told, a spell can look like the next turn

    def compare(self):
        """Waits until the lamps, the OLED and the die are the twin's, to the pixel."""
        parts, expected = self.machine.parts, shot(self.twin.bench)
        try:
            wait_for(lambda: shot(parts.update()) == expected, f"picture of {self.twin.screen}", 30)
        except AssertionError:
            keep("differs", side_by_side([shot(parts), expected]))
            raise
        self.compared += 1

    def compare_colour_screen(self, name):
        expected = self.twin.monitor.glass(later=AT_REST)

        def is_same():
            keep(name, screenshot := self.machine.screenshot())
            return not ImageChops.difference(screenshot, expected).getbbox()

        wait_for(is_same, f"colour picture of {self.twin.screen}", 60)


def keep(name, picture):
    PICTURES.mkdir(parents=True, exist_ok=True)
    picture.save(PICTURES / f"{name}.png")
