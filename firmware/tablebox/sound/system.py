"""The box's sound: effects and a voice on a speaker if there is one, or else tunes on the piezo."""

from collections.abc import Callable

from tablebox.sound.piezo import Piezo
from tablebox.sound.speaker import EFFECTS, Speaker
from tablebox.sound.tunes import CLIPS
from tablebox.sound.voice.narrator import Narrator
from tablebox.units import earliest
from tablebox.views.base import Scene
from tablebox.views.cues import Cue


class SoundSystem:
    """Sends each cue to the speaker or the piezo, and runs the narrator."""

    def __init__(self, buzz: Callable[[int | None], None], speaker: Speaker | None) -> None:
        self._piezo, self._speaker = Piezo(buzz), speaker
        self._narrator = Narrator(speaker) if speaker else None

    @property
    def has_speaker(self) -> bool:
        return self._speaker is not None and self._speaker.is_plugged_in

    @property
    def is_speaking(self) -> bool:
        return self._narrator is not None and self._narrator.clip_ends_at is not None

    def play(self, cue: Cue, now: int, volume: float) -> None:
        if self._speaker and self.has_speaker and cue.what in CLIPS:
            self._speaker.play(EFFECTS, CLIPS[cue.what].format(cue.seat, cue.number), volume)
        else:
            self._piezo.play(cue, now)

    def narrate(self, scene: Scene | None, volume: float) -> None:
        if self._narrator:
            self._narrator.narrate(scene if self.has_speaker else None, volume)

    def hush(self) -> None:
        if self._narrator:
            self._narrator.hush()

    def update(self, now: int) -> int | None:
        if (narrator := self._narrator) is None:
            return self._piezo.update(now)
        narrator.update(now)
        return earliest(self._piezo.update(now), narrator.clip_ends_at, narrator.asks_again_at)
