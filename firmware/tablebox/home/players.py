"""The entry of Settings for who sits where."""

from tablebox.badges import Badge
from tablebox.engine.stage import Stage
from tablebox.menus.help_choice import choose_help, show_players
from tablebox.menus.seating import identity, tap_round
from tablebox.storage.declared import LEARNT
from tablebox.views.common import MenuEntry
from tablebox.words.text import Text

SEATING = MenuEntry(Badge.CAT, Text("Badges", says="about-badges"), Text("who sits where"))
BADGES = list(Badge)


async def choose_badges(stage: Stage) -> None:
    roster = stage.memory.roster
    chosen = {seat: BADGES.index(badge) for seat, badge in roster.seating.items()}

    def show(tapped: int | None) -> None:
        show_players(
            stage, {seat: identity(stage, BADGES[n]) for seat, n in chosen.items()}, False, tapped
        )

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
            learnt = stage.memory.get(LEARNT.of(roster.seating[seat]))
            if learnt and not stage.memory.get(hers := LEARNT.of(reseated.seating[seat])):
                stage.memory.put(hers, learnt)
