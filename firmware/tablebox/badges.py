"""The badges that stand for people. None is a creature of either game."""

from enum import StrEnum

from tablebox.seats import SEATS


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


# Until a family changes it. Results from before there were badges belong to these too.
FIRST_SEATING = dict(zip(SEATS, (Badge.CAT, Badge.RABBIT, Badge.OWL, Badge.FROG), strict=True))
