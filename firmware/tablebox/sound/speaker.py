"""All that the sounds know of a speaker."""

from typing import Protocol

VOICE, EFFECTS = CHANNELS = (0, 1)


class Speaker(Protocol):
    """Plays clips. It may come and go, and every method must return at once."""

    @property
    def is_plugged_in(self) -> bool: ...

    def play(self, channel: int, clip: str, volume: float) -> None:
        """Plays a clip on a channel, and stops whatever that channel was playing."""

    def stop(self, channel: int) -> None: ...
