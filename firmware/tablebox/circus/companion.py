"""Companion mode's rules. The board is on the table; the box has only the dice and the magician."""

from collections.abc import Sequence
from typing import Self

import msgspec

from tablebox.chance import Chance
from tablebox.circus.magician import Dice, M, Magician, NumberFace, Pair, Spell, seats_hit
from tablebox.seats import clockwise_after, clockwise_from


class Throw(msgspec.Struct, frozen=True):
    """One roll of the number die, and the spell that it brought, if any."""

    seat: int
    face: NumberFace
    spell: Spell | None = None
    hit: tuple[int, ...] = ()


class CompanionGame(msgspec.Struct):
    """Whose turn it is, where the magician is, and who is in the tent.

    The box cannot see the figures, so a pair must say that it has arrived.
    """

    dice: Dice
    pairs: dict[int, Pair]
    first: int
    turn: int
    magician: Magician
    chance: Chance
    last_throw: Throw | None = None
    # For each pair that may just have reached the entrance: was the magician there as it rolled?
    guarded: dict[int, bool] = {}
    in_the_tent: list[int] = []
    playing_on: bool = False

    @classmethod
    def begin(cls, dice: Dice, pairs: dict[int, Pair], first: int, chance: Chance) -> Self:
        return cls(dice, pairs, first, first, Magician(dice.ring), chance)

    @property
    def on_the_way(self) -> dict[int, Pair]:
        return {seat: pair for seat, pair in self.pairs.items() if seat not in self.in_the_tent}

    def roll(self) -> Throw:
        seat, face = self.turn, self.chance.pick(self.dice.die)
        throw = Throw(seat, face)
        if face != M:
            self.guarded[seat] = self.magician.at_entrance
        else:
            self.guarded.pop(seat, None)  # the pair stood still, so it reached nothing
            if self.magician.step():
                spell = self.chance.pick(self.dice.spell_die)
                throw = Throw(seat, face, spell, tuple(seats_hit(spell, self.on_the_way)))
        self.last_throw = throw
        self._pass_turn()
        return throw

    def may_arrive(self, seat: int) -> bool:
        return seat in self.guarded

    def arrive(self, seat: int) -> bool:
        """True for "in the tent", False for "caught"."""
        if self.guarded.pop(seat):
            return False
        self.in_the_tent.append(seat)
        if self.turn == seat and self.on_the_way:
            self._pass_turn()
        return True

    def reseat(self, seats: Sequence[int]) -> None:
        """Newcomers get the free pairs. A pair that is in the tent stays there."""
        self.pairs = {s: p for s, p in self.pairs.items() if s in (*seats, *self.in_the_tent)}
        for seat in (seat for seat in seats if seat not in self.pairs):
            self.pairs[seat] = next(pair for pair in Pair if pair not in self.pairs.values())
        self.guarded = {seat: was for seat, was in self.guarded.items() if seat in self.pairs}
        self.first, self.last_throw = clockwise_from(self.first, self.pairs)[0], None
        self.turn = clockwise_from(self.turn, self.on_the_way or self.pairs)[0]

    def _pass_turn(self) -> None:
        self.turn = clockwise_after(self.turn, self.on_the_way)[0]
