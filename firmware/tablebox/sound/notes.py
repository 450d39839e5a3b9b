"""Notes of hertz and milliseconds, pitched where a piezo is loud, and tunes that games share."""

from collections.abc import Callable, Mapping
from enum import Enum

from tablebox.views.cues import Cue

Tune = tuple[tuple[int, int], ...]
Tunes = Mapping[Enum, Tune | Callable[[Cue], Tune]]

C, D, E, F, G, A, B = 2093, 2349, 2637, 2794, 3136, 3520, 3951
LOW_C, LOW_E, LOW_G, GROWL, HIGH_C = 1047, 1319, 1568, 392, 4186
SILENCE = 0

CLICK: Tune = ((G, 12),)
YES: Tune = ((E, 50), (A, 70))
NO: Tune = ((E, 50), (C, 70))
HELLO: Tune = ((C, 70), (E, 70), (G, 70), (HIGH_C, 120))
RELIEF: Tune = ((E, 90), (G, 90), (HIGH_C, 200))
MISTAKE: Tune = ((GROWL, 160), (SILENCE, 50), (GROWL, 320))


def seat_note(cue: Cue) -> Tune:
    """Returns the note of the cue's seat.

    Each seat has its own note, so that the players can hear who won without looking.
    """
    return (((C, E, G, HIGH_C)[cue.seat - 1], 160),)
