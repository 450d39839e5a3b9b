"""The speaker and the piezo, on a laptop whose headphones and speakers come and go."""

import math
from array import array
from collections.abc import Callable
from contextlib import suppress
from functools import cache

import pygame

from tablebox.devices.speaker import SAMPLE_RATE, SYSTEM_DEFAULT, MixerSpeaker
from tablebox.sound.speaker import CHANNELS

VOLUME = 3500


class LaptopSound(MixerSpeaker):
    """Plays clips, and a tone that follows the piezo's pin. With no sound card, it is silent."""

    def __init__(self, wake: Callable[[], None]) -> None:
        super().__init__(lambda: SYSTEM_DEFAULT, wake)
        self.is_piezo_only = False
        self._thread.submit(self._look).result()

    @property
    def is_plugged_in(self) -> bool:
        return super().is_plugged_in and not self.is_piezo_only

    def follow(self, event: pygame.event.Event) -> None:
        """Opens the system's sound anew when a device has gone.

        With no sound open, SDL reports no new device, so it is tried again on return to the window.
        """
        is_back = event.type == pygame.WINDOWFOCUSGAINED and not self._mixer
        if is_back or (event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture):
            self.look()

    def sound_piezo(self, hertz: int) -> None:
        with suppress(RuntimeError):  # it has been closed
            self._thread.submit(self._sound_piezo, hertz)

    def _sound_piezo(self, hertz: int) -> None:
        if self._mixer:
            (channel := self._mixer.Channel(len(CHANNELS))).stop()
            if hertz:
                channel.play(self._mixer.Sound(_wave(hertz)), loops=-1)


@cache
def _wave(hertz: int) -> "array[int]":
    """A tenth of a second of whole periods, so that it loops without a click."""
    count, periods = SAMPLE_RATE // 10, round(hertz / 10)
    return array(
        "h", (round(VOLUME * math.sin(math.tau * periods * n / count)) for n in range(count))
    )
