"""All that is saved of a Dealer match."""

from collections.abc import Mapping

import msgspec

from tablebox.badges import Player
from tablebox.chance import Chance
from tablebox.gobbit.bots import QUICKEST
from tablebox.gobbit.match import Match
from tablebox.gobbit.modes.dealer.options import Terms
from tablebox.gobbit.modes.dealer.pausing import Ruling, Settlement
from tablebox.gobbit.modes.scoring import KEPT_VERDICTS
from tablebox.gobbit.round import Round
from tablebox.gobbit.verdict import Outcome
from tablebox.lifecycle.winning import by_seat
from tablebox.seats import clockwise_from

KEPT_REACTIONS = 500  # for each player


class DealerState(msgspec.Struct):
    """A match, its round in progress, and everybody's reaction times."""

    match: Match
    terms: Terms
    bots: dict[int, int]  # levels, by seat
    chance: Chance
    starter: int
    round: Round | None = None  # None between rounds
    reactions: dict[Player, list[int]] = {}
    best_reactions: dict[Player, int] = {}
    mistakes: dict[Player, int] = {}
    rulings: list[Ruling] = []  # the last ones, oldest first
    if_cut: Settlement | None = None
    had_a_break: list[int] = []  # the seats whose next slap is held back
    helped: list[Player] = []  # in any round so far
    waiting: list[int] = []  # the seats that have joined, and wait for the next deal
    earlier_rounds: int = 0  # of `match`, which were games of their own and only add their points

    @property
    def winner(self) -> int | None:
        """The seat that has won the game, or None. A drawn round does not end a game."""
        if not self.terms.one_round:
            return self.match.king
        winners = (player for player, _ in self.match.rounds[self.earlier_rounds :] if player)
        return self.match.seat_of(next(winners, None))

    @property
    def reactions_by_seat(self) -> dict[int, list[int]]:
        return by_seat(self.reactions, self.match.players)

    @property
    def best_by_seat(self) -> dict[int, int]:
        return by_seat(self.best_reactions, self.match.players)

    @property
    def people_in_the_round(self) -> list[int]:
        """The seats of the people in this round, without newcomers who wait for the next deal."""
        return [seat for seat in self.people if not self.round or seat in self.round.decks]

    @property
    def people(self) -> list[int]:
        return [seat for seat in self.match.seats if seat not in self.bots]

    def reseat(self, players: dict[int, Player], bots: Mapping[int, int]) -> None:
        """Changes who plays. A newcomer takes over a seat's cards, and not its points or times."""
        seats = list(players)
        if round_ := self.round:
            for seat in set(round_.decks) - set(seats):
                if not round_.over:
                    round_.leave(seat)
            if round_.over:  # nobody wins by sending the others away
                self.round = None
        unchanged = self.match.reseat(players)
        # A replay shows whoever sits there now, so it would be untrue of a seat that changed hands.
        self.rulings = [each for each in self.rulings if {*each.verdict.table.seats} <= unchanged]
        self.bots, self.starter = dict(bots), clockwise_from(self.starter, seats)[0]
        self.waiting = [seat for seat in seats if self.round and seat not in self.round.decks]

    def note(self, ruling: Ruling) -> None:
        """Records a ruling, and updates the reaction times, mistakes and best times.

        Each mistake cancels one of the player's best times, so slapping without looking sets no
        record. Somebody who has had help sets no record either.
        """
        self.rulings = [*self.rulings, ruling][-KEPT_VERDICTS:]
        if ruling.hands is None:
            return
        for seat, time in ruling.verdict.reactions.items():
            who = self.match.players[seat]
            if time >= QUICKEST:
                self.reactions[who] = [*self.reactions.get(who, []), time][-KEPT_REACTIONS:]
        for deed in ruling.verdict.deeds:
            who = self.match.players[deed.seat]
            if deed.outcome is Outcome.ERRED:
                self.mistakes[who] = self.mistakes.get(who, 0) + 1
        self.best_reactions = {
            who: sorted(times)[struck]
            for who, times in self.reactions.items()
            if (struck := self.mistakes.get(who, 0)) < len(times) and who not in self.helped
        }
