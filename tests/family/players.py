"""A seeded family of clumsy players. They press slowly, lean, drum, leave, change seats and pull
the plug. Before each act they tell the judge what they mean by it, and it checks what they got.
"""

from pathlib import Path

from tablebox.badges import Badge
from tablebox.circus.views.companion import DiceAndRing
from tablebox.gobbit.help import Help
from tablebox.gobbit.modes.documents import HELP
from tablebox.gobbit.views.dealer import LiveTable
from tablebox.home.games import MODES, mode_class
from tablebox.seats import NEAR, SEATS
from tablebox.settings import Settings
from tablebox.simulator.hands import slap
from tablebox.simulator.robots import says
from tablebox.slaps.gestures import PAUSE_TAPS_APART
from tablebox.storage.declared import HELPED
from tablebox.storage.memory import Memory
from tablebox.units import MS, SECOND
from tablebox.views.base import Action
from tablebox.views.common import Joining
from tests.driver import USUAL_HELP, Driver
from tests.family.judge import Judge

BOARDS = Path(__file__).parent  # a short board, so that games of Full are won
CHILD = Badge.RABBIT
SHORT_GAMES = ("To 1", "a quick round", "short")
RACE_GAPS = (0, 0, 30, 200, 450, 600, 900)  # milliseconds
AFTER_A_RACE = (700, 1700, 2400, 2900, 4000)


