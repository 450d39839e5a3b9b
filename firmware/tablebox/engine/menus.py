"""The menu grammar: left and right browse, near says yes, far goes back."""

from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from typing import TypeVar

from tablebox.engine.stage import Stage
from tablebox.seats import FAR, LEFT, NEAR, RIGHT, SEATS
from tablebox.slaps.contact import Press, Release
from tablebox.slaps.gestures import Hold
from tablebox.units import SECOND
from tablebox.views.base import NO_FACE, Action, DieFace, Position, View
from tablebox.views.common import Message, Passage
from tablebox.views.cues import BoxCue
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text, Words

T = TypeVar("T")

# The most needed come first, to survive stuck buttons.
USUAL_SEAT = {Action.YES: NEAR, Action.NEXT: RIGHT, Action.BACK: FAR, Action.PREVIOUS: LEFT}
STEPS = {Action.NEXT: 1, Action.PREVIOUS: -1}
HOLD_TO_AGREE = Text("hold")
LET_GO = Text("Let go!", says="release-button")
LETTING_GO = 3 * SECOND


class Outdated(Exception):
    """What a menu's pages depend on changed, while the page `index` was on show."""

    def __init__(self, index: int) -> None:
        self.index = index


def following(value: T, cycle: Sequence[T]) -> T:
    return cycle[(cycle.index(value) + 1) % len(cycle)]


def assign_buttons(actions: Container[Action], stuck: Container[int]) -> dict[int, Action]:
    """A stuck button's action moves to the least needed working one."""
    working = [seat for seat in SEATS if seat not in stuck]
    wanted = [action for action in USUAL_SEAT if action in actions][: len(working)]
    buttons = {USUAL_SEAT[action]: action for action in wanted if USUAL_SEAT[action] in working}
    displaced = [action for action in wanted if action not in buttons.values()]
    free = [seat for seat in working if seat not in buttons]
    return buttons | dict(zip(free, displaced, strict=False))


async def choose(
    stage: Stage,
    pages: Sequence[View],
    start: int = 0,
    *,
    back: bool = True,
    needs_hold: Container[int] = (),
    die: DieFace = NO_FACE,
    lamps: Sequence[int] | None = None,
    patience: int | None = None,
    depends_on: Callable[[], object] = lambda: None,
) -> int | None:
    """The index chosen, or None for "back". An index in `needs_hold` is not chosen by a tap."""
    actions = {Action.YES, *STEPS} if len(pages) > 1 else {Action.YES}
    if back:
        actions.add(Action.BACK)
    index, since, held, made_for = start, stage.now, None, depends_on()
    while True:
        if depends_on() != made_for:
            raise Outdated(index)
        stuck = stage.stuck
        buttons = assign_buttons(actions, stuck)
        page = replace(pages[index], buttons=buttons, menu=Position(index + 1, len(pages)))
        if index in needs_hold:
            page = _asking_for_a_hold(page)
        stage.show(page, buttons if lamps is None else lamps, die)
        until = None if patience is None else max(since, stage.last_press_at) + patience
        changed = _changed(lambda: (stage.stuck, depends_on()))
        event = await stage.event(until, condition=changed)
        if event is None and not changed():
            return None
        action = buttons.get(event.seat) if event and event.t_ns >= since else None
        if isinstance(event, Press):
            # Any other press spoils a hold: a drumming child does not get through.
            held = event.seat if action is Action.YES else None
            if action is Action.BACK:
                stage.announce(BoxCue.WENT_BACK)
                return None
            if action in STEPS:
                index = (index + STEPS[action]) % len(pages)
                stage.announce(BoxCue.BROWSED)
        if event is None or event.seat != held:
            continue
        if index in needs_hold:
            if isinstance(event, Hold) and await let_go(stage, event.seat):
                return index
        # The press that may become the pause signal says yes only once it has ended as a tap.
        elif isinstance(event, Release if stage.may_be_pause else Press):
            stage.announce(BoxCue.AGREED)
            return index


async def let_go(stage: Stage, seat: int) -> bool:
    """The end of a hold that erases or ends something. False if the hold was not meant.

    A person lets go when told to. A resting palm or a jammed switch does not.
    """
    stage.show(Message(seat, Symbol.HAND, LET_GO), [seat])
    stage.announce(BoxCue.AGREED)
    until = stage.now + LETTING_GO
    while (event := await stage.event(until)) and not isinstance(event, Press):
        if isinstance(event, Release) and event.seat == seat:
            return True
    return False


async def agree(stage: Stage, page: View, *, by_hold: bool = False) -> bool:
    return await choose(stage, [page], needs_hold=[0] if by_hold else []) is not None


async def read_out(stage: Stage, texts: Sequence[Words]) -> None:
    """Each text begins a page. "Yes" turns the page, so that nobody leaves half-way by mistake."""
    language, index = stage.memory.preferences.language, 0
    pages = [Passage(text, n) for text in texts for n in range(stage.count_pages(text, language))]
    while index < len(pages) and (read := await choose(stage, pages, index)) is not None:
        index = read + 1


def _asking_for_a_hold(page: View) -> View:
    held = {seat: Action.HOLD for seat, action in page.buttons.items() if action is Action.YES}
    return replace(page, buttons={**page.buttons, **held}, on_hold=HOLD_TO_AGREE)


def _changed(read: Callable[[], object]) -> Callable[[], bool]:
    before = read()
    return lambda: read() != before
