"""Tries every move from every state of one mode, until it meets no new state.

A state is a kind of screen, with what the ledger knows of the game's life. A box cannot be copied,
so the explorer walks on from where it is. When no untried move is in reach, it replays the presses
that first led to one.
"""

import re
from collections import Counter, deque
from contextlib import closing
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import msgspec

from tablebox.badges import BADGE_NAMES, Badge
from tablebox.gobbit.cards import card
from tablebox.home.games import MODES, mode_class
from tablebox.seats import FAR, NEAR
from tablebox.simulator.rehearsal import Rehearsal
from tablebox.simulator.robots import Robots, says
from tablebox.views.base import Action
from tablebox.views.common import HomeEntry, Illustration
from tablebox.words.text import translate
from tests.driver import USUAL_HELP, Driver, Mismatch
from tests.explorer.ledger import Ledger
from tests.explorer.moves import Move, make, moves_at, settle
from tests.explorer.truth import check_news
from tests.looking import watch

BOARDS = Path(__file__).parents[1] / "family"
SMALL_DECK = tuple(map(card, ["red chameleon"] * 5 + ["red flies"] * 2 + ["red snake"] * 2))
# Each is a mode, and the options that cut its games short.
WORLDS = {
    "referee": ("referee", {"points to win": "To 6"}),
    "dealer": ("dealer", {}),
    "dealer to 12": ("dealer", {"Length": "to 12 points"}),
    "companion": ("companion", {}),
    "full": ("full", {"Board": "short"}),
}
# A yes here is tried, and then taken back: it leads away from a game's life, or changes the world.
SIDE_DOORS = (
    *("Rules", "Check-up", "Off", "Off after an hour", "English", "Sound", "Voice"),
    *(f"Volume {level}" for level in range(1, 6)),
    *("points to win", "Tempo", "Expert", "Length", "Board", "Only as a pair"),
    *("Ring", "Number die", "Magician's die", "Dice from"),
)
LONGEST_WALK = 40
PARTICULARS = "|".join([r"[\d., ]", *(name.en for name in BADGE_NAMES.values())])


class Way(NamedTuple):
    """A power-on, and the moves since."""

    documents: dict
    ledger: Ledger
    moves: tuple = ()


class State(NamedTuple):
    screen: tuple
    phase: str | None = None
    facts: tuple = ()


def recorded_wins(table):
    return [each.winner.badge for each in table.box.stage.memory.results()]


