"""What the ringmaster says. In the circus a player goes by the name of their pair."""

from tablebox.circus.magician import Spell
from tablebox.sound.voice.speech import Speech, lines_for, speech
from tablebox.views import circus as words
from tablebox.views.base import Scene
from tablebox.views.circus import BoardGame, Bow, Choice, DiceAndRing, Moment, PairOffer
from tablebox.views.symbols import Symbol
from tablebox.views.words import Text


@speech.register
def _pair(view: PairOffer, scene: Scene) -> Speech:
    asked = [scene.players[view.seat].badge, "pick-pair"] if view.among.number == 1 else []
    return [*asked, view.pair, "how-to-choose"]


@speech.register
def _bow(view: Bow, scene: Scene) -> Speech:
    return [view.pair, *lines_for(view.title)]


@speech.register
def _dice_and_ring(view: DiceAndRing, scene: Scene) -> Speech:
    pairs = [view.pairs[seat] for seat in view.about]
    if view.witness:
        return [*pairs, "arrived"]
    for seat in view.buttons:
        hint = (
            ["grab-a-prop"] if view.title == words.CAREFUL and scene.players[seat].is_helped else []
        )
        reminder = ["how-to-arrive"] if view.shows is None or isinstance(view.shows, Spell) else []
        return [view.pairs[seat], "your-turn", *hint, *reminder]
    if isinstance(view.shows, Spell):
        return _spell(view.shows, bool(pairs))
    if isinstance(view.shows, Symbol):
        return [*pairs, "caught" if view.going_back else "inside"]
    if isinstance(view.shows, int):
        return [f"steps-{view.shows}"]
    return _magician(view.title) if view.shows else []


@speech.register
def _board(view: BoardGame, scene: Scene) -> Speech:
    pair = view.mover.pair
    if view.choice:
        return _choice(view, view.choice)
    match view.moment:
        case Moment.TURN if view.buttons:
            return [pair, "your-turn"]
        case Moment.WALKING if isinstance(view.rolled, int) and view.came_from is None:
            return [f"steps-{view.rolled}"]
        case Moment.MAGICIAN:
            return _magician(view.title)
        case Moment.SPELL if isinstance(view.rolled, Spell):
            return _spell(view.rolled, view.title == words.GO_BACK)
    return [pair, DEEDS[view.moment]] if view.moment in DEEDS else []


DEEDS = {
    Moment.TOOK_PROP: "took-prop",
    Moment.MET_PARTNER: "together",
    Moment.CAUGHT: "caught",
    Moment.IN_THE_TENT: "inside",
}


def _choice(view: BoardGame, choice: Choice) -> Speech:
    way = lines_for(choice.way.name)
    way += ["shortest"] * choice.way.is_shortest + ["has-props"] * choice.way.has_props
    if not view.buttons:  # a bot's
        return way
    asked = [view.mover.pair, *lines_for(view.title)] if choice.lit == 0 else []
    hint = (
        []
        if choice.hint is None
        else ["good-choice" if choice.hint == choice.lit else "try-another"]
    )
    return [*asked, *way, *hint, "how-to-choose"]


def _magician(title: Text | None) -> Speech:
    return [
        {words.CAREFUL: "magician-close", words.SPELL: "spell"}.get(
            title or words.MAGICIAN, "magician-steps"
        )
    ]


def _spell(spell: Spell, hits: bool) -> Speech:
    if not hits:
        return ["all-safe"]
    return ["all-go-back"] if spell is Spell.SAD else [spell, "goes-back"]
