"""How many turns a pair has left on average, with best play: value iteration over a board.

A situation is the pair's cell, its token's cell and the magician's place. The other figures
are ignored, but not the other players' rolls, since they too move the magician. Every dot that
can hold a prop is taken to hold one.

A token only moves forward, so the tokens are solved one at a time, from the last to the first.
"""

from bisect import bisect
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from operator import mul

from tablebox.circus.board import START, Board
from tablebox.circus.magician import M, Pair
from tablebox.circus.pace import steps_per_turn

TOLERANCE = 0.002  # turns
MAX_UPDATES = 600_000  # of one situation; a huge or harsh board gets a rougher table, not a wait

ByPlace = list[float]  # a value for each place of the magician
ByCell = dict[int, ByPlace]


@dataclass(frozen=True)
class Forecast:
    """The turns that a pair has left on average, for every situation on one board."""

    by_token: dict[int, ByCell]

    def turns_left(self, cell: int, checkpoint: int, place: int) -> float:
        """The average number of turns left for a pair that has just ended its turn.

        If the forecast has no entry for `checkpoint`, it uses the nearest earlier one.
        """
        token = self._tokens[bisect(self._tokens, min(cell, checkpoint)) - 1]
        return self.by_token[token][cell][place]

    @cached_property
    def _tokens(self) -> list[int]:
        return sorted(self.by_token)


def solve(board: Board, players: int) -> Forecast:
    """Works out the forecast for a board and a number of players.

    It has no side effects, so it is safe to run on any thread.
    """
    tokens = sorted([START, *board.prop_cells], reverse=True)
    situations = sum(board.entrance - token for token in tokens) * board.ring
    solver = _Solver(board, players)
    for token in tokens:
        solver.add_token(token, max_sweeps=MAX_UPDATES // situations)
    return Forecast(solver.by_token)


class _Solver:
    """Improves a forecast by sweeps over the board, one token at a time."""

    def __init__(self, board: Board, players: int) -> None:
        self.board = board
        self.by_token: dict[int, ByCell] = {}
        numbers = Counter(face for face in board.die if face != M)
        self.numbers = list(numbers)
        self.number_odds = [count / len(board.die) for count in numbers.values()]
        self.m_odds = board.die.count(M) / len(board.die)
        hits = sum(spell.hits(pair) for spell in board.spell_die for pair in Pair)
        self.hit_odds = hits / len(Pair) / len(board.spell_die)
        rounds = [self._others_roll(place, players - 1) for place in range(board.ring)]
        places = range(board.ring)
        self.spared_odds = [[odds[place, False] for place in places] for odds in rounds]
        self.thrown_odds = [[odds[place, True] for place in places] for odds in rounds]

    def add_token(self, token: int, max_sweeps: int) -> None:
        board = self.board
        speed = steps_per_turn(board)
        values = {
            cell: [board.cells[cell].steps_to_entrance / speed] * board.ring
            for cell in range(token, board.entrance)
        }
        if self.by_token:  # the next token's values are a better first guess
            values |= self.by_token[min(self.by_token)]
        on_token = values[token]
        for _ in range(max_sweeps):
            before = values.copy()
            on_token = self._sweep(values, token, on_token)
            if all(_agree(values[cell], before[cell]) for cell in values):
                break
        self.by_token[token] = values

    def _sweep(self, values: ByCell, token: int, on_token: ByPlace) -> ByPlace:
        """Improves each cell's values once, working back from the entrance.

        `values` are the turns left just after the pair's turn. `on_token` is the turns left just
        before its turn, for a pair that the others' rolls have thrown back to its token. Returns an
        improved `on_token`.
        """
        board = self.board
        longest = max(self.numbers)
        thrown = [_dot(odds, on_token) for odds in self.thrown_odds]
        at_entrance = [values[token][0]] + [0.0] * (board.ring - 1)
        # arriving[cell][n]: the best that can be made of reaching the cell with n steps left.
        arriving = {board.entrance: [at_entrance] * longest}

        for cell in range(board.entrance - 1, token - 1, -1):
            first, *others = board.cells[cell].successors
            leaving = arriving[first]
            for branch in others:
                leaving = list(map(_better, leaving, arriving[branch]))

            home = self.hit_odds * values[token][0] + (1 - self.hit_odds) * values[cell][0]
            after_m = [*values[cell][1:], home]
            after_numbers = zip(*[leaving[number - 1] for number in self.numbers], strict=True)
            before_turn = [
                1 + self.m_odds * stepped + sum(map(mul, self.number_odds, walked))
                for stepped, walked in zip(after_m, after_numbers, strict=True)
            ]
            values[cell] = [
                sum(map(mul, odds, before_turn), if_thrown)
                for odds, if_thrown in zip(self.spared_odds, thrown, strict=True)
            ]

            arriving[cell] = [values[cell], *leaving[:-1]]
            if cell in self.by_token:
                with_prop = self.by_token[cell][cell]
                arriving[cell] = [_better(passing, with_prop) for passing in arriving[cell]]
        return before_turn

    def _others_roll(self, place: int, rolls: int) -> dict[tuple[int, bool], float]:
        """The probability of each outcome of the other players' rolls, up to this pair's turn.

        An outcome is the magician's place, and whether a spell has hit this pair.
        """
        odds = defaultdict(float, {(place, False): 1.0})
        for _ in range(rolls):
            before, odds = odds, defaultdict(float)
            for (here, was_hit), chance in before.items():
                there = (here + 1) % self.board.ring
                hit = self.hit_odds if there == 0 else 0.0
                odds[here, was_hit] += chance * (1 - self.m_odds)
                odds[there, was_hit] += chance * self.m_odds * (1 - hit)
                odds[there, True] += chance * self.m_odds * hit
        return odds


def _dot(odds: ByPlace, values: ByPlace) -> float:
    return sum(map(mul, odds, values), 0.0)


def _better(these: ByPlace, those: ByPlace) -> ByPlace:
    return list(map(min, these, those))


def _agree(these: ByPlace, those: ByPlace) -> bool:
    return all(abs(this - that) < TOLERANCE for this, that in zip(these, those, strict=True))
