"""Players for the demo and the tests. They read the screen and the lamps, and press the pins."""

import random
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from tablebox.badges import Badge
from tablebox.circus.magician import Pair
from tablebox.circus.views.companion import DiceAndRing
from tablebox.circus.views.pairs import PairOffer
from tablebox.circus.views.story import Story
from tablebox.circus.views.titles import CAUGHT, IN_THE_TENT
from tablebox.gobbit.bots import MEDIUM, Bot
from tablebox.gobbit.views.dealer import LiveTable
from tablebox.menus.preferences import OWN_NAME
from tablebox.seats import FAR, LEFT, NEAR, RIGHT, SEATS
from tablebox.simulator.rehearsal import Rehearsal
from tablebox.slaps.gestures import HOLD, PAUSE_TAPS_APART
from tablebox.units import MINUTE, MS, SECOND
from tablebox.views.base import Action, View
from tablebox.views.common import (
    NOBODY,
    BadgeOffer,
    Ending,
    HelpOffer,
    Illustration,
    Joining,
    LanguageChoice,
)
from tablebox.words.text import translate

LONGEST_MENU = 25
THEIR_BOARD = 24  # steps: the robots' board on the table is a short one


def says(view: View, *words: str) -> bool:
    """Whether the view's title or caption is any of these words, in English."""
    return any(translate(getattr(view, part, None), "en") in words for part in ("title", "caption"))


