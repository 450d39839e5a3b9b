"""What a player may choose at each kind of decision. Nothing here changes the game."""

from enum import StrEnum

import msgspec

from tablebox.circus.state import State


class Kind(StrEnum):
    """What an option does."""

    PARTNER = "partner"  # the cell is a dot to wait on
    LIGHT = "light"  # the cell is the first of the branch
    DARK = "dark"
    STOP = "stop"  # the cell is the prop's
    WALK_ON = "walk_on"  # or, with no steps left, stay and leave the prop lying
    AHEAD = "ahead"  # the cell is the free one to step to
    BACK = "back"
    PLAY_ON = "play_on"  # the cell is the entrance
    FINISH = "finish"


class Option(msgspec.Struct, frozen=True):
    """One thing that the mover may choose."""

    kind: Kind
    cell: int


def partner_cells(state: State) -> list[Option]:
    others = [player for player in state.players.values() if player.seat != state.turn]
    taken = {cell for other in others for cell in (other.cell, other.partner)}
    return [Option(Kind.PARTNER, dot) for dot in state.board.dots if dot not in taken]


def branches(state: State) -> list[Option]:
    cells = state.board.cells
    ways = [way for way in cells[state.mover.cell].successors if _keeps_partner(state, way)]
    if len(ways) > 1:
        # Branches that can only come to the same thing are no choice.
        distinct: dict[frozenset[int], int] = {}
        for way in ways:
            distinct.setdefault(_stopping_places(state, way), way)
        ways = list(distinct.values())
    return [Option(Kind.DARK if cells[way].dark else Kind.LIGHT, way) for way in ways]


def stop_or_walk_on(state: State) -> list[Option]:
    return [Option(Kind.STOP, state.mover.cell), Option(Kind.WALK_ON, state.mover.cell)]


def sidesteps(state: State) -> list[Option]:
    """The free cells that the mover may step to when its move ends on an occupied cell.

    There is always at least one, because the cell where the move began is still free.
    """
    ahead = dict.fromkeys(_free_ahead(state, state.mover.cell))
    return [*(Option(Kind.AHEAD, cell) for cell in ahead), Option(Kind.BACK, _free_behind(state))]


def play_on_or_finish(state: State) -> list[Option]:
    return [Option(Kind.PLAY_ON, state.board.entrance), Option(Kind.FINISH, state.board.entrance)]


def must_stop(state: State, cell: int) -> bool:
    return cell in (state.board.entrance, state.mover.partner)


def may_take_prop(state: State, cell: int) -> bool:
    return cell in state.props and state.is_free(cell, state.turn)


def _keeps_partner(state: State, cell: int) -> bool:
    partner = state.mover.partner
    if partner is None or not state.partner_required:
        return True
    return state.board.cells[cell].leads_to(partner)


def _free_behind(state: State) -> int:
    return next(cell for cell in reversed(state.route) if state.is_free(cell, state.turn))


def _free_ahead(state: State, origin: int) -> list[int]:
    """The first free cell along each branch."""
    free = []
    for cell in state.board.cells[origin].successors:
        if _keeps_partner(state, cell):
            free += [cell] if state.is_free(cell, state.turn) else _free_ahead(state, cell)
    return free


def _stopping_places(state: State, way: int) -> frozenset[int]:
    """Every cell where this move could end if its next step is to `way`."""

    def step(cell: int, last_free: int) -> tuple[int, int]:
        return cell, cell if state.is_free(cell, state.turn) else last_free

    places: set[int] = set()
    # Each cell comes with the last free one on the way to it: a sidestep back would end there.
    frontier = {step(way, _free_behind(state))}
    for _ in range(state.steps_left - 1):
        places |= {
            cell for cell, _ in frontier if must_stop(state, cell) or may_take_prop(state, cell)
        }
        frontier = {
            step(successor, last_free)
            for cell, last_free in frontier
            if not must_stop(state, cell)
            for successor in state.board.cells[cell].successors
            if _keeps_partner(state, successor)
        }
    return frozenset(places.union(*frontier))
