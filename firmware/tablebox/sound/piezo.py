"""Plays cues as tunes on a piezo."""

from collections import deque
from collections.abc import Callable

from tablebox.sound.notes import SILENCE, Tune
from tablebox.sound.tunes import TUNES
from tablebox.units import MS, SECOND
from tablebox.views.cues import Cue

# While no PWM runs, lgpio looks for work only this often, so a shorter click could be missed.
PWM_START = 20 * MS
PWM_RUNS_ON = 5 * SECOND  # in silence, after a tune


def tune_for(cue: Cue) -> Tune:
    tune = TUNES.get(cue.what, ())
    return tune(cue) if callable(tune) else tune


class Piezo:
    """Steps through a tune's notes as time passes."""

    def __init__(self, sound: Callable[[int | None], None]) -> None:
        """Sets up the piezo, which plays its notes by calling `sound`.

        `sound` is given a pitch in hertz, zero for silence, or None once the PWM may stop.
        """
        self._sound = sound
        self._notes: deque[tuple[int, int]] = deque()  # when each ends, and its pitch

    def play(self, cue: Cue, now: int) -> None:
        tune, was_running = tune_for(cue), bool(self._notes)
        self._notes.clear()
        if not was_running:
            now += PWM_START
        for hertz, milliseconds in tune:
            now += milliseconds * MS
            self._notes.append((now, hertz))
        if tune or was_running:
            self._notes.append((now + PWM_RUNS_ON, SILENCE))

    def update(self, now: int) -> int | None:
        while self._notes and self._notes[0][0] <= now:
            self._notes.popleft()
        ends_at, hertz = self._notes[0] if self._notes else (None, None)
        self._sound(hertz)
        return ends_at
