"""The menu's entries for who sits where, and for who has help."""

from collections.abc import Container

from msgspec import Raw
from msgspec.structs import replace

from tablebox.badges import Badge
from tablebox.engine.stage import Stage
from tablebox.modes.seating import HOLD_WHEN_DONE, tap_round
from tablebox.views.base import Action, Player
from tablebox.views.common import MenuEntry, PlayerChoice
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

SEATING = MenuEntry(Symbol.PERSON, Text("Players", says="about-players"), Text("who sits where"))
HELP = MenuEntry(Symbol.CHILD, Text("Help", says="about-help"), Text("for a young player"))
BADGES = list(Badge)


async def choose_badges(stage: Stage) -> None:
    roster = stage.memory.roster
    chosen = {seat: BADGES.index(badge) for seat, badge in roster.seating.items()}

    def show(tapped: int | None) -> None:
        _show(stage, {seat: stage.player(BADGES[n]) for seat, n in chosen.items()}, False, tapped)

    await tap_round(stage, chosen, range(len(BADGES)), show)
    wanted = {seat: BADGES[n] for seat, n in chosen.items()}
    stage.memory.seat(reseated := roster.reseated(wanted))
    if reseated.helped_seats != roster.helped_seats:
        # A new badge may be a guest or the same child, and only the players know which.
        gone = {
            s for s in roster.helped_seats if roster.seating[s] not in reseated.seating.values()
        }
        await choose_help(stage, gone)
        for seat in gone & stage.memory.roster.helped_seats:
            learnt = stage.memory.documents.get(f"help/{roster.seating[seat]}")
            if learnt and (name := f"help/{reseated.seating[seat]}") not in stage.memory.documents:
                stage.memory.put(name, Raw(learnt))


async def choose_help(stage: Stage, suggested: Container[int] = ()) -> None:
    roster = stage.memory.roster
    players = {seat: player for seat, player in stage.players.items() if seat not in stage.bots}
    chosen = {seat: int(each.is_helped or seat in suggested) for seat, each in players.items()}

    def show(tapped: int | None) -> None:
        _show(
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


def _show(stage: Stage, players: dict[int, Player], of_help: bool, tapped: int | None) -> None:
    buttons = dict.fromkeys(players, Action.CHANGE)
    lit = [seat for seat, player in players.items() if player.is_helped or not of_help]
    stage.show(PlayerChoice(players, of_help, tapped, buttons=buttons, on_hold=HOLD_WHEN_DONE), lit)