class Explorer(Driver):
    def __init__(self, world, seed=0):
        self.mode, self._options = WORLDS[world]
        self._counts_points = world != "dealer"  # there they run on from game to game
        super().__init__(seed)
        self._seed = seed
        self._others = [mode_class(name).entry.title.en for name in MODES if name != self.mode]
        self.ways, self.untried, self.edges, self.homes = {}, {}, {}, set()
        self.steps = 0

    def explore(self, most_steps=float("inf")):
        """Gives whether it has tried everything."""
        with patch("tablebox.gobbit.round.ALL_CARDS", SMALL_DECK), closing(self):
            self._power_on(self._box_with_short_games(), Ledger())
            self._note()
            while self.untried and self.steps < most_steps:
                if self.state not in self.untried:
                    self._go_to_an_untried_state()
                self._try(self.untried[self.state].pop())
        return not self.untried

    def dead_ends(self):
        """The states from which no presses lead home, or to a state that has an untried move."""
        safe = {*self.homes, *self.untried}
        while more := {
            state
            for state, edges in self.edges.items()
            if state not in safe
            and any(to in safe and move.name not in ("cut", "sleep") for move, to in edges.items())
        }:
            safe |= more
        return [state for state in self.ways if state not in safe]

    def _box_with_short_games(self):
        """What a box has stored once the options are set, less who set them."""
        with Rehearsal(boards_folder=BOARDS) as table:
            (robots := Robots(table)).choose_language("en")
            robots.choose(mode_class(self.mode).entry.title.en)
            robots.join([NEAR, FAR])
            for entry, wanted in self._options.items():
                robots.browse_to(entry)
                while not robots.sees(wanted):
                    table.tap(NEAR)
        stored = table.store.load().items()
        documents = {name: body for name, body in stored if name not in ("people", "met")}
        documents["guides-shown"] = msgspec.json.encode(["dealer/read"])
        # Help in the other modes must change nothing in this one.
        for other in {*USUAL_HELP} - {self.mode}:
            kinds = dict.fromkeys(Badge, USUAL_HELP[other])
            documents[f"helped/{other}"] = msgspec.json.encode(kinds)
        return documents

    def _power_on(self, documents, ledger):
        self.power_on(documents, self._seed, boards_folder=BOARDS, speaker=True)
        self.table.box.outputs._devices.screen.show = lambda scene: None  # the views are enough
        self._seen = watch(self.table, lambda: self.table.screen)
        self.table.watchers.append(lambda: check_news(self.table.screen, self.table))
        settle(self.table)
        self.way, self.ledger = Way(documents, ledger), ledger

    def _step(self, move):
        before, self.steps = self.table.screen, self.steps + 1
        way = self.way._replace(moves=(*self.way.moves, move))
        picked, self._seen[:] = {}, [before]
        try:
            if move.name == "cut":
                self._power_on(self.on_the_card(), self.ledger)
            else:
                picked = make(move, self.table)
            self.ledger = self.ledger.after(move, before, self.table, picked, self._seen[1:])
            self.ledger.check_people(move, self.table, self._counts_points)
            self.ledger.check(self.table, recorded_wins(self.table))
        except Exception as error:
            error.add_note(f"{move} at {before}\nfrom {way}\nled to {self.table.screen}")
            raise
        self.way = Way(self.way.documents, self.ledger) if move.name == "cut" else way

    def _try(self, move):
        state, way, view = self.state, self.way, self.table.screen
        if not self.untried[state]:
            del self.untried[state]
        if move not in (possible := self._possible()):  # the same screen, for other seats
            move = next((each for each in possible if each.name == move.name), possible[0])
        is_yes = move.name in ("tap", "hold") and view.buttons[move.seat] in (
            Action.YES,
            Action.HOLD,
        )
        if is_yes and says(view, *SIDE_DOORS, *self._others):
            getattr(self.table, move.name)(move.seat)
            has_answered = self.table.screen != view
            self._replay(way)
        else:
            self._step(move)
            self.edges.setdefault(state, {})[move] = self._note()
            has_answered = self.table.screen != view or self._answers_later(move, view, is_yes)
        if is_yes and not has_answered:
            raise Mismatch(f"a yes does nothing at {view}, from {way}")

    def _answers_later(self, move, view, is_yes):
        """A yes that is taken for a double tap must count the next time."""
        if is_yes:
            state = self.state
            self._step(Move("wait"))
            self._step(move)
            self.edges.setdefault(state, {})[move] = self._note()
        return self.table.screen != view

    def _note(self):
        """Finds the state that the box is in, and keeps the shortest way to it."""
        view, self.state = self.table.screen, self._state()
        if self.state not in self.ways:
            moves = self._possible()
            self.untried[self.state] = self.luck.sample(moves, len(moves))
            self.homes |= {self.state} if isinstance(view, HomeEntry) else set()
        if len(self.way.moves) <= len(self.ways.get(self.state, self.way).moves):
            self.ways[self.state] = self.way
        return self.state

    def _possible(self):
        return moves_at(self.table.screen, mode_class(self.mode).fewest_people)

    def _state(self):
        view, ledger = self.table.screen, self.ledger
        words = [translate(getattr(view, part, None), "en") for part in ("title", "caption")]
        screen = (
            type(view).__name__,
            re.sub(PARTICULARS, "", str(words)),
            frozenset(view.buttons.values()),
        )
        screen += (view.menu and min(view.menu.number, 13 if "Entry" in screen[0] else 3),)
        screen += (getattr(view, "nudge", None) is not None,)
        if isinstance(view, Illustration):
            return State(screen)
        # These say how near a win is, so that a step towards one counts as something new.
        screen += min(getattr(view, "count", 0), 6) // 3, getattr(view, "place", 0) > 0
        facts = ledger.is_open, ledger.is_starting, bool(ledger.helped)
        if ledger.is_open:
            players = self.table.box.outputs.on_screen.players.values()
            has_bots = any(each.is_bot for each in players)
            facts += len(ledger.players), ledger.winner in dict(ledger.players), has_bots
            facts += (ledger.phase == "playing" and bool(ledger.rounds),)
        else:
            facts += len(ledger.people), bool(ledger.wins), ledger.people == ledger.players
        return State(screen, ledger.phase, facts)

    def _go_to_an_untried_state(self):
        for _ in range(6):
            if len(self.way.moves) > LONGEST_WALK or not (move := self._towards_untried()):
                break
            state = self.state
            self._step(move)
            self.edges[state].setdefault(move, self._note())
            if self._note() in self.untried:
                return
        # Few ways lead to a game's end, so the rarest phase goes first.
        phases = Counter(state.phase for state in self.ways)
        self._replay(self.ways[min(self.untried, key=lambda state: phases[state.phase])])

    def _towards_untried(self):
        """The first move of the shortest known way to a state that has an untried one."""
        possible = self._possible()
        edges = self.edges.get(self.state, {}).items()
        queue = deque((to, move) for move, to in edges if move in possible and move.name != "cut")
        seen = {self.state}
        while queue:
            state, first = queue.popleft()
            if state in self.untried:
                return first
            if state not in seen:
                seen.add(state)
                queue += ((to, first) for to in self.edges.get(state, {}).values())
        return None

    def _replay(self, way):
        self._power_on(way.documents, way.ledger)
        for move in way.moves:
            self._step(move)
        self.state = self._state()
