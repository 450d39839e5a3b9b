"""Edges straight from the kernel through gpiod: whole-number stamps, no thread, no polling."""

import logging
import os
import select
from collections.abc import Sequence

import gpiod
from gpiod.line import Bias, Clock, Direction, Value
from gpiod.line import Edge as Detect

from tablebox.devices.buttons import QUEUE_LIMIT
from tablebox.seats import SEATS
from tablebox.slaps.contact import CLOSED, OPEN, Edge
from tablebox.units import SECOND

log = logging.getLogger(__name__)

WATCHED = gpiod.LineSettings(
    direction=Direction.INPUT,
    bias=Bias.PULL_UP,
    edge_detection=Detect.BOTH,
    event_clock=Clock.MONOTONIC,
)


class KernelButtons:
    """The four buttons, as lines requested from the kernel's GPIO device."""

    def __init__(self, pins: Sequence[int], chip: str) -> None:
        # A request for each line, because the lines of one request share one queue.
        self._lines = {
            seat: gpiod.request_lines(
                chip, {pin: WATCHED}, consumer="tablebox", event_buffer_size=QUEUE_LIMIT
            )
            for seat, pin in zip(SEATS, pins, strict=True)
        }
        self._seat_of = {line.fd: seat for seat, line in self._lines.items()}
        self._bell = os.eventfd(0, os.EFD_CLOEXEC)
        self._counted = dict.fromkeys(SEATS, 0)
        self._lossy: set[int] = set()

    def wait(self, timeout_ns: int | None) -> None:
        timeout = None if timeout_ns is None else timeout_ns / SECOND
        ready, _, _ = select.select([self._bell, *self._seat_of], [], [], timeout)
        if self._bell in ready:
            os.eventfd_read(self._bell)

    def wake(self) -> None:
        os.eventfd_write(self._bell, 1)

    def drain(self) -> list[Edge]:
        edges = []
        ready, _, _ = select.select(list(self._seat_of), [], [], 0)
        for seat in map(self._seat_of.__getitem__, ready):
            events = self._lines[seat].read_edge_events(QUEUE_LIMIT)
            self._count(seat, len(events), events[-1].line_seqno)
            for event in events:
                level = OPEN if event.event_type is event.Type.RISING_EDGE else CLOSED
                edges.append(Edge(event.timestamp_ns, seat, level))
        return sorted(edges, key=lambda edge: edge.t_ns)

    def _count(self, seat: int, read: int, sequence_number: int) -> None:
        if self._counted[seat] + read != sequence_number and seat not in self._lossy:
            self._lossy.add(seat)  # said once, or a storm would flood the log
            log.warning("the kernel dropped edges of button %d: check its switch and wire", seat)
        self._counted[seat] = sequence_number

    def is_closed(self, seat: int) -> bool:
        return self._lines[seat].get_values() == [Value.INACTIVE]

    def close(self) -> None:
        for line in self._lines.values():
            line.release()
