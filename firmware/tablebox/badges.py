"""The badges that stand for people. None is a creature of either game."""

from enum import StrEnum

from tablebox.seats import SEATS
from tablebox.words.text import Text


class Badge(StrEnum):
    """A person's picture. Saves and the settings file hold these words."""

    CAT = "cat"
    RABBIT = "rabbit"
    OWL = "owl"
    FROG = "frog"
    FISH = "fish"
    DUCK = "duck"
    ROCKET = "rocket"
    APPLE = "apple"
    CAR = "car"
    BOAT = "boat"
    FLOWER = "flower"
    MUSHROOM = "mushroom"
    MUM = "mum"
    DAD = "dad"
    GRANNY = "granny"
    GRANDAD = "grandad"


# Until a family changes it. Results from before there were badges belong to these too.
FIRST_SEATING = dict(zip(SEATS, (Badge.CAT, Badge.RABBIT, Badge.OWL, Badge.FROG), strict=True))

FAMILY = Badge.MUM, Badge.DAD, Badge.GRANNY, Badge.GRANDAD
BADGE_NAMES = {
    Badge.CAT: Text("Cat"),
    Badge.RABBIT: Text("Rabbit"),
    Badge.OWL: Text("Owl"),
    Badge.FROG: Text("Frog"),
    Badge.FISH: Text("Fish"),
    Badge.DUCK: Text("Duck"),
    Badge.ROCKET: Text("Rocket"),
    Badge.APPLE: Text("Apple"),
    Badge.CAR: Text("Car"),
    Badge.BOAT: Text("Boat"),
    Badge.FLOWER: Text("Flower"),
    Badge.MUSHROOM: Text("Mushroom"),
    Badge.MUM: Text("Mum"),
    Badge.DAD: Text("Dad"),
    Badge.GRANNY: Text("Granny"),
    Badge.GRANDAD: Text("Grandad"),
}

Player = str  # whose points and times they are: a Badge, or what `bot_on` gives


def bot_on(seat: int) -> Player:
    return f"bot {seat}"
