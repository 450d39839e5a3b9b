"""One move, from the roll to the end of the turn. It pauses wherever the player has a choice."""

from bisect import insort

from tablebox.circus import events, options
from tablebox.circus.events import Event
from tablebox.circus.spells import catch
from tablebox.circus.state import Phase, State


def start_move(state: State, steps: int) -> list[Event]:
    state.route, state.steps_left = [state.mover.cell], steps
    return walk_on(state)


def walk_on(state: State) -> list[Event]:
    if not state.steps_left:
        return _come_to_rest(state)
    branches = options.branches(state)
    if len(branches) > 1:
        state.phase = Phase.FORK
        return []
    return step_to(state, branches[0].cell)


def step_to(state: State, cell: int) -> list[Event]:
    seat = state.turn  # which the rest of the move may pass on
    origin, state.mover.cell = state.mover.cell, cell
    state.route.append(cell)
    state.steps_left -= 1
    match _arrive(state):
        case [events.Walked(cells=further), *rest]:  # a walk with no pause in it is one event
            return [events.Walked(seat, origin, (cell, *further)), *rest]
        case rest:
            return [events.Walked(seat, origin, (cell,)), *rest]


def sidestep(state: State, cell: int) -> list[Event]:
    origin, state.mover.cell = state.mover.cell, cell
    return [events.Sidestepped(state.turn, origin, cell), *_arrive(state)]


def take_prop(state: State) -> list[Event]:
    mover = state.mover
    returned = _move_token(state)
    state.props.remove(mover.cell)
    mover.has_prop = True
    state.end_turn()
    return [*returned, events.TookProp(mover.seat, mover.cell)]


def _arrive(state: State) -> list[Event]:
    cell = state.mover.cell
    if cell == state.board.entrance:
        return catch(state) if state.magician.at_entrance else _enter_tent(state)
    if cell == state.mover.partner:
        return _meet_partner(state)
    if options.may_take_prop(state, cell):
        state.phase = Phase.PROP
        return []
    return walk_on(state)


def _come_to_rest(state: State) -> list[Event]:
    if state.is_free(state.mover.cell, state.turn):
        state.end_turn()
        return []
    sidesteps = options.sidesteps(state)
    if len(sidesteps) > 1:
        state.phase = Phase.SIDESTEP
        return []
    return sidestep(state, sidesteps[0].cell)


def _meet_partner(state: State) -> list[Event]:
    mover = state.mover
    returned = _move_token(state)
    mover.partner, mover.together = None, True
    state.end_turn()
    return [*returned, events.MetPartner(mover.seat, mover.cell)]


def _move_token(state: State) -> list[Event]:
    """Moves the mover's token to the mover's cell, and puts back any prop that it holds.

    The prop goes back first, because the token marks the cell where it belongs.
    """
    mover = state.mover
    returned: list[Event] = []
    if mover.has_prop:
        insort(state.props, mover.checkpoint)
        returned.append(events.ReturnedProp(mover.seat, mover.checkpoint))
    mover.token, mover.has_prop = mover.cell, False
    return returned


def _enter_tent(state: State) -> list[Event]:
    mover = state.mover
    mover.place = len(state.in_the_tent) + 1
    if mover.place == 1:
        state.route, state.steps_left, state.phase = [], 0, Phase.WON
    else:
        state.end_turn()
    return [events.EnteredTent(mover.seat, mover.place)]
