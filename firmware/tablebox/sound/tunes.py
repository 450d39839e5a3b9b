"""How each cue sounds. The menus' are here, and a game adds its own with `register`."""

from collections.abc import Callable, Mapping
from enum import Enum

from tablebox.sound.notes import CLICK, HELLO, HIGH_C, NO, YES, C, E, G, Tune, Tunes, seat_note
from tablebox.views.cues import BoxCue, Cue

FANFARE: Tune = ((C, 110), (E, 110), (G, 110), (HIGH_C, 220), (G, 110), (HIGH_C, 450))

TUNES: dict[Enum, Tune | Callable[[Cue], Tune]] = {
    BoxCue.POWERED_ON: HELLO,
    BoxCue.BROWSED: CLICK,
    BoxCue.AGREED: YES,
    BoxCue.WENT_BACK: NO,
    BoxCue.SEAT_ANSWERED: seat_note,
    BoxCue.YOUR_TURN: seat_note,
    BoxCue.MATCH_WON: FANFARE,
    BoxCue.SOUND_TEST: FANFARE,
}

# What a speaker plays instead, with `{0}` for the seat and `{1}` for the number.
# The sound test is of the piezo alone.
CLIPS: dict[Enum, str] = {
    BoxCue.POWERED_ON: "chime",
    BoxCue.BROWSED: "click",
    BoxCue.AGREED: "yes",
    BoxCue.WENT_BACK: "no",
    BoxCue.SEAT_ANSWERED: "seat-{}",
    BoxCue.YOUR_TURN: "seat-{}",
    BoxCue.MATCH_WON: "applause",
}


def register(tunes: Tunes, clips: Mapping[Enum, str]) -> None:
    TUNES.update(tunes)
    CLIPS.update(clips)
