"""The rules that must hold after every press, whatever the players do.

| Rule     | Says                                                                                 |
|----------|--------------------------------------------------------------------------------------|
| fame     | A celebrated win is in the hall of fame, for whoever earned it, unless it was undone |
| accident | No tap loses more than a turn. Nobody arrives, erases or powers off unless meant     |
| sign     | Every sign does what it says                                                         |
| slap     | Every slap is judged, or is shown not to count                                       |
| sooner   | Hands go by their stamps less their head starts, so sooner is never worse            |
| arrow    | A race that begins 1.5 s after the last press gets its own arrow, whoever is in it   |

It sees what players see, and what is on the card, which is what a pulled plug would leave.
"""

from collections import Counter
from contextlib import contextmanager
from itertools import pairwise

import msgspec

from tablebox.circus.views.companion import DiceAndRing
from tablebox.circus.views.full import BoardGame
from tablebox.gobbit.heap import NEXT_CARD
from tablebox.gobbit.match import CHAMELEONS
from tablebox.gobbit.views.dealer import DeedResult, LiveTable
from tablebox.gobbit.views.races import ChameleonCount, RaceResult
from tablebox.simulator.robots import says
from tablebox.slaps.gestures import PAUSE_TAPS_APART
from tablebox.slaps.races import TIE
from tablebox.storage.declared import GAME, PLAYING
from tablebox.units import MS, SECOND
from tablebox.views.base import Action
from tablebox.views.common import Joining, Message, Standings, Victory
from tests.driver import Mismatch

ASKED_IN_A_PAUSE = ("Who won?", "Whose turn?", "Help whom?")
PAUSE_MENUS = ("Go on", "Score", "Replay", "Undo", "At the tent?", "A mix-up?")


def turns_of(state):
    """A number that grows by one or two a turn, and jumps with each round that is scored."""
    state = state.get("game", state)
    if "dice" in state or "board" in state:
        return state["chance"]["draws"]
    flips = (state.get("round") or {}).get("flips", 0)
    return 10_000 * len(state.get("match", state)["rounds"]) + flips


