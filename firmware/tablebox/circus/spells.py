"""The magician's part in Full mode: his step, his spells, and catching a pair at the entrance."""

from collections import deque

from tablebox.circus.board import START
from tablebox.circus.events import Caught, Event, Flight, MagicianStepped, SpellCast
from tablebox.circus.magician import Spell, seats_hit
from tablebox.circus.state import Phase, Player, State
from tablebox.seats import clockwise_from


def step_magician(state: State) -> list[Event]:
    if state.magician.step():
        state.phase = Phase.SPELL
    else:
        state.end_turn()
    return [MagicianStepped(state.magician.place)]


def cast(state: State, spell: Spell) -> list[Event]:
    seats = clockwise_from(state.turn, state.on_the_way)
    hit = seats_hit(spell, {seat: state.players[seat].pair for seat in seats})
    # A pair is spared if it is on its token, or can still walk to it.
    origins = {
        player.seat: player.cell
        for player in map(state.players.__getitem__, hit)
        if not state.board.cells[player.cell].leads_to(player.checkpoint)
    }
    # All are lifted before any lands, so that nobody is blocked by a pair that is leaving.
    for seat in origins:
        state.players[seat].cell = START
    flights = [
        Flight(seat, origin, _throw_back(state, state.players[seat]))
        for seat, origin in origins.items()
    ]
    state.end_turn()
    return [SpellCast(spell, tuple(flights), tuple(seat for seat in hit if seat not in origins))]


def catch(state: State) -> list[Event]:
    caught = Caught(state.turn, _throw_back(state, state.mover))
    state.end_turn()
    return [caught]


def _throw_back(state: State, player: Player) -> int:
    """Moves a pair back to its checkpoint, or to the nearest free cell behind that.

    It never lands on its own waiting partner. Returns the cell where it lands.
    """
    candidates = deque([player.checkpoint])
    # Nobody meets a partner by being thrown at them.
    while not state.is_free(candidates[0], player.seat) or candidates[0] == player.partner:
        candidates.extend(state.board.cells[candidates.popleft()].predecessors)
    player.cell = candidates[0]
    return player.cell
