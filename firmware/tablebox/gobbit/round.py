"""Where every card is, and how cards move. A `Round` is all that must be saved, and has no time."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Self

import msgspec
from msgspec.structs import replace

from tablebox.chance import Chance
from tablebox.gobbit.cards import ALL_CARDS, Back, Card, Creature
from tablebox.gobbit.help import HELPED_MISTAKE_COST, Help
from tablebox.gobbit.table import Table
from tablebox.gobbit.timing import MAX_HEAD_START
from tablebox.seats import SEATS, clockwise_from

MISTAKE_COST = 3  # cards, at least
LOCKOUT_FLIPS = 2
# The first of these passes may be partial and the second may start from another seat,
# but the third would repeat for ever.
STALEMATE_PASSES = 3


class Options(msgspec.Struct, frozen=True):
    """The variants of the rules that a round is played by."""

    expert: bool = False
    flip_limit: int | None = None  # of a quick round
    head_starts: dict[int, int] = {}  # fixed ones, in nanoseconds, by seat

    def __post_init__(self) -> None:
        if not all(0 <= lead <= MAX_HEAD_START for lead in self.head_starts.values()):
            raise ValueError("a head start is 0 to 300 ms")


DEFAULT_OPTIONS = Options()


class Flip(msgspec.Struct, frozen=True):
    """This seat has turned a card on to its pile."""

    seat: int


class TakeBack(msgspec.Struct, frozen=True):
    """Every deck was empty, so the open piles became the decks."""


class Result(msgspec.Struct, frozen=True):
    """Who won a round, and the points for it. A draw has no winner."""

    winner: int | None
    points: int


class Round(msgspec.Struct):
    """One round: every seat's deck and pile, and the cemetery."""

    decks: dict[int, list[Card]]  # the next card to flip comes first
    piles: dict[int, list[Card]]  # in the order flipped, so the last one shows
    cemetery: list[Card]  # the last one shows its back
    turn: int  # who flips next, unless that deck is empty
    options: Options
    chance: Chance
    flips: int = 0
    locked_through: dict[int, int] = {}  # the last flip that each erring ghost sits out
    quiet_passes: int = 0  # take-backs since there was last anything to slap
    called: bool = False  # ended by the limit or by stalemate
    helps: dict[int, Help] = {}  # by seat. Replaced after each race, and never changed in place

    @classmethod
    def deal(
        cls,
        seats: Iterable[int],
        chance: Chance,
        options: Options = DEFAULT_OPTIONS,
        starter: int | None = None,
    ) -> Self:
        """Shuffles and shares out all the cards. Without a `starter`, lots pick one."""
        seats = sorted(seats)
        order = clockwise_from(starter or chance.pick(seats), seats)
        cards = chance.shuffled(ALL_CARDS)
        decks = {seat: cards[place :: len(order)] for place, seat in enumerate(order)}
        return cls.arrange(decks, options=options, chance=chance, turn=order[0])

    @classmethod
    def arrange(
        cls,
        decks: Mapping[int, Sequence[Card]],
        piles: Mapping[int, Sequence[Card]] | None = None,
        cemetery: Sequence[Card] = (),
        *,
        options: Options = DEFAULT_OPTIONS,
        chance: Chance | None = None,
        turn: int | None = None,
    ) -> Self:
        """Makes a round with the cards exactly as given. A seat with no cards is a ghost."""
        piles = piles or {}
        seats = sorted({*decks, *piles})
        if len(seats) < 2 or not set(seats) <= set(SEATS):
            raise ValueError(f"a round needs two to four of the seats {SEATS}, not {seats}")
        return cls(
            decks={seat: list(decks.get(seat, ())) for seat in seats},
            piles={seat: list(piles.get(seat, ())) for seat in seats},
            cemetery=list(cemetery),
            turn=turn or seats[0],
            options=options,
            chance=chance or Chance(0),
        )

    def copy(self) -> Self:
        return replace(
            self,
            decks={seat: deck.copy() for seat, deck in self.decks.items()},
            piles={seat: pile.copy() for seat, pile in self.piles.items()},
            cemetery=self.cemetery.copy(),
            chance=replace(self.chance),
            locked_through=self.locked_through.copy(),
        )

    # What can be read off the cards.

    @property
    def seats(self) -> list[int]:
        """The seats in playing order, starting with the one whose turn it is.

        Unlike the seat numbers, this order stays the same when the box is turned.
        """
        return clockwise_from(self.turn, self.decks)

    @property
    def ghosts(self) -> frozenset[int]:
        return frozenset([s for s, deck in self.decks.items() if not deck and not self.piles[s]])

    @property
    def back(self) -> Back | None:
        return self.cemetery[-1].back if self.options.expert and self.cemetery else None

    @property
    def over(self) -> bool:
        return self.called or len(self.decks) - len(self.ghosts) <= 1

    @property
    def head_starts(self) -> dict[int, int]:
        """The head start of each seat that has one. Help replaces a fixed head start."""
        return self.options.head_starts | {seat: each.lead for seat, each in self.helps.items()}

    def held(self, seat: int) -> list[Card]:
        return self.decks[seat] + self.piles[seat]

    def table(self) -> Table:
        return self.table_under(self.back, self.ghosts)

    def table_under(self, back: Back | None, ghosts: frozenset[int]) -> Table:
        """The table with the cards as they are now, but with the given back and ghosts.

        This is needed during a race, when a new back or a new ghost does not count yet.
        """
        return Table(
            tops={seat: pile[-1].face for seat, pile in self.piles.items() if pile},
            pile_sizes={seat: len(pile) for seat, pile in self.piles.items()},
            deck_sizes={seat: len(deck) for seat, deck in self.decks.items()},
            back=back,
            ghosts=ghosts,
            locked_out=frozenset([s for s, n in self.locked_through.items() if self.flips <= n]),
        )

    def result(self) -> Result | None:
        """The round's winner and points, or None until the round is over."""
        if not self.over:
            return None
        most = max(len(self.held(seat)) for seat in self.decks)
        leaders = [seat for seat in self.decks if len(self.held(seat)) == most]
        if len(leaders) > 1:
            return Result(winner=None, points=0)
        chameleons = sum(c.face.creature is Creature.CHAMELEON for c in self.held(leaders[0]))
        return Result(winner=leaders[0], points=1 + chameleons)

    # How cards move. Each move of a pile returns how many cards went.

    def step(self) -> Flip | TakeBack | None:
        """Plays one beat: flips the next card, or takes the piles back if no deck has any.

        Returns None if the round is over. The flip limit ends the round one beat after the last
        flip, so that players can still slap that card.
        """
        limit = self.options.flip_limit
        if (limit is not None and self.flips >= limit) or self.quiet_passes >= STALEMATE_PASSES:
            self.called = True
        if self.over:
            return None
        order = self.seats
        for place, seat in enumerate(order):
            if self.decks[seat]:
                self.piles[seat].append(self.decks[seat].pop(0))
                self.flips += 1
                self.turn = order[(place + 1) % len(order)]
                return Flip(seat)
        self.take_piles_back()
        self.quiet_passes += 1
        return TakeBack()

    def take_pile(self, taker: int, owner: int) -> int:
        pile, self.piles[owner] = self.piles[owner], []
        self.decks[taker] += pile
        return len(pile)

    def take_piles_back(self) -> None:
        for seat in self.piles:
            self.take_pile(seat, seat)

    def bury_pile(self, owner: int) -> int:
        pile, self.piles[owner] = self.piles[owner], []
        self.cemetery += reversed(pile)  # turned over whole, so its first card ends on top
        return len(pile)

    def forfeit(self, seat: int) -> int:
        """Takes cards from a seat for a mistake, and returns how many it lost.

        A small pile is first filled up from the deck. The player never has to aim a press, so a
        mistake must cost something even with a small pile.
        """
        deck, pile = self.decks[seat], self.piles[seat]
        is_helped = seat in self.helps and self.helps[seat].lead > 0
        cost = HELPED_MISTAKE_COST if is_helped else MISTAKE_COST
        while deck and len(pile) < cost:
            pile.append(deck.pop(0))
        if is_helped:  # the rest of the pile goes back under the deck
            self.piles[seat], self.decks[seat] = pile[-cost:], deck + pile[:-cost]
        return self.bury_pile(seat)

    def leave(self, seat: int) -> None:
        """Removes a seat from the round, and moves its cards to the cemetery."""
        self.turn = next(each for each in self.seats if each != seat)
        self.piles[seat] += self.decks.pop(seat)
        self.bury_pile(seat)
        del self.piles[seat]
        self.locked_through.pop(seat, None)

    def lock_out(self, ghost: int) -> None:
        self.locked_through[ghost] = self.flips + LOCKOUT_FLIPS
