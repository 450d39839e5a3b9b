"""Bots play a game to its first win, which shows how long a board takes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial

from tablebox.chance import Chance
from tablebox.circus.board import Board
from tablebox.circus.bots import choose
from tablebox.circus.forecast import solve
from tablebox.circus.game import Game, new_game
from tablebox.circus.magician import Pair
from tablebox.circus.options import Option
from tablebox.circus.state import Phase
from tablebox.seats import SEATS

SECONDS_PER_TURN = 6
MAX_TURNS = 50_000  # after which a game counts as unfinished
TWO_HOURS = 2 * 3600 // SECONDS_PER_TURN  # in turns
TRIAL_GAMES = 15

Bot = Callable[[Game], Option]


@dataclass(frozen=True)
class PlayedGame:
    """What a game of bots came to. It has no winner if it was given up."""

    first: int
    winner: int | None
    turns: int
    spells: int

    @property
    def minutes(self) -> float:
        return self.turns * SECONDS_PER_TURN / 60


def play(
    board: Board, bots: Mapping[int, Bot], first: int, chance: Chance, most_turns: int = MAX_TURNS
) -> PlayedGame:
    """Plays one game between bots, up to the first win or `most_turns` turns."""
    pairs = dict(zip(bots, Pair, strict=False))
    game = new_game(board, pairs, first, chance)
    turns = spells = 0
    while game.phase is not Phase.WON:
        if turns == most_turns:
            return PlayedGame(first, None, turns, spells)
        turns += game.phase is Phase.ROLL
        spells += game.phase is Phase.SPELL
        if game.is_chance:
            game.roll()
        else:
            game.apply(bots[game.turn](game))
    return PlayedGame(first, game.in_the_tent[0], turns, spells)


@lru_cache(maxsize=32)
def takes_too_long(board: Board, players: int) -> bool:
    """Whether most games of strong bots on this board last over two hours.

    It plays them, so it may take seconds.
    """
    if board.why_endless(players):
        return True
    bots = dict.fromkeys(SEATS[:players], partial(choose, forecast=solve(board, players)))
    games = (play(board, bots, SEATS[0], Chance(seed), TWO_HOURS) for seed in range(TRIAL_GAMES))
    given_up = 0
    for played, game in enumerate(games, 1):
        given_up += game.winner is None
        if max(given_up, played - given_up) > TRIAL_GAMES / 2:
            break
    return given_up > TRIAL_GAMES / 2
