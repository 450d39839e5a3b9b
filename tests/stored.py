"""Builds what a box may have stored."""

from tablebox.badges import FIRST_SEATING
from tablebox.lifecycle.slot import Slot
from tablebox.storage.declared import Entrant, Result


def result(mode, winner, seats, scores=None):
    entrants = {s: Entrant(s, FIRST_SEATING[s], (scores or {}).get(s)) for s in seats}
    return Result(mode, entrants.pop(winner), tuple(entrants.values()))


def save_dealer_game(memory, game):
    slot = Slot(memory, "dealer", type(game))
    slot.begin({seat: game.bots.get(seat, FIRST_SEATING[seat]) for seat in game.match.seats})
    slot.save(game, 0)
