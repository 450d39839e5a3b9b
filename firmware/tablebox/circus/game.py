"""A game of Full mode, and the few verbs that drive it. seeds/circus.md has the rules.

game = new_game(board, pairs, first=1, chance=Chance(7))
while game.phase is not Phase.OVER:
    events = game.roll() if game.is_chance else game.apply(pick(game.legal_actions()))
"""

from collections import Counter
from collections.abc import Callable, Mapping
from copy import copy
from typing import Self

import msgspec

from tablebox.chance import Chance
from tablebox.circus import moves, options, preparation, spells
from tablebox.circus.board import Board
from tablebox.circus.events import Event, Rolled
from tablebox.circus.magician import M, Magician, NumberFace, Pair, Spell
from tablebox.circus.options import Kind, Option
from tablebox.circus.state import Phase, Player, State
from tablebox.seats import SEATS, clockwise_from

DieResult = NumberFace | Spell


def _play_on(state: State, _: int) -> list[Event]:
    state.end_turn()
    return []


def _finish(state: State, _: int) -> list[Event]:
    state.phase = Phase.OVER
    return []


OFFERS: dict[Phase, Callable[[State], list[Option]]] = {
    Phase.PARTNER: options.partner_cells,
    Phase.FORK: options.branches,
    Phase.PROP: options.stop_or_walk_on,
    Phase.SIDESTEP: options.sidesteps,
    Phase.WON: options.play_on_or_finish,
}

EFFECTS: dict[Kind, Callable[[State, int], list[Event]]] = {
    Kind.PARTNER: preparation.place_partner,
    Kind.LIGHT: moves.step_to,
    Kind.DARK: moves.step_to,
    Kind.STOP: lambda state, _: moves.take_prop(state),
    Kind.WALK_ON: lambda state, _: moves.walk_on(state),
    Kind.AHEAD: moves.sidestep,
    Kind.BACK: moves.sidestep,
    Kind.PLAY_ON: _play_on,
    Kind.FINISH: _finish,
}


class Game(State):
    """A game in progress, which is driven by `roll` and `apply`. Both return what happened."""

    @property
    def is_chance(self) -> bool:
        """Whether a die comes next, rather than a decision."""
        return self.phase in (Phase.ROLL, Phase.SPELL)

    def legal_actions(self) -> list[Option]:
        """The options that the mover may choose from.

        There are two or more at a decision, and none when a die comes next or the game is over.
        """
        return OFFERS[self.phase](self) if self.phase in OFFERS else []

    def chance_outcomes(self) -> list[tuple[DieResult, float]]:
        """Each face that can come next, with its probability."""
        faces = self._faces()
        return [(face, count / len(faces)) for face, count in Counter(faces).items()]

    def roll(self) -> list[Event]:
        """Throws the die that comes next, using the game's own random numbers."""
        if not self.is_chance:
            raise ValueError(f"no die is thrown in phase {self.phase}")
        return self.apply(self.chance.pick(self._faces()))

    def apply(self, action: Option | DieResult) -> list[Event]:
        """Plays a choice or a face, and all that follows up to the next choice or die."""
        if action not in (self.legal_actions() or self._faces()):
            raise ValueError(f"{action!r} is not possible in phase {self.phase}")
        if isinstance(action, Option):
            return EFFECTS[action.kind](self, action.cell)
        if isinstance(action, Spell):
            return spells.cast(self, action)
        rolled = Rolled(self.turn, action)
        if action == M:
            return [rolled, *spells.step_magician(self)]
        return [rolled, *moves.start_move(self, action)]

    def clone(self) -> Self:
        """Returns an independent copy of the game. It shares the board, which never changes."""
        return msgspec.structs.replace(
            self,
            players={seat: copy(player) for seat, player in self.players.items()},
            magician=copy(self.magician),
            chance=copy(self.chance),
            props=self.props.copy(),
            route=self.route.copy(),
        )

    def _faces(self) -> tuple[DieResult, ...]:
        if self.phase is Phase.ROLL:
            return self.board.die
        return self.board.spell_die if self.phase is Phase.SPELL else ()


def new_game(
    board: Board,
    pairs: Mapping[int, Pair],
    first: int,
    chance: Chance,
    partner_required: bool = False,
) -> Game:
    """Creates a game in which each seat in `pairs` plays as its pair.

    The seat `first` is the first to place its partner, and the first to roll.
    """
    if len(pairs) < 2 or not set(pairs) <= set(SEATS) or first not in pairs:
        raise ValueError("a game takes 2 to 4 of the seats, and one of them starts")
    if len(set(pairs.values())) < len(pairs):
        raise ValueError("two seats cannot play the same pair")
    players = {seat: Player(seat, pairs[seat]) for seat in clockwise_from(first, pairs)}
    return Game(board, players, first, Magician(board.ring), chance, partner_required)
