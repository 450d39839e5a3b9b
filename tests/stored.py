"""Builds what a box may have stored."""

from tablebox.badges import FIRST_SEATING, Badge
from tablebox.lifecycle.slot import Slot
from tablebox.menus.people import Lineup
from tablebox.settings import Settings
from tablebox.simulator.rehearsal import StoreInMemory
from tablebox.storage.declared import HELPED, Entrant, Result
from tablebox.storage.memory import Memory
from tests.our_games import OUR_MODES


def result(mode, winner, seats, scores=None):
    entrants = {s: Entrant(s, FIRST_SEATING[s], (scores or {}).get(s)) for s in seats}
    return Result(mode, entrants.pop(winner), tuple(entrants.values()))


def lineup_of(seats, bots=()):
    return Lineup({seat: FIRST_SEATING[seat] for seat in seats if seat not in bots}, dict(bots))


def store_with_help(mode, kinds):
    """A store in which these badges have these kinds of help in one mode."""
    memory, store = Memory({}, Settings()), StoreInMemory()
    memory.put(HELPED.of(mode), kinds)
    store.write(memory.documents)
    return store


def save_dealer_game(memory, game):
    slot = Slot(memory, "dealer", type(game))
    slot.begin(lineup_of(game.match.seats, game.bots))
    slot.save(game, 0)


def game_of(mode, winner, *others, reaction=None):
    """A game that the first of these badges won. None is a bot."""
    first, *rest = (Entrant(s, who, None, reaction) for s, who in enumerate((winner, *others), 1))
    return Result(mode, first, tuple(rest))


def with_results(results):
    memory, store = Memory({}, Settings()), StoreInMemory()
    for each in results:
        memory.record.add(each)
    store.write(memory.documents)
    return store


# The cat has all twelve stickers after it.
LONG_RECORD = [
    *[game_of("full", Badge.OWL, Badge.CAT, Badge.RABBIT, Badge.FROG)] * 5,
    *(game_of(mode, Badge.CAT, Badge.OWL, None, reaction=388_000_000) for mode in OUR_MODES * 12),
]
