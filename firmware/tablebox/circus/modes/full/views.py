"""Full mode's views of a game as it stands."""

from dataclasses import replace
from functools import lru_cache

from tablebox.chance import Chance
from tablebox.circus.board import Board
from tablebox.circus.game import Game, new_game
from tablebox.circus.magician import Pair
from tablebox.circus.views import titles
from tablebox.circus.views.full import BoardGame, Choice, Figure, Moment
from tablebox.seats import NEAR, SEATS
from tablebox.views.base import PAUSE, Action, View
from tablebox.words.text import Text


def view_of(
    game: Game, bots: frozenset[int], moment: Moment, title: Text | None = None
) -> BoardGame:
    figures = {
        seat: Figure(p.pair, p.cell, p.partner, p.together, p.token, p.has_prop, seat in bots)
        for seat, p in game.players.items()
    }
    props, place = frozenset(game.props), game.magician.place
    view = BoardGame(game.board, figures, game.turn, props, place, moment, title)
    return replace(view, leader=game.leader, on_pause=PAUSE)


def turn_view(game: Game, bots: frozenset[int]) -> BoardGame:
    title = titles.CAREFUL if game.magician.one_step_from_home else None
    view = view_of(game, bots, Moment.TURN, title)
    return view if game.turn in bots else replace(view, buttons={game.turn: Action.ROLL})


def choice_view(game: Game, bots: frozenset[int], choice: Choice) -> BoardGame:
    view = view_of(game, bots, Moment.CHOOSING, titles.QUESTIONS[game.phase])
    if game.turn in bots:
        return replace(view, choice=choice)
    return replace(view, choice=choice, buttons={game.turn: Action.CHOOSE}, on_pause=None)


@lru_cache(maxsize=1)
def first_views(board: Board) -> tuple[View, ...]:
    """The views with which a game on this board begins, from afar and from near."""
    game = new_game(board, dict(zip(SEATS, Pair, strict=True)), NEAR, Chance(0))
    placed = view_of(game, frozenset(), Moment.PARTNER_PLACED, titles.PARTNER_WAITS)
    return placed, turn_view(game, frozenset())
