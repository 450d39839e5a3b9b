"""All that a mode can see and do.

A mode is a coroutine that reads like the game: show this, wait for a press, show that. There is no
asyncio behind it. Each `await` ends in a `Wait`, which the loop answers with the next event.
"""

import types
from collections.abc import Callable, Container, Generator, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from enum import Enum
from pathlib import Path
from typing import NamedTuple, TypeVar

from tablebox.chance import Chance
from tablebox.engine.workers import Workers
from tablebox.seats import SEATS
from tablebox.settings import Language, Settings
from tablebox.slaps.contact import Press, Release
from tablebox.slaps.gestures import Hold
from tablebox.slaps.presses import Glimpse, Retraction
from tablebox.storage.memory import Memory
from tablebox.units import SECOND
from tablebox.views.base import (
    NO_FACE,
    PAUSE,
    Action,
    DieFace,
    Identity,
    Splash,
    View,
    first_players,
)
from tablebox.views.cues import Cue
from tablebox.words.text import Words

T = TypeVar("T")
ButtonEvent = Glimpse | Retraction | Press | Release | Hold

SAVE_PATIENCE = 5 * SECOND  # a card that takes longer must not stop the game
SCREEN_PATIENCE = 2 * SECOND  # nor must a screen


class Wait(NamedTuple):
    """What a mode is waiting for: a button event, a time or a condition."""

    until: int | None
    settled: bool  # wait on until no stall can still bring a press from before that time
    condition: Callable[[], bool] | None


class Paused(Exception):
    """The players have asked for a pause. It is raised where a pausable mode is waiting.

    What the mode did after `since` does not count.
    """

    def __init__(self, since: int, seat: int | None = None) -> None:
        self.since, self.seat = since, seat


class SleptEnough(Exception):
    """The box has been asleep for an hour, and is to power off. It is raised wherever it waits."""


@types.coroutine
def _suspend(wait: Wait) -> Generator[Wait, ButtonEvent | None, ButtonEvent | None]:
    return (yield wait)


