"""Turns the presses of one race into moves of cards and a verdict."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from tablebox.gobbit.hunting import FLIES
from tablebox.gobbit.order import Arrival, in_order
from tablebox.gobbit.round import Round
from tablebox.gobbit.showing import Showing
from tablebox.gobbit.table import Hand, Slap
from tablebox.gobbit.verdict import Deed, Fault, Margin, Outcome, Verdict

OUTCOMES = {
    Slap.DEFEND: Outcome.DEFENDED,
    Slap.EAT: Outcome.ATE,
    Slap.SQUASH: Outcome.SQUASHED,
    Slap.SQUASH_PAIR: Outcome.SQUASHED_PAIR,
    Slap.RITUAL: Outcome.WON_RITUAL,
}


def resolve(
    round: Round,
    showing: Showing,
    presses: Mapping[int, int],
    guesses: Mapping[int, int],
) -> Verdict:
    """Applies the presses of one race to the round, and returns the verdict.

    `presses` has the time of each seat's press. `guesses` are earlier presses in a ritual, by seats
    that then pressed again.
    """
    table = showing.table
    race = _Race(round, showing, in_order(round, presses))
    deeds = tuple(race.ritual(in_order(round, guesses)) if table.ritual else race.hunt())
    reactions = {
        seat: showing.reaction(seat, t) for seat, t in presses.items() if seat not in guesses
    }
    return Verdict(
        table,
        deeds,
        order=tuple(arrival.seat for arrival in race.arrivals),
        reactions={seat: ns for seat, ns in reactions.items() if ns is not None},
        new_ghosts=tuple(sorted(round.ghosts - table.ghosts)),
        new_back=None if round.back is table.back else round.back,
    )


def _margin_over(winner: Arrival, rivals: list[Arrival], defence: bool = False) -> Margin | None:
    """The margin over the rival who tied with the winner, or else who really landed soonest."""
    if not rivals:
        return None
    closest = min(rivals, key=lambda rival: (rival.place != winner.place, rival.t))
    return winner.margin(closest, defence=defence)


class _Race:
    """One race, while its hands land one after another."""

    def __init__(self, round: Round, showing: Showing, arrivals: list[Arrival]) -> None:
        self.round = round
        self.showing = showing
        self.shown = showing.table
        self.arrivals = arrivals
        self.timely = [arrival for arrival in arrivals if not showing.is_guess(arrival.t)]
        self.landed: list[tuple[Arrival, Hand]] = []

    def hunt(self) -> Iterator[Deed]:
        for place, group in groupby(self.arrivals, key=lambda arrival: arrival.place):
            tied = list(group)
            # Tied hands all aim at one table: what the earlier hands have left.
            left = (
                self.round.table_under(self.shown.back, self.shown.ghosts) if place else self.shown
            )
            hands = [(a, hand) for a in tied if a in self.timely for hand in left.hands(a.seat)]
            hands.sort(key=lambda aimed: aimed[1].slap is not Slap.DEFEND)
            for arrival, hand in hands:
                if all(self.round.piles[pile] for pile in hand.piles):
                    yield self._land(arrival, hand, left.threats)
            winners = [arrival for arrival, _ in self.landed]
            yield from (self._miss(arrival) for arrival in tied if arrival not in winners)

    def ritual(self, earlier_guesses: list[Arrival]) -> Iterator[Deed]:
        guesses = [arrival for arrival in self.arrivals if arrival not in self.timely]
        yield from (self._miss(guess) for guess in earlier_guesses + guesses)
        if not self.timely:
            return  # if the flies still show, the ritual waits on
        heap, self.arrivals = self.timely, self.timely + guesses
        first = heap[0]
        excused = self.shown.ghosts | {arrival.seat for arrival in heap}
        spared_by = 0
        if absent := [seat for seat in self.round.seats if seat not in excused]:
            last_by_lots = len(absent) > 1
            last = self.round.chance.pick(absent) if last_by_lots else absent[0]
        else:
            last, last_by_lots = heap[-1].seat, heap[-1].place == heap[-2].place
            spared_by = 0 if last_by_lots else max(arrival.t for arrival in heap) - heap[-1].t
        moved = self.round.take_pile(first.seat, last)
        self.round.take_piles_back()
        yield Deed(
            Outcome.WON_RITUAL,
            first.seat,
            self.shown.tops.get(first.seat),
            against=(last,),
            why=tuple(top for top in self.shown.tops.values() if top.creature is FLIES),
            moved=moved,
            margin=_margin_over(first, heap[1:]),
            last_by_lots=last_by_lots,
            spared_by=spared_by,
        )

    def _land(self, arrival: Arrival, hand: Hand, threats: Mapping[int, list[int]]) -> Deed:
        seat, tops = arrival.seat, self.shown.tops
        if hand.slap in (Slap.DEFEND, Slap.EAT):
            moved = self.round.take_pile(seat, hand.piles[0])
        else:
            moved = sum(self.round.bury_pile(pile) for pile in hand.piles)
        self.landed.append((arrival, hand))
        against = tuple(threats[seat]) if hand.slap is Slap.DEFEND else hand.piles
        why = tuple(tops[other] for other in against if other in tops)
        margin = self._lead(arrival, hand)
        return Deed(OUTCOMES[hand.slap], seat, tops.get(seat), against, why, moved, margin)

    def _miss(self, arrival: Arrival) -> Deed:
        seat, face = arrival.seat, self.shown.tops.get(arrival.seat)
        helped = self.round.helps.get(seat)
        if self.showing.excuses(seat, arrival.t, helped.lead if helped else 0):
            return Deed(Outcome.LATE, seat, face, margin=self._lag(arrival))
        if seat in self.shown.ghosts:
            self.round.lock_out(seat)
        fault = Fault.NOTHING_TO_SLAP if arrival in self.timely else Fault.TOO_EARLY
        return Deed(Outcome.ERRED, seat, face, moved=self.round.forfeit(seat), fault=fault)

    def _lead(self, winner: Arrival, hand: Hand) -> Margin | None:
        """The winner's margin over the other hands that aimed at the same pile, or None."""
        behind = (each for each in self.timely if each != winner and each.place >= winner.place)
        rivals = [rival for rival in behind if self._contests(rival, hand)]
        return _margin_over(winner, rivals, defence=hand.slap is Slap.DEFEND)

    def _lag(self, loser: Arrival) -> Margin | None:
        """How far the loser was behind the first hand to take a pile that it aimed at, or None."""
        for winner, hand in self.landed:
            if loser in self.timely and self._contests(loser, hand):
                return loser.margin(winner, defence=hand.slap is Slap.DEFEND)
        return None

    def _contests(self, arrival: Arrival, hand: Hand) -> bool:
        seat = arrival.seat
        return any(seat == pile or seat in self.shown.threats[pile] for pile in hand.piles)
