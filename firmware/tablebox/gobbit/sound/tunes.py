"""Гоббит's tunes."""

from enum import Enum

from tablebox.gobbit.verdict import Outcome
from tablebox.gobbit.views.cues import GobbitCue
from tablebox.sound import notes
from tablebox.sound.notes import HIGH_C, LOW_C, LOW_E, LOW_G, SILENCE, B, C, F, G, Tune, Tunes
from tablebox.sound.tunes import register

SQUASH: Tune = ((LOW_G, 40), (LOW_C, 50), (784, 60), (523, 160))

TUNES: Tunes = {
    GobbitCue.FIRST_HAND: notes.seat_note,
    GobbitCue.HANDS_TIED: ((G, 60), (SILENCE, 40), (G, 60), (SILENCE, 40), (G, 60)),
    GobbitCue.VERDICT_OVER: ((LOW_C, 25),),
    GobbitCue.COUNTED_DOWN: notes.CLICK,
    GobbitCue.FLIPPED: ((LOW_G, 15),),
    GobbitCue.NEW_BACK: ((C, 80), (F, 80), (B, 80), (F, 80), (B, 160)),
    GobbitCue.NEW_GHOST: tuple(
        (note, 70) for note in (LOW_E, LOW_G, C, LOW_G, LOW_E, LOW_G, LOW_C)
    ),
    GobbitCue.ROUND_OVER: notes.RELIEF,
    Outcome.ATE: ((G, 60), (C, 60), (SILENCE, 40), (G, 60), (C, 90)),
    Outcome.SQUASHED: SQUASH,
    Outcome.SQUASHED_PAIR: SQUASH,
    Outcome.DEFENDED: ((B, 40), (SILENCE, 30), (B, 180)),
    Outcome.WON_RITUAL: ((G, 130), (SILENCE, 30), (HIGH_C, 300)),
    Outcome.LATE: notes.NO,
    Outcome.ERRED: notes.MISTAKE,
}

CLIPS: dict[Enum, str] = {
    GobbitCue.FIRST_HAND: "seat-{}",
    GobbitCue.HANDS_TIED: "shield",
    GobbitCue.VERDICT_OVER: "click",
    GobbitCue.COUNTED_DOWN: "click",
    GobbitCue.FLIPPED: "flip",
    GobbitCue.NEW_BACK: "whoosh",
    GobbitCue.NEW_GHOST: "wail",
    GobbitCue.ROUND_OVER: "chime",
    Outcome.ATE: "chomp",
    Outcome.SQUASHED: "stamp",
    Outcome.SQUASHED_PAIR: "stamp",
    Outcome.DEFENDED: "shield",
    Outcome.WON_RITUAL: "chime",
    Outcome.LATE: "no",
    Outcome.ERRED: "buzz",
}

register(TUNES, CLIPS)
