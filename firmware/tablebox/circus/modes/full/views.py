"""Full mode's views of a game as it stands."""

from dataclasses import replace

from tablebox.circus.game import Game
from tablebox.circus.views import titles
from tablebox.circus.views.full import BoardGame, Choice, Figure, Moment
from tablebox.views.base import PAUSE, Action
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