class Robots:
    """Plays menus and whole games on a rehearsal."""

    def __init__(self, rehearsal: Rehearsal, seed: int = 0) -> None:
        self.rehearsal = rehearsal
        self._luck = random.Random(seed)

    def sees(self, *words: str) -> bool:
        return says(self.rehearsal.screen, *words)

    def action(self, seat: int) -> Action | None:
        view: View = self.rehearsal.screen
        return view.buttons.get(seat)

    def is_at_the_end(self) -> bool:
        """Whether the last screen of a game is waiting for an answer."""
        return isinstance(self.rehearsal.screen, Ending) and self.action(NEAR) is Action.YES

    def choose_language(self, language: str | None = None) -> None:
        """Chooses a language if the box is asking for one, which only a new box does.

        The default is the language in the box's settings.
        """
        name = translate(OWN_NAME, language or self.rehearsal.box.stage.settings.language)
        if isinstance(screen := self.rehearsal.screen, LanguageChoice):
            self.rehearsal.tap(next(s for s, own in screen.names.items() if own.text == name))

    def browse_to(self, words: str) -> None:
        for _ in range(LONGEST_MENU):
            if self.sees(words):
                return
            self.rehearsal.tap(RIGHT)
        raise LookupError(f"no entry says {words!r}; the screen is {self.rehearsal.screen}")

    def choose(self, words: str) -> None:
        self.browse_to(words)
        self.rehearsal.tap(NEAR)

    def choose_setting(self, words: str) -> None:
        """Opens the settings menu and chooses an entry. It does not leave the menu afterwards."""
        self.choose("Settings")
        self.choose(words)

    def choose_by_hold(self, words: str) -> None:
        self.browse_to(words)
        self.rehearsal.hold(NEAR)

    def join(
        self,
        people: Iterable[int],
        bots: dict[int, int] | None = None,
        badges: Mapping[int, Badge] = {},
    ) -> None:
        """Joins these people and bots to a game. Bots' levels count from 1, as on the screen."""
        people = list(people)
        self.skip_guide()
        if not isinstance(self.rehearsal.screen, Joining):
            self.choose("Players")
        joined = self.rehearsal.screen.joined
        self.rehearsal.tap(
            *(seat for seat in (*people, *joined) if (seat in people) != (seat in joined))
        )
        self.rehearsal.hold(people[0])
        self.say_who(badges)
        if bots:
            self.choose("Bots")
            for seat in (seat for seat in SEATS if seat not in people):
                while self.rehearsal.screen.sitters[seat] != bots.get(seat, NOBODY):
                    self.rehearsal.tap(seat)
            self.rehearsal.hold(people[0])

    def say_who(self, badges: Mapping[int, Badge] = {}) -> None:
        """Answers "Who are you?" with these badges, or else with the one that had the seat last."""
        rehearsal = self.rehearsal
        while isinstance(view := rehearsal.screen, BadgeOffer):
            wanted = badges.get(view.seat, rehearsal.box.stage.memory.roster.seating[view.seat])
            for _ in range(view.among.total):  # once round leads back to "I am new"
                if rehearsal.screen.picture != wanted:
                    rehearsal.tap(view.seat)
            self.take(view.seat)

    def give_help(self, seat: int, kind: str | None = None) -> None:
        """Chooses Help in the menu on show, and gives a seat that kind, or the first on offer."""
        self.choose("Help")
        if self.action(seat) is Action.CLAIM:
            self.rehearsal.tap(seat)
        if kind:
            self.browse_to(kind)
        self.rehearsal.hold(NEAR)

    def skip_guide(self) -> None:
        if isinstance(self.rehearsal.screen, Illustration):
            self.rehearsal.tap(FAR)

    def start(self, youngest: int = NEAR, entry: str = "Play!") -> None:
        self.choose(entry)
        if self.sees("Youngest?"):
            self.rehearsal.tap(youngest)
        self.rehearsal.wait_for(lambda: not isinstance(self.rehearsal.screen, Story))

    def pick_pairs(self, youngest: int) -> None:
        self.start(youngest, "We pick")
        while isinstance(self.rehearsal.screen, PairOffer):
            self.take(self.rehearsal.screen.seat, self._luck.randrange(2))

    def take(self, seat: int, option: int = 0) -> None:
        """Taps a seat's button to reach that option, and then holds the button to choose it."""
        for _ in range(option):
            self.rehearsal.wait(600 * MS)
            self.rehearsal.tap(seat)
        self.rehearsal.wait(PAUSE_TAPS_APART)
        self.rehearsal.slap(seat, held=HOLD + 50 * MS)
        self.rehearsal.wait(HOLD + 150 * MS)

    def score_round(self, winner: int, chameleons: int) -> None:
        self.rehearsal.pause(winner)
        self.choose("Score")
        self.rehearsal.tap(*[LEFT] * (chameleons // 3), *[RIGHT] * (chameleons % 3))
        self.rehearsal.wait(SECOND)
        self.rehearsal.tap(NEAR)

    def play_dealer(self, seats: Iterable[int], done: Callable[[], object]) -> None:
        rehearsal = self.rehearsal
        hands = [Bot(seat, MEDIUM, self._luck) for seat in seats]
        while not done():
            screen = rehearsal.screen
            if isinstance(screen, LiveTable):
                for hand in hands:
                    if (delay := hand.delay(screen.table)) is not None:
                        rehearsal.at(
                            rehearsal.now + delay, partial(self.slap_if_still, screen, hand.seat)
                        )
            elif self.action(NEAR) is Action.YES or isinstance(screen, HelpOffer):
                rehearsal.wait(SECOND)
                rehearsal.tap(FAR if isinstance(screen, HelpOffer) else NEAR)
                continue
            self._wait_for_change(screen, done)

    def slap_if_still(self, screen: LiveTable, seat: int) -> None:
        if self.rehearsal.screen is screen:
            self.rehearsal.slap(seat)

    def play_companion(self, done: Callable[[], object]) -> None:
        """Plays the Companion mode until `done` returns true.

        The robots count their own figures' steps from the die, and tell the box when they reach the
        tent.
        """
        rehearsal, steps = self.rehearsal, dict.fromkeys(SEATS, 0)
        has_thrown = False
        while True:
            rehearsal.wait_for(lambda: done() or self.asked(Action.ROLL))
            if done():
                return
            seat, view = self.asked(Action.ROLL), rehearsal.screen
            assert isinstance(view, DiceAndRing)
            if has_thrown and view.throw:
                has_thrown, roller, spell = False, view.throw.seat, view.throw.spell
                if isinstance(view.shows, int):
                    steps[roller] += view.shows
                elif spell:
                    steps |= {s: 0 for s, pair in zip(SEATS, Pair, strict=True) if spell.hits(pair)}
                if steps[roller] >= THEIR_BOARD:
                    steps[roller] = THEIR_BOARD - 3  # where their last prop lies
                    self.declare_arrival(roller)
                    continue
            rehearsal.wait(1500 * MS)
            rehearsal.tap(seat)
            has_thrown = True

    def declare_arrival(self, seat: int) -> bool:
        """Tells the box that this seat is at the tent. Returns False if the player is caught."""
        self.rehearsal.pause(seat)
        self.rehearsal.hold(seat)
        self.rehearsal.wait_for(lambda: self.sees(CAUGHT.en, IN_THE_TENT.en), 5 * SECOND)
        return self.sees(IN_THE_TENT.en)

    def play_full(self, people: Iterable[int], done: Callable[[], object]) -> None:
        rehearsal, people = self.rehearsal, set(people)
        while not done():
            screen = rehearsal.screen
            if (seat := self.asked(Action.ROLL)) in people:
                rehearsal.wait(self._luck.randint(400, 700) * MS)
                rehearsal.tap(seat)
            elif (seat := self.asked(Action.CHOOSE)) in people:
                self.take(seat, self._luck.randrange(2))
            elif self.action(NEAR) is Action.YES:
                rehearsal.tap(NEAR)
            else:
                self._wait_for_change(screen, done)

    def asked(self, action: Action) -> int:
        """The seat whose button does this now, or 0."""
        return next((seat for seat in SEATS if self.action(seat) is action), 0)

    def _wait_for_change(self, screen: object, done: Callable[[], object]) -> None:
        self.rehearsal.wait_for(lambda: self.rehearsal.screen is not screen or done(), MINUTE)
