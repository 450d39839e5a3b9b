"""The two dice and the magician's walk round the tent, shared by Companion and Full mode."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Final, Literal

import msgspec
from msgspec import Meta

from tablebox.errors import Invalid
from tablebox.words.text import Text


class Pair(StrEnum):
    """A pair of performers. Each has one face, the same on the box and on paper."""

    LION = "lion"
    STRONGMAN = "strongman"
    ACROBAT = "acrobat"
    JUGGLER = "juggler"


class Spell(StrEnum):
    """A face of the magician's die."""

    LION = "lion"
    STRONGMAN = "strongman"
    ACROBAT = "acrobat"
    JUGGLER = "juggler"
    SAD = "sad"
    SMILE = "smile"

    @property
    def hits_anybody(self) -> bool:
        return self is not Spell.SMILE

    def hits(self, pair: Pair) -> bool:
        return self is Spell.SAD or self.value == pair.value


M: Final = "m"
NumberFace = Annotated[int, Meta(ge=1, le=9)] | Literal["m"]
"""A face of the number die: steps for the player, or M for a step of the magician."""

MAX_FACES = 20


class Dice(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """All that decides a game's luck. The ring's cells include the entrance."""

    ring: Annotated[int, Meta(ge=2, le=12)] = 4
    die: Annotated[tuple[NumberFace, ...], Meta(max_length=MAX_FACES)] = (1, 2, 3, 4, 5, M)
    spell_die: Annotated[tuple[Spell, ...], Meta(min_length=1, max_length=MAX_FACES)] = tuple(Spell)

    def __post_init__(self) -> None:
        if all(face == M for face in self.die):
            raise Invalid(
                Text("`die` needs a number, or nobody ever moves"),
            )
        if M not in self.die:
            raise Invalid(
                Text('`die` needs an "m", or the magician never leaves the entrance'),
            )


class Magician(msgspec.Struct):
    """The magician on his ring. His place counts clockwise from the entrance, which is 0."""

    ring: int
    place: int = 0

    @property
    def at_entrance(self) -> bool:
        return self.place == 0

    @property
    def one_step_from_home(self) -> bool:
        return self.place == self.ring - 1

    def step(self) -> bool:
        """Moves the magician one cell along his ring.

        Returns True if that brings him back to the entrance, where he casts a spell.
        """
        self.place = (self.place + 1) % self.ring
        return self.at_entrance


def seats_hit(spell: Spell, pairs: Mapping[int, Pair]) -> list[int]:
    """The seats that a spell hits, in the order of `pairs`.

    Pass only the seats that are not yet in the tent.
    """
    return [seat for seat, pair in pairs.items() if spell.hits(pair)]
