"""Who is playing and who has won what, worked out from the screens and the presses alone."""

from dataclasses import dataclass, replace

from tablebox.circus.views.companion import DiceAndRing
from tablebox.circus.views.full import BoardGame
from tablebox.gobbit.views.dealer import LiveTable
from tablebox.views.base import Action
from tablebox.views.common import Ending, HomeEntry, Victory
from tablebox.views.symbols import Symbol
from tests.family.judge import says

TURNS = {Action.SLAP, Action.ROLL, Action.CHOOSE}
PAUSE_MENUS = ("the game is paused", "At the tent!", "Score")
STARTS = ("Play!", "We pick", "New")


class Mismatch(AssertionError):
    pass


def is_in_play(view):
    return not TURNS.isdisjoint(view.buttons.values())


def is_last_screen(view):
    return bool(view.menu) and (
        isinstance(view, Ending) or (bool(view.labels) and says(view, "Tonight"))
    )


def is_unwon(view):
    """Whether a game that is in play has nobody in the tent. Gobbit is never played once won."""
    if isinstance(view, BoardGame):
        return all(each.cell != len(view.board.cells) - 1 for each in view.figures.values())
    return is_in_play(view) and not (isinstance(view, DiceAndRing) and view.in_the_tent)


@dataclass(frozen=True)
class Ledger:
    wins: tuple = ()  # the winners' badges, the oldest first. None is a bot
    people: frozenset = frozenset()  # the seats for the next game
    players: frozenset = frozenset()  # the seats of the people in this game
    phase: str | None = None  # of this game: playing, won or over
    winner: int | None = None
    is_open: bool = False  # this game is on the table, and not only saved
    has_new_badge: bool = False  # somebody has taken one since this game was last open
    is_starting: bool = False
    joined: frozenset | None = None  # an answer to "Who plays?" that is not yet in force

    def after(self, move, before, table):
        """The ledger once `move` has been made at the view `before`."""
        view, now = table.screen, self._meant(move, before)
        if now.joined is not None and not says(view, "A bot?"):
            players = now.joined if now.is_open else now.players
            is_starting = now.is_starting or now.phase == "over"
            now = replace(
                now, people=now.joined, players=players, joined=None, is_starting=is_starting
            )
        if isinstance(view, Victory) and not isinstance(before, Victory):
            stage = table.box.stage
            badge = (
                None if stage.players[view.seat].is_bot else stage.memory.roster.seating[view.seat]
            )
            wins = (*now.wins, badge)
            now = replace(now, wins=wins, phase="won", winner=view.seat, is_open=True)
        elif is_last_screen(view):
            now = replace(now, phase="over", is_open=True)
        elif isinstance(view, HomeEntry):
            now = replace(now, is_open=False, is_starting=False)
            now = replace(now, phase=None, winner=None) if now.phase == "over" else now
        elif now.is_starting and (is_in_play(view) or says(view, *PAUSE_MENUS)):
            now = Ledger(now.wins, now.people, now.people, "playing", is_open=True)
        elif is_in_play(view) and now.phase != "playing" and is_unwon(view):
            if not (says(before, "Undo") or "Take back" in str(before)):
                raise Mismatch("a game that was won is in play again, with no Undo")
            now = replace(now, wins=now.wins[:-1], phase="playing", winner=None, is_open=True)
        elif is_in_play(view) or says(view, "Play on?", *PAUSE_MENUS):
            phase = "won" if now.phase == "over" else now.phase
            now = replace(now, phase=phase, is_open=True, has_new_badge=False)
        now = replace(now, people=now.players) if now.is_open else now
        return replace(now, is_starting=False) if says(view, *STARTS, "the saved game") else now

    def _meant(self, move, before):
        agrees = before.buttons.get(move.seat) is {"tap": Action.YES, "hold": Action.HOLD}.get(
            move.name, 0
        )
        if move.name == "cut":
            phase = None if self.phase == "over" else self.phase
            return replace(self, phase=phase, is_open=False, is_starting=False, joined=None)
        if move.name == "join":
            return replace(self, joined=frozenset(move.seats))
        if move.name == "new badge":
            return replace(self, has_new_badge=self.phase is not None)
        if agrees and is_last_screen(before):
            return replace(self, is_starting=True)
        if agrees and says(before, *STARTS):
            return replace(self, is_starting=True)
        if agrees and says(before, "End it") and self.phase == "playing":
            return replace(self, phase=None)
        if agrees and says(before, "Clear"):
            return replace(self, wins=())
        return self

    def check(self, table, recorded):
        view = table.screen
        if tuple(recorded) != self.wins:
            raise Mismatch(f"the hall of fame has {recorded}, and they have won {self.wins}")
        called = {seat for seat, does in view.buttons.items() if does in TURNS}
        has_all = Action.SLAP in view.buttons.values() and not isinstance(view, LiveTable)
        if called - self.players or (has_all and called != self.players):
            raise Mismatch(f"it calls {called}, and {set(self.players)} are playing")
        if says(view, "Play!"):
            offered = {seat for seat, mark in view.marks.items() if mark.picture is not Symbol.BOT}
            if offered != self.people:
                raise Mismatch(f"it offers a game to {offered}, and {set(self.people)} have joined")
