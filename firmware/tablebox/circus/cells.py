"""The graph of a board: numbered cells, each with its place on a straightened strip."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from tablebox.circus.paths import DarkLoop, Links, in_loop, link
from tablebox.words.text import Text

MAX_LANES = 6


@dataclass(frozen=True, slots=True)
class Cell:
    """One cell of a board.

    Cells are numbered in order of `x`, so every step leads to a higher one.
    """

    label: str
    loop: str | None
    dotted: bool
    successors: tuple[int, ...]  # its own path first
    predecessors: tuple[int, ...]  # light before dark
    steps_to_entrance: int  # by the shortest way
    x: float  # in steps of the light path
    lane: int  # 0 for the light path; loops that run side by side get different lanes
    ahead: int  # a bit for each cell that a walk from here can reach, this one included

    @property
    def dark(self) -> bool:
        return self.loop is not None

    def leads_to(self, cell: int) -> bool:
        return bool(self.ahead >> cell & 1)


def build_cells(light: int, loops: Sequence[DarkLoop]) -> tuple[Cell, ...]:
    links = link(light, loops)
    back_links = _reverse(links)
    x = _positions(links, back_links)
    lanes = _lanes(loops, x)
    loop_of = {label: loop.name for loop in loops for label in loop.labels}
    dots = {loop.label(dot) for loop in loops for dot in loop.dots}
    labels = sorted(links, key=lambda label: (x[label], label))
    number = {label: index for index, label in enumerate(labels)}

    cells: dict[str, Cell] = {}
    for label in reversed(labels):
        following = [cells[successor] for successor in links[label]]
        ahead = 1 << number[label]
        for cell in following:
            ahead |= cell.ahead
        behind = sorted(back_links[label], key=lambda other: (other in loop_of, number[other]))
        cells[label] = Cell(
            label=label,
            loop=loop_of.get(label),
            dotted=label in dots,
            successors=tuple(number[other] for other in links[label]),
            predecessors=tuple(number[other] for other in behind),
            steps_to_entrance=min((cell.steps_to_entrance + 1 for cell in following), default=0),
            x=x[label],
            lane=lanes[loop_of[label]] if label in loop_of else 0,
            ahead=ahead,
        )
    return tuple(cells[label] for label in labels)


def _reverse(links: Links) -> Links:
    back_links: Links = {label: [] for label in links}
    for label, successors in links.items():
        for successor in successors:
            back_links[successor].append(label)
    return back_links


def _positions(links: Links, back_links: Links) -> dict[str, float]:
    """The `x` of each cell, by label.

    Dark cells are spread evenly up to the first light cell that they lead to.
    """
    goals: dict[str, tuple[int, int]] = {}  # that light cell's x, and the longest way to it
    for label in reversed(links):
        if label.isdecimal():
            goals[label] = int(label) - 1, 0
        else:
            onward = (goals[successor] for successor in links[label])
            goal, steps = min(onward, key=lambda option: (option[0], -option[1]))
            goals[label] = goal, steps + 1

    x: dict[str, float] = {}
    for label in links:
        goal, steps = goals[label]
        behind = max((x[other] for other in back_links[label]), default=0.0)
        x[label] = behind + (goal - behind) / (steps + 1) if steps else float(goal)
    return x


def _lanes(loops: Sequence[DarkLoop], x: dict[str, float]) -> dict[str, int]:
    """Gives each loop a lane, so that loops which run side by side do not overlap.

    Short loops get their lanes first, so that a long loop goes round them.
    """
    spans = {loop.name: (x[str(loop.leaves)], x[str(loop.rejoins)]) for loop in loops}
    lanes: dict[str, int] = {}
    for name in sorted(spans, key=lambda name: spans[name][1] - spans[name][0]):
        left, right = spans[name]
        taken = {
            lane
            for other, lane in lanes.items()
            if spans[other][0] < right and left < spans[other][1]
        }
        lanes[name] = next(lane for lane in count(1) if lane not in taken)
        if lanes[name] > MAX_LANES:
            raise in_loop(
                name,
                Text("more than {} loops run side by side there").format(MAX_LANES),
            )
    return lanes
