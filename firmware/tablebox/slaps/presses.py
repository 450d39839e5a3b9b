"""All four switches: their presses in the order of the stamps, whatever the order of arrival.

Each press is told twice. A `Glimpse` comes within milliseconds and is right unless delivery has
stalled: it is good for a lamp. The `Press` comes when no stall can change it: it is the verdict.
If late edges show that a glimpse was noise, a `Retraction` says so at once.
"""

import bisect
from dataclasses import dataclass
from operator import attrgetter

from tablebox.seats import SEATS
from tablebox.slaps.contact import PROOF, REST, Contact, Edge, Press, Release
from tablebox.units import MS

DISORDER = 2 * MS  # how far different seats' edges overtake each other
STALL = 100 * MS + DISORDER  # how late an edge may arrive and still count in its place
SETTLING = STALL + PROOF + REST  # by this age, every burst is known for a press or for noise


@dataclass(frozen=True, slots=True)
class Glimpse:
    """What looks like the start of a press: soon enough for a lamp, and not yet sure."""

    t_ns: int
    seat: int


@dataclass(frozen=True, slots=True)
class Retraction:
    """A glimpse has turned out to be noise."""

    t_ns: int
    seat: int


class PressFinder:
    """Turns the edges of all four lines into presses and releases, in the order of their stamps."""

    def __init__(self) -> None:
        self.contacts = {seat: Contact(seat) for seat in SEATS}
        self._waiting: list[Press | Release] = []
        self._glimpsed = {seat: contact.began for seat, contact in self.contacts.items()}
        self._unproven: set[int] = set()  # seats whose last glimpse is no press yet

    def feed(self, edge: Edge) -> None:
        self._keep(self.contacts[edge.seat].feed(edge))

    def settled(self, now: int) -> list[Press | Release]:
        """Removes and returns the presses and releases that can no longer change, oldest first."""
        for contact in self.contacts.values():
            self._keep(contact.settle(now - STALL))
        ripe = bisect.bisect_right(self._waiting, self.sure_until(now), key=attrgetter("t_ns"))
        told, self._waiting = self._waiting[:ripe], self._waiting[ripe:]
        return told

    def sure_until(self, now: int) -> int:
        """The time up to which every press and release is known.

        A release takes longer to prove than a press.
        """
        doubtful = (c.opened_at - 1 for c in self.contacts.values() if c.opened_at is not None)
        return min(now - SETTLING, min(doubtful, default=now))

    def glimpses(self, now: int) -> list[Glimpse]:
        """Returns a glimpse of each new press, once no earlier press can still arrive.

        Only a stall can still deliver an earlier one.
        """
        horizon, seen = now - DISORDER, []
        latest = [(contact.began, contact.seat) for contact in self._unglimpsed()]
        for t_ns, seat in sorted(self._overtaken() + latest):
            contact = self.contacts[seat]
            is_proven = t_ns != contact.began or contact.down
            if t_ns > horizon or (not is_proven and contact.in_doubt(horizon)):
                break
            self._glimpsed[seat] = t_ns
            if is_proven or contact.looks_pressed(horizon):
                seen.append(Glimpse(t_ns, seat))
                if not is_proven:
                    self._unproven.add(seat)
        return seen

    def retractions(self, now: int) -> list[Retraction]:
        """Returns a retraction for each glimpse that has turned out to be noise.

        Call it before `glimpses`.
        """
        horizon, wrong = now - DISORDER, []
        for seat in sorted(self._unproven):
            contact, t_ns = self.contacts[seat], self._glimpsed[seat]
            may_be_press = contact.looks_pressed(horizon) or contact.in_doubt(horizon)
            if contact.began != t_ns or not may_be_press:
                self._unproven.remove(seat)
                wrong.append(Retraction(t_ns, seat))
        return wrong

    def has_unsettled_before(self, t_ns: int) -> bool:
        """Whether something that began before `t_ns` is known and not yet handed over."""
        return any(event.t_ns < t_ns for event in self._waiting) or any(
            contact.undecided and contact.began < t_ns for contact in self.contacts.values()
        )

    def next_deadline(self, now: int) -> int | None:
        """The time at which to check for presses again, if no edge comes first."""
        due = [event.t_ns + SETTLING for event in self._waiting[:1] if event.t_ns + SETTLING > now]
        for contact in self._unglimpsed():
            moments = contact.began, contact.proven_at, contact.disproven_at
            due += [moment + DISORDER for moment in moments if moment + DISORDER > now]
        for seat in self._unproven:
            contact = self.contacts[seat]
            if not contact.closed and contact.disproven_at + DISORDER > now:
                due.append(contact.disproven_at + DISORDER)
        for contact in self.contacts.values():
            if (news := contact.next_news()) is not None:
                due.append(news + STALL)
        return min(due, default=None)

    def _unglimpsed(self) -> list[Contact]:
        return [c for c in self.contacts.values() if c.began != self._glimpsed[c.seat]]

    def _overtaken(self) -> list[tuple[int, int]]:
        """The presses that have had no glimpse, although their seat's next burst has begun.

        This happens when one stall delays both the press and that burst.
        """
        return [
            (event.t_ns, event.seat)
            for event in self._waiting
            if isinstance(event, Press)
            and self._glimpsed[event.seat] < event.t_ns < self.contacts[event.seat].began
        ]

    def _keep(self, event: Press | Release | None) -> None:
        if isinstance(event, Press) and self._glimpsed[event.seat] == event.t_ns:
            self._unproven.discard(event.seat)
        if event:
            bisect.insort(self._waiting, event, key=attrgetter("t_ns", "seat"))
