"""The views of one pair of performers: on offer, and taking a bow."""

from dataclasses import dataclass

from tablebox.circus.magician import Pair
from tablebox.circus.views.titles import PAIR_NAMES
from tablebox.views.base import Position, View
from tablebox.views.common import Victory
from tablebox.words.text import Text


@dataclass(frozen=True)
class PairOffer(View):
    """A pair that this seat may pick."""

    seat: int
    pair: Pair
    among: Position

    @property
    def title(self) -> Text:
        return PAIR_NAMES[self.pair]


@dataclass(frozen=True)
class Bow(Victory):
    """The winning pair takes a bow in the ring."""

    pair: Pair
