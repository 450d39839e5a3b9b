"""What everyone can see, and where each seat's press would put its hands."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import permutations
from typing import NamedTuple

from tablebox.gobbit.cards import Back, Colour, Face
from tablebox.gobbit.hunting import EAT, FLIES, LAWS, attack
from tablebox.seats import clockwise_after

HANDS = 2


class Slap(Enum):
    """What a hand can do."""

    DEFEND = auto()
    EAT = auto()
    SQUASH = auto()
    SQUASH_PAIR = auto()  # takes both hands
    RITUAL = auto()


class Hand(NamedTuple):
    """One hand of a press: what it does, and where it lands."""

    slap: Slap
    piles: tuple[int, ...]  # by their seats; the ritual's hand lands on none


@dataclass(slots=True)
class Table:
    """The cards on show. It has no hidden ones, so screens and bots can be given it whole."""

    tops: Mapping[int, Face]  # only the seats with an open pile
    pile_sizes: Mapping[int, int]
    deck_sizes: Mapping[int, int]
    back: Back | None
    ghosts: frozenset[int]
    locked_out: frozenset[int]

    ritual: bool = field(init=False)
    # For each pile in danger, the seats that may slap it.
    threats: dict[int, list[int]] = field(init=False)

    def __post_init__(self) -> None:
        flies = {c for top in self.tops.values() if top.creature is FLIES for c in top.colours}
        self.ritual = len(flies) == len(Colour)
        self.threats = {} if self.ritual else self._find_threats()

    @property
    def seats(self) -> list[int]:
        return sorted(self.deck_sizes)

    def hands(self, seat: int) -> list[Hand]:
        """The hands that a press by `seat` would put on the piles.

        If there are none, a press is late or wrong.
        """
        if self.ritual:
            return [] if seat in self.ghosts else [Hand(Slap.RITUAL, ())]
        if not self.threats:
            return []
        targets = [pile for pile, hunters in self.threats.items() if seat in hunters]
        # The sort is stable, so equal piles stay in clockwise order.
        targets = sorted(clockwise_after(seat, targets), key=lambda pile: -self.pile_sizes[pile])
        hands = [Hand(Slap.DEFEND, (seat,))] if seat in self.threats else []
        if seat in self.tops:
            for pile in targets:
                if blow := attack(self.tops[seat], self.tops[pile], self.back):
                    hands.append(Hand(Slap.EAT if blow is EAT else Slap.SQUASH, (pile,)))
        if targets and not hands:  # not the prey of this seat's card, so they are identical
            hands.append(Hand(Slap.SQUASH_PAIR, tuple(clockwise_after(seat, targets[:HANDS]))))
        return hands[:HANDS]

    def _find_threats(self) -> dict[int, list[int]]:
        pair_hunters = self.deck_sizes if LAWS[self.back].everyone_hunts_pairs else self.ghosts
        threats: dict[int, list[int]] = {}
        for (seat, face), (other, other_face) in permutations(self.tops.items(), 2):
            if attack(other_face, face, self.back):
                threats.setdefault(seat, []).append(other)
            if pair_hunters and face == other_face:
                for hunter in pair_hunters:
                    if hunter not in (seat, other) and hunter not in threats.get(seat, ()):
                        threats.setdefault(seat, []).append(hunter)
        return threats
