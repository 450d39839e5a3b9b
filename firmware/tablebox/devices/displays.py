"""The OLED and the die as the engine sees them: a renderer joined to its chip."""

from contextlib import nullcontext, suppress
from dataclasses import replace

from PIL import Image

from tablebox.devices.die import Die
from tablebox.devices.oled import BRIGHT, DIM, OFF, Oled
from tablebox.home import games
from tablebox.render.die import draw_face
from tablebox.render.oled.canvas import HEIGHT, WIDTH, summary_of
from tablebox.render.oled.common import pages_of
from tablebox.render.oled.frame import render
from tablebox.settings import Fitted, Language
from tablebox.views.base import NO_FACE, Scene, Wakefulness
from tablebox.words.text import Words, translate

games.load("oled")

BRIGHTNESS = {Wakefulness.AWAKE: BRIGHT, Wakefulness.DIMMED: DIM, Wakefulness.ASLEEP: OFF}


class OledDisplay:
    """Renders scenes for the OLED, and sends them to it."""

    name, alarm_blinks = "OLED", 3

    def __init__(self, oled: Oled, fitted: Fitted) -> None:
        self._oled, self.fitted, self._last = oled, fitted, Scene()
        self._image = Image.new("1", (WIDTH, HEIGHT))

    def part_of(self, scene: Scene) -> Scene:
        view = scene.view if scene.is_main else summary_of(scene.view)
        lamps = frozenset() if self.fitted.lamps else scene.lamps
        return replace(scene, view=view, lamps=lamps)

    def count_pages(self, words: Words, language: Language) -> int:
        return len(pages_of(translate(words, language)))

    def show(self, scene: Scene) -> None:
        last, self._last = self._last, scene
        afresh, whole = scene.refreshes != last.refreshes, scene.repeats != last.repeats
        try:
            if not whole or replace(last, repeats=scene.repeats) != scene:
                self._image = render(scene)
        finally:  # if that failed, the old picture stays, and must still dim and sleep
            self._oled.show(self._image, BRIGHTNESS[scene.wakefulness], afresh, whole)


class DieDisplay:
    """Draws a scene's die face, and sends it to the LED matrix."""

    name, alarm_blinks = "die", 2

    def __init__(self, die: Die) -> None:
        self._die, self.is_fitted = die, True

    def part_of(self, scene: Scene) -> Scene:
        if not self.is_fitted:
            return Scene()  # it goes dark once, and is then left alone
        face = NO_FACE if scene.wakefulness is Wakefulness.ASLEEP else scene.die
        return Scene(die=face, wakefulness=scene.wakefulness, repeats=scene.repeats)

    def show(self, scene: Scene) -> None:
        with nullcontext() if self.is_fitted else suppress(OSError):
            self._die.show(draw_face(scene.die))
