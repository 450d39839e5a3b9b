"""What happened, in order and in enough detail for a screen to act it out."""

import msgspec

from tablebox.circus.magician import NumberFace, Spell


class PartnerPlaced(msgspec.Struct, frozen=True):
    seat: int
    cell: int


class PropsLaid(msgspec.Struct, frozen=True):
    cells: tuple[int, ...]


class Rolled(msgspec.Struct, frozen=True):
    seat: int
    face: NumberFace


class Walked(msgspec.Struct, frozen=True):
    seat: int
    origin: int
    cells: tuple[int, ...]  # one for each step


class Sidestepped(msgspec.Struct, frozen=True):
    seat: int
    origin: int
    cell: int


class ReturnedProp(msgspec.Struct, frozen=True):
    seat: int
    cell: int


class TookProp(msgspec.Struct, frozen=True):
    """The pair's token now lies on this cell."""

    seat: int
    cell: int


class MetPartner(msgspec.Struct, frozen=True):
    """The pair's token now lies on this cell."""

    seat: int
    cell: int


class MagicianStepped(msgspec.Struct, frozen=True):
    place: int


class Flight(msgspec.Struct, frozen=True):
    seat: int
    origin: int
    cell: int


class SpellCast(msgspec.Struct, frozen=True, tag_field="type", tag="SpellCast"):
    spell: Spell
    flights: tuple[Flight, ...]
    stayed: tuple[int, ...]  # seats that were hit, but had no ground to lose


class Caught(msgspec.Struct, frozen=True):
    """Thrown from the entrance back to this cell."""

    seat: int
    cell: int


class EnteredTent(msgspec.Struct, frozen=True):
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
