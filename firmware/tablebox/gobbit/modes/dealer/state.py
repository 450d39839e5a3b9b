"""All that is saved of a Dealer match."""

from collections.abc import Container, Mapping

import msgspec

from tablebox.badges import Badge
from tablebox.chance import Chance
from tablebox.gobbit.bots import QUICKEST
from tablebox.gobbit.match import Match
from tablebox.gobbit.modes.dealer.options import Terms
from tablebox.gobbit.modes.dealer.pausing import Ruling, Settlement
from tablebox.gobbit.modes.scoring import KEPT_VERDICTS
from tablebox.gobbit.round import Round
from tablebox.gobbit.verdict import Outcome
from tablebox.lifecycle.winning import Feats, count_feat
from tablebox.seats import clockwise_from

KEPT_REACTIONS = 500  # for each seat


class DealerState(msgspec.Struct):
    """A match, its round in progress, and everybody's reaction times."""

    match: Match
    terms: Terms
    bots: dict[int, int]  # levels, by seat
    chance: Chance
    starter: int
    round: Round | None = None  # None between rounds
    reactions: dict[int, list[int]] = {}
    best_reactions: dict[int, int] = {}
    mistakes: dict[int, int] = {}
    rulings: list[Ruling] = []  # the last ones, oldest first
    if_cut: Settlement | None = None
    had_a_break: list[int] = []  # the seats whose next slap is held back
    helped: dict[int, Badge] = {}  # in any round so far
    waiting: list[int] = []  # the seats that have joined, and wait for the next deal
    earlier_rounds: int = 0  # of `match`, which were games of their own and only add their points
    feats: Feats = {}

    @property
    def winner(self) -> int | None:
        """The seat that has won the game, or None. A drawn round does not end a game."""
        if not self.terms.one_round:
            return self.match.king
        return next((seat for seat, _ in self.match.rounds[self.earlier_rounds :] if seat), None)

    @property
    def people_in_the_round(self) -> list[int]:
        """The seats of the people in this round, without newcomers who wait for the next deal."""
        return [seat for seat in self.people if not self.round or seat in self.round.decks]

    @property
    def people(self) -> list[int]:
        return [seat for seat in self.match.seats if seat not in self.bots]

    def reseat(self, seats: list[int], bots: Mapping[int, int], newcomers: Container[int]) -> None:
        """Changes who plays. A newcomer takes over a seat's cards, and not its points or times."""
        if round_ := self.round:
            for seat in set(round_.decks) - set(seats):
                if not round_.over:
                    round_.leave(seat)
            if round_.over:  # nobody wins by sending the others away
                self.round = None
        self.match.reseat(seats, newcomers)
        self.bots, self.starter = dict(bots), clockwise_from(self.starter, seats)[0]
        self.waiting = [seat for seat in seats if self.round and seat not in self.round.decks]
        for by_seat in (
            self.reactions,
            self.best_reactions,
            self.mistakes,
            self.helped,
            self.feats,
        ):
            for seat in [seat for seat in by_seat if seat in newcomers]:
                del by_seat[seat]

    def note(self, ruling: Ruling) -> None:
        """Records a ruling, and updates the reaction times, mistakes, feats and best times.

        Each mistake cancels one of the seat's best times, so slapping without looking sets no
        record. A seat that has had help sets no record either.
        """
        self.rulings = [*self.rulings, ruling][-KEPT_VERDICTS:]
        if ruling.hands is None:
            return
        for seat, time in ruling.verdict.reactions.items():
            if time >= QUICKEST:
                self.reactions[seat] = [*self.reactions.get(seat, []), time][-KEPT_REACTIONS:]
        for deed in ruling.verdict.deeds:
            if deed.outcome is Outcome.ERRED:
                self.mistakes[deed.seat] = self.mistakes.get(deed.seat, 0) + 1
            count_feat(self.feats, deed.seat, deed.outcome.name.lower().removesuffix("_pair"))
        self.best_reactions = {
            seat: sorted(times)[struck]
            for seat, times in self.reactions.items()
            if (struck := self.mistakes.get(seat, 0)) < len(times) and seat not in self.helped
        }
