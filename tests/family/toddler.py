"""Random presses, holds and chords on every screen, in virtual time, with bus errors thrown in."""

from collections import Counter

from tablebox.circus.views.companion import DiceAndRing
from tablebox.gobbit.views.dealer import LiveTable
from tablebox.seats import FAR, NEAR, RIGHT, SEATS
from tablebox.simulator.hands import BOUNCE, bounce
from tablebox.simulator.robots import Robots
from tablebox.slaps.contact import CLOSED, OPEN
from tablebox.slaps.gestures import HOLD
from tablebox.units import MINUTE, MS, SECOND
from tablebox.views.base import Action
from tablebox.views.common import MenuEntry, Message, Standings, WhoIsIt
from tests.driver import Driver
from tests.looking import oled_shows_screen
from tests.pictures.tour import kind

ESCAPES_PER_SCREEN = 2
MOST_ESCAPE_STEPS = 60


class Toddler(Driver):
    def __init__(self, seed):
        super().__init__(seed)
        self.escapes = Counter()
        self._power_on()

    def play(self, presses):
        target = self.presses + presses
        while self.presses < target:
            self._act()
            screen = type(self.table.screen), kind(self.table.screen)
            if self.table.box.finished:
                self._power_on()
            elif self.escapes[screen] < ESCAPES_PER_SCREEN and self.luck.random() < 0.05:
                self.escapes[screen] += 1
                self._find_the_way_out()

    def _power_on(self):
        """Half the time straight into a game, which a toddler would seldom reach by the menu."""
        mode = self.luck.choice([None] * 4 + ["referee", "dealer", "companion", "full"])
        self.power_on(self.on_the_card(), mode=mode)

    def _act(self):
        table, luck = self.table, self.luck
        dice, seat = luck.random(), luck.choice(SEATS)
        if dice < 0.7:
            self._press([seat], luck.randint(5, 150) * MS)
        elif dice < 0.85:
            self._press(luck.sample(SEATS, luck.randint(2, 4)), luck.randint(5, 300) * MS)
        elif dice < 0.95:
            self._press(
                luck.sample(SEATS, luck.choice((1, 1, 1, 2, 4))), HOLD + luck.randint(-50, 900) * MS
            )
        elif dice < 0.96:
            table.pause(seat)
            self.presses += 3
        elif dice < 0.985:
            table.wait(luck.randint(1, 5) * SECOND)
        elif dice < 0.995:
            luck.choice((table.bench.oled_wire, table.bench.die_wire)).fails_after = luck.randrange(
                300
            )
        elif dice < 0.9992:
            table.bench.oled_wire.connected = luck.random() < 0.85
            table.delays = {
                lane: luck.choice((0, 0, 30, 400)) * MS
                for lane in ("OLED", "die", "disk", "thinking")
            }
        elif dice < 0.9998:
            table.slap(seat, held=25 * SECOND)
            self.presses += 1
            for _ in range(25):
                self._press([luck.choice([s for s in SEATS if s != seat])], 80 * MS)
                table.wait(SECOND)
        elif dice < 0.9999:
            table.wait(11 * MINUTE)
        else:
            self._power_on()

    def _press(self, seats, held):
        for seat in seats:
            closes = self.table.now + self.luck.choice((0, 0, self.luck.randrange(30 * MS)))
            for t_ns, level in ((closes, CLOSED), (closes + held, OPEN)):
                # Most bounces arrive as one batch, which saves many turns of the loop.
                arrives = t_ns + BOUNCE if self.luck.random() < 0.95 else 0
                self.table.send(bounce(self.luck, seat, t_ns, level, BOUNCE), arrives)
        self.presses += len(seats)
        self.table.wait(held + self.luck.randint(50, 500) * MS)

    def _find_the_way_out(self):
        """A grown-up who follows the signs and the lid's label must reach the main menu."""
        table, robots, began_at = self.table, Robots(self.table), self.table.screen
        table.bench.oled_wire.connected, table.bench.oled_wire.fails_after = True, None
        table.wait(5 * SECOND)
        for _ in range(MOST_ESCAPE_STEPS):
            if table.box.finished:
                return self._power_on()
            is_a_menu = table.screen.menu and isinstance(table.screen, MenuEntry | Message)
            for _ in range(table.screen.menu.total if is_a_menu else 0):
                if robots.sees("Leave"):
                    table.hold(NEAR)
                if robots.sees("power off"):
                    table.wait(5 * SECOND)
                    assert oled_shows_screen(table)
                    return None
                table.tap(RIGHT)
            if robots.sees("Who plays?"):
                if robots.action(NEAR) is Action.JOIN:
                    table.tap(NEAR)
                table.hold(NEAR)
            elif any(map(robots.sees, ("Boost, ms", "Any bots?", "Who sits?", "Help?"))):
                table.hold(min(table.bench.lamps, default=NEAR))
            elif robots.action(FAR) is Action.BACK and not isinstance(table.screen, DiceAndRing):
                table.tap(FAR)
            elif robots.action(NEAR) is Action.YES and isinstance(
                table.screen, MenuEntry | Standings | WhoIsIt
            ):
                table.tap(NEAR)
            else:
                if isinstance(table.screen, LiveTable):
                    table.wait(5 * SECOND, lambda: not isinstance(table.screen, LiveTable))
                table.pause(self.luck.choice(SEATS))
            table.wait(5 * SECOND)
        raise AssertionError(f"no way out from {began_at}: it ends at {table.screen}")
