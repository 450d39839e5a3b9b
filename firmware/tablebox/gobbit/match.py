"""Rounds add up to a match, and the first to the target is king of the island."""

import msgspec

from tablebox.badges import Player

DEFAULT_TARGET = 12
TARGETS = (1, 6, 12, 18, 24, 36, 50)
CHAMELEONS = 18


class Match(msgspec.Struct):
    """The rounds played so far, and the score that wins. Points follow a player to any seat."""

    players: dict[int, Player]  # who are at the table now, by seat
    target: int = DEFAULT_TARGET
    rounds: list[tuple[Player | None, int]] = []  # each one's winner, if any, and points

    @property
    def seats(self) -> list[int]:
        return list(self.players)

    def seat_of(self, player: Player | None) -> int | None:
        return next((seat for seat, each in self.players.items() if each == player), None)

    def score(self, winner: int | None, points: int) -> None:
        self.rounds.append((self.players[winner] if winner else None, points))

    @property
    def scores(self) -> dict[int, int]:
        return {
            seat: sum(points for winner, points in self.rounds if winner == player)
            for seat, player in self.players.items()
        }

    @property
    def king(self) -> int | None:
        return next((seat for seat, score in self.scores.items() if score >= self.target), None)

    def reseat(self, players: dict[int, Player]) -> set[int]:
        """Changes who plays, and returns the seats that have not changed hands."""
        before, self.players = self.players, players
        return {seat for seat, _ in before.items() & players.items()}
