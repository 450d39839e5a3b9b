"""The menu grammar: left and right browse, near says yes, far goes back."""

from collections.abc import Awaitable, Callable, Container, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple, TypeVar

from tablebox.engine.stage import ButtonEvent, Stage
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
TURN_THE_PAGE = {Action.YES: Text("next")}
LET_GO = Text("Let go!", says="release-button")
LETTING_GO = 3 * SECOND


async def _nothing() -> None:
    """Does nothing. It is the `act` of a page that is only to be read."""


class Command(NamedTuple):
    """A page of a menu, and what "yes" does there. An `act` that returns a value ends the menu."""

    page: View
    act: Callable[[], Awaitable[Any]] = _nothing
    needs_hold: bool = False


def giving(value: T) -> Callable[[], Awaitable[T]]:
    """Makes a command's `act` that ends the menu with this value."""

    async def give() -> T:
        return value

    return give


def doing(change: Callable[[], object]) -> Callable[[], Awaitable[None]]:
    """Makes a command's `act` that calls `change` at once and stays in the menu."""

    async def do() -> None:
        change()

    return do


def following(value: T, cycle: Sequence[T]) -> T:
    return cycle[(cycle.index(value) + 1) % len(cycle)]


def assign_buttons(actions: Container[Action], stuck: Container[int]) -> dict[int, Action]:
    """Assigns each action to a button, which is its usual one unless that is stuck.

    A stuck button's action moves to a working one. If too few buttons work, the least needed
    actions are left out.
    """
    working = [seat for seat in SEATS if seat not in stuck]
    wanted = [action for action in USUAL_SEAT if action in actions][: len(working)]
    buttons = {USUAL_SEAT[action]: action for action in wanted if USUAL_SEAT[action] in working}
    displaced = [action for action in wanted if action not in buttons.values()]
    free = [seat for seat in working if seat not in buttons]
    return buttons | dict(zip(free, displaced, strict=False))


@dataclass
class Menu:
    """Pages to browse, one at a time.

    `make` is called again after each act, and when a speaker or a screen comes or goes, since each
    has entries of its own. The page on show keeps its place.
    """

    stage: Stage
    make: Callable[[], Sequence[Command]]
    index: int = 0  # of the page on show
    can_go_back: bool = True
    lamps: Sequence[int] | None = None  # by default, those of the buttons that do something
    die: DieFace = NO_FACE
    patience: int | None = None  # with no press for this long, it goes back by itself

    async def run(self) -> Any:
        """Runs each chosen command until one returns a value, and returns that value.

        Returns None for "back".
        """
        while command := await self.choose():
            with self.stage.leading_to(replace(self.stage.view, upcoming=())):
                if (result := await command.act()) is not None:
                    return result
        return None

    async def choose(self) -> Command | None:
        """Lets the players browse, and returns the command they choose, or None for "back"."""
        stage, commands, since, held = self.stage, self.make(), self.stage.now, None
        self.index = min(self.index, len(commands) - 1)
        while True:
            buttons = self._show(commands)
            changed = _changed(lambda: (stage.stuck, stage.has_speaker, stage.has_colour_screen))
            event = await stage.event(self._gives_up_at(since), condition=changed)
            if changed():
                commands = self._remade(commands[self.index].page)
            elif event is None:
                return None
            command = commands[self.index]
            action = buttons.get(event.seat) if event else None
            # The tap of somebody who is asked counts when it ends, since it may become her hold.
            is_asked = event is not None and event.seat == command.page.asks
            if isinstance(event, Press):
                # Any other press spoils a hold: a drumming child does not get through.
                is_new = event.t_ns >= since
                held = event.seat if is_new and (is_asked or action is Action.YES) else None
                has_tapped = is_new and not is_asked
            else:
                has_tapped = isinstance(event, Release) and is_asked and event.seat == held
            if has_tapped and action is Action.BACK:
                stage.announce(BoxCue.WENT_BACK)
                return None
            if has_tapped and action in STEPS:
                self.index, held = (self.index + STEPS[action]) % len(commands), None
                stage.announce(BoxCue.BROWSED)
            elif event and event.seat == held:
                if await self._agrees(event, command):
                    return command
                held = None if isinstance(event, Hold) and is_asked else held

    def first_page(self) -> View:
        return self._page(self.make(), 0)

    def _buttons(self, commands: Sequence[Command]) -> dict[int, Action]:
        actions = {Action.YES, *(STEPS if commands[1:] else ())}
        return assign_buttons(
            actions | {Action.BACK} if self.can_go_back else actions, self.stage.stuck
        )

    def _page(self, commands: Sequence[Command], step: int) -> View:
        tiles = tuple(filter(None, (command.page.tile for command in commands)))
        index = (self.index + step) % len(commands)
        view = replace(
            commands[index].page,
            buttons=self._buttons(commands),
            menu=Position(index + 1, len(commands)),
            tiles=tiles if len(tiles) == len(commands) > 1 else (),
            upcoming=(),
        )
        return _asking_for_a_hold(view) if commands[index].needs_hold else view

    def _show(self, commands: Sequence[Command]) -> Mapping[int, Action]:
        usual, page = self._buttons(commands), partial(self._page, commands)
        beyond = [view for command in commands for view in command.page.upcoming]
        if commands[self.index].needs_hold:
            beyond.insert(0, Message(page(0).asks or NEAR, Symbol.HAND, LET_GO))
        view = replace(page(0), upcoming=(page(1), page(-1), page(2), *beyond))
        lamps = [view.asks] if view.asks else usual
        self.stage.show(view, lamps if self.lamps is None else self.lamps, self.die)
        return view.buttons if view.asks else usual

    def _gives_up_at(self, since: int) -> int | None:
        return self.patience and max(since, self.stage.last_press_at) + self.patience

    def _remade(self, on_show: View) -> Sequence[Command]:
        commands = self.make()
        pages = [command.page for command in commands]
        self.index = pages.index(on_show) if on_show in pages else 0
        return commands

    async def _agrees(self, event: ButtonEvent, command: Command) -> bool:
        """Whether this event of the "yes" button confirms the command."""
        if command.needs_hold:  # somebody who repeats the pause signal has agreed to nothing
            is_plain_hold = isinstance(event, Hold) and event.pause_from is None
            return is_plain_hold and await let_go(self.stage, event.seat)
        # The press that may become the pause signal says yes only once it has ended as a tap.
        if agrees := isinstance(event, Release if self.stage.may_be_pause else Press):
            self.stage.announce(BoxCue.AGREED)
        return agrees


