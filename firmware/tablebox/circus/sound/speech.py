"""What the ringmaster says. In the circus a player goes by the name of their pair."""

from tablebox.circus.magician import Pair, Spell
from tablebox.circus.views import titles
from tablebox.circus.views.companion import Act, DiceAndRing, FaceOfDie, RingLength
from tablebox.circus.views.full import BoardGame, Choice, Moment
from tablebox.circus.views.pairs import Bow, PairOffer
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.sound.voice.speech import NUMBERS, Speech, name_at, phrases_of, speech
from tablebox.views.base import Scene
from tablebox.words.catalogues import Phrase
from tablebox.words.text import Text

PAIRS = {pair: Phrase(pair) for pair in Pair}
STEPS = {number: Phrase(f"steps-{number}") for number in range(1, 10)}


@speech.register
def _pair(view: PairOffer, scene: Scene) -> Speech:
    asked = [name_at(view.seat, scene), Phrase("pick-pair")] if view.among.number == 1 else []
    return [*asked, PAIRS[view.pair], Phrase("how-to-choose")]


@speech.register
def _bow(view: Bow, scene: Scene) -> Speech:
    return [PAIRS[view.pair], *phrases_of(view.title)]


@speech.register
def _dice_and_ring(view: DiceAndRing, scene: Scene) -> Speech:
    pairs = [PAIRS[view.pairs[seat]] for seat in view.about]
    if view.witness:
        return [*pairs, Phrase("arrived")]
    for seat in view.buttons:
        hint = (
            [Phrase("grab-a-prop")]
            if view.title == titles.CAREFUL and scene.players[seat].is_helped
            else []
        )
        reminder = [Phrase("how-to-arrive")] if view.shows is None else []
        return [PAIRS[view.pairs[seat]], Phrase("your-turn"), *hint, *reminder]
    if isinstance(view.shows, Spell):
        return [*_spell(view.shows, bool(pairs)), *([Phrase("where-to")] if pairs else [])]
    if isinstance(view.shows, CircusSymbol):
        return [
            *pairs,
            *([Phrase("caught"), Phrase("where-to")] if view.going_back else [Phrase("inside")]),
        ]
    if isinstance(view.shows, int):
        return [STEPS[view.shows]]
    return [] if view.act is Act.THROW else _magician(view.title)


@speech.register
def _ring_length(view: RingLength, scene: Scene) -> Speech:
    return [NUMBERS[view.ring], *phrases_of(view.title)]


@speech.register
def _face_of_die(view: FaceOfDie, scene: Scene) -> Speech:
    return phrases_of(view.title)


@speech.register
def _board(view: BoardGame, scene: Scene) -> Speech:
    pair = PAIRS[view.mover.pair]
    if view.choice:
        return _choice(view, view.choice)
    match view.moment:
        case Moment.TURN if view.buttons:
            return [pair, Phrase("your-turn")]
        case Moment.WALKING if isinstance(view.rolled, int) and view.came_from is None:
            return [STEPS[view.rolled]]
        case Moment.MAGICIAN:
            return _magician(view.title)
        case Moment.SPELL if isinstance(view.rolled, Spell):
            return _spell(view.rolled, view.title == titles.GO_BACK)
    return [pair, DEEDS[view.moment]] if view.moment in DEEDS else []


DEEDS = {
    Moment.TOOK_PROP: Phrase("took-prop"),
    Moment.MET_PARTNER: Phrase("together"),
    Moment.CAUGHT: Phrase("caught"),
    Moment.IN_THE_TENT: Phrase("inside"),
}


def _choice(view: BoardGame, choice: Choice) -> Speech:
    way = phrases_of(choice.way.name)
    way += [Phrase("shortest")] * choice.way.is_shortest + [
        Phrase("has-props")
    ] * choice.way.has_props
    if not view.buttons:  # a bot's
        return way
    asked = [PAIRS[view.mover.pair], *phrases_of(view.title)] if choice.lit == 0 else []
    hint = (
        []
        if choice.hint is None
        else [Phrase("good-choice") if choice.hint == choice.lit else Phrase("try-another")]
    )
    return [*asked, *way, *hint, Phrase("how-to-choose")]


def _magician(title: Text | None) -> Speech:
    return [
        {titles.CAREFUL: Phrase("magician-close"), titles.SPELL: Phrase("spell")}.get(
            title or titles.MAGICIAN, Phrase("magician-steps")
        )
    ]


def _spell(spell: Spell, hits: bool) -> Speech:
    if not hits:
        return [Phrase("all-safe")]
    return (
        [Phrase("all-go-back")] if spell is Spell.SAD else [PAIRS[Pair(spell)], Phrase("goes-back")]
    )
