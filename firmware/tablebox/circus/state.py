"""Everything that a game in progress is. It is saved whole, even in the middle of a move."""

from enum import StrEnum

import msgspec

from tablebox.chance import Chance
from tablebox.circus.board import START, Board
from tablebox.circus.magician import Magician, Pair
from tablebox.seats import clockwise_after


class Phase(StrEnum):
    """What the game is waiting for."""

    PARTNER = "partner"  # a dot for the partner to wait on
    ROLL = "roll"  # the number die
    FORK = "fork"  # a branch
    PROP = "prop"  # to stop for the prop, or not
    SIDESTEP = "sidestep"  # a free cell, instead of the occupied one
    SPELL = "spell"  # the magician's die
    WON = "won"  # after the first win: to play on, or not
    OVER = "over"


class Player(msgspec.Struct):
    """One seat's pair, and all that it has on the board."""

    seat: int
    pair: Pair
    cell: int = START
    partner: int | None = None  # the cell where the partner waits
    together: bool = False
    token: int | None = None
    has_prop: bool = False  # the one that belongs on the token's cell
    place: int | None = None  # 1 for the first into the tent

    @property
    def checkpoint(self) -> int:
        """The cell that a spell sends the pair back to: its token's cell, or else the start."""
        return START if self.token is None else self.token


class State(msgspec.Struct):
    """A position. `Game` adds the verbs that change it."""

    board: Board
    players: dict[int, Player]  # by seat, clockwise from the one who starts
    turn: int  # a seat
    magician: Magician
    chance: Chance
    partner_required: bool = False
    phase: Phase = Phase.PARTNER
    props: list[int] = []  # the cells where one lies
    route: list[int] = []  # the move so far, from the cell where it began
    steps_left: int = 0

    @property
    def mover(self) -> Player:
        return self.players[self.turn]

    @property
    def on_the_way(self) -> list[int]:
        """The seats that are not yet in the tent."""
        return [seat for seat, player in self.players.items() if player.place is None]

    @property
    def in_the_tent(self) -> list[int]:
        """The seats that are in the tent, in order of arrival, with the winner first."""
        places = {player.place: seat for seat, player in self.players.items() if player.place}
        return [places[place] for place in sorted(places)]

    @property
    def leader(self) -> int | None:
        """The winner's seat, or else the seat nearest to the tent, or None if that is a tie."""
        to_go = {s: self.board.cells[p.cell].steps_to_entrance for s, p in self.players.items()}
        nearest = [seat for seat, steps in to_go.items() if steps == min(to_go.values())]
        return next(iter(self.in_the_tent), nearest[0] if len(nearest) == 1 else None)

    def is_free(self, cell: int, seat: int) -> bool:
        """Whether `seat` may stop on `cell`. The start and the tent have room for all."""
        return cell in (START, self.board.entrance) or not any(
            cell in (other.cell, other.partner)
            for other in self.players.values()
            if other.seat != seat
        )

    def end_turn(self) -> None:
        self.route, self.steps_left = [], 0
        if seats := clockwise_after(self.turn, self.on_the_way):
            self.turn, self.phase = seats[0], Phase.ROLL
        else:
            self.phase = Phase.OVER
