"""Asks who has help. Settings offers it, and so may a game."""

from collections.abc import Container, Iterable

from msgspec.structs import replace

from tablebox.engine.stage import Stage
from tablebox.menus.seating import HOLD_WHEN_DONE, tap_round
from tablebox.views.base import Action, Identity
from tablebox.views.common import MenuEntry, PlayerChoice
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

HELP = MenuEntry(Symbol.CHILD, Text("Help", says="about-help"), Text("for younger players"))


async def choose_help(stage: Stage, suggested: Container[int] = ()) -> None:
    roster = stage.memory.roster
    players = {
        seat: player for seat, player in stage.players.items() if player.badge is not Symbol.BOT
    }
    chosen = {seat: int(each.is_helped or seat in suggested) for seat, each in players.items()}

    def show(tapped: int | None) -> None:
        show_players(
            stage,
            {s: players[s]._replace(is_helped=bool(n)) for s, n in chosen.items()},
            True,
            tapped,
        )

    await tap_round(stage, chosen, (0, 1), show)
    asked = [player.badge for player in players.values()]
    others = [badge for badge in roster.helped if badge not in asked]
    here = [roster.seating[seat] for seat, has_help in chosen.items() if has_help]
    stage.memory.seat(replace(roster, helped=(*others, *here)))


def show_players(
    stage: Stage, players: dict[int, Identity], of_help: bool, tapped: int | None
) -> None:
    buttons = dict.fromkeys(players, Action.CHANGE)
    lit = [seat for seat, player in players.items() if player.is_helped or not of_help]
    stage.show(PlayerChoice(players, of_help, tapped, buttons=buttons, on_hold=HOLD_WHEN_DONE), lit)


def help_everybody(stage: Stage, seats: Iterable[int]) -> None:
    roster = stage.memory.roster
    helped = dict.fromkeys((*roster.helped, *(roster.seating[seat] for seat in seats)))
    stage.memory.seat(replace(roster, helped=tuple(helped)))
