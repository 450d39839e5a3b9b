"""Who may slap whom: the basic law of the island, and each back as one change to it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache
from operator import eq, ne

from tablebox.gobbit.cards import Back, Colour, Creature, Face


class Attack(Enum):
    """What a hunter does to its prey's pile."""

    EAT = auto()  # the pile goes under the hunter's deck
    SQUASH = auto()  # the pile goes to the cemetery


FLIES, CHAMELEON, SNAKE, GORILLA = Creature
EAT, SQUASH = Attack

# (hunter, prey): what the hunter does.
FOOD_CHAIN = {(CHAMELEON, FLIES): EAT, (SNAKE, CHAMELEON): EAT}
REVERSED_CHAIN = {(FLIES, CHAMELEON): EAT, (CHAMELEON, SNAKE): EAT}
FEAST_CHAIN = FOOD_CHAIN | {(SNAKE, FLIES): EAT}
EXPLODING_CHAIN = {(SNAKE, CHAMELEON): EAT, (FLIES, CHAMELEON): SQUASH, (FLIES, SNAKE): SQUASH}

WHEEL = {Colour.BLUE: Colour.RED, Colour.RED: Colour.YELLOW, Colour.YELLOW: Colour.BLUE}


def next_on_wheel(hunter: Colour, prey: Colour) -> bool:
    return WHEEL[hunter] is prey


@dataclass(frozen=True)
class Law:
    """Who hunts whom, and in which colours."""

    chain: Mapping[tuple[Creature, Creature], Attack]
    colours_fit: Callable[[Colour, Colour], bool]
    everyone_hunts_pairs: bool = False


BASIC = Law(FOOD_CHAIN, colours_fit=eq)
LAWS: Mapping[Back | None, Law] = {
    None: BASIC,
    Back.SURVIVAL: replace(BASIC, colours_fit=ne),
    Back.FLUTE: replace(BASIC, chain=REVERSED_CHAIN),
    Back.FLY_FEAST: replace(BASIC, chain=FEAST_CHAIN),
    Back.HAUNTING: replace(BASIC, everyone_hunts_pairs=True),
    Back.EXPLODING_FLIES: replace(BASIC, chain=EXPLODING_CHAIN),
    Back.COLOUR_WHEEL: replace(BASIC, colours_fit=next_on_wheel),
}


@cache
def attack(hunter: Face, prey: Face, back: Back | None = None) -> Attack | None:
    """The attack that `hunter` may make on `prey` under the rule of `back`, or None."""
    law = LAWS[back]
    # Of two flies, one that fits is enough, as hunter or as prey.
    if not any(law.colours_fit(mine, theirs) for mine in hunter.colours for theirs in prey.colours):
        return None
    if hunter.creature is GORILLA:  # no back changes whom a gorilla can flatten
        return SQUASH
    return law.chain.get((hunter.creature, prey.creature))
