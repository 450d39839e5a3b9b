"""The circus's tunes."""

from enum import Enum

from tablebox.circus.views.cues import NEAREST, CircusCue
from tablebox.sound import notes
from tablebox.sound.notes import HIGH_C, LOW_C, LOW_E, LOW_G, SILENCE, A, B, C, D, E, G, Tune, Tunes
from tablebox.sound.tunes import register

STEP: Tune = ((E, 25),)
MAGICIAN: Tune = ((LOW_E, 130), (LOW_C, 220))
WARNING: Tune = ((LOW_C, 90), (SILENCE, 60), (LOW_C, 90), (SILENCE, 60), (LOW_G, 260))
SWEEP: Tune = tuple((note, 45) for note in (HIGH_C, A, B, G, A, E, G, D, E, C, LOW_G, LOW_C))

TUNES: Tunes = {
    CircusCue.RATTLED: ((LOW_G, 8),),
    CircusCue.DIE_LANDED: notes.CLICK,
    CircusCue.STEPS_TO_COUNT: lambda cue: (*STEP, (SILENCE, 90)) * cue.number,
    CircusCue.STEPPED: STEP,
    CircusCue.PARTNER_PLACED: notes.YES,
    CircusCue.TOOK_PROP: notes.RELIEF,
    CircusCue.MET_PARTNER: notes.HELLO,
    CircusCue.MAGICIAN_STEPPED: lambda cue: WARNING if cue.number == NEAREST else MAGICIAN,
    CircusCue.WAND_WAVED: ((A, 45), (HIGH_C, 45)) * 6,
    CircusCue.SPELL_HIT: MAGICIAN,
    CircusCue.SPELL_MISSED: notes.RELIEF,
    CircusCue.SWEPT_BACK: SWEEP,
    CircusCue.CAUGHT: notes.MISTAKE,
    CircusCue.ENTERED_TENT: notes.RELIEF,
}

CLIPS: dict[Enum, str] = {
    CircusCue.RATTLED: "dice",
    CircusCue.DIE_LANDED: "die-lands",
    CircusCue.STEPS_TO_COUNT: "count-{1}",
    CircusCue.STEPPED: "step",
    CircusCue.PARTNER_PLACED: "yes",
    CircusCue.TOOK_PROP: "chime",
    CircusCue.MET_PARTNER: "chime",
    CircusCue.MAGICIAN_STEPPED: "creep-{1}",
    CircusCue.WAND_WAVED: "wail",
    CircusCue.SPELL_HIT: "wail",
    CircusCue.SPELL_MISSED: "chime",
    CircusCue.SWEPT_BACK: "whoosh",
    CircusCue.CAUGHT: "buzz",
    CircusCue.ENTERED_TENT: "applause",
}

register(TUNES, CLIPS)
