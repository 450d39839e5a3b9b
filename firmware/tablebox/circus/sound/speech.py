"""What the ringmaster says. In Full mode a player goes by the name of their pair."""

from tablebox.circus.magician import M, Pair, Spell
from tablebox.circus.views import titles
from tablebox.circus.views.companion import Act, DiceAndRing, FaceOfDie, LastThrows, RingPage
from tablebox.circus.views.full import BoardGame, Choice, Moment
from tablebox.circus.views.pairs import PairOffer
from tablebox.circus.views.story import Bow, Story
from tablebox.sound.voice.speech import (
    HOW_TO_CHOOSE,
    INSTRUCTION,
    NAMES,
    NEWS,
    NUMBERS,
    ROUTINE,
    Sentence,
    Speech,
    aside,
    at_most,
    name_at,
    news_of,
    phrases_of,
    speech,
)
from tablebox.views.base import Scene
from tablebox.words.catalogues import Phrase
from tablebox.words.text import Text

PAIRS = {pair: Phrase(pair) for pair in Pair}
NAMES.update(PAIRS.items())
STEPS = {number: Phrase(f"steps-{number}") for number in range(1, 10)}


@speech.register
def _pair(view: PairOffer, scene: Scene) -> Speech:
    asked = [name_at(view.seat, scene), Phrase("pick-pair")] if view.among.number == 1 else []
    return [*asked, PAIRS[view.pair], HOW_TO_CHOOSE]


@speech.register
def _page_of_the_story(view: Story | Bow, scene: Scene) -> Speech:
    return [*phrases_of(view.title)]


@speech.register
def _dice_and_ring(view: DiceAndRing, scene: Scene) -> Speech:
    said = aside(view.taunt)
    if isinstance(view.shows, int):
        said.append(_steps(view.shows))
    elif isinstance(view.shows, Spell) and view.buttons:
        said.append(at_most(INSTRUCTION, Phrase("how-to-arrive")))
    elif isinstance(view.shows, Spell):
        said.append(_spell(view.shows, view.shows.hits_anybody))
        said += [at_most(ROUTINE, *phrases_of(titles.WHERE_TO))] * view.shows.hits_anybody
    elif view.act is Act.CAST or (view.shows == M and view.buttons and not view.taunt):
        said.append(_magician(view.title))
    return [*said, *news_of(view, scene), *(_your_turn(name_at(s, scene)) for s in view.buttons)]


@speech.register
def _ring_page(view: RingPage, scene: Scene) -> Speech:
    return [*(phrases_of(view.title) or [NUMBERS[view.ring]])]


@speech.register
def _page(view: FaceOfDie | LastThrows, scene: Scene) -> Speech:
    return [*phrases_of(view.title)]


@speech.register
def _board(view: BoardGame, scene: Scene) -> Speech:
    pair = PAIRS[view.mover.pair]
    if view.choice:
        return _choice(view, view.choice)
    if view.taunt and view.moment not in DEEDS:  # he speaks for himself, in place of the host
        return aside(view.taunt)
    match view.moment:
        case Moment.TURN:
            news = news_of(view, scene)
            return [*news, *([_your_turn(pair)] if view.buttons else [])]
        case Moment.WALKING if isinstance(view.rolled, int) and view.came_from is None:
            return [_steps(view.rolled)]
        case Moment.MAGICIAN | Moment.CASTING:
            return [_magician(view.title)]
        case Moment.SPELL if isinstance(view.rolled, Spell):
            is_all_told = view.news and not view.hit
            hits = [] if is_all_told else [_spell(view.rolled, bool(view.hit), bool(view.news))]
            return [*hits, *news_of(view, scene)]
    times = ROUTINE if view.moment is Moment.TOOK_PROP else NEWS
    return (
        [at_most(times, pair, DEEDS[view.moment]), *aside(view.taunt)]
        if view.moment in DEEDS
        else []
    )


DEEDS = {
    Moment.TOOK_PROP: Phrase("took-prop"),
    Moment.MET_PARTNER: Phrase("together"),
    Moment.CAUGHT: Phrase("caught"),
    Moment.IN_THE_TENT: Phrase("inside"),
}


def _your_turn(name: Phrase) -> Sentence:
    """The sentence that tells a player that it is her turn, said once for each player.

    After that, the seat's own musical note tells her.
    """
    return at_most(1, name, Phrase("your-turn"), each=True)


def _steps(number: int) -> Sentence:
    """The sentence that says how many steps to walk, said only the first few times.

    After that, the players hear only a sound for each step.
    """
    return Sentence((STEPS[number],), NEWS, "steps")


def _choice(view: BoardGame, choice: Choice) -> Speech:
    if not view.buttons:  # a bot's
        return []
    way = choice.way
    said: Speech = []
    if choice.lit == 0:
        said.append(at_most(ROUTINE, PAIRS[view.mover.pair], *phrases_of(view.title)))
    said.append(Sentence((*phrases_of(way.name, *way.facts),), ROUTINE, way.name))
    if choice.hint is not None:
        is_best = choice.hint == choice.lit
        said.append(at_most(NEWS, Phrase("good-choice") if is_best else Phrase("try-another")))
    return [*said, HOW_TO_CHOOSE]


def _magician(title: Text | None) -> Sentence:
    if title == titles.SPELL:
        return at_most(2 * NEWS, Phrase("spell"))  # it has several wordings
    if title == titles.CAREFUL:
        return at_most(NEWS, Phrase("magician-close"))
    return at_most(INSTRUCTION, Phrase("magician-steps"))


def _spell(spell: Spell, hits: bool, spares: bool = False) -> Sentence:
    if not hits:
        return at_most(NEWS, Phrase("all-safe"))
    if spell is Spell.SAD:
        return at_most(NEWS, Phrase("some-go-back") if spares else Phrase("all-go-back"))
    return at_most(2 * NEWS, PAIRS[Pair(spell)], Phrase("goes-back"))
