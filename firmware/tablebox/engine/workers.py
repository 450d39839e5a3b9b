"""Slow work, off the thread that judges: display writes, saves, recordings and hints."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")


class Workers:
    """A thread for each lane, so that a slow card holds up no display, nor the other way round."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._lanes: dict[str, ThreadPoolExecutor] = {}

    def start(self, lane: str, job: Callable[[], T]) -> Future[T]:
        if lane not in self._lanes:
            self._lanes[lane] = ThreadPoolExecutor(1, lane)
        future = self._lanes[lane].submit(job)
        future.add_done_callback(lambda _: self._wake())
        return future

    def abandon(self, lane: str) -> None:
        """Shuts down a lane without waiting for its job. `finish` will not wait for it either."""
        if lane in self._lanes:
            self._lanes.pop(lane).shutdown(wait=False)

    def finish(self) -> None:
        while self._lanes:
            self._lanes.popitem()[1].shutdown()