class Family(Driver):
    def __init__(self, seed, modes=("referee", "dealer", "companion", "full")):
        super().__init__(seed)
        self.modes = modes
        self.slow_seats = self.luck.sample(SEATS, 2)
        self.judge = Judge()
        memory = Memory({}, Settings())
        for mode, kind in USUAL_HELP.items():
            memory.put(HELPED.of(mode), {CHILD: kind})
        memory.put(HELP.of(CHILD), Help(times=(1500 * MS,) * 21))
        self._power_on(memory.documents)

    def play(self, presses):
        acts, weights = zip(
            (self.go_on, 160),
            (self.tap_at_random, 6),
            (self.lean, 5),
            (self.drum, 3),
            (self.pause, 5),
            (self.pull_the_plug, 2),
            (self.change_the_displays_speed, 2),
            strict=True,
        )
        target = self.presses + presses
        try:
            while self.presses < target:
                (act,) = self.luck.choices(acts, weights)
                act()
                if self.table.box.finished:
                    self.pull_the_plug()
        finally:
            self.close()

    def _power_on(self, documents):
        self.power_on(documents, boards_folder=BOARDS)
        self.table.delays["disk"] = self.luck.choice((0, 0, 60 * MS))
        self.judge.watch(self.table)
        self.table.wait(SECOND)

    # Hands.

    def _start(self, seat, held, after=0):
        """One press in ten is on a contact that falls open half-way."""
        start, luck = self.table.now + after, self.luck
        parts = [(start, held)]
        if held > 100 * MS and luck.random() < 0.1:
            parts = [(start, 30 * MS), (start + (gap := luck.randint(50, 69) * MS), held - gap)]
        for part in parts:
            edges = slap(luck, seat, *part)
            # A bounce that arrives as one batch saves many turns of the loop.
            for edge in edges:
                self.table.send([edge], (part[0] if edge.t_ns < sum(part) else sum(part)) + 3 * MS)
        self.presses += 1
        return start

    def press(self, seat, held):
        self._start(seat, held)
        self.table.wait(held + 200 * MS)
        self.judge.check()

    def tap(self, seat):
        """As its sign says. A slow hand takes up to 1.4 s over a roll or a step in a menu."""
        view = self.table.screen
        is_slow = seat in self.slow_seats and view.buttons.get(seat) in (Action.ROLL, Action.NEXT)
        with self.judge.sign_obeyed(seat):
            self.press(seat, self.luck.randint(*((650, 1400) if is_slow else (40, 300))) * MS)
        self.table.wait(PAUSE_TAPS_APART)

    def hold(self, seat, meaning=None):
        """Until something happens."""
        table, before = self.table, self.table.screen
        with self.judge.meaning(meaning):
            closing = slap(self.luck, seat, table.now)[:1]
            table.send(closing)
            table.wait(3 * SECOND, lambda: table.screen.buttons != before.buttons)
            table.wait(max(0, closing[0].t_ns + 1100 * MS - table.now))
            table.send([closing[0]._replace(t_ns=table.now, level=1)])
            table.wait(PAUSE_TAPS_APART + (6 * SECOND if meaning == "power off" else 0))
            self.presses += 1
            self.judge.check()

    # Accidents.

    def tap_at_random(self):
        self.press(self.luck.choice(SEATS), self.luck.randint(20, 500) * MS)

    def lean(self):
        self.table.wait(PAUSE_TAPS_APART)
        self.press(self.luck.choice(SEATS), self.luck.choice((7, 7, 9, 22)) * SECOND)

    def drum(self):
        seats = self.luck.sample(SEATS, self.luck.randint(1, 4))
        for _ in range(self.luck.randint(4, 12)):
            self.press(self.luck.choice(seats), self.luck.randint(20, 120) * MS)

    def pull_the_plug(self):
        self._power_on(self.on_the_card())
        self.judge.check()

    def change_the_displays_speed(self):
        self.table.delays["OLED"] = self.luck.choice((0, 25, 60, 440)) * MS

    def pause(self):
        self.table.wait(PAUSE_TAPS_APART + 200 * MS)
        if self.table.screen.on_pause:
            seat = self.luck.choice(SEATS)
            with self.judge.pause_sign_obeyed():
                for after, held in ((0, 60), (250, 60), (500, 1100)):
                    self._start(seat, held * MS, after * MS)
                self.table.wait(1800 * MS)
            self.judge.check()

    # What they do on purpose.

    def go_on(self):
        table, view, luck = self.table, self.table.screen, self.luck
        seats = {does: [s for s in SEATS if view.buttons.get(s) is does] for does in Action}
        if view.menu:
            self._use_the_menu(view, seats)
        elif seats[Action.SLAP]:
            self._deal(view) if isinstance(view, LiveTable) else self._referee(seats[Action.SLAP])
        elif isinstance(view, Joining):
            people = luck.sample(SEATS, luck.randint(2, 4))
            for seat in view.joined ^ set(people):
                self.tap(seat)
            seat = people[0]
            self.hold(seat) if says(table.screen, "Who plays?") else None
        elif seats[Action.CHANGE]:
            self.hold(luck.choice(seats[Action.CHANGE]))
        elif isinstance(view, DiceAndRing) and view.buttons and luck.random() < 0.15:
            self.pause()
        elif seats[Action.CHOOSE] and luck.random() < 0.7:
            self.hold(seats[Action.CHOOSE][0])
        elif view.buttons:
            self.tap(luck.choice(list(view.buttons)))
        else:
            table.wait(9 * SECOND, lambda: table.screen.buttons)
            self.judge.check()

    def _use_the_menu(self, view, seats):
        holders = [view.asks] if view.asks else seats[Action.HOLD]
        yes, wish = next(iter(seats[Action.YES] + holders)), self._wish_for(view)
        if says(view, "Play!"):
            self._shorten_the_game()
        elif self.luck.random() < wish:
            if holders:
                self.hold(yes, "power off" if says(view, "Off") else "erase")
            else:
                self.tap(yes)
        elif seats[Action.NEXT] and self.luck.random() < 0.95:
            self.tap(seats[Action.NEXT][0])
        elif seats[Action.BACK]:
            self.tap(seats[Action.BACK][0])

    def _wish_for(self, view):
        """How likely they are to say yes to this page."""
        for name in MODES:
            if says(view, mode_class(name).entry.caption.en):
                return 0.7 if name in self.modes else 0
        wishes = {
            (
                "Check-up",
                "Winners",
                "Bots",
                "Tempo",
                "Expert",
                "English",
            ): 0,
            (
                "Off",
                "Sound",
                "Help",
                "Replay",
                "New",
                "Rules",
                "Ring",
                "Number die",
                "Magician's die",
            ): 0.15,
            ("Undo", "Leave", "Players", "End it", "Settings"): 0.4,
            ("Go on", "Score"): 0.55,
        }
        return next((wish for words, wish in wishes.items() if says(view, *words)), 0.7)

    def _shorten_the_game(self):
        """Once round the options, saying yes to each that is not yet at its shortest."""
        for _ in range(self.table.screen.menu.total):
            for _ in range(7):
                view = self.table.screen
                if says(view, "points to win", "Length", "Board") and not says(view, *SHORT_GAMES):
                    self.tap(NEAR)
            self.tap(4)
        self.tap(NEAR)

    def _race(self, seats, first_after, gaps=RACE_GAPS):
        slaps = {
            seat: self._start(seat, 120 * MS, first_after + self.luck.randint(0, gap * MS + MS))
            for seat, gap in zip(seats, self.luck.choices(gaps, k=len(seats)), strict=True)
        }
        self.judge.follow_slaps(slaps)

    def _referee(self, seats):
        if self.luck.random() < 0.25:
            return self.pause()
        self._race(self.luck.sample(seats, self.luck.randint(1, len(seats))), 0)
        self.table.wait(self.luck.choice(AFTER_A_RACE) * MS)
        self.judge.check()

    def _deal(self, view):
        table, luck = self.table, self.luck
        seats = [s for s in view.buttons if luck.random() < (0.8 if view.table.hands(s) else 0.04)]
        if seats and not table.bench.lamps:  # or a race is open already
            self._race(seats, luck.choice((150, 400, 700, 700, 1650)) * MS, (0, 200, 450, 900))
        table.wait(9 * SECOND, lambda: table.screen != view and table.screen.buttons)
        self.judge.check()
