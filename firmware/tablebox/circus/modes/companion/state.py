"""All that is saved of a Companion game, and its view."""

from tablebox.circus.companion import CompanionGame
from tablebox.circus.views.companion import DiceAndRing
from tablebox.views.base import PAUSE


class CompanionState(CompanionGame):
    """A Companion game, with what the box keeps beside its rules."""

    playing_on: bool = False


def view_of(game: CompanionState) -> DiceAndRing:
    """The view of the game between two throws.

    The last throw stays on show while the players move their figures.
    """
    return DiceAndRing(
        game.magician.ring,
        game.magician.place,
        tuple(game.seats),
        frozenset(game.in_the_tent),
        game.throws[-1] if game.throws and not game.is_throw_spent else None,
        on_pause=PAUSE,
    )
