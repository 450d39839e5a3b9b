"""The evening as a story: its podium between games, and its recap at Off."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from tablebox.badges import Badge
from tablebox.engine.stage import Stage
from tablebox.lifecycle.mode import Trophy
from tablebox.lifecycle.results import best_reactions, count_games, count_wins
from tablebox.lifecycle.stickers import Career, careers, earned_in
from tablebox.menus.people import name_of
from tablebox.storage.declared import Result
from tablebox.units import MS, SECOND
from tablebox.views.base import DieFace
from tablebox.views.cues import BoxCue
from tablebox.views.fame import NEW_STICKER, STEPS_OF_A_PODIUM, Place, Podium, Tribute
from tablebox.views.symbols import Picture, Symbol
from tablebox.words.text import Text, milliseconds

TONIGHT = Trophy(Symbol.CUP, Text("Tonight", says="wins-tonight"))
RECAP, ONE_TRIBUTE = 14 * SECOND, 3500 * MS
SHORTEST_TO_BE_SAID = 2800 * MS

Claim = tuple[Badge, Picture, Text]


def podium(stage: Stage, trophy: Trophy, results: Sequence[Result]) -> Podium:
    wins = count_wins(results)
    ranked = sorted(count_games(results), key=lambda badge: -wins[badge])[:STEPS_OF_A_PODIUM]
    return Podium(*trophy, tuple(Place(each, name_of(stage, each), wins[each]) for each in ranked))


def evening_so_far(stage: Stage) -> list[Podium]:
    """Tonight's podium, once there is more to it than the last game."""
    tonight = stage.memory.record.tonight()
    return [replace(podium(stage, TONIGHT, tonight), is_skippable=True)] if tonight[1:] else []


async def show_the_evening_so_far(stage: Stage) -> None:
    for view in evening_so_far(stage):
        stage.show(view)
        await stage.skippable(2500 * MS)


async def recap(stage: Stage, trophies: Mapping[str, Trophy]) -> None:
    """Says one thing of each person who played tonight, and ends with the evening's star."""
    tonight = stage.memory.record.tonight()
    chosen = tributes(tonight, stage.memory.results(), trophies) if tonight else []
    each_has = min(ONE_TRIBUTE, RECAP // max(1, len(chosen)))
    await stage.saved()
    for badge, picture, words in reversed(chosen):
        view = Tribute(badge, name_of(stage, badge), picture, words, each_has < SHORTEST_TO_BE_SAID)
        seats = [seat for seat, who in stage.memory.roster.seating.items() if who == badge]
        stage.show(replace(view, is_skippable=True), seats, DieFace(badge))
        stage.announce(BoxCue.AGREED)
        if await stage.skippable(each_has, hears_the_voice=False):
            return


def tributes(
    tonight: Sequence[Result], results: Sequence[Result], trophies: Mapping[str, Trophy]
) -> list[Claim]:
    """Gives each of tonight's people the best claim that is true of her, the best of all first.

    Two are told the same kind of thing only once all that is true of one has been taken.
    """
    claims = list(_claims(tonight, careers(results, trophies), trophies))
    chosen: dict[Badge, Claim] = {}
    for is_same in (_same_kind, _same_words, lambda one, other: False):
        for claim in claims:
            if claim[0] not in chosen and not any(is_same(claim, c) for c in chosen.values()):
                chosen[claim[0]] = claim
    return list(chosen.values())


def _same_kind(one: Claim, other: Claim) -> bool:
    return one[2].english == other[2].english


def _same_words(one: Claim, other: Claim) -> bool:
    return one[1:] == other[1:]


def _claims(
    tonight: Sequence[Result], career: Mapping[Badge, Career], trophies: Mapping[str, Trophy]
) -> Iterator[Claim]:
    """All that is true of tonight's people, from the most to the least worth telling.

    Points are not among it: Dealer's run on from game to game, so a sum would count them twice.
    """
    games = count_games(tonight)
    wins, times = count_wins(tonight), best_reactions(tonight)
    for badge in _the_one_with_most(wins):
        yield badge, Symbol.CUP, Text("Star of the evening", says="tribute-star")
    for badge in games:
        for sticker in reversed(earned_in(tonight, career[badge])):
            yield badge, sticker, NEW_STICKER
    for badge in _the_one_with_most({badge: -time for badge, time in times.items()}):
        words = Text("Quickest: {}", says="tribute-quickest")
        yield badge, Symbol.HAND, words.format(milliseconds(times[badge]))
    for game in tonight:
        if game.winner.badge and (trophy := trophies.get(game.mode)):
            words = Text("A win: {}", says="tribute-win")
            yield game.winner.badge, trophy.picture, words.format(trophy.title)
    for badge in games:
        if len({trophies.get(g.mode) for g in tonight if badge in count_games([g])}) > 1:
            yield badge, Symbol.DIE, Text("Played both games", says="tribute-both")
    totals = (
        (
            Symbol.CROWN,
            Text("{} win in all", "{} wins in all", says="tribute-wins"),
            {b: career[b].wins for b in games},
        ),
        (
            Symbol.BOOK,
            Text("{} sticker", "{} stickers", says="tribute-stickers"),
            {b: len(career[b].stickers) for b in games},
        ),
        (
            Symbol.PLAY,
            Text("{} game in all", "{} games in all", says="tribute-games"),
            {b: career[b].games for b in games},
        ),
        (Symbol.CLOCK, Text("{} game tonight", "{} games tonight", says="tribute-tonight"), games),
    )
    for picture, words, counts in totals:
        for badge, count in (+Counter(counts)).most_common():
            yield badge, picture, words.format(count)


def _the_one_with_most(amounts: Mapping[Badge, int]) -> list[Badge]:
    most = [badge for badge, amount in amounts.items() if amount == max(amounts.values())]
    return most if len(most) == 1 else []
