"""All that the engine knows of the world. `tablebox.devices` has the real things."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from tablebox.settings import Language
from tablebox.slaps.contact import Edge
from tablebox.views.base import Scene
from tablebox.views.cues import Cue
from tablebox.words.text import Words


class Buttons(Protocol):
    """The source of edges, and the one thing that the loop sleeps on."""

    def wait(self, timeout_ns: int | None) -> None:
        """Sleeps until an edge comes, `wake` is called, or the time is up."""

    def wake(self) -> None:
        """Makes `wait` return. It is safe to call from any thread or a signal handler."""

    def drain(self) -> list[Edge]: ...

    def is_closed(self, seat: int) -> bool: ...

    def close(self) -> None: ...


class Lamps(Protocol):
    """The lamps in the four buttons."""

    def light(self, seats: frozenset[int]) -> None:
        """Lights the lamps of these seats and turns off the others. It must return at once."""


class Sound(Protocol):
    """The piezo and the speaker. Every method must return at once."""

    @property
    def has_speaker(self) -> bool: ...

    @property
    def is_speaking(self) -> bool: ...

    def play(self, cue: Cue, now: int, volume: float) -> None:
        """Starts the sound for a cue, and stops the previous cue if it is still playing."""

    def narrate(self, scene: Scene | None, volume: float) -> None:
        """Tells the voice which scene to speak about.

        It is called at each turn of the loop, with None while the voice is off.
        """

    def hush(self) -> None:
        """Stops the speech. It is called when a button is pressed."""

    def update(self, now: int) -> int | None:
        """Continues the sounds, and returns the time at which it next needs a call, or None.

        It is called at each turn of the loop.
        """


class Display(Protocol):
    """Anything that shows a scene, or a part of one."""

    name: str
    alarm_blinks: int  # how the lamps say that it has failed

    def part_of(self, scene: Scene) -> Scene:
        """Returns the part of the scene that this display shows.

        The display is then not redrawn when only the rest of the scene changes.
        """

    def show(self, scene: Scene) -> None:
        """Draws the scene. It runs on the display's own thread, and may be slow.

        OSError means "try again later".
        """


class Screen(Display, Protocol):
    """A display that shows views, and not only the die."""

    def count_pages(self, words: Words, language: Language) -> int: ...


class ColourScreen(Display, Protocol):
    """A display that may come and go. Whoever notices that must wake the loop."""

    @property
    def is_plugged_in(self) -> bool: ...


class Store(Protocol):
    """Named documents that outlive a power cut."""

    was_set_aside: bool  # `load` found the saves unreadable
    was_restored: bool  # and their copy made up for it

    def load(self) -> Mapping[str, bytes]: ...

    def others(self) -> Sequence[Mapping[str, bytes]]:
        """Reads the other copies that lie beside the saves."""

    def write(self, documents: Mapping[str, bytes]) -> None:
        """Saves the documents. It runs on the disk's own thread.

        OSError means "try again later".
        """


@dataclass(frozen=True)
class Devices:
    """One of each thing that the loop needs."""

    clock: Callable[[], int]
    buttons: Buttons
    lamps: Lamps
    sound: Sound
    screen: Screen
    other_displays: Sequence[Display]
    store: Store
    colour_screen: ColourScreen | None = None  # while it works, it is the main screen
