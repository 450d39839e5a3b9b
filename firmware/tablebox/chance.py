"""Luck that can be saved: the same seed and the same count of draws give the same future."""

import random
from collections.abc import Sequence
from typing import Self, TypeVar

import msgspec

T = TypeVar("T")


class Chance(msgspec.Struct):
    """A seeded source of luck.

    It is saved with a game, so no pause or pulled plug rerolls a die.
    """

    seed: int
    draws: int = 0

    @classmethod
    def from_os(cls) -> Self:
        return cls(random.SystemRandom().getrandbits(63))

    def pick(self, options: Sequence[T]) -> T:
        return self.generator().choice(options)

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self.generator().sample(items, len(items))

    def fork(self) -> Self:
        """Returns an independent source of random numbers, for a new game or for a bot."""
        return type(self)(self.generator().getrandbits(63))

    def generator(self) -> random.Random:
        """Returns a new random generator, which counts as one draw. Its state is not saved."""
        self.draws += 1
        # A text seed goes through SHA-512, so neighbouring draws share nothing.
        return random.Random(f"{self.seed}/{self.draws}")
