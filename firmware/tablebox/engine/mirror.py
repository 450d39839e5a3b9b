"""Keeps a slow device in step with the loop, without ever making the loop wait."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from tablebox.engine.workers import Workers
from tablebox.units import MS, SECOND

T = TypeVar("T")

log = logging.getLogger(__name__)

FIRST_RETRY = 50 * MS  # one lost transfer must not keep a verdict off the screen
RETRY = 2 * SECOND


class Mirror(Generic[T]):
    """Keeps something slow in step with the latest value. Values in between are skipped.

    Nothing queues up behind a slow or broken device, and a broken one is tried again and again:
    ever more rarely, while the value stays the same.
    """

    def __init__(
        self, name: str, write: Callable[[T], None], workers: Workers, clock: Callable[[], int]
    ) -> None:
        self.name = name
        self.written: T | None = None
        self.written_at = 0
        self.fault: str | None = None
        self.retry_at: int | None = None
        self._write, self._workers, self._clock = write, workers, clock
        self._writing: tuple[T, Future[int]] | None = None
        self._refused: T | None = None
        self._began_at = self._failed_at = self._refused_since = 0

    @property
    def busy_since(self) -> int | None:
        return self._began_at if self._writing else None

    def want(self, value: T, now: int) -> None:
        self._collect(now)
        if self.retry_at is not None and value != self._refused:
            self.retry_at = min(self.retry_at, self._failed_at + RETRY)
        if self.retry_at is not None and self.retry_at <= now:
            self.retry_at = None
        if not self._writing and self.retry_at is None and value != self.written:
            self._began_at = now
            self._writing = value, self._workers.start(self.name, lambda: self._stamped(value))
            self._collect(now)

    def holds(self, value: T) -> bool:
        return not self._writing and value == self.written

    def _stamped(self, value: T) -> int:
        self._write(value)
        return self._clock()

    def _collect(self, now: int) -> None:
        if not self._writing or not self._writing[1].done():
            return
        (value, future), self._writing = self._writing, None
        try:
            self.written, self.written_at = value, future.result()
        except OSError as error:
            if self.fault is None:
                log.warning("the %s is not working, so play goes on without: %s", self.name, error)
            if value != self._refused or self.fault is None:
                self._refused, self._refused_since = value, now
            wait = max(RETRY, (now - self._refused_since) // 4) if self.fault else FIRST_RETRY
            self.retry_at, self._failed_at = now + wait, now
            self.written, self.fault = None, str(error)
        else:
            if self.fault is not None:
                log.info("the %s works again", self.name)
            self.fault = None