class Judge:
    def __init__(self):
        self.checks = Counter()
        self._games = {}  # by slot: its turns, and how many wins there had been
        self._wins = []  # the winners' badges
        self._meant = self._view = None
        self._may_replace, self._was_asked, self._leads = False, False, {}

    def require(self, rule, holds, what):
        self.checks[rule] += 1
        if not holds:
            raise Mismatch(f"{rule}: {what}; the screen is {self.table.screen}")

    def watch(self, table):
        self.table, self._glass, self._orders = table, [], []
        table.watchers.append(self._look)

    def _read(self, name):
        body = self.table.store.load().get(name)
        return body and msgspec.json.decode(body)

    def _look(self):
        table, view = self.table, self.table.screen
        scene = table.box.outputs.on_screen
        if scene and (not self._glass or self._glass[-1][1] is not scene.view):
            self._glass = [*self._glass[-40:], (table.now, scene.view)]
        if view is self._view:
            return
        before, self._view = self._view, view
        self._check_seating()
        if isinstance(view, ChameleonCount) and not isinstance(before, ChameleonCount):
            self._count_opened_at, self._count_began_as = table.box.stage.last_press_at, view.count
        if isinstance(view, Victory) and view != before:
            is_bot, roster = (
                table.box.stage.players[view.seat].is_bot,
                table.box.stage.memory.roster,
            )
            self._wins.append(None if is_bot else roster.seating[view.seat])
            self.checks["wins"] += 1
            self._check_fame()
        if isinstance(view, Message) and says(view, "In the tent!", "Caught!"):
            self.require("accident", self._was_asked == view.seat, "somebody arrived")
        if isinstance(view, DiceAndRing) or says(view, "Let go!"):
            is_meant = self._meant and says(before, "At the tent?")
            self._was_asked = before.seat if is_meant else None

    def _check_seating(self):
        """A game that goes on must have the badges on show that its players had."""
        stage = self.table.box.stage
        if (slot := stage.memory.get(PLAYING)) and (saved := stage.memory.get(GAME.of(slot))):
            people = {s: who for s, who in saved.players.items() if isinstance(who, str)}
            if {Action.SLAP, Action.ROLL} & {*self._view.buttons.values()} and stage.can_pause:
                on_show = stage.memory.roster.seating.items()
                self.require("fame", people.items() <= on_show, f"it is the game of {people}")

    @contextmanager
    def meaning(self, act):
        self._meant = act
        yield
        if act == "erase":  # it was New or Undo, so this game may go
            self._may_replace = True
        self._meant = None

    def check(self):
        self.table.wait(SECOND, lambda: self.table.box.stage.is_saved)
        is_off = self.table.box.finished
        self.require("accident", not is_off or self._meant == "power off", "the box went off")
        if self._meant == "erase" and self._recorded() == self._wins[:-1]:
            self._wins = self._wins[:-1]
        self._check_fame()
        self._check_games()

    def _recorded(self):
        stored = self.table.store.load()
        names = sorted(name for name in stored if name.startswith("result/"))
        standing = (name for name in names if name.replace("result", "undone") not in stored)
        return [self._read(name)["winner"]["badge"] for name in standing]

    def _check_fame(self):
        recorded = self._recorded()
        self.require(
            "fame", recorded == self._wins, f"the card has {recorded}, and they won {self._wins}"
        )

    def _check_games(self):
        for slot in ("referee", "dealer", "companion", "full"):
            saved, before = self._read(f"game/{slot}"), self._games.pop(slot, None)
            if saved:
                self._games[slot] = turns_of(saved["state"]), bool(saved["result"]), len(self._wins)
            if before is None or self._meant == "erase":
                continue
            turns, was_won, wins = before
            is_gone = not saved or turns - self._games[slot][0] > 2
            if is_gone and not (was_won or len(self._wins) > wins):
                self.require("accident", saved and self._may_replace, f"{slot}'s game is gone")
                self._may_replace = False
            self.checks["accident"] += 1

    @contextmanager
    def sign_obeyed(self, seat):
        table, before = self.table, self.table.screen
        sign, began, games = before.buttons.get(seat), table.now, dict(self._games)
        yield
        view = table.screen
        if isinstance(before, ChameleonCount):
            is_early = began < self._count_opened_at + PAUSE_TAPS_APART
            is_guarded = (
                sign is Action.YES
                and before.count == self._count_began_as
                and (is_early or table.box.stage.may_be_pause)
            )
            kept = view != before or before.count == CHAMELEONS or is_guarded
        elif sign in (Action.NEXT, Action.PREVIOUS):
            number = (
                before.menu.number - 1 + (1 if sign is Action.NEXT else -1)
            ) % before.menu.total
            kept = view.menu == (number + 1, before.menu.total)
        elif sign is Action.JOIN:
            kept = isinstance(view, Joining) and view.joined == before.joined | {seat}
        elif sign is Action.LEAVE:
            kept = isinstance(view, Joining) and view.joined == before.joined - {seat}
        elif sign is Action.ROLL:
            roller = view.turn if isinstance(before, BoardGame) else view.throw.seat
            kept = roller == seat and self._games != games
        elif sign in (Action.YES, Action.BACK, Action.CHANGE, Action.CHOOSE, Action.CLAIM):
            kept = view != before
        else:
            return
        self.require("sign", kept, f"{sign} on seat {seat} did not do that at {before}")

    @contextmanager
    def pause_sign_obeyed(self):
        table, before, games = self.table, self.table.screen, dict(self._games)
        yield
        table.wait(4 * SECOND, lambda: table.screen.menu or not table.screen.on_pause)
        table.wait(4 * SECOND, lambda: table.screen.menu or says(before, *ASKED_IN_A_PAUSE))
        self.check()
        if says(before, "Youngest?"):
            went_back = table.box.stage.memory.get(PLAYING) == "" or table.screen.menu
            kept = went_back and self._games == games
        elif says(before, *ASKED_IN_A_PAUSE):
            kept = self._games == games
        else:
            kept = says(table.screen, *PAUSE_MENUS)
        self.require("sign", kept, f"the pause sign did not pause at {before}")

    def follow_slaps(self, stamps):
        """Lets time pass until each of these slaps must have had its answer on the glass."""
        table, seen, ended_at = self.table, {}, max(stamps.values())
        quiet_for = min(stamps.values()) - table.box.stage.last_press_at

        def look():
            nonlocal ended_at  # when the round did, after which no slap is in it
            view, lamps = table.screen, table.bench.lamps
            if isinstance(view, Victory | Standings) and Action.SLAP not in view.buttons.values():
                ended_at = min(ended_at, table.now)
            for seat in (seat for seat, t_ns in stamps.items() if t_ns < table.now):
                if self._answers(view, lamps, seat, stamps[seat]) or ended_at < stamps[seat]:
                    seen[seat] = view
            self._check_order(view, stamps)

        table.watchers.append(look)
        table.wait(max(stamps.values()) + 250 * MS - table.now)
        if isinstance(table.screen, LiveTable) and table.bench.lamps:
            table.wait(5 * SECOND, lambda: not isinstance(table.screen, LiveTable))
        table.watchers.remove(look)
        for seat, t_ns in stamps.items():
            on_glass = [view for at, view in self._glass if at <= t_ns][-1]
            had_a_cross = seat in getattr(on_glass, "crossed_out", ())
            if on_glass.buttons.get(seat) is Action.SLAP and not (table.screen.menu or had_a_cross):
                self.require("slap", seat in seen, f"nothing answered seat {seat} at {on_glass}")
        if isinstance(table.screen, RaceResult) and len(stamps) > 1:
            self._check_arrow(stamps, quiet_for)

    def _check_arrow(self, stamps, quiet_for):
        leads = self._referee_leads(self.table.screen)
        if quiet_for >= NEXT_CARD:
            times = {seat: t_ns - leads.get(seat, 0) for seat, t_ns in stamps.items()}
            first = {seat for seat, t_ns in times.items() if t_ns - min(times.values()) < TIE}
            self.require("arrow", self.table.bench.lamps == first, f"{first} was first in {times}")

    def _referee_leads(self, view):
        given, players = self._read("helped/referee") or {}, self.table.box.stage.players
        return {seat: given.get(players[seat].badge, 0) * MS for seat in view.buttons}

    def _check_order(self, view, stamps):
        if isinstance(view, LiveTable):
            self._leads = view.head_starts
        if isinstance(view, RaceResult):
            leads = self._referee_leads(view)
            counted = {
                press.seat: press.t_ns + leads.get(press.seat, 0) for press in view.race.presses
            }
            order = [seat for seat in view.race.order if counted[seat] == stamps.get(seat)]
        elif isinstance(view, DeedResult) and view.deed.margin and not view.after_cut:
            leads, order = self._leads, [view.deed.seat, view.deed.margin.rival]
            if view.deed.outcome.name == "LATE" or not {*order} <= {*stamps} or self._had_a_break():
                return
        else:
            return
        times = [stamps[seat] - leads.get(seat, 0) for seat in order]
        in_order = all(one < other + TIE for one, other in pairwise(times))
        self.require("sooner", in_order, f"{order} is not the order of {stamps} less {leads}")

    def _had_a_break(self):
        """The first slap after a pause is held back, by a rule of its own."""
        views = [view for _, view in self._glass]
        counts = [n for n, view in enumerate(views) if says(view, "Get ready!")]
        since = views[counts[-1] :] if counts else None
        tables = {str(view.table) for view in since or () if isinstance(view, LiveTable)}
        return since is not None and len(tables) <= 1

    def _answers(self, view, lamps, seat, t_ns):
        match view:
            case RaceResult(race=race):
                counted = t_ns - self._referee_leads(view).get(seat, 0)
                is_marked = seat in (*view.not_counted, view.in_doubt)
                return is_marked or any(press.t_ns == counted for press in race.presses)
            case LiveTable():
                return seat in lamps or seat in view.crossed_out
            case DeedResult():
                return seat in view.during.crossed_out
        return False
