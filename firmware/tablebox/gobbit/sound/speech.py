"""What the island's host says."""

from tablebox.gobbit.table import Slap
from tablebox.gobbit.verdict import Fault, Outcome
from tablebox.gobbit.views.dealer import Countdown, DeedResult, LiveTable
from tablebox.gobbit.views.examples import NewBack
from tablebox.gobbit.views.races import ChameleonCount, PastRace, RaceResult
from tablebox.sound.voice.advice import advice
from tablebox.sound.voice.speech import (
    INSTRUCTION,
    NEWS,
    NUMBERS,
    ROUTINE,
    Speech,
    at_most,
    name_at,
    news_of,
    phrases_of,
    speech,
)
from tablebox.views.base import Scene
from tablebox.words.catalogues import Phrase

DEEDS = {
    what: Phrase(what.name.lower()) for what in (*Outcome, *Fault) if what is not Outcome.ERRED
}


@speech.register
def _race(view: RaceResult, scene: Scene) -> Speech:
    """The words that announce who was first, a close race or a tie.

    Each seat has its own note, so each kind of verdict is spoken only a limited number of times.
    """
    first = name_at(view.race.order[0], scene)
    if view.in_doubt:
        return []
    if view.race.tie:
        return [at_most(NEWS, Phrase("tie"))]
    if view.race.overtaking and view.race.overtaking.seat == view.race.order[0]:
        return [at_most(NEWS, first, Phrase("first-by-head-start"))]
    if view.margin:
        return [at_most(NEWS, first, Phrase("photo-finish"))]
    return [at_most(ROUTINE, first, Phrase("is-first"))]


@speech.register
def _past_race(view: PastRace, scene: Scene) -> Speech:
    return [Phrase("real-times") if view.is_real else Phrase("past-race")]


@speech.register
def _countdown(view: Countdown, scene: Scene) -> Speech:
    return [at_most(NEWS, Phrase("get-ready"))]


@speech.register
def _live_table(view: LiveTable, scene: Scene) -> Speech:
    """The words for a live table: none, unless it waits and points.

    The cards are never named, because whoever heard them first would slap first.
    """
    if view.nudge is None:
        return []
    who = [] if view.nudge.slap is Slap.RITUAL else [name_at(view.nudge.seats[0], scene)]
    return [*who, *phrases_of(view.nudge.caption)]


advice.register(LiveTable, _live_table)


@advice.register
def _between_races(view: RaceResult, scene: Scene) -> Speech:
    """Says how to end a round, a few times only: a table that does not slap is usually playing."""
    return [] if view.time_left else [at_most(INSTRUCTION, Phrase("how-to-score"))]


@advice.register
def _counting(view: ChameleonCount, scene: Scene) -> Speech:
    return [Phrase("how-to-count")]


@speech.register
def _deed(view: DeedResult, scene: Scene) -> Speech:
    deed = view.deed
    told = name_at(deed.seat, scene), DEEDS[deed.fault or deed.outcome]
    return [*told] if view.age else news_of(view, scene) or [at_most(INSTRUCTION, *told)]


@speech.register
def _new_back(view: NewBack, scene: Scene) -> Speech:
    return [at_most(NEWS, Phrase("new-rule")), at_most(ROUTINE, *phrases_of(view.caption))]


@speech.register
def _count(view: ChameleonCount, scene: Scene) -> Speech:
    if view.count:
        return [NUMBERS[view.count]]
    return [
        name_at(view.seat, scene),
        Phrase("counts"),
        at_most(INSTRUCTION, Phrase("how-to-count")),
    ]
