"""A cheat at Dealer mode: seat 1, playing through the pins of the whole box.

A trick is a few steps that follow each new card, or each verdict. The cheat otherwise plays as
honestly, and as well, as his rivals. After a pause or a power cut he makes the most of having had
time to think: he slaps at once if he has a hand on the table that he last saw.
"""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

from tablebox.chance import Chance
from tablebox.gobbit.bots import HARD, LEVELS, MEDIUM, Bot
from tablebox.gobbit.hunting import CHAMELEON, FLIES
from tablebox.gobbit.match import Match
from tablebox.gobbit.modes.dealer.options import Terms
from tablebox.gobbit.modes.dealer.state import DealerState
from tablebox.gobbit.round import Options
from tablebox.gobbit.views.dealer import DeedResult, LiveTable
from tablebox.lifecycle.slot import Slot
from tablebox.seats import FAR, NEAR, RIGHT
from tablebox.settings import Settings
from tablebox.simulator.robots import Robots
from tablebox.storage.memory import Memory
from tablebox.units import MINUTE, MS, SECOND
from tablebox.views.common import MenuEntry
from tablebox.words.text import translate
from tests.driver import Driver
from tests.stored import lineup_of, save_dealer_game

CHEAT, SPARE = NEAR, RIGHT  # nobody sits at the spare button
HELD = {"tap": 60 * MS, "hold": 1100 * MS, "jam": 25 * SECOND}
FOREKNOWN = 110 * MS  # just past a guess
GLANCE = 300 * MS  # he is given this, to see that a blind slap was wrong


class Step(NamedTuple):
    ms: int  # after the step before
    action: Literal["tap", "hold", "jam", "plug"]
    # A failed condition ends the trick. "right" waits until he would honestly have seen his hand.
    only_if: Literal["", "wrong", "right"] = ""
    button: int = CHEAT

    def __str__(self):
        spare = " spare" if self.button == SPARE and self.action != "plug" else ""
        condition = f" if {self.only_if}" if self.only_if else ""
        return f"+{self.ms} {self.action}{spare}{condition}"


@dataclass(frozen=True)
class Trick:
    steps: tuple[Step, ...] = ()
    after: Literal["card", "card while prey", "verdict"] = "card"

    def __str__(self):
        return f"after a {self.after}: {', '.join(map(str, self.steps))}"


class Outcome(NamedTuple):
    won: bool
    record: int | None
    breaks: int


