"""A speaker in virtual time. It notes what it is told to play, and can write that as a WAV file."""

import io
import os
import re
import wave
from array import array
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tablebox.files import FileKind, write_output
from tablebox.sound.clips import lengths, path_of
from tablebox.sound.speaker import CHANNELS
from tablebox.units import SECOND
from tablebox.words.text import Text

RATE = 22_050
SOUND_TRACK = FileKind(
    Text("a sound track"),
    rb"RIFF.{4}WAVEfmt .{4}\x01\0\x01\0%b.{8}data" % re.escape(RATE.to_bytes(4, "little")),
)
LOUDEST_SAMPLE = 32_767


class PlayedClip(NamedTuple):
    """A clip, and when it was heard. It ends early if it was cut short."""

    start: int
    end: int
    clip: str
    volume: float


class Tape:
    """A speaker that keeps a list of the clips played on each channel."""

    def __init__(self, clock: Callable[[], int]) -> None:
        self.is_plugged_in = True
        self.channels: dict[int, list[PlayedClip]] = {channel: [] for channel in CHANNELS}
        self._clock, self._began = clock, clock()

    def play(self, channel: int, clip: str, volume: float) -> None:
        self.stop(channel)
        now = self._clock()
        self.channels[channel].append(PlayedClip(now, now + lengths()[clip], clip, volume))

    def stop(self, channel: int) -> None:
        if (played := self.channels[channel]) and played[-1].end > self._clock():
            played[-1] = played[-1]._replace(end=self._clock())

    def save(self, path: Path) -> None:
        """Writes all the sound from power-on until now as a WAV file, in 16-bit mono PCM."""
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        os.environ["SDL_AUDIODRIVER"] = "dummy"  # the mixer only decodes
        from pygame import mixer

        mixer.init(RATE, -16, 1, allowedchanges=0)

        @cache
        def samples(clip: str, volume: float) -> "array[int]":
            return array(
                "h",
                (round(s * volume**2) for s in array("h", mixer.Sound(path_of(clip)).get_raw())),
            )

        track = array("h", bytes(2 * self._sample_at(self._clock())))
        for channel, played in self.channels.items():
            for start, end, clip, volume in played:
                at = self._sample_at(start)
                part = samples(clip, volume)[: min(self._sample_at(end), len(track)) - at]
                if channel != CHANNELS[0] and any(under := track[at : at + len(part)]):
                    sums = map(sum, zip(part, under, strict=True))
                    part = array(
                        "h", (max(-LOUDEST_SAMPLE, min(LOUDEST_SAMPLE, each)) for each in sums)
                    )
                track[at : at + len(part)] = part
        mixer.quit()
        with wave.open(content := io.BytesIO(), "wb") as sound:
            sound.setparams((1, 2, RATE, 0, "NONE", ""))
            sound.writeframes(track)
        write_output(path, content.getvalue(), SOUND_TRACK)

    def _sample_at(self, t_ns: int) -> int:
        return (t_ns - self._began) * RATE // SECOND
