"""Companion mode's rules. The board is on the table; the box has only the dice and the magician."""

from collections.abc import Sequence

import msgspec

from tablebox.chance import Chance
from tablebox.circus.magician import Dice, M, Magician, NumberFace, Spell
from tablebox.seats import clockwise_after, clockwise_from

KEPT_THROWS = 5


class Throw(msgspec.Struct, frozen=True):
    """One roll of the number die, and the spell that it brought, if any."""

    seat: int
    face: NumberFace
    spell: Spell | None = None


class CompanionGame(msgspec.Struct):
    """Whose turn it is, the last throws, where the magician is, and who is in the tent.

    It knows neither where the figures stand nor who plays which pair.
    """

    dice: Dice
    first: int
    turn: int
    magician: Magician
    chance: Chance
    seats: list[int] = []
    throws: list[Throw] = []  # the oldest first
    # By seat: whether the magician stood at the entrance when that seat last threw a number.
    guarded: dict[int, bool] = {}
    in_the_tent: list[int] = []
    is_throw_spent: bool = False  # the last one has ended at the tent, so nobody is to walk it

    @property
    def on_the_way(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.in_the_tent]

    def roll(self) -> Throw:
        seat, face, spell = self.turn, self.chance.pick(self.dice.die), None
        if face != M:
            self.guarded[seat] = self.magician.at_entrance
        elif self.magician.step():
            spell = self.chance.pick(self.dice.spell_die)
        self.throws = [*self.throws, Throw(seat, face, spell)][-KEPT_THROWS:]
        self.turn, self.is_throw_spent = clockwise_after(seat, self.on_the_way)[0], False
        return self.throws[-1]

    def is_caught(self, seat: int) -> bool:
        """Whether the magician catches this seat, if its last move ended at the entrance."""
        return self.guarded.get(seat, self.magician.at_entrance)

    def arrive(self, seat: int) -> None:
        """Puts this seat in the tent, unless it is caught."""
        if not self.is_caught(seat):
            self.in_the_tent.append(seat)
        self.is_throw_spent |= any(throw.seat == seat for throw in self.throws[-1:])
        self.turn = clockwise_from(self.turn, self.on_the_way or self.seats)[0]

    def move_magician(self, place: int) -> None:
        """Moves the magician to the place where the players say that he is.

        If that changes his place, arrivals at the tent are judged by the new one.
        """
        if place != self.magician.place:
            self.magician.place, self.guarded = place, {}

    def change_dice(self, dice: Dice) -> None:
        """Uses this ring and these dice from now on.

        If the new ring is too short for the magician's place, he moves to its last cell.
        """
        self.dice = dice
        self.magician = Magician(dice.ring, min(self.magician.place, dice.ring - 1))

    def reseat(self, seats: Sequence[int]) -> None:
        """Changes which seats play. A seat that is already in the tent stays in the game."""
        self.seats = sorted({*seats, *self.in_the_tent})
        self.guarded = {seat: was for seat, was in self.guarded.items() if seat in self.seats}
        self.first = clockwise_from(self.first, self.seats)[0]
        self.turn = clockwise_from(self.turn, self.on_the_way or self.seats)[0]
