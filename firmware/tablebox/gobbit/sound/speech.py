"""What the island's host says."""

from tablebox.gobbit.verdict import Fault, Outcome
from tablebox.gobbit.views.dealer import Countdown, DeedResult, HeadStarts, LiveTable
from tablebox.gobbit.views.examples import NewBack
from tablebox.gobbit.views.races import ChameleonCount, PastRace, RaceResult
from tablebox.sound.voice.speech import NAMES, NUMBERS, Speech, name_at, phrases_of, speech
from tablebox.views.base import Scene
from tablebox.views.symbols import Picture, Symbol
from tablebox.words.catalogues import Phrase

DEEDS = {
    what: Phrase(what.name.lower()) for what in (*Outcome, *Fault) if what is not Outcome.ERRED
}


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
    return [NAMES[badge(deed.seat)], DEEDS[deed.fault or deed.outcome]]


@speech.register
def _new_back(view: NewBack, scene: Scene) -> Speech:
    return [Phrase("new-rule"), *phrases_of(view.caption)]


@speech.register
def _count(view: ChameleonCount, scene: Scene) -> Speech:
    asked = [name_at(view.seat, scene), Phrase("how-to-count")] if view.count == 0 else []
    return asked or [NUMBERS[view.count]]
