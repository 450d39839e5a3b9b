"""All that is saved of a Companion game, and its view."""

from dataclasses import replace

from msgspec import field

from tablebox.circus.companion import CompanionGame, Throw
from tablebox.circus.views.companion import Act, DiceAndRing
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.circus.views.titles import (
    ALL_SAFE,
    CAREFUL,
    GO_BACK,
)
from tablebox.engine.winning import Feats
from tablebox.seats import NEAR
from tablebox.views.base import PAUSE
from tablebox.words.text import Text


class CompanionState(CompanionGame):
    """A Companion game, with what the box keeps beside its rules."""

    picking: list[int] = field(default_factory=list)  # the seats that are still to pick a pair
    # Each seat's latest number, for a child who is still counting.
    steps: dict[int, int] = field(default_factory=dict)
    slow_hands: list[int] = field(default_factory=list)  # the buttons that have rolled slowly
    feats: Feats = field(default_factory=dict)


def arrival_view(game: CompanionState, seat: int, shows: CircusSymbol, title: Text) -> DiceAndRing:
    return replace(
        view_of(game, None),
        about=(seat,),
        shows=shows,
        title=title,
        may_arrive=False,
        act=Act.ARRIVAL,
    )


def view_of(game: CompanionState, throw: Throw | None) -> DiceAndRing:
    """The last throw stays on show until the next, while the figures on the table are moved."""
    magician = game.magician
    view = DiceAndRing(
        magician.ring,
        magician.place,
        dict(game.pairs),
        dict(game.steps),
        frozenset(game.in_the_tent),
        roller=throw.seat if throw else NEAR,
        title=CAREFUL if magician.one_step_from_home else None,
        may_arrive=bool(game.guarded),
        slow_hands=frozenset(game.slow_hands),
        on_pause=PAUSE,
    )
    if throw and throw.spell:
        title, hit = GO_BACK if throw.hit else ALL_SAFE, throw.hit
        return replace(view, about=hit, shows=throw.spell, title=title, going_back=frozenset(hit))
    return replace(view, about=(throw.seat,), shows=throw.face) if throw else view
