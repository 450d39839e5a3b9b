"""The offer of a pair of performers, and that of playing on."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tablebox.circus.magician import Pair
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.circus.views.titles import PAIR_NAMES
from tablebox.views.base import Action, Position, View
from tablebox.views.common import MenuEntry
from tablebox.words.text import Text

PLAY_ON = MenuEntry(
    CircusSymbol.TENT,
    Text("Play on?", says="offer-places"),
    Text("until all are in the tent"),
    labels={Action.BACK: Text("finish")},
)


@dataclass(frozen=True)
class PairOffer(View):
    """A pair that this seat may pick."""

    seat: int
    pair: Pair
    among: Position

    @property
    def title(self) -> Text:
        return PAIR_NAMES[self.pair]

    def _implied(self) -> Iterable[View]:
        return (replace(self, pair=pair) for pair in Pair)
