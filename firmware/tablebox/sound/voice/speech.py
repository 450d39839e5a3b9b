"""What the voice says for a view, as phrases. Each game registers its own views with `speech`.

`make words` finds a phrase where it is made from a literal, or stands in a module's own table.
"""

from collections.abc import Hashable
from functools import singledispatch
from typing import NamedTuple

from tablebox.badges import Badge
from tablebox.seats import NEAR, RIGHT
from tablebox.views.base import Action, Scene, View
from tablebox.views.common import (
    BadgeOffer,
    Ending,
    HelpOffer,
    Illustration,
    Joining,
    MenuEntry,
    Message,
    Ready,
    Seating,
    Standings,
    Victory,
    WhoIsIt,
)
from tablebox.views.fame import STICKER_NAMES, PersonPage, Podium, Tribute
from tablebox.views.symbols import Picture, Symbol
from tablebox.words.catalogues import Phrase
from tablebox.words.text import Text, Words


class Sentence(NamedTuple):
    """Phrases that are said so many times in a game, and then only to somebody who hesitates."""

    phrases: tuple[Phrase, ...]
    times: int
    key: Hashable  # sentences with one key share their count
    is_aside: bool = False  # it is no part of the question, so it is not said again with it


Speech = list[Phrase | Sentence]

# How often a game may have one instruction, one routine event, and one kind of news.
INSTRUCTION, ROUTINE, NEWS = 2, 3, 6
NAMES: dict[Picture, Phrase] = {badge: Phrase(badge) for badge in (*Badge, Symbol.BOT)}
NUMBERS = {number: Phrase(f"number-{number}") for number in (*range(20), 24, 36, 50)}


@singledispatch
def speech(view: View, scene: Scene) -> Speech:
    """Returns what the voice says for a view. For an unregistered view, it says nothing."""
    return []


def at_most(times: int, *phrases: Phrase, each: bool = False) -> Sentence:
    """Makes a sentence that is normally said at most `times` times in a game.

    Sentences with the same last phrase share one count, whoever they are about. With `each`, every
    different sentence has its own count, such as one for each player.
    """
    return Sentence(phrases, times, phrases if each else phrases[-1:])


def aside(words: Words | None) -> Speech:
    """Makes the speech for a remark that is never heard twice in a game."""
    return [Sentence((phrase,), 1, phrase, is_aside=True) for phrase in phrases_of(words)]


def news_of(view: View, scene: Scene) -> Speech:
    return [at_most(NEWS, name_at(seat, scene), *phrases_of(words)) for seat, words in view.news]


def phrases_of(*texts: Words | None) -> list[Phrase]:
    """Returns the spoken phrases that are attached to these texts. Most captions have none."""
    return [Phrase(text.says) for text in texts if isinstance(text, Text) and text.says]


def name_at(seat: int, scene: Scene) -> Phrase:
    return NAMES[scene.players[seat].badge]


def has_usual_buttons(view: View) -> bool:
    """Whether a menu's actions are on the buttons that the spoken instructions name.

    It is False once a stuck button has moved them to other sides.
    """
    agrees = view.buttons.get(NEAR) in (Action.YES, Action.HOLD)
    return agrees and all(s == RIGHT for s, does in view.buttons.items() if does is Action.NEXT)


HOW_TO_CHOOSE = at_most(INSTRUCTION, Phrase("how-to-choose"))


@speech.register
def _ending(view: Ending, scene: Scene) -> Speech:
    winner = name_at(view.winner, scene), Phrase("is-the-winner")
    said: Speech = [*winner, *news_of(view, scene)]
    for sticker, seats in view.stickers.items():
        if len(seats) == sum(not scene.players[seat].is_bot for seat in view.faces) > 1:
            who = [Phrase("stickers-for-all")]
        else:
            verb = Phrase("get-sticker") if seats[1:] else Phrase("gets-sticker")
            who = [*_listed([name_at(seat, scene) for seat in seats]), verb]
        said.append(Sentence((*who, *phrases_of(STICKER_NAMES[sticker])), 1, sticker, True))
    return [*said, Phrase("offer-another-game")]


