"""Sets up a game on the small board in a line."""

from tablebox.chance import Chance
from tablebox.circus.game import Game, new_game
from tablebox.circus.magician import Pair
from tablebox.circus.options import Kind, Option
from tests.circus.boards import SMALL

PAIRS = dict(enumerate(Pair, 1))
cell = SMALL.find


def unprepared(seats=(1, 2), first=1, board=SMALL, **rules) -> Game:
    return new_game(board, {seat: PAIRS[seat] for seat in seats}, first, Chance(0), **rules)


def game_with(*standing: str, partners=("B2", "B4", "B6", "A6"), magician=1, **rules) -> Game:
    """Seats 1, 2 and so on stand on these cells, and seat 1 is to roll."""
    game = unprepared(range(1, len(standing) + 1), **rules)
    for player, label in zip(game.players.values(), partners, strict=False):
        if player.partner is None:
            game.apply(Option(Kind.PARTNER, game.board.find(label)))
    for player, label in zip(game.players.values(), standing, strict=True):
        player.cell = game.board.find(label)
    game.magician.place = magician
    return game


def hold_prop(game: Game, seat: int, label: str) -> None:
    game.props.remove(cell(label))
    game.players[seat].token, game.players[seat].has_prop = cell(label), True


def where(game: Game) -> list[str]:
    return [game.board.cells[player.cell].label for player in game.players.values()]
