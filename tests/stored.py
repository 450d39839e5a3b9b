"""Builds what a box may have stored."""

from tablebox.badges import FIRST_SEATING
from tablebox.lifecycle.slot import Slot
from tablebox.menus.people import Lineup
from tablebox.settings import Settings
from tablebox.simulator.rehearsal import StoreInMemory
from tablebox.storage.declared import HELPED, Entrant, Result
from tablebox.storage.memory import Memory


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