def _listed(names: list[Phrase]) -> list[Phrase]:
    return [*names[:-1], Phrase("between-names"), names[-1]] if names[1:] else names


@speech.register
def _podium(view: Podium, scene: Scene) -> Speech:
    leaders = [NAMES[place.badge] for place in view.leaders]
    told = (
        [*leaders, Phrase("has-most-wins")]
        if len(leaders) == 1
        else [Phrase("share-the-lead"), *_listed(leaders)]
    )
    return [*phrases_of(view.title), *(told if leaders else ())]


@speech.register
def _person(view: PersonPage, scene: Scene) -> Speech:
    return [NAMES[view.badge]]


@speech.register
def _tribute(view: Tribute, scene: Scene) -> Speech:
    return [NAMES[view.badge], *([] if view.is_brief else phrases_of(view.words))]


@speech.register
def _entry(view: MenuEntry, scene: Scene) -> Speech:
    title = view.title
    numbers = title.numbers if isinstance(title, Text) and title.says else []
    return [
        *phrases_of(title),
        *(NUMBERS[number] for number in numbers if number in NUMBERS),
        *phrases_of(view.caption),
        *_how_to_hold(view),
    ]


def _how_to_hold(view: View) -> Speech:
    return (
        [at_most(INSTRUCTION, Phrase("hold-to-agree"))]
        if view.on_hold and has_usual_buttons(view)
        else []
    )


@speech.register
def _message(view: Message, scene: Scene) -> Speech:
    who = [name_at(view.seat, scene)] if view.menu else []
    return news_of(view, scene) or [*who, *phrases_of(view.title)]


@speech.register
def _illustration(view: Illustration, scene: Scene) -> Speech:
    return [*phrases_of(view.caption)]


@speech.register
def _victory(view: Victory, scene: Scene) -> Speech:
    return [name_at(view.seat, scene), *phrases_of(view.title)]


@speech.register
def _standings(view: Standings, scene: Scene) -> Speech:
    news = news_of(view, scene)
    if Action.SLAP in view.buttons.values():
        return [*news, at_most(1, Phrase("referee-waits"), Phrase("how-to-score"))]
    names = [name_at(seat, scene) for seat in view.leaders if view.is_about_leaders]
    return [*names, *phrases_of(view.title), *news, *_how_to_hold(view)]


@speech.register
def _joining(view: Joining, scene: Scene) -> Speech:
    if view.latest is None:
        return [Phrase("come-or-go") if view.joined else Phrase("join")]
    then = Phrase("hold-to-start") if view.may_start else Phrase("join")
    if view.latest not in view.joined:
        return [Phrase("seat-is-free")]
    if view.latest in view.unknown:
        return [Phrase("welcome"), at_most(ROUTINE, then)]
    return [name_at(view.latest, scene), Phrase("joined"), at_most(ROUTINE, then)]


@speech.register
def _badge_offer(view: BadgeOffer, scene: Scene) -> Speech:
    asked = phrases_of(view.title) if view.among.number == 1 else []
    return [*asked, *(phrases_of(view.caption) or [NAMES[view.picture]]), HOW_TO_CHOOSE]


@speech.register
def _help_offer(view: HelpOffer, scene: Scene) -> Speech:
    return [NAMES[view.picture], *phrases_of(view.caption), *_how_to_hold(view)]


@speech.register
def _ready(view: Ready, scene: Scene) -> Speech:
    helps = (each for seat in view.helps for each in (name_at(seat, scene), Phrase("gets-help")))
    tip = [at_most(1, *phrases_of(view.note))] if view.note else []
    return [*helps, *phrases_of(view.title), *tip]


@speech.register
def _seating(view: Seating, scene: Scene) -> Speech:
    return [Phrase("seating")]


@speech.register
def _question(view: WhoIsIt, scene: Scene) -> Speech:
    if view.menu:
        return [*(name_at(seat, scene) for seat in view.seats), Phrase("is-it-this")]
    return [*phrases_of(view.title)]
