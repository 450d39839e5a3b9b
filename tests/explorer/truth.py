"""Whatever the box announces is true of this game, going by the screens before and after it."""

from tablebox.circus.board import START
from tablebox.circus.magician import Pair, Spell
from tablebox.circus.views import taunts
from tablebox.circus.views.companion import DiceAndRing
from tablebox.circus.views.full import BoardGame, Moment
from tablebox.gobbit.verdict import Outcome
from tablebox.gobbit.views.dealer import DeedResult, LiveTable
from tablebox.home.games import MODES, mode_class
from tablebox.lifecycle.stickers import careers
from tablebox.units import MS
from tablebox.views.common import Ending, Standings
from tablebox.views.fame import Podium, Tribute
from tests.driver import Mismatch


def standing_in(view):
    """How well each seat is doing by this view, where more is better."""
    match view:
        case DeedResult():
            after = next(each for each in view.upcoming if isinstance(each, LiveTable))
            return standing_in(after)
        case LiveTable(table=table):
            return {seat: table.deck_sizes[seat] + table.pile_sizes[seat] for seat in table.seats}
        case BoardGame():
            cells = view.board.cells
            return {seat: -cells[f.cell].steps_to_entrance for seat, f in view.figures.items()}
        case Standings():
            return {seat: mark.value for seat, mark in view.marks.items()}
        case Ending():
            return view.scores


def _leads(view, seat, table):
    standing = dict(standing_in(view))
    return standing.pop(seat) > max(standing.values())


def _is_nearly_there(view, seat, table):
    return (
        0
        < (view.note.numbers[0] if isinstance(view, Standings) else 12) - standing_in(view)[seat]
        <= 4
    )


def _won_by_a_whisker(view, seat, table):
    deed = view.deed
    return deed.seat == seat and deed.outcome is not Outcome.LATE and 0 <= deed.margin.ns < 15 * MS


def _beat_her_record(view, seat, table):
    badge, results = table.box.stage.players[seat].badge, table.box.stage.memory.results()
    return any(e.badge == badge and e.best_reaction for each in results for e in each.entrants)


def _was_spared(view, seat):
    is_named = view.rolled is Spell.SAD or Pair(view.rolled) is view.figures[seat].pair
    return is_named and seat not in view.hit


def _is_to_take_a_prop(view, seat, table):
    is_close = isinstance(view, DiceAndRing) and view.place == view.ring - 1
    return is_close and view.throw.seat == seat and table.box.stage.players[seat].is_helped


def _is_her_own_page(view, seat, table):
    return view.seat == seat


# Every piece of news must have its check here.
NEWS = {
    "leads!": _leads,
    "comeback": _leads,
    "nearly there!": _is_nearly_there,
    "a ghost now": lambda view, seat, _: standing_in(view)[seat] == 0,
    "only just!": _won_by_a_whisker,
    "a record!": _beat_her_record,
    "The token saves!": lambda v, s, _: _was_spared(v, s) and v.figures[s].token is not None,
    "Still on the start!": lambda v, s, _: _was_spared(v, s) and v.figures[s].cell == START,
    "take a prop now": _is_to_take_a_prop,
    "In the tent!": _is_her_own_page,
    "Caught!": _is_her_own_page,
    "Ahead!": _is_her_own_page,
}


def is_true_of_her(badge, picture, words, tonight, results):
    """Whether a line of the recap is true, by plain counting."""

    def hers(games):
        return [each for game in games for each in game.entrants if each.badge == badge]

    def wins(games, who=badge):
        return sum(game.winner.badge == who for game in games)

    def stickers(games):
        return careers(games, MODES)[badge].stickers if hers(games) else {}

    lines = [each for game in tonight for each in game.entrants if each.badge]
    others = [each for each in lines if each.badge != badge]
    played = [mode_class(game.mode).trophy for game in tonight if hers([game])]
    counts = {
        "{} win in all": wins(results),
        "{} sticker": len(stickers(results)),
        "{} game in all": len(hers(results)),
        "{} game tonight": len(hers(tonight)),
    }
    match words.english:
        case "Star of the evening":
            return wins(tonight) > max([0, *(wins(tonight, each.badge) for each in others)])
        case "A new sticker!":
            return picture in {*stickers(results)} - {*stickers(results[: -len(tonight)])}
        case "Quickest: {}":
            best = min(each.best_reaction for each in hers(tonight) if each.best_reaction)
            return all(best < each.best_reaction for each in others if each.best_reaction)
        case "A win: {}":
            return (picture, *words.values) in (
                mode_class(g.mode).trophy for g in tonight if wins([g])
            )
        case "Played both games":
            return len({*played}) > 1
    return words.numbers == [counts[words.english]] != [0]


def check_news(view, table):
    if isinstance(view, Tribute):
        record = table.box.stage.memory.record
        if not is_true_of_her(
            view.badge, view.picture, view.words, record.tonight(), record.results()
        ):
            raise Mismatch(f"{view.words.en!r} is not true of {view.badge}")
    if isinstance(view, Podium) and view.title.en == "Tonight":
        winners = [game.winner.badge for game in table.box.stage.memory.record.tonight()]
        if any(place.wins != winners.count(place.badge) for place in view.places):
            raise Mismatch(f"the podium has {view.places}, and they have won {winners}")
    for pair, line in taunts.AT_THE_LEADER.items():
        seats = [s for s, each in getattr(view, "figures", {}).items() if each.pair is pair]
        if getattr(view, "taunt", None) == line and not _leads(view, seats[0], table):
            raise Mismatch(f"the magician says that the {pair} leads")
    for seat, words in view.news:
        if not NEWS[words.en](view, seat, table):
            raise Mismatch(f"{words.en!r} is not true of seat {seat}")
    if isinstance(view, BoardGame) and view.moment is Moment.SPELL:
        named = {s for s, each in view.figures.items() if view.rolled.hits(each.pair)}
        named -= {s for s, each in view.figures.items() if each.cell == view.board.entrance}
        if named != view.hit | {seat for seat, _ in view.news}:
            raise Mismatch(f"the spell names {named}, and it is not said what becomes of each")
