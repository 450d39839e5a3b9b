"""The box's input side: edges from the buttons become events, in the order of their stamps."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tablebox.engine.devices import Buttons
from tablebox.seats import SEATS
from tablebox.slaps.contact import CLOSED, OPEN, Edge, Press, Release
from tablebox.slaps.gestures import Gestures, Hold, Stuck
from tablebox.slaps.presses import SETTLING, STALL, Glimpse, PressFinder, Retraction
from tablebox.units import earliest


class ButtonEvents:
    """Turns the buttons' edges into glimpses, presses, releases and gestures."""

    def __init__(self, buttons: Buttons, now: int) -> None:
        self.finder = PressFinder()
        self.listeners: list[Callable[[list[Edge]], None]] = []  # for the raw edges
        self._buttons = buttons
        self._gestures = Gestures()
        # A button that is down already has had its edge before anyone listened.
        closed = [seat for seat in SEATS if buttons.is_closed(seat)]
        self._backlog = buttons.drain()
        moved = {edge.seat for edge in self._backlog}
        self._backlog[:0] = [Edge(now, seat, CLOSED) for seat in closed if seat not in moved]

    def events(self, now: int) -> Iterator[Glimpse | Retraction | Press | Release | Hold | Stuck]:
        """Yields the button events up to `now`.

        Read `now` from the clock before this call, so that no earlier edge stays in the queue.
        """
        edges, self._backlog = self._backlog + self._buttons.drain(), []
        self._take(edges)
        yield from self.finder.retractions(now)
        yield from self.finder.glimpses(now)
        for event in self.finder.settled(now):
            yield from self._gestures_until(event.t_ns, now)
            self._gestures.feed(event)
            yield event
        yield from self._gestures_until(self.finder.sure_until(now), now)

    @contextmanager
    def overheard_by(self, listener: Callable[[list[Edge]], None]) -> Iterator[None]:
        self.listeners.append(listener)
        try:
            yield
        finally:
            self.listeners.remove(listener)

    def is_third_pause_tap(self, press: Press) -> bool:
        """Whether the latest press will complete the pause signal if it is held long enough."""
        return self._gestures.first_pause_tap(press.seat) is not None

    def next_deadline(self, now: int) -> int | None:
        gesture = self._gestures.next_deadline()
        # One that is overdue waits for a release in doubt, whose deadline the finder has.
        settled = None if gesture is None or gesture + SETTLING <= now else gesture + SETTLING
        return earliest(self.finder.next_deadline(now), settled)

    def _take(self, edges: list[Edge]) -> None:
        for edge in edges:
            self.finder.feed(edge)
        if edges:
            for listener in self.listeners:
                listener(edges)

    def _gestures_until(self, t_ns: int, now: int) -> Iterator[Hold | Stuck]:
        for gesture in self._gestures.until(t_ns):
            contact = self.finder.contacts[gesture.seat]
            long_closed = contact.closed and contact.last_edge < gesture.t_ns
            if (
                isinstance(gesture, Stuck)
                and long_closed
                and not self._buttons.is_closed(contact.seat)
            ):
                # The release was lost on the way. A late one would be no older than this.
                self._take([Edge(max(contact.last_edge, now - STALL), contact.seat, OPEN)])
            else:
                yield gesture
