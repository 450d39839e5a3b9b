"""All that is saved of a Companion game, and its view."""

from collections.abc import Sequence

from msgspec import field

from tablebox.circus.companion import CompanionGame
from tablebox.circus.modes.taunting import take_a_line
from tablebox.circus.views.companion import DiceAndRing
from tablebox.views.base import PAUSE
from tablebox.words.text import Text


class CompanionState(CompanionGame):
    """A Companion game, with what the box keeps beside its rules."""

    playing_on: bool = False
    said: list[str] = field(default_factory=list)  # the keys of the magician's lines so far
    his_line: str = ""  # that goes with the screen on which the box waits for a throw

    def taunt(self, lines: Sequence[Text]) -> None:
        line = take_a_line(lines, self.said, self.chance)
        self.his_line = (line and line.says) or ""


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
