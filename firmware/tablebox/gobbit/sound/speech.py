"""What the island's host says."""

from tablebox.gobbit.cards import Back
from tablebox.gobbit.verdict import Fault, Outcome
from tablebox.gobbit.views.dealer import Countdown, DeedResult, HeadStarts, LiveTable
from tablebox.gobbit.views.examples import LessonPage, NewBack
from tablebox.gobbit.views.races import PastRace, RaceResult
from tablebox.sound.voice.speech import NAMES, Speech, name_at, phrases_of, speech
from tablebox.views.base import Scene
from tablebox.views.symbols import Picture, Symbol
from tablebox.words.catalogues import Phrase

DEEDS = {
    what: Phrase(what.name.lower()) for what in (*Outcome, *Fault) if what is not Outcome.ERRED
}
VICTIMS = {badge: Phrase(f"{badge}-object") for badge in NAMES}
NEW_RULES = {back: Phrase(back.name.lower()) for back in Back}


@speech.register
def _race(view: RaceResult, scene: Scene) -> Speech:
    return (
        [Phrase("tie")]
        if view.race.tie
        else [name_at(view.race.order[0], scene), Phrase("is-first")]
    )


@speech.register
def _past_race(view: PastRace, scene: Scene) -> Speech:
    return [Phrase("past-race")]


@speech.register
def _head_starts(view: HeadStarts, scene: Scene) -> Speech:
    return [Phrase("head-starts")]


@speech.register
def _countdown(view: Countdown, scene: Scene) -> Speech:
    return [Phrase("get-ready")]


@speech.register
def _live_table(view: LiveTable, scene: Scene) -> Speech:
    """Never a word about the cards: whoever hears first would slap first."""
    if view.nudge is None:
        return []
    return [Phrase("slap-now") if view.nudge.slap else Phrase("keep-still")]


@speech.register
def _deed(view: DeedResult, scene: Scene) -> Speech:
    def badge(seat: int) -> Picture:
        return Symbol.BOT if seat in view.during.bots else scene.players[seat].badge

    deed = view.deed
    said = [NAMES[badge(deed.seat)], DEEDS[deed.fault or deed.outcome]]
    if deed.outcome in (Outcome.ATE, Outcome.SQUASHED):
        said.append(VICTIMS[badge(deed.against[0])])
    return said


@speech.register
def _new_back(view: NewBack, scene: Scene) -> Speech:
    return [NEW_RULES[view.back]]


@speech.register
def _lesson(view: LessonPage, scene: Scene) -> Speech:
    return [*phrases_of(view.caption), Phrase("tap-to-go-on")]
