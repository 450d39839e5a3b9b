"""Refuses a board on which a game could end only in theory.

A spell undoes all the way since the last prop, so the time to cross a stretch with no prop
grows exponentially with its length.
"""

import math
from collections.abc import Callable, Sequence

from tablebox.circus.cells import Cell
from tablebox.circus.magician import Dice, M, Pair
from tablebox.errors import Invalid
from tablebox.words.text import Text

FEWEST_PLAYERS = 2
MAX_TURNS = 3000  # for each player: twenty hours at a table of four

Distances = dict[int, dict[int, int]]  # steps, from one cell to another
Route = tuple[float, tuple[int, int, int]]  # its turns, and its longest stretch: steps, from, to


def steps_per_turn(dice: Dice) -> float:
    return sum(face for face in dice.die if face != M) / len(dice.die)


def steps_from(cells: Sequence[Cell], origin: int) -> dict[int, int]:
    """The fewest steps from `origin` to each cell that can be reached from it."""
    steps = {origin: 0}
    for number in range(origin, len(cells)):
        if number in steps:
            for successor in cells[number].successors:
                steps[successor] = min(steps.get(successor, len(cells)), steps[number] + 1)
    return steps


def check_pace(cells: Sequence[Cell], props: Sequence[int], dice: Dice) -> None:
    """Raises `Invalid` if a game of two players on this board would almost never end.

    It estimates the turns that the best route takes, going from prop to prop.
    """
    route = _best_route(_distances(cells, props), props, dice, FEWEST_PLAYERS)
    _refuse_if_endless(cells, route, Text("no prop"))


def check_pace_with_partners(
    cells: Sequence[Cell], dots: Sequence[int], dice: Dice, players: int
) -> None:
    """Raises `Invalid` if waiting partners could make a game almost never end.

    It is like `check_pace`, but the partners wait on neighbouring dots, which then have no prop.
    """
    dots, distances = sorted(dots), _distances(cells, dots)
    for first in range(len(dots) - players + 1):
        partners = dots[first : first + players]
        props = [dot for dot in dots if dot not in partners]
        # One pair that can finish is enough to end the game.
        route = min(_best_route(distances, [*props, own], dice, players) for own in partners)
        lack = Text("no prop once the partners take the dots there")
        _refuse_if_endless(cells, route, lack)


def _distances(cells: Sequence[Cell], dots: Sequence[int]) -> Distances:
    return {origin: steps_from(cells, origin) for origin in (0, *dots, len(cells) - 1)}


def _best_route(
    distances: Distances, checkpoints: Sequence[int], dice: Dice, players: int
) -> Route:
    entrance = max(distances)
    stops = [0, *sorted(checkpoints), entrance]
    best, turns_to_cross = {0: (0.0, (0, 0, 0))}, _crossing_times(dice, players)
    for index, here in enumerate(stops):
        turns, longest = best[here]
        steps = distances[here]
        for there in filter(steps.__contains__, stops[index + 1 :]):
            stretch = steps[there], here, there
            route = turns + turns_to_cross(steps[there]), max(longest, stretch)
            best[there] = min(best.get(there, route), route)
    return best[entrance]


def _refuse_if_endless(cells: Sequence[Cell], route: Route, lack: Text) -> None:
    turns, (length, here, there) = route
    if turns > MAX_TURNS:
        endless = Text(
            "with these dice a game would all but never end: cells {} to {} are {} steps "
            "with {}; add dots between them, or make `ring` longer"
        )
        raise Invalid(endless.format(cells[here].label, cells[there].label, length, lack))


def _crossing_times(dice: Dice, players: int) -> Callable[[int], float]:
    """Returns a function that estimates how many turns a walk of so many steps takes.

    It is for the pair that spells hit most often, which starts the walk again at every hit.
    """
    speed = steps_per_turn(dice)
    spells_per_round = players * dice.die.count(M) / len(dice.die) / dice.ring
    hitting_faces = max(sum(spell.hits(pair) for spell in dice.spell_die) for pair in Pair)
    hits_per_round = spells_per_round * hitting_faces / len(dice.spell_die)
    if not hits_per_round:
        return lambda steps: steps / speed
    hopeless = 100  # keeps the exponent within a float
    return lambda steps: math.expm1(min(hits_per_round * steps / speed, hopeless)) / hits_per_round
