"""Two bots: a casual one, and a strong one whose choice is also the hint.

Neither changes the game nor looks at its luck. After the first win both would finish.
"""

import random

from tablebox.circus.board import START
from tablebox.circus.forecast import Forecast
from tablebox.circus.game import Game
from tablebox.circus.options import Kind, Option
from tablebox.circus.pace import steps_from, steps_per_turn
from tablebox.circus.state import Phase

MID_MOVE = (Phase.FORK, Phase.PROP, Phase.SIDESTEP)

Pause = tuple[Phase, int, int]  # within a move: the decision, the cell and the steps left


def choose_casually(game: Game, luck: random.Random) -> Option:
    """Picks an option at random, as a small child would, but always takes a prop.

    After the first win it always chooses to finish.
    """
    options = game.legal_actions()
    tempting = [option for option in options if option.kind in (Kind.STOP, Kind.FINISH)]
    return luck.choice(tempting or options)


def choose(game: Game, forecast: Forecast) -> Option:
    """The option that leaves the fewest turns to go, on average."""
    options = game.legal_actions()
    if game.phase is Phase.WON:
        return next(option for option in options if option.kind is Kind.FINISH)
    if game.phase is Phase.PARTNER:
        return _partner_cell(game, forecast, options)
    known: dict[Pause, float] = {}
    return min(options, key=lambda option: _turns_after(game, option, forecast, known))


def _turns_after(
    game: Game, option: Option, forecast: Forecast, known: dict[Pause, float]
) -> float:
    """The average number of turns that the mover has left after taking `option`.

    It plays the rest of the move on a copy of the game, so that the real props and figures count
    until the move ends. After that it uses the forecast.
    """
    seat = game.turn
    game = game.clone()
    game.apply(option)
    player = game.players[seat]
    if player.place is not None:
        return 0.0
    if game.phase not in MID_MOVE:
        return forecast.turns_left(player.cell, player.checkpoint, game.magician.place)
    # Routes that part and meet again are searched once, or a tangle of forks would explode.
    pause = game.phase, player.cell, game.steps_left
    if pause not in known:
        known[pause] = min(
            _turns_after(game, then, forecast, known) for then in game.legal_actions()
        )
    return known[pause]


def _partner_cell(game: Game, forecast: Forecast, options: list[Option]) -> Option:
    """Picks the dot for the partner that gives the quickest way to the tent.

    It assumes that no spell hits the pair before it reaches that dot.
    """
    steps, speed = steps_from(game.board.cells, START), steps_per_turn(game.board)
    return min(
        options,
        key=lambda dot: steps[dot.cell] / speed + forecast.turns_left(dot.cell, dot.cell, 0),
    )
