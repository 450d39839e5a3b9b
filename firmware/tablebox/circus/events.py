"""What happened, in order and in enough detail for a screen to act it out."""

import msgspec

from tablebox.circus.magician import NumberFace, Spell


class PartnerPlaced(msgspec.Struct, frozen=True):
    """A pair's partner now waits on this cell."""

    seat: int
    cell: int


class PropsLaid(msgspec.Struct, frozen=True):
    """The props now lie on these cells."""

    cells: tuple[int, ...]


class Rolled(msgspec.Struct, frozen=True):
    """The number die has landed."""

    seat: int
    face: NumberFace


class Walked(msgspec.Struct, frozen=True):
    """A pair has walked these cells with no choice on the way."""

    seat: int
    origin: int
    cells: tuple[int, ...]  # one for each step


class Sidestepped(msgspec.Struct, frozen=True):
    """A pair has left an occupied cell for a free one."""

    seat: int
    origin: int
    cell: int


class ReturnedProp(msgspec.Struct, frozen=True):
    """A pair's prop has gone back to this cell."""

    seat: int
    cell: int


class TookProp(msgspec.Struct, frozen=True):
    """A pair has taken the prop from this cell, and its token now lies there."""

    seat: int
    cell: int


class MetPartner(msgspec.Struct, frozen=True):
    """A pair has met its partner on this cell, and its token now lies there."""

    seat: int
    cell: int


class MagicianStepped(msgspec.Struct, frozen=True):
    """The magician has moved to this place on his ring."""

    place: int


class Flight(msgspec.Struct, frozen=True):
    """One pair's way back, in a spell."""

    seat: int
    origin: int
    cell: int


class SpellCast(msgspec.Struct, frozen=True, tag_field="type", tag="SpellCast"):
    """The magician's die has landed, and those whom it hit have flown back. Saves hold its tag."""

    spell: Spell
    flights: tuple[Flight, ...]
    stayed: tuple[int, ...]  # seats that were hit, but had no ground to lose


class Caught(msgspec.Struct, frozen=True):
    """The magician has thrown a pair from the entrance back to this cell."""

    seat: int
    cell: int


class EnteredTent(msgspec.Struct, frozen=True):
    """A pair has finished. The winner's place is 1."""

    seat: int
    place: int


Event = (
    PartnerPlaced
    | PropsLaid
    | Rolled
    | Walked
    | Sidestepped
    | ReturnedProp
    | TookProp
    | MetPartner
    | MagicianStepped
    | SpellCast
    | Caught
    | EnteredTent
)
