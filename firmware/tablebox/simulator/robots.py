"""Players for the demo and the tests. They read the screen and the lamps, and press the pins."""

import random
from collections.abc import Callable, Iterable
from functools import partial

from tablebox.gobbit.bots import MEDIUM, Bot
from tablebox.seats import NEAR, RIGHT, SEATS
from tablebox.simulator.rehearsal import Rehearsal
from tablebox.slaps.gestures import HOLD, KNOCK
from tablebox.units import MINUTE, MS, SECOND
from tablebox.views.base import Action, View
from tablebox.views.circus import ARRIVED, CAUGHT, DiceAndRing, PairOffer
from tablebox.views.common import NOBODY, MenuEntry
from tablebox.views.gobbit import LessonPage, LiveTable
from tablebox.words.text import translate

LONGEST_MENU = 25
THEIR_BOARD = 24  # steps: the robots' board on the table is a short one


class Robots:
    def __init__(self, table: Rehearsal, seed: int = 0) -> None:
        self.table = table
        self._luck = random.Random(seed)

    def sees(self, words: str) -> bool:
        """Whether the view's title or caption is these words, in English."""
        parts = (getattr(self.table.screen, part, None) for part in ("title", "caption"))
        return any(translate(part, "en") == words for part in parts)

    def action(self, seat: int) -> Action | None:
        view: View = self.table.screen
        return view.buttons.get(seat)

    def browse_to(self, words: str) -> None:
        for _ in range(LONGEST_MENU):
            if self.sees(words):
                return
            self.table.tap(RIGHT)
        raise LookupError(f"no entry says {words!r}; the screen is {self.table.screen}")

    def choose(self, words: str) -> None:
        self.browse_to(words)
        self.table.tap(NEAR)

    def choose_by_hold(self, words: str) -> None:
        self.browse_to(words)
        self.table.hold(NEAR)

    def join(self, people: Iterable[int], bots: dict[int, int] | None = None) -> None:
        """Bots' levels count from 1, as on the screen."""
        people = list(people)
        self.table.tap(*people)
        self.table.hold(people[0])
        if bots:
            self.choose("Bots")
            for seat in (seat for seat in SEATS if seat not in people):
                while self.table.screen.sitters[seat] != bots.get(seat, NOBODY):
                    self.table.tap(seat)
            self.table.hold(people[0])

    def pick_pairs(self, youngest: int) -> None:
        if self.sees("Youngest?"):
            self.table.tap(youngest)
        while isinstance(self.table.screen, PairOffer):
            self.take(self.table.screen.seat, self._luck.randrange(2))

    def take(self, seat: int, option: int = 0) -> None:
        """Taps on to that option of a choice, and holds."""
        for _ in range(option):
            self.table.wait(600 * MS)
            self.table.tap(seat)
        self.table.wait(KNOCK)
        self.table.slap(seat, held=HOLD + 50 * MS)
        self.table.wait(HOLD + 150 * MS)

    def score_round(self, winner: int, chameleons: int) -> None:
        self.table.pause(winner)
        self.choose("Score")
        self.table.tap(winner)
        self.choose(str(chameleons))
        self.table.wait(SECOND)
        self.table.tap(NEAR)

    def play_dealer(self, seats: Iterable[int], done: Callable[[], object]) -> None:
        table = self.table
        hands = [Bot(seat, MEDIUM, self._luck) for seat in seats]
        while not done():
            screen = table.screen
            if isinstance(screen, LiveTable):
                for hand in hands:
                    if (delay := hand.delay(screen.table)) is not None:
                        table.at(table.now + delay, partial(self.slap_if_still, screen, hand.seat))
            elif self.action(NEAR) is Action.YES:
                table.wait(SECOND)
                table.tap(NEAR)
                continue
            self._wait_for_change(screen, done)

    def slap_if_still(self, screen: LiveTable, seat: int) -> None:
        if self.table.screen is screen:
            self.table.slap(seat)

    def take_lesson(self, seat: int) -> None:
        while not self.sees("Lesson"):
            screen = self.table.screen
            if isinstance(screen, LiveTable) and screen.table.hands(seat):
                self.table.slap(seat, SECOND)
            elif isinstance(screen, LessonPage):
                self.table.slap(seat, 5 * SECOND)
            self._wait_for_change(screen, lambda: False)

    def take_circus_lesson(self, seat: int) -> None:
        while not self.sees("learn the circus"):
            self.table.wait(SECOND)
            if self.action(seat) is Action.CHOOSE:
                self.take(seat, self._luck.randrange(2))
            elif self.action(seat) in (Action.ROLL, Action.GO_ON):
                self.table.tap(seat)

    def play_companion(self, done: Callable[[], object]) -> None:
        """They walk their own figures by the die, and say when they are at the tent."""
        table, steps = self.table, dict.fromkeys(SEATS, 0)
        while True:
            table.wait_for(lambda: done() or self.asked(Action.ROLL))
            if done():
                return
            seat, view = self.asked(Action.ROLL), table.screen
            assert isinstance(view, DiceAndRing)
            if isinstance(view.shows, int):
                steps[view.roller] += view.shows
            steps |= dict.fromkeys(view.going_back, 0)
            if steps[view.roller] >= THEIR_BOARD:
                steps[view.roller] = THEIR_BOARD - 3  # where their last prop lies
                self.declare_arrival(view.roller)
                table.wait_for(lambda: done() or self.asked(Action.ROLL))
                if done():
                    return
                seat = self.asked(Action.ROLL)
            table.wait(600 * MS)
            table.tap(seat)

    def declare_arrival(self, seat: int) -> bool:
        """True for "in the tent"."""
        self.table.hold(seat)
        self.table.wait_for(lambda: self.sees(ARRIVED.en), SECOND)
        self.table.hold(self.table.screen.witness)
        return not self.sees(CAUGHT.en)

    def play_full(self, people: Iterable[int], done: Callable[[], object]) -> None:
        table, people = self.table, set(people)
        while not done():
            screen = table.screen
            if (seat := self.asked(Action.ROLL)) in people:
                table.wait(self._luck.randint(400, 700) * MS)
                table.tap(seat)
            elif (seat := self.asked(Action.CHOOSE)) in people:
                self.take(seat, self._luck.randrange(2))
            elif isinstance(screen, MenuEntry):
                table.tap(NEAR)
            else:
                self._wait_for_change(screen, done)

    def asked(self, action: Action) -> int:
        """The seat whose button does this now, or 0."""
        return next((seat for seat in SEATS if self.action(seat) is action), 0)

    def _wait_for_change(self, screen: object, done: Callable[[], object]) -> None:
        self.table.wait_for(lambda: self.table.screen is not screen or done(), MINUTE)
