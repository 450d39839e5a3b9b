"""The whole firmware on a bench, in virtual time: hit a switch, let time pass, look at the lamp."""

import atexit
import heapq
import random
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future
from contextlib import ExitStack
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

from tablebox.app import Program, assemble
from tablebox.card.memory_copy import BootCopy
from tablebox.devices.hardware import open_hardware
from tablebox.engine.recorder import Recorder
from tablebox.engine.workers import Workers
from tablebox.precedence import Sources, values_of
from tablebox.settings import Settings
from tablebox.simulator.bench import Bench
from tablebox.simulator.hands import TAP, slap
from tablebox.simulator.tape import Tape
from tablebox.slaps.contact import Edge
from tablebox.slaps.gestures import HOLD, PAUSE_TAPS_APART
from tablebox.storage import Store
from tablebox.units import MINUTE, MS, SECOND

if TYPE_CHECKING:
    from tablebox.simulator.monitor import Monitor

T = TypeVar("T")

POWER_ON = 1000 * SECOND
DEFAULTS = Settings()


class StoreInMemory(Store):
    """Keeps the saves in memory, to be carried over to another rehearsal."""

    def __init__(self, documents: Mapping[str, bytes] = {}) -> None:
        super().__init__(Path())
        self.documents = documents

    def load(self) -> Mapping[str, bytes]:
        return self.documents

    def others(self) -> list[Mapping[str, bytes]]:
        return []

    def write(self, documents: Mapping[str, bytes]) -> None:
        self.documents = documents


class _VirtualWorkers(Workers):
    """Runs each job at once, or after its lane's delay in virtual time."""

    def __init__(self, rehearsal: "Rehearsal") -> None:
        super().__init__(lambda: None)
        self._rehearsal = rehearsal

    def start(self, lane: str, job: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()

        def run() -> None:
            try:
                future.set_result(job())
            except OSError as error:
                future.set_exception(error)

        if delay := self._rehearsal.delays.get(lane):
            self._rehearsal.at(self._rehearsal.now + delay, run)
        else:
            run()
        return future


class Rehearsal:
    """A box that has just been switched on, and hands to press its buttons with.

    Time passes only in `wait`, and in the methods that call it. Close it, or use it in a `with`.
    """

    def __init__(
        self,
        settings: Settings = DEFAULTS,
        *,
        mode: str | None = None,
        seed: int = 0,
        store: Store | None = None,
        wiring: Settings | None = None,
        boards_folder: Path | None = None,
        recorder: Recorder | None = None,
        program: Program | None = None,
        before_power_on: Callable[[Bench], object] = lambda bench: None,
        colour_screen: tuple[int, int] | None = None,
        speaker: bool = False,
        sources: Sources | None = None,
        boot_copy: BootCopy | None = None,
    ) -> None:
        """Builds the box. With no `sources`, its file has each key that is not the default."""
        usual = values_of(DEFAULTS)
        written = {key: each for key, each in values_of(settings).items() if each != usual.get(key)}
        self.now = POWER_ON
        self.tape = Tape(lambda: self.now) if speaker else None
        self.monitor: Monitor | None = None
        if colour_screen:
            from tablebox.simulator import monitor  # it needs pygame, which is an extra

            self.monitor = monitor.Monitor(colour_screen, lambda: self.now)
        self.delays: dict[str, int] = {}  # how long each lane's jobs take
        self.watchers: list[Callable[[], None]] = []  # called after each turn of the box's loop
        self.store = store or StoreInMemory()
        self.bench = Bench(wiring or settings, lambda: self.now)
        self._luck, self._order = random.Random(seed), count()
        self._agenda: list[tuple[int, int, Callable[[], None]]] = []
        self._stack = ExitStack()
        before_power_on(self.bench)
        self.box = assemble(
            self._stack.enter_context(open_hardware(self.bench.machine, settings)),
            settings,
            mode=mode,
            seed=seed,
            store=self.store,
            boards_folder=boards_folder,
            workers=_VirtualWorkers(self),
            recorder=recorder,
            program=program,
            colour_screen=self.monitor,
            speaker=self.tape,
            sources=sources or Sources(written),
            boot_copy=boot_copy,
        )
        self._stack.callback(self.box.close)
        # One that is left open must be closed before gpiozero's own handler takes its pins away.
        atexit.register(self._stack.close)
        self._stack.callback(atexit.unregister, self._stack.close)
        self._due = self.box.step()
        self.wait(MS)

    def close(self) -> None:
        self._stack.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def screen(self) -> Any:
        """The view that the mode has on show."""
        return self.box.stage.view

    # Time.

    def at(self, t_ns: int, act: Callable[[], None]) -> None:
        heapq.heappush(self._agenda, (t_ns, next(self._order), act))

    def wait(self, duration: int, until: Callable[[], object] = lambda: False) -> bool:
        """Lets `duration` pass, but stops early and returns True as soon as `until` is true."""
        end = self.now + duration
        while not until():
            moments = [t for t in (self._due, self._agenda and self._agenda[0][0]) if t]
            if not moments or min(moments) > end:
                self.now = end
                return False
            self.now = max(self.now, min(moments))
            while self._agenda and self._agenda[0][0] <= self.now:
                heapq.heappop(self._agenda)[2]()
            self._due = self.box.step()
            for watcher in self.watchers:
                watcher()
        return True

    def wait_for(self, condition: Callable[[], object], patience: int = 5 * MINUTE) -> None:
        if not self.wait(patience, condition):
            raise TimeoutError(f"the box stays at {self.screen}")

    # Hands.

    def send(self, edges: Iterable[Edge], arriving_at: int = 0) -> None:
        """Schedules each edge to arrive at its timestamp, but not before `arriving_at`.

        A late `arriving_at` simulates a delay in delivering the edges.
        """
        for edge in edges:
            self.at(max(edge.t_ns, arriving_at), partial(self.bench.drive, edge))

    def slap(self, seat: int, after: int = 0, held: int = TAP) -> None:
        """Schedules a slap on a seat's button. No time passes during this call."""
        self.send(slap(self._luck, seat, self.now + after, held))

    def tap(self, *seats: int) -> None:
        for seat in seats:
            self.slap(seat)
            self.wait(300 * MS)

    def hold(self, seat: int) -> None:
        self.wait(PAUSE_TAPS_APART)  # or it would make the pause signal with the taps before it
        self.slap(seat, held=HOLD + 200 * MS)
        self.wait(HOLD + 400 * MS)

    def pause(self, seat: int) -> None:
        self.wait(PAUSE_TAPS_APART)
        self.tap(seat, seat)
        self.slap(seat, held=HOLD + 200 * MS)
        self.wait(HOLD + 400 * MS)
