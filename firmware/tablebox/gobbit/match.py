"""Rounds add up to a match, and the first to the target is king of the island."""

from collections.abc import Container, Iterable

import msgspec

DEFAULT_TARGET = 12
TARGETS = (1, 6, 12, 18, 24, 36, 50)
CHAMELEONS = 18


class Match(msgspec.Struct):
    """The rounds played so far, and the score that wins."""

    seats: list[int]
    target: int = DEFAULT_TARGET
    rounds: list[tuple[int | None, int]] = []  # each one's winner, if any, and points

    def score(self, winner: int | None, points: int) -> None:
        self.rounds.append((winner, points))

    def reseat(self, seats: Iterable[int], newcomers: Container[int]) -> None:
        """Changes who plays. A newcomer's seat loses the rounds that were won from it."""
        self.seats = list(seats)
        self.rounds = [(None if seat in newcomers else seat, n) for seat, n in self.rounds]

    @property
    def scores(self) -> dict[int, int]:
        return {seat: sum(self._points_of(seat)) for seat in self.seats}

    @property
    def king(self) -> int | None:
        return next((seat for seat, score in self.scores.items() if score >= self.target), None)

    def _points_of(self, seat: int) -> Iterable[int]:
        return (points for winner, points in self.rounds if winner == seat)
