"""All that is saved of a Companion game, and its view."""

from msgspec import UNSET, UnsetType, field

from tablebox.circus.companion import CompanionGame, Throw
from tablebox.circus.views.companion import DiceAndRing
from tablebox.lifecycle.winning import Feats
from tablebox.views.base import PAUSE


class CompanionState(CompanionGame):
    """A Companion game, with what the box keeps beside its rules."""

    playing_on: bool = False
    feats: Feats = field(default_factory=dict)
    # Saves up to 158313c have these two in place of `seats` and `throws`.
    pairs: dict[int, str] | UnsetType = UNSET
    last_throw: Throw | UnsetType | None = UNSET

    def __post_init__(self) -> None:
        if self.pairs:
            self.seats = sorted(self.pairs)
        if self.last_throw:
            self.throws = [self.last_throw]
        self.pairs = self.last_throw = UNSET


def view_of(game: CompanionState) -> DiceAndRing:
    """The game between two throws. The last one stays on show while the figures are moved."""
    return DiceAndRing(
        game.magician.ring,
        game.magician.place,
        tuple(game.seats),
        frozenset(game.in_the_tent),
        game.throws[-1] if game.throws else None,
        on_pause=PAUSE,
    )
