"""The one event loop. It owns all state, and sleeps until an edge comes or something is due.

Each turn has three steps:

1. New edges become events, and the mode is resumed with each of them.
2. If the time or the condition that the mode waits for has come, it is resumed with None.
3. Whatever the mode has put on the stage goes out to the devices.

Nothing here waits for a display or the disk. They have threads of their own, which wake the loop
when they have finished.
"""

import logging
from collections import deque
from collections.abc import Callable, Coroutine
from pathlib import Path

from tablebox.chance import Chance
from tablebox.engine.button_events import ButtonEvents
from tablebox.engine.devices import Devices
from tablebox.engine.idle import IdleTimer
from tablebox.engine.outputs import Outputs
from tablebox.engine.recorder import Recorder
from tablebox.engine.stage import ButtonEvent, Paused, SleptEnough, Stage, Wait
from tablebox.engine.workers import Workers
from tablebox.pin_header import describe_pin
from tablebox.settings import Settings
from tablebox.slaps.contact import Press, Release
from tablebox.slaps.gestures import Hold, Stuck
from tablebox.slaps.presses import SETTLING, Glimpse
from tablebox.storage.memory import Memory
from tablebox.units import earliest
from tablebox.words.text import Text

log = logging.getLogger(__name__)

Flow = Coroutine[Wait, ButtonEvent | None, None]

STUCK = Text("Button {} is stuck. Play on!")


class EventLoop:
    """Drives one coroutine with button events and timers, and sends out what it shows."""

    def __init__(
        self,
        devices: Devices,
        settings: Settings,
        *,
        chance: Chance,
        boards_folder: Path | None = None,
        workers: Workers | None = None,
        recorder: Recorder | None = None,
    ) -> None:
        self.finished = False  # the flow has come to its end
        self._devices, self._recorder, self._stopping = devices, recorder, False
        memory = Memory(devices.store.load(), settings)
        workers, now = workers or Workers(devices.buttons.wake), devices.clock()
        pages = devices.screen.count_pages
        self.stage = Stage(settings, memory, chance, workers, boards_folder, pages, now=now)
        self.buttons = ButtonEvents(devices.buttons, now)
        if recorder:
            self.buttons.listeners.append(recorder.add)
            recorder.tell = self.tell
        self.outputs = Outputs(devices, self.stage)
        self._news: deque[Text] = deque()
        self._pauses: deque[bool] = deque()
        self._idle = IdleTimer(settings.timings, now)
        self._wait, self._has_slept = Wait(now, False, None), False

    def start(self, flow: Flow) -> None:
        """Runs the coroutine up to its first wait. `run` or `step` then continues it."""
        self._flow = flow
        self._resume(None)

    def run(self, heartbeat: Callable[[int], int | None] = lambda now: None) -> None:
        """Runs the loop until it finishes or is stopped, and then closes it.

        `heartbeat` is called with the time at each turn. It returns the time at which it next needs
        a call, or None.
        """
        buttons, clock = self._devices.buttons, self._devices.clock
        try:
            while not (self._stopping or self.finished):
                due = earliest(self.step(), heartbeat(self.stage.now))
                if not self.finished:
                    buttons.wait(None if due is None else max(0, due - clock()))
        finally:
            self.close()

    def stop(self) -> None:
        """Asks the loop to stop. It is safe to call from any thread or a signal handler."""
        self._stopping = True
        self._devices.buttons.wake()

    def tell(self, notice: Text) -> None:
        """Queues a notice for the players. It is safe to call from any thread."""
        self._news.append(notice)
        self._devices.buttons.wake()

    def ask_for_pause(self, or_to_leave: bool = False) -> None:
        """Pauses a game that is being played. It is safe to call from any thread.

        With `or_to_leave`, it also leaves a screen that has no button for going back.
        """
        self._pauses.append(or_to_leave)
        self._devices.buttons.wake()

    def close(self) -> None:
        self._flow.close()
        if self._recorder:
            self._recorder.flush(self.stage.workers)
        self.outputs.finish_saving()

    def step(self) -> int | None:
        """Does all that is due, and says when something will be due next."""
        stage, idle = self.stage, self._idle
        stage.now = now = self._devices.clock()
        for event in self.buttons.events(now):
            self._handle(event)
            self.outputs.touches.follow(event)
        while self._news:
            self.outputs.notices.add(self._news.popleft())
        while self._pauses:
            if (self._pauses.popleft() and stage.can_be_left) or stage.can_pause:
                self._resume(Paused(now))
        idle.pass_time(now)
        if idle.asleep and stage.can_pause and self._wait.until is not None:
            self._resume(Paused(now))  # or it would play on in the dark
        off_at = idle.an_hour_asleep_at() if stage.memory.preferences.powers_off else None
        if off_at is not None and now >= off_at:
            off_at, had_slept, self._has_slept = None, self._has_slept, True
            if not had_slept:
                self._resume(SleptEnough())
        self.outputs.update(idle.wakefulness)
        while self._wait_is_over():
            self._resume(None)
            self.outputs.update(idle.wakefulness)
        return earliest(
            self.buttons.next_deadline(now),
            self._wait_deadline(),
            self.outputs.next_deadline(),
            idle.next_deadline(),
            off_at,
            self._recorder.tend(now, stage.workers) if self._recorder else None,
        )

    def _handle(self, event: ButtonEvent | Stuck) -> None:
        stage, outputs = self.stage, self.outputs
        if isinstance(event, Stuck):
            pin = describe_pin(stage.settings.pins.buttons[event.seat - 1])
            log.warning("button %d, on %s, is stuck", event.seat, pin)
            stage.stuck |= {event.seat}
            outputs.notices.add(STUCK.format(event.seat))
            return
        if isinstance(event, Release):
            stage.stuck -= {event.seat}
        elif isinstance(event, Press):
            stage.may_be_pause = stage.can_pause and self.buttons.is_third_pause_tap(event)
        elif isinstance(event, Glimpse):
            outputs.lamps.stop_blinking()
            outputs.hush()
            if self._idle.asleep:
                outputs.refreshes += 1
        admitted = self._idle.admits(event)
        stage.last_press_at = self._idle.last_press_at
        if isinstance(event, Hold) and event.pause_from is not None and admitted:
            outputs.refreshes += 1
            self._resume(Paused(event.pause_from, event.seat) if stage.can_pause else event)
        elif admitted:
            outputs.guest.follow(event)
            self._resume(event)

    def _resume(self, news: ButtonEvent | Exception | None) -> None:
        if self.finished:
            return
        try:
            self._wait = (
                self._flow.throw(news) if isinstance(news, Exception) else self._flow.send(news)
            )
        except (StopIteration, SleptEnough):
            self.finished, self._wait = True, Wait(None, False, None)

    def _wait_is_over(self) -> bool:
        wait = self._wait
        if wait.condition and wait.condition():
            return True
        # A timer lets an earlier press go first, even one that is still being made sure of.
        return (
            wait.until is not None
            and self._wait_deadline() is None
            and not self.buttons.finder.has_unsettled_before(wait.until)
        )

    def _wait_deadline(self) -> int | None:
        """Returns the time at which the mode's wait ends.

        Returns None if the wait has no time limit, or if that time has already come.
        """
        wait = self._wait
        if wait.until is None:
            return None
        due = wait.until + SETTLING if wait.settled else wait.until
        return due if due > self.stage.now else None