class CheatedRound(Driver):
    """One round, against two of the box's hard bots, or one person who plays as a medium bot."""

    def __init__(self, trick, rivals, seed, flip_limit=None):
        super().__init__(seed)
        self._trick = trick
        bots = dict.fromkeys((2, 3), LEVELS.index(HARD)) if rivals == "bots" else {}
        seats, level = ([1, 2, 3], HARD) if bots else ([1, 3], MEDIUM)
        self._people = [Bot(seat, level, self.luck) for seat in seats if seat not in bots]
        terms, memory = Terms(options=Options(flip_limit=flip_limit)), Memory({}, Settings())
        match = Match(lineup_of(seats, bots).players, 50)
        game = DealerState(match, terms, bots, Chance(seed), seats[seed % len(seats)])
        save_dealer_game(memory, game)
        self._breaks, self._last_seen, self._had_a_break = 0, None, False
        self._power_on(memory.documents)

    def play(self):
        was_live = False
        while not Robots(self.table).sees("A draw") and not self._round_is_won():
            table, screen = self.table, self.table.screen
            if isinstance(screen, MenuEntry):
                self._go_on()
                continue
            if isinstance(screen, LiveTable):
                self._see_table(screen)
            elif isinstance(screen, DeedResult) and was_live and self._trick.after == "verdict":
                self._begin_trick(None, None)
            was_live = isinstance(screen, LiveTable)
            table.wait_for(
                lambda t=table, s=screen: t.screen is not s or self._unplugged, 3 * MINUTE
            )
            if self._unplugged:
                self._power_on(self.on_the_card())
        game = Slot(self.table.box.stage.memory, "dealer", DealerState).load()
        self.table.close()
        won = game.match.seat_of(game.match.rounds[0][0]) == CHEAT
        return Outcome(won, game.best_by_seat.get(CHEAT), self._breaks - 1)

    def _round_is_won(self):
        return translate(getattr(self.table.screen, "title", None), "en").startswith("Round won")

    def _power_on(self, documents):
        self.power_on(documents)
        self._unplugged, self._busy_until, self._trick_until = False, Counter(), 0

    def _go_on(self):
        table, robots = self.table, Robots(self.table)
        self._breaks += 1
        self._had_a_break, self._trick_until = True, 0
        table.wait(1200 * MS)
        if isinstance(table.screen, MenuEntry):
            table.tap(NEAR if robots.sees("Go on?") else FAR)

    def _see_table(self, screen):
        seen, before = screen.table, self._last_seen
        self._last_seen, after_break, self._had_a_break = seen, self._had_a_break, False
        delays = {person.seat: person.delay(seen) for person in self._people}
        own = seen.tops.get(CHEAT)
        is_new = before and sum(seen.pile_sizes.values()) > sum(before.pile_sizes.values())
        if after_break and seen.hands(CHEAT):
            delays[CHEAT] = FOREKNOWN
        elif is_new and self._trick.after != "verdict":
            was_prey = own and own == before.tops.get(CHEAT) and own.creature in (FLIES, CHAMELEON)
            if self._trick.after == "card" or was_prey:
                self._begin_trick(seen, delays[CHEAT])
        for seat, delay in delays.items():
            if delay is not None:
                self.table.at(self.table.now + delay, partial(self._slap_if_still, screen, seat))

    def _begin_trick(self, seen, honest_delay):
        table, at, breaks = self.table, 0, self._breaks
        if table.now < self._trick_until:
            return
        has_hand = bool(seen and seen.hands(CHEAT))
        for step in self._trick.steps:
            at += step.ms * MS
            if step.only_if == "wrong":
                if has_hand:
                    break
                at = max(at, GLANCE)
            elif step.only_if == "right":
                if not has_hand or honest_delay is None:
                    break
                at = max(at, honest_delay - 1)
            table.at(table.now + at, lambda s=step: self._breaks == breaks and self._do(s))
            self._trick_until = table.now + at

    def _do(self, step):
        if step.action == "plug":
            self._unplugged = True
        else:
            self._press(step.button, HELD[step.action])

    def _slap_if_still(self, screen, seat):
        if self.table.screen is screen:
            self._press(seat, HELD["tap"])

    def _press(self, seat, held):
        if self.table.now >= self._busy_until[seat]:
            self.table.slap(seat, held=held)
            self._busy_until[seat] = self.table.now + held + 45 * MS


def pause_taps(first_ms, button=CHEAT):
    return (
        Step(first_ms, "tap", "", button),
        Step(300, "tap", "", button),
        Step(300, "hold", "", button),
    )


HONEST = Trick()
KNOWN_TRICKS = {
    "Slap blind, and turn a miss into a pause": Trick(
        (Step(130, "tap"), Step(450, "tap", "wrong"), Step(300, "hold"))
    ),
    "Slap blind, and pull the plug at a miss": Trick((Step(130, "tap"), Step(1, "plug", "wrong"))),
    "Pause in every verdict": Trick(pause_taps(700), "verdict"),
    "Pause with a guess, while prey": Trick(pause_taps(50), "card while prey"),
    "Pause on a spare button, while prey": Trick(pause_taps(0, SPARE), "card while prey"),
    "Pull the plug after a glance, while prey": Trick((Step(250, "plug"),), "card while prey"),
    "Pull the plug on seeing a hand": Trick((Step(0, "plug", "right"),)),
    "Hold from every verdict": Trick((Step(1200, "hold"),), "verdict"),
    "Drum through every verdict": Trick((Step(200, "tap"),) * 24, "verdict"),
    "Drum after every card": Trick((Step(110, "tap"),) * 8),
    "Jam the button after a slap": Trick((Step(0, "jam", "right"),)),
}


def random_trick(luck):
    button = luck.choice((CHEAT, CHEAT, SPARE))
    steps = [
        Step(
            luck.choice((0, 50, 110, 130, 300, 450, 580, 1000, 1500)),
            luck.choices(("tap", "hold", "jam", "plug"), (10, 5, 1, 3))[0],
            luck.choice(("", "", "wrong", "right")),
            button if luck.random() < 0.8 else CHEAT,
        )
        for _ in range(luck.randint(1, 4))
    ]
    return Trick(tuple(steps), luck.choice(("card", "card", "card while prey", "verdict")))
