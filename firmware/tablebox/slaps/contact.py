"""One switch: which of its edges begin a press, and which are bounce or noise."""

from dataclasses import dataclass
from typing import NamedTuple

from tablebox.units import MS, US

CLOSED, OPEN = 0, 1

# A shorter closure is a pulse of noise, or bounce. Every slap has a longer one.
PULSE = 200 * US
# A slap lasts 5 ms, so a burst that is over within this is none.
PROOF = 1 * MS
# Longer than any gap in 10 ms of bounce, and shorter than the 20 ms that must clear a noise pulse.
REST = 15 * MS
# A worn contact can fall open for less than this in mid-press. No finger slaps again so soon.
SECOND_SLAP = 40 * MS


class Edge(NamedTuple):
    """A change on a seat's line, as the kernel stamped it. Level 0 is a closed switch."""

    t_ns: int
    seat: int
    level: int


@dataclass(frozen=True, slots=True)
class Press:
    """A real press, stamped with the first edge of its bounce."""

    t_ns: int
    seat: int


@dataclass(frozen=True, slots=True)
class Release:
    """The end of a press."""

    t_ns: int
    seat: int


class Contact:
    """Follows one line through its bursts: the edges between one rest and the next.

    A burst is noise, or a new press, or more of the press before it if that ended under
    SECOND_SLAP ago. Only edges say where a burst begins and ends. The clock can bring an answer
    sooner, but a replay with no clock gives the same one.
    """

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.closed = False
        self.last_edge = -REST
        self.began = -REST  # the press that is down, or else the latest burst
        self.down = False  # there is a press, and its release is still to be told
        self.opened_at: int | None = None  # the end of that press, unless more of it follows
        self._burst_at = -REST
        self._unproven = False  # the burst may yet prove to be noise
        self._has_closure = False  # the burst has been closed for longer than a pulse
        self._is_train = False  # the burst has outlasted any bounce, with nothing but pulses

    @property
    def undecided(self) -> bool:
        """Whether the burst at `began` may yet be either noise or a new press."""
        return self._unproven and not self.down

    def feed(self, edge: Edge) -> Press | Release | None:
        told = self.settle(edge.t_ns)
        if self._rested_by(edge.t_ns):
            # Whatever level it reports: the kernel reads the level late, in mid-bounce.
            self._burst_at, self._unproven = edge.t_ns, True
            self._has_closure = self._is_train = False
        elif self._unproven:
            self._has_closure = self._has_closure_by(edge.t_ns)
            age = edge.t_ns - self._burst_at
            if self._has_closure and age >= PROOF:
                told = self._prove()
            elif not self._has_closure and (self._is_train or age >= REST):
                # A slap in the middle of the noise must get no head start from it.
                self._burst_at, self._is_train = edge.t_ns, True
                told = told or self._release_by(edge.t_ns)
        if not self.down:
            self.began = self._burst_at
        self.last_edge, self.closed = edge.t_ns, edge.level == CLOSED
        return told

    def settle(self, horizon: int) -> Press | Release | None:
        """Advances to `horizon` with no new edge, and returns any press or release now certain."""
        if self._unproven and self.closed and horizon >= self.proven_at:
            return self._prove()
        if self._rested_by(horizon):
            self._unproven = False
            if self.down and self.opened_at is None:
                self.opened_at = self.last_edge
        return None if self._unproven else self._release_by(horizon)

    def looks_pressed(self, horizon: int) -> bool:
        return self.down or (self.undecided and self.closed and horizon >= self.proven_at)

    @property
    def proven_at(self) -> int:
        """The time at which the burst is known not to be noise, if the line stays closed."""
        if self._has_closure:
            return self._burst_at + PROOF
        return max(self._burst_at + PROOF, self.last_edge + PULSE)

    def in_doubt(self, horizon: int) -> bool:
        """Whether it is still unclear at `horizon` if the burst is a press or noise."""
        if not self.undecided or self.looks_pressed(horizon):
            return False
        return self.closed or horizon < self.disproven_at

    @property
    def disproven_at(self) -> int:
        """The time at which a press at `began` becomes impossible, if the line stays open."""
        return (self.last_edge if self._has_closure else self.began) + REST

    def next_news(self) -> int | None:
        """The next time at which `settle` has something to decide, if no edge comes first."""
        if self.closed:
            return self.proven_at if self._unproven else None
        if self.opened_at is not None and not self._unproven:
            return self.opened_at + SECOND_SLAP
        return self.last_edge + REST if self._unproven or self.down else None

    def _has_closure_by(self, t_ns: int) -> bool:
        return self._has_closure or (self.closed and t_ns - self.last_edge >= PULSE)

    def _rested_by(self, t_ns: int) -> bool:
        return not self.closed and t_ns - self.last_edge >= REST

    def _prove(self) -> Press | None:
        was_down, self.down, self._unproven, self.opened_at = self.down, True, False, None
        return None if was_down else Press(self.began, self.seat)

    def _release_by(self, t_ns: int) -> Release | None:
        if self.opened_at is None or t_ns < self.opened_at + SECOND_SLAP:
            return None
        release, self.opened_at, self.down = Release(self.opened_at, self.seat), None, False
        return release
