"""The paths of a board as its owner describes them, and the links between cells that follow.

A cell is known here by its label: "12" on the light path, "B3" on the dark loop B.
Every mistake is an Invalid that names the place and the cause.
"""

from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import Annotated

import msgspec
from msgspec import Meta

from tablebox.errors import Invalid
from tablebox.words.text import Text, UserText

MAX_CELLS = 1000
MAX_NAME_LETTERS = 3

Links = dict[str, list[str]]


class DarkLoop(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A dark path. `cells` counts only its own cells, not the two that it joins."""

    name: str
    cells: Annotated[int, Meta(ge=1)]
    # The ends are optional only so that a missing one is refused in the board's own words.
    leaves: int | str | None = msgspec.field(name="from", default=None)
    rejoins: int | str | None = msgspec.field(name="to", default=None)
    dots: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if not self.name.isalpha() or len(self.name) > MAX_NAME_LETTERS:
            raise Invalid(
                Text("a loop's name is 1 to {} letters, such as A").format(MAX_NAME_LETTERS),
            )
        seen = set()
        for dot in self.dots:
            if not 1 <= dot <= self.cells:
                raise Invalid(
                    Text("dot {} is not among its cells, 1 to {}").format(dot, self.cells),
                )
            if dot in seen:
                raise Invalid(Text("dot {} is given twice").format(dot))
            seen.add(dot)

    def label(self, number: int) -> str:
        return f"{self.name}{number}"

    @property
    def labels(self) -> list[str]:
        return [self.label(number) for number in range(1, self.cells + 1)]

    @property
    def route(self) -> list[str]:
        """The labels of the cell that the loop leaves, its own cells and the cell it rejoins."""
        return [str(self.leaves), *self.labels, str(self.rejoins)]


def in_loop(name: str, cause: Text) -> Invalid:
    return Invalid(cause).at(Text("loop {}").format(UserText(name)))


def link(light: int, loops: Sequence[DarkLoop]) -> Links:
    """Maps each cell's label to the labels of the cells that come next.

    The next cell on the same path is listed first. The keys are in walking order.
    """
    count = light + sum(loop.cells for loop in loops)
    if count > MAX_CELLS:
        raise Invalid(
            Text("more than {} cells: `light` and the loops make {}").format(MAX_CELLS, count),
        )

    light_path = [str(number) for number in range(1, light + 1)]
    links: Links = {label: [] for label in light_path}
    for loop in loops:
        if loop.label(1) in links:
            raise Invalid(Text("loop {} is given twice").format(loop.name))
        links |= {label: [] for label in loop.labels}
    for loop in loops:
        _check_ends(loop, links, entrance=light_path[-1])

    for path in [light_path, *(loop.route[1:] for loop in loops)]:
        for here, there in pairwise(path):
            links[here].append(there)
    for loop in loops:
        links[str(loop.leaves)].append(loop.label(1))

    _check_reachable(links, loops)
    return {label: links[label] for label in _walking_order(links, loops)}


def _check_ends(loop: DarkLoop, links: Links, entrance: str) -> None:
    if loop.leaves is None:
        raise _unreachable(loop, Text("`from` is missing"))
    if loop.rejoins is None:
        raise _dead_end(loop, Text("`to` is missing"))
    if str(loop.leaves) not in links:
        raise _unreachable(loop, Text("there is no cell {}").format(repr(loop.leaves)))
    if str(loop.rejoins) not in links:
        raise _dead_end(loop, Text("there is no cell {}").format(repr(loop.rejoins)))
    if str(loop.leaves) == entrance:
        raise _unreachable(
            loop,
            Text("{} is the entrance, where every walk ends").format(entrance),
        )


def _unreachable(loop: DarkLoop, why: Text) -> Invalid:
    cause = Text("cell {} is unreachable: {}")
    return in_loop(loop.name, cause.format(loop.label(1), why))


def _dead_end(loop: DarkLoop, why: Text) -> Invalid:
    cause = Text("cell {} is a dead end: {}")
    return in_loop(loop.name, cause.format(loop.labels[-1], why))


def _check_reachable(links: Links, loops: Sequence[DarkLoop]) -> None:
    reached, frontier = {"1"}, ["1"]
    while frontier:
        fresh = set(links[frontier.pop()]) - reached
        reached |= fresh
        frontier += fresh
    for loop in loops:
        if loop.label(1) not in reached:
            raise _unreachable(
                loop,
                Text("no path from the start leads to {}").format(str(loop.leaves)),
            )


def _walking_order(links: Links, loops: Sequence[DarkLoop]) -> list[str]:
    try:
        return list(TopologicalSorter(links).static_order())[::-1]
    except CycleError as error:
        cycle = set(error.args[1])
        guilty = [loop for loop in loops if loop.labels[-1] in cycle]
        # A cycle may run through sound loops too, so name first one that plainly leads back.
        loop = next(filter(_leads_back, guilty), guilty[0])
        raise in_loop(
            loop.name,
            Text(
                "a cycle: from {0} one can walk round to {0} again; `to` must lie ahead of `from`"
            ).format(str(loop.rejoins)),
        ) from error


def _leads_back(loop: DarkLoop) -> bool:
    ends = str(loop.leaves), str(loop.rejoins)
    return all(map(str.isdecimal, ends)) and int(ends[1]) <= int(ends[0])
