"""The piezo, on the laptop's speaker."""

import math
from array import array
from typing import Any

from tablebox.devices.speaker import SAMPLE_RATE, open_mixer
from tablebox.sound.speaker import CHANNELS

VOLUME = 3500


class PiezoTone:
    """A tone that follows the piezo's pin. With no sound card, it is silent."""

    def __init__(self) -> None:
        self.mixer = open_mixer()
        self._waves: dict[int, Any] = {}

    def sound(self, hertz: int) -> None:
        if not self.mixer:
            return
        channel = self.mixer.Channel(len(CHANNELS))
        channel.stop()
        if hertz:
            if hertz not in self._waves:
                # A tenth of a second of whole periods, so that it loops without a click.
                count, periods = SAMPLE_RATE // 10, round(hertz / 10)
                wave = (VOLUME * math.sin(math.tau * periods * n / count) for n in range(count))
                self._waves[hertz] = self.mixer.Sound(array("h", map(round, wave)))
            channel.play(self._waves[hertz], loops=-1)