@dataclass
class Stage:
    """A mode's whole world: it shows views, lights lamps, announces cues and awaits presses.

    Nothing here touches a device. The loop reads what is on the stage, and sends it out.
    """

    settings: Settings
    memory: Memory
    chance: Chance
    workers: Workers
    boards_folder: Path | None
    count_pages: Callable[[Words, Language], int]  # that the screen needs for a Passage

    # The loop keeps these up to date.
    now: int = 0
    last_press_at: int = field(init=False)
    shown_at: int | None = None  # when `view` was complete on the screen
    is_saved: bool = True  # or cannot be
    faults: dict[str, str] = field(default_factory=dict)  # by the name of the device
    screen_fault: str | None = None  # of the main screen
    has_colour_screen: bool = False
    has_speaker: bool = False
    is_speaking: bool = False
    stuck: frozenset[int] = frozenset()
    has_news: bool = False  # a notice or an alarm is on show, or waits
    may_be_pause: bool = False  # the latest press will be the pause signal, if it lasts

    # The modes set these.
    view: View = field(default_factory=Splash)
    lamps: frozenset[int] = frozenset()
    die: DieFace = NO_FACE
    cue: Cue | None = None  # the loop takes it away and plays it
    seated: Callable[[], Mapping[int, Identity]] = first_players  # what to call each side
    later: tuple[
        View, ...
    ] = ()  # what may follow any view for now, for a slow screen to draw ahead
    empty_seats: frozenset[int] = frozenset()  # in the game that is being played
    chapter: int = 0  # a new number has the voice count its lines afresh
    can_pause: bool = False
    can_be_left: bool = False  # by the window's Esc
    holds_notices: bool = False
    holds_alarms: bool = False
    is_live: bool = False  # cards are on show to be slapped, so no display may be kept busy
    committed_at: int = 0
    shuns_colour_screen: bool = False  # until power-off, so that it is never dark by surprise

    declined_help: set[str] = field(default_factory=set)  # for whom not to offer it again tonight

    def __post_init__(self) -> None:
        self.last_press_at = self.now

    def show(self, view: View, lamps: Iterable[int] = (), die: DieFace = NO_FACE) -> None:
        """Puts a view on the screens, lights these lamps and no others, and sets the die.

        A view that waits for a plain press gets the sign for the menu, while a pause would open it.
        """
        is_plain = set(view.buttons.values()) in ({Action.SLAP}, {Action.ROLL}, {Action.YES})
        if is_plain and self.can_pause and not (self.is_live or view.on_pause or view.menu):
            view = replace(view, on_pause=PAUSE)
        if view != self.view:
            later = () if self.is_live else self.later
            view = replace(view, upcoming=(*view.upcoming, *later)) if later else view
            self.view, self.shown_at = view, None
        self.lamps, self.die = frozenset(lamps), die

    @property
    def players(self) -> Mapping[int, Identity]:
        return self.seated()

    def commit(self) -> None:
        """Protects all that has been saved up to now from being undone by a pause.

        This applies even if the first tap of the pause signal came earlier.
        """
        self.committed_at = self.now

    def light(self, lamps: Iterable[int]) -> None:
        self.lamps = frozenset(lamps)

    def announce(self, what: Enum, seat: int = 0, number: int = 0) -> None:
        self.cue = Cue(what, seat, number)

    @contextmanager
    def pausable(self, allowed: bool = True) -> Iterator[None]:
        before, self.can_pause = self.can_pause, allowed
        try:
            yield
        finally:
            self.can_pause = before

    @contextmanager
    def leading_to(self, *views: View) -> Iterator[None]:
        """Adds these views to what is `upcoming` for every view that is shown in the block."""
        before, self.later = self.later, views
        try:
            yield
        finally:
            self.later = before

    @contextmanager
    def leavable(self) -> Iterator[None]:
        """Lets the window's Esc end the block early. No signal of the buttons does that."""
        self.can_be_left = True
        try:
            with suppress(Paused), self.pausable(False):
                yield
        finally:
            self.can_be_left = False

    @contextmanager
    def undisturbed(self) -> Iterator[None]:
        """Delays notices and the lamps' alarm until the block ends."""
        before = self.holds_notices, self.holds_alarms, self.is_live
        self.holds_notices = self.holds_alarms = True
        try:
            yield
        finally:
            self.holds_notices, self.holds_alarms, self.is_live = before

    def hands_for(self, seat: int) -> Container[int]:
        """Returns the seats that may press for this seat: all, while its own button is stuck."""
        return _HandsFor(self, seat)

    async def event(
        self,
        until: int | None = None,
        *,
        settled: bool = False,
        condition: Callable[[], bool] | None = None,
    ) -> ButtonEvent | None:
        return await _suspend(Wait(until, settled, condition))

    async def press(
        self, seats: Container[int] = SEATS, until: int | None = None, since: int | None = None
    ) -> Press | None:
        """Waits for a press by one of `seats`, and returns it, or None if `until` comes first.

        Only a press that begins at or after `since` counts. By default, that is now.
        """
        since = self.now if since is None else since
        while event := await self.event(until):
            if isinstance(event, Press) and event.seat in seats and event.t_ns >= since:
                return event
        return None

    async def sleep(self, duration: int) -> None:
        await self.press((), self.now + duration)

    async def linger(self, duration: int) -> None:
        """Keeps the view on show for `duration`, then waits until the voice ends or is stopped."""
        await self.drawn()
        await self.sleep(duration)
        if self.is_speaking:
            await self.wait_until(lambda: not self.is_speaking)

    async def skippable(self, duration: int, hears_the_voice: bool = True) -> bool:
        """Lingers on a view that any press leaves, and says whether one did."""
        await self.drawn()
        until: int | None = self.now + duration
        while until or (hears_the_voice and self.is_speaking):
            event = await self.event(
                until, condition=None if until else lambda: not self.is_speaking
            )
            if isinstance(event, Glimpse):
                return True
            until = until if event else None
        return False

    async def wait_until(self, condition: Callable[[], bool], until: int | None = None) -> None:
        while await self.event(until, condition=condition):
            pass

    async def result_of(self, lane: str, job: Callable[[], T]) -> T:
        """Runs a slow job on a worker's thread, and waits for what it returns or raises."""
        future = self.workers.start(lane, job)
        await self.wait_until(future.done)
        return future.result()

    async def drawn(self) -> None:
        """Waits until the main screen has drawn the view, so that a slow screen skips none.

        It stops waiting after `SCREEN_PATIENCE`, or if the screen has a fault.
        """
        until = self.now + SCREEN_PATIENCE
        await self.wait_until(lambda: self.shown_at is not None or bool(self.screen_fault), until)

    async def saved(self) -> None:
        """Waits until the saves are on the disk, but for no longer than `SAVE_PATIENCE`.

        Once they are, a power cut cannot undo what is shown next.
        """
        await self.wait_until(lambda: self.is_saved, self.now + SAVE_PATIENCE)


class _HandsFor:
    """The seats that may press for one seat."""

    def __init__(self, stage: Stage, seat: int) -> None:
        self._stage, self._seat = stage, seat

    def __contains__(self, presser: object) -> bool:
        return presser == self._seat or self._seat in self._stage.stuck
