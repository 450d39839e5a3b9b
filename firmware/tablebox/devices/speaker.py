"""A USB speaker, an HDMI screen's, or a laptop's, through SDL's mixer on a thread of its own."""

import logging
import os
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext, suppress
from functools import lru_cache
from threading import Timer
from typing import Any

from tablebox.devices.sound_cards import turn_up
from tablebox.sound.clips import path_of
from tablebox.sound.speaker import CHANNELS

log = logging.getLogger(__name__)

SAMPLE_RATE = 22_050  # the clips' own, or each would wait to be resampled whole
BUFFER = 256  # samples: 12 ms
SYSTEM_DEFAULT = ""
STDERR = 2
FIRST_RETRY, LONGEST_RETRY = 1, 600  # seconds


def open_mixer(quietly: bool = True) -> Any:
    """Starts and returns pygame's mixer, or None if there is no sound card or no mixer."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    with (
        suppress(ImportError, NotImplementedError, RuntimeError),
        _without_stderr() if quietly else nullcontext(),
    ):
        import pygame

        # With no device, Windows has SDL wait 8 s for one, and pygame holds the interpreter.
        if sys.platform == "win32" and not _has_an_output():
            return None
        pygame.mixer.init(SAMPLE_RATE, -16, 1, BUFFER, allowedchanges=0)
        pygame.mixer.set_reserved(len(CHANNELS))
        return pygame.mixer
    return None


def _has_an_output() -> bool:
    """Whether SDL lists any device to play on. The mixer must be closed."""
    import pygame
    from pygame._sdl2 import audio, sdl2

    sdl2.init_subsystem(sdl2.INIT_AUDIO)
    try:
        return bool(audio.get_audio_device_names(False))
    finally:
        pygame.mixer.quit()  # pygame opens a mixer only if SDL's audio is not yet started


class MixerSpeaker:
    """Plays clips on whichever sound card is there. A card may come and go."""

    def __init__(
        self, find: Callable[[], str | None], wake: Callable[[], None], timer: type[Timer] = Timer
    ) -> None:
        self._find, self._wake = find, wake
        self._thread = ThreadPoolExecutor(1, "speaker")
        self._card: str | None = None
        self._mixer: Any = None
        self._timer, self._retry, self._failures = timer, timer(0, self.look), 0
        self._sound = lru_cache(maxsize=24)(self._decode)

    @property
    def is_plugged_in(self) -> bool:
        return self._mixer is not None

    def look(self) -> None:
        """Checks, on the speaker's own thread, whether a speaker was plugged in or unplugged.

        Call it, from any thread, whenever that may have happened.
        """
        with suppress(RuntimeError):  # it has been closed
            self._thread.submit(self._look)

    def play(self, channel: int, clip: str, volume: float) -> None:
        self._thread.submit(self._play, channel, clip, volume)

    def stop(self, channel: int) -> None:
        self._thread.submit(lambda: self._mixer and self._mixer.Channel(channel).stop())

    def close(self) -> None:
        self._thread.shutdown()
        self._retry.cancel()
        if self._mixer:
            self._mixer.quit()

    def _look(self) -> None:
        card = self._find()
        # A card that is still listed is opened afresh: it may have gone and come back meanwhile.
        if card is None and self._card is None:
            return
        self._failures = self._failures + 1 if card == self._card and not self._mixer else 0
        mixer, self._mixer = self._mixer, None
        self._sound.cache_clear()
        if mixer:
            mixer.quit()
        if card:
            os.environ |= {"SDL_AUDIODRIVER": "alsa", "AUDIODEV": card}
        # Never quietly on a Pi, whose log would lose what other threads say meanwhile.
        self._card, self._mixer = card, None if card is None else open_mixer(quietly=not card)
        if card and self._mixer:
            turn_up(card)
            log.info("the speaker at %s is on", card)
        elif card is not None and not self._mixer:
            # A Pi's card is listed before udev lets us open it, and a laptop's may come later.
            log.log(
                logging.INFO if card else logging.DEBUG, "the speaker %s cannot be opened", card
            )
            self._retry.cancel()
            self._retry = self._timer(
                min(FIRST_RETRY * 2**self._failures, LONGEST_RETRY), self.look
            )
            self._retry.start()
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
    """Discards all that is written to stderr inside the block.

    ALSA writes many errors there when there is no sound card.
    """
    kept, nowhere = os.dup(STDERR), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, STDERR)
    try:
        yield
    finally:
        os.dup2(kept, STDERR)
        os.close(kept)
        os.close(nowhere)
