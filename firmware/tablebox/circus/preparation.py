"""Pairs come and go. Before the first roll partners take their dots, and props fill the rest."""

from bisect import insort
from collections.abc import Iterable

from tablebox.circus.board import PROPS, Board
from tablebox.circus.events import Event, PartnerPlaced, PropsLaid
from tablebox.circus.magician import Pair
from tablebox.circus.options import partner_cells
from tablebox.circus.state import Phase, Player, State
from tablebox.seats import clockwise_after


def place_partner(state: State, cell: int) -> list[Event]:
    state.mover.partner = cell
    return [PartnerPlaced(state.turn, cell), *_next_partner(state)]


def usual_dot(board: Board, free: Iterable[int]) -> int:
    """The free dot nearest to half-way, where a partner waits if nobody chooses a dot."""
    cells = board.cells
    return min(free, key=lambda dot: abs(cells[dot].x - cells[-1].x / 2))


def _next_partner(state: State) -> list[Event]:
    order = clockwise_after(state.turn, state.players)
    waiting = [seat for seat in order if state.players[seat].partner is None]
    if not waiting:
        state.turn = next(iter(state.players))
        return [_lay_props(state)]
    state.turn = waiting[0]
    dots = partner_cells(state)
    return place_partner(state, dots[0].cell) if len(dots) == 1 else []


def join(state: State, seat: int, pair: Pair) -> None:
    """Adds a player to a game in progress, with her figure on the start.

    Her partner gets a free dot, unless the players are still placing partners. If every free dot
    has a prop, the partner replaces one of those props.
    """
    state.players[seat] = player = Player(seat, pair)
    tokens = {other.token for other in state.players.values()}
    free = [dot for dot in state.board.dots if state.is_free(dot, seat) and dot not in tokens]
    if free and state.phase is not Phase.PARTNER:
        bare = [dot for dot in free if dot not in state.props]
        player.partner = usual_dot(state.board, bare or free)
        state.props = [cell for cell in state.props if cell != player.partner]


def leave(state: State, seat: int) -> None:
    """Removes a player from the game, and puts back the prop that she holds.

    If her roll has caused a spell, the spell is still cast.
    """
    player = state.players.pop(seat)
    if player.has_prop:
        insort(state.props, player.checkpoint)
    if state.turn != seat:
        return
    if state.phase is Phase.PARTNER:
        _next_partner(state)
    elif state.phase is Phase.SPELL and state.on_the_way:
        state.turn = clockwise_after(seat, state.on_the_way)[-1]
    else:
        state.end_turn()


def _lay_props(state: State) -> PropsLaid:
    waiting = {player.partner for player in state.players.values()}
    state.props = sorted([cell for cell in state.board.prop_cells if cell not in waiting][:PROPS])
    state.phase = Phase.ROLL
    return PropsLaid(tuple(state.props))
