"""A USB speaker, an HDMI screen's, or a laptop's, through SDL's mixer on a thread of its own."""

import logging
import os
import re
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from tablebox.sound.clips import path_of
from tablebox.sound.speaker import CHANNELS

log = logging.getLogger(__name__)

SAMPLE_RATE = 22_050  # the clips' own, or each would wait to be resampled whole
BUFFER = 256  # samples: 12 ms
SYSTEM_DEFAULT = ""
STDERR = 2


def find_sound_card(root: Path = Path("/")) -> str | None:
    """ALSA's name for a USB speaker or, failing that, for a screen that says it can play sound."""
    usb, hdmi = [], []
    for card in sorted(root.glob("proc/asound/card[0-9]*")):
        with suppress(OSError):  # it may be going away as we look
            name = f"default:CARD={(card / 'id').read_text().strip()}"
            if (card / "usbid").exists() and any(card.glob("pcm*p")):
                usb.append(name)
            elif any(re.search(r"sad_count\s+[1-9]", eld.read_text()) for eld in card.glob("eld*")):
                hdmi.append(name)
    return next(iter(usb + hdmi), None)


def open_mixer(quietly: bool = True) -> Any:
    """pygame's mixer, or None if there is no sound card, or this pygame has no mixer."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    with (
        suppress(ImportError, NotImplementedError, RuntimeError),
        _without_stderr() if quietly else nullcontext(),
    ):
        import pygame

        pygame.mixer.init(SAMPLE_RATE, -16, 1, BUFFER, allowedchanges=0)
        pygame.mixer.set_reserved(len(CHANNELS))
        return pygame.mixer
    return None


class MixerSpeaker:
    """Plays clips on whichever sound card is there. A card may come and go."""

    def __init__(self, find: Callable[[], str | None], wake: Callable[[], None]) -> None:
        self._find, self._wake = find, wake
        self._thread = ThreadPoolExecutor(1, "speaker")
        self._card: str | None = None
        self._mixer: Any = None
        self._sound = lru_cache(maxsize=24)(self._decode)

    @property
    def is_plugged_in(self) -> bool:
        return self._mixer is not None

    def look(self) -> None:
        """To be called, from any thread, when a speaker may have come or gone."""
        self._thread.submit(self._look)

    def play(self, channel: int, clip: str, volume: float) -> None:
        self._thread.submit(self._play, channel, clip, volume)

    def stop(self, channel: int) -> None:
        self._thread.submit(lambda: self._mixer and self._mixer.Channel(channel).stop())

    def close(self) -> None:
        self._thread.shutdown()
        if self._mixer and self._card:
            self._mixer.quit()

    def _look(self) -> None:
        if (card := self._find()) == self._card:
            return
        mixer, self._mixer = self._mixer, None
        self._sound.cache_clear()
        if mixer and self._card:  # the system's default is the window's, and stays open
            mixer.quit()
        if card:
            os.environ |= {"SDL_AUDIODRIVER": "alsa", "AUDIODEV": card}
        # Never quietly on a Pi, whose log would lose what other threads say meanwhile.
        self._card, self._mixer = card, None if card is None else open_mixer(quietly=not card)
        if card:
            log.info("the speaker at %s %s", card, "is on" if self._mixer else "cannot be opened")
        self._wake()

    def _play(self, channel: int, clip: str, volume: float) -> None:
        if self._mixer:
            sound = self._sound(clip)
            sound.set_volume(volume**2)  # so that the steps sound even
            self._mixer.Channel(channel).play(sound)

    def _decode(self, clip: str) -> Any:
        return self._mixer.Sound(path_of(clip))


@contextmanager
def _without_stderr() -> Iterator[None]:
    """With no sound card, ALSA complains there at length."""
    kept, nowhere = os.dup(STDERR), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, STDERR)
    try:
        yield
    finally:
        os.dup2(kept, STDERR)
        os.close(kept)
        os.close(nowhere)