async def choose(stage: Stage, pages: Sequence[View], start: int = 0, **options: Any) -> int | None:
    """Shows pages as a menu, and returns the index of the chosen one, or None for "back"."""
    menu = Menu(stage, lambda: [Command(page) for page in pages], start, **options)
    return menu.index if await menu.choose() else None


async def let_go(stage: Stage, seat: int) -> bool:
    """Asks the player to let go of a held button, and returns whether she did so in time.

    This confirms a hold that erases or ends something. A person lets go when told to, but a resting
    hand or a jammed switch does not.
    """
    stage.show(Message(seat, Symbol.HAND, LET_GO), [seat])
    stage.announce(BoxCue.AGREED)
    until = stage.now + LETTING_GO
    while (event := await stage.event(until)) and not isinstance(event, Press):
        if isinstance(event, Release) and event.seat == seat:
            return True
    return False


async def agree(stage: Stage, page: View, *, by_hold: bool = False) -> bool:
    """Asks a question on one page, and returns whether the answer is "yes"."""
    return await Menu(stage, lambda: [Command(page, needs_hold=by_hold)]).choose() is not None


async def leaf_through(stage: Stage, pages: Sequence[View]) -> bool:
    """Shows pages for the players to read, and says whether they read to the end.

    "Yes" turns the page, so that nobody leaves half-way by mistake.
    """
    index, pages = 0, [replace(page, labels={**TURN_THE_PAGE, **page.labels}) for page in pages]
    while index < len(pages) and (read := await choose(stage, pages, index)) is not None:
        index = read + 1
    return index == len(pages)


async def read_out(stage: Stage, texts: Sequence[Words]) -> None:
    """Shows texts for the players to read, starting each text on a new page."""
    language = stage.memory.preferences.language
    pages = [Passage(text, n) for text in texts for n in range(stage.count_pages(text, language))]
    await leaf_through(stage, pages)


def _asking_for_a_hold(page: View) -> View:
    others = {seat: does for seat, does in page.buttons.items() if does is not Action.YES}
    holders = [page.asks] if page.asks else page.buttons.keys() - others.keys()
    return replace(
        page, buttons=dict.fromkeys(holders, Action.HOLD) | others, on_hold=HOLD_TO_AGREE
    )


def _changed(read: Callable[[], object]) -> Callable[[], bool]:
    before = read()
    return lambda: read() != before
