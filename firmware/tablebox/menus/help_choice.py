"""Asks who has help. Settings offers it, and so may a game."""

from collections.abc import Container

from tablebox.engine.stage import Stage
from tablebox.menus.seating import HOLD_WHEN_DONE, set_help, tap_round
from tablebox.views.base import Action, Identity
from tablebox.views.common import MenuEntry, PlayerChoice
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

HELP = MenuEntry(Symbol.CHILD, Text("Help", says="about-help"), Text("for younger players"))


async def choose_help(stage: Stage, suggested: Container[int] = ()) -> None:
    players = {seat: player for seat, player in stage.players.items() if not player.is_bot}
    chosen = {seat: int(each.is_helped or seat in suggested) for seat, each in players.items()}

    def show(tapped: int | None) -> None:
        show_players(
            stage,
            {s: players[s]._replace(is_helped=bool(n)) for s, n in chosen.items()},
            True,
            tapped,
        )

    await tap_round(stage, chosen, (0, 1), show)
    set_help(stage, players, has_help=False)
    set_help(stage, [seat for seat, has_help in chosen.items() if has_help])


def show_players(
    stage: Stage, players: dict[int, Identity], of_help: bool, tapped: int | None
) -> None:
    buttons = dict.fromkeys(players, Action.CHANGE)
    lit = [seat for seat, player in players.items() if player.is_helped or not of_help]
    stage.show(PlayerChoice(players, of_help, tapped, buttons=buttons, on_hold=HOLD_WHEN_DONE), lit)
