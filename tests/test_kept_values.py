"""Saves and copies of a game rely on these: values that cannot change, and numbers that do not."""

import dataclasses
import pkgutil
from importlib import import_module

import msgspec

from tablebox.gobbit.cards import Back, Colour, Creature
from tablebox.gobbit.verdict import Fault, Outcome

# A copy of a game copies these, and shares all else with the game that it was taken from.
CHANGEABLE = {"Bot", "Match", "PlayedRound", "Round", "Table"}
CHANGEABLE |= {"CompanionGame", "Game", "Magician", "Player", "State", "Career"}


def classes_of(package):
    top = import_module(f"tablebox.{package}")
    files = [each.name for each in pkgutil.iter_modules(getattr(top, "__path__", []))]
    for module in top, *(import_module(f"{top.__name__}.{name}") for name in files):
        kinds = (each for each in vars(module).values() if isinstance(each, type))
        yield from (each for each in kinds if each.__module__ == module.__name__)


def can_change(kind):
    if issubclass(kind, msgspec.Struct):
        return not kind.__struct_config__.frozen
    return dataclasses.is_dataclass(kind) and not kind.__dataclass_params__.frozen


def test_only_a_games_own_state_can_be_changed_in_place():
    packages = "gobbit", "circus", "slaps", "storage", "lifecycle", "settings", "precedence"
    kinds = (kind for package in packages for kind in classes_of(package))
    assert {kind.__name__ for kind in kinds if can_change(kind)} == CHANGEABLE


def test_the_numbers_by_which_saves_name_cards_and_deeds():
    saved = {
        Creature: (0, "FLIES CHAMELEON SNAKE GORILLA"),
        Colour: (0, "BLUE RED YELLOW"),
        Back: (0, "SURVIVAL FLUTE FLY_FEAST HAUNTING EXPLODING_FLIES COLOUR_WHEEL"),
        Outcome: (1, "ATE SQUASHED SQUASHED_PAIR DEFENDED WON_RITUAL LATE ERRED"),
        Fault: (1, "NOTHING_TO_SLAP TOO_EARLY"),
    }
    for kind, (first, names) in saved.items():
        assert {each.value: each.name for each in kind} == dict(enumerate(names.split(), first))
