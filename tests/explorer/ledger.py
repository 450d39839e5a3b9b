"""Who each person is, her points, help and wins, worked out from the screens and the presses."""

from dataclasses import dataclass, replace

from tablebox.circus.magician import Pair
from tablebox.circus.views.companion import DiceAndRing
from tablebox.circus.views.full import BoardGame
from tablebox.gobbit.views.dealer import LiveTable
from tablebox.gobbit.views.races import ChameleonCount
from tablebox.simulator.robots import says
from tablebox.units import MS, SECOND
from tablebox.views.base import Action
from tablebox.views.common import Ending, HelpOffer, HomeEntry, Victory
from tablebox.views.fame import NEW_STICKER, StickerPage
from tablebox.views.symbols import Symbol
from tests.driver import Mismatch

TURNS = {Action.SLAP, Action.ROLL, Action.CHOOSE}
PAUSE_MENUS = ("the game is paused", "At the tent?", "A mix-up?", "Score")
JOININGS = ("join", "guest", "swap")
LATE_BY = 450 * MS  # the second hand of a race
HEAD_STARTS = {"0.3 s head start": 300 * MS, "0.6 s head start": 600 * MS, "1 s head start": SECOND}
STARTS = ("Play!", "We pick", "New")


def is_in_play(view):
    return not TURNS.isdisjoint(view.buttons.values())


def _agrees(move, view):
    if view.asks:
        return (move.name, move.seat) == ("hold", view.asks)
    wanted = {"tap": Action.YES, "hold": Action.HOLD}.get(move.name)
    return wanted is not None and view.buttons.get(move.seat) is wanted


def is_last_screen(view):
    is_a_new_sticker = isinstance(view, StickerPage) and view.remark == NEW_STICKER
    return bool(view.menu) and (isinstance(view, Ending) or is_a_new_sticker)


def is_unwon(view):
    """Whether a game that is in play has nobody in the tent. Gobbit is never played once won."""
    if isinstance(view, BoardGame):
        return all(each.cell != len(view.board.cells) - 1 for each in view.figures.values())
    return is_in_play(view) and not (isinstance(view, DiceAndRing) and view.in_the_tent)


@dataclass(frozen=True)
class Ledger:
    wins: tuple = ()  # the winners' badges, the oldest first. None is a bot
    people: frozenset = frozenset()  # for the next game, each as her seat and her badge
    players: frozenset = frozenset()  # the people in this game
    met: frozenset = frozenset()  # the badges of all who have ever joined
    helped: frozenset = frozenset()  # each as her badge, and the words of the offer that was held
    cleared: tuple = ()  # the wins that each Clear took out
    rounds: tuple = ()  # of this game, each as its winner's badge and its points
    phase: str | None = None  # of this game: playing, won or over
    winner: int | None = None
    is_open: bool = False  # this game is on the table, and not only saved
    is_starting: bool = False
    is_scored_by_hand: bool = False
    is_correcting: bool = False  # a count changes the last round, and adds none
    joined: frozenset | None = None  # an answer to "Who plays?" that is not yet in force

    def after(self, move, before, table, picked, seen):
        """The ledger once `move` has been made at the view `before`, by way of the views `seen`."""
        view, now = table.screen, self._meant(move, before)
        if move.name in JOININGS:
            now = now._joined(move, picked, table)
        now = now._scored(move, before, seen)
        if now.joined is not None and not says(view, "A bot?"):
            players = now.joined if now.is_open else now.players
            is_starting = now.is_starting or now.phase == "over"
            now = replace(
                now, people=now.joined, players=players, joined=None, is_starting=is_starting
            )
        if isinstance(view, Victory) and not isinstance(before, Victory):
            # A win that follows one in the same game has had its score corrected.
            wins = (
                *now.wins[: -1 if now.phase == "over" else None],
                dict(now.players).get(view.seat),
            )
            now = replace(now, wins=wins, phase="won", winner=view.seat, is_open=True)
        elif is_last_screen(view):
            now = replace(now, phase="over", is_open=True)
        elif isinstance(view, HomeEntry):
            now = replace(now, is_open=False, is_starting=False)
            now = replace(now, phase=None, winner=None) if now.phase == "over" else now
        elif now.is_starting and (is_in_play(view) or says(view, *PAUSE_MENUS)):
            now = Ledger(now.wins, now.people, now.people, now.met, now.helped, now.cleared)
            now = replace(now, phase="playing", is_open=True)
        elif is_in_play(view) and now.phase != "playing" and is_unwon(view):
            if not (now.is_correcting or "Take back" in str(before)):
                raise Mismatch("a game that was won is in play again, with no Undo")
            now = replace(now, wins=now.wins[:-1], phase="playing", winner=None, is_open=True)
        elif is_in_play(view) or says(view, "Play on?", *PAUSE_MENUS):
            phase = "won" if now.phase == "over" else now.phase
            now = replace(now, phase=phase, is_open=True)
        now = replace(now, people=now.players) if now.is_open else now
        return replace(now, is_starting=False) if says(view, *STARTS, "the saved game") else now

    def _meant(self, move, before):
        agrees = _agrees(move, before)
        if move.name == "cut":
            phase = None if self.phase == "over" else self.phase
            return replace(self, phase=phase, is_open=False, is_starting=False, joined=None)
        if agrees and isinstance(before, HelpOffer):
            helped = dict(self.helped) | {before.picture: before.caption.en}
            return replace(self, helped=frozenset(e for e in helped.items() if e[1] != "No help"))
        if agrees and is_last_screen(before):
            return replace(self, is_starting=True)
        if agrees and says(before, *STARTS):
            return replace(self, is_starting=True)
        if agrees and says(before, "End it") and self.phase == "playing":
            return replace(self, phase=None)
        if agrees and says(before, "Clear"):
            return replace(self, wins=(), cleared=(*self.cleared, self.wins))
        if agrees and says(before, "Bring back"):
            return replace(self, wins=self.cleared[-1] + self.wins, cleared=self.cleared[:-1])
        return self

    def _scored(self, move, before, seen):
        rounds, who = self.rounds, dict(self.joined or self.players)
        if isinstance(before, ChameleonCount) and _agrees(move, before) and seen:
            rounds = (
                *rounds[: -1 if self.is_correcting else None],
                (who[before.seat], 1 + before.count),
            )
        if _agrees(move, before) and "Take back" in str(before):
            rounds = rounds[:-1]
        for view in seen:
            if getattr(view, "is_about_leaders", False) and not view.menu:
                rounds += ((who.get(min(view.leaders)), *view.title.numbers),)
        is_correcting = says(before, "Undo") or (self.is_correcting and not says(before, "Score"))
        by_hand = self.is_scored_by_hand or isinstance(before, ChameleonCount)
        return replace(self, rounds=rounds, is_correcting=is_correcting, is_scored_by_hand=by_hand)

    def _joined(self, move, picked, table):
        """Whoever was not asked is who she was, or else can only be somebody new."""
        movers = {"join": (), "guest": (1,), "swap": (1, 2)}[move.name]
        stayed = {s: who for s, who in self.people if s in move.seats and s not in movers}
        joined = stayed | picked
        for seat in {*move.seats} - {*joined}:
            if away := self.met - {*stayed.values()}:
                raise Mismatch(f"seat {seat} was not asked, and might be any of {away}")
            joined[seat] = table.box.stage.memory.roster.seating[seat]
        return replace(self, joined=frozenset(joined.items()), met=self.met | {*joined.values()})

    def check_people(self, move, table, counts_points):
        view, shown, helped = table.screen, table.box.stage.players, dict(self.helped)
        if is_in_play(view):
            for seat, badge in self.players:
                if shown[seat].badge not in (badge, *Pair) or shown[seat].is_helped != (
                    badge in helped
                ):
                    raise Mismatch(f"seat {seat} is shown as {shown[seat]}, and is {badge}")
            scores = getattr(view, "scores", None) or {
                seat: mark.value for seat, mark in getattr(view, "marks", {}).items()
            }
            for seat, badge in self.players if scores and counts_points else ():
                if scores[seat] != sum(points for who, points in self.rounds if who == badge):
                    raise Mismatch(f"{badge} has {scores[seat]} points, after {self.rounds}")
        if says(view, "Play!"):
            hers = {seat: helped[badge] for seat, badge in self.people if badge in helped}
            if {seat: words.en for seat, words in view.helps.items()} != hers:
                raise Mismatch(f"it shows the help {view.helps}, and they gave {hers}")
        if move.name == "race":
            sooner, later = (
                HEAD_STARTS.get(helped.get(dict(self.players)[s]), 0) for s in move.seats
            )
            if table.bench.lamps != {move.seats[later - sooner > LATE_BY]}:
                raise Mismatch(f"the arrow is at {table.bench.lamps}, with the help {helped}")

    def check(self, table, recorded):
        view, players = table.screen, {seat for seat, _ in self.players}
        if tuple(recorded) != self.wins:
            raise Mismatch(f"the hall of fame has {recorded}, and they have won {self.wins}")
        called = {seat for seat, does in view.buttons.items() if does in TURNS}
        has_all = Action.SLAP in view.buttons.values() and not isinstance(view, LiveTable)
        if called - players or (has_all and called != players):
            raise Mismatch(f"it calls {called}, and {players} are playing")
        if says(view, "End it") and says(view, "nobody wins") != (self.phase == "playing"):
            raise Mismatch(f"it says {view.caption.en!r}, and the game is {self.phase}")
        if isinstance(view, Ending) and view.winner != self.winner:
            raise Mismatch(f"it says that seat {view.winner} has won, and it was {self.winner}")
        is_explained = isinstance(view, Ending) and self.is_scored_by_hand
        if is_explained and 1 + sum(view.why.numbers) != self.rounds[-1][1]:
            raise Mismatch(f"it says {view.why.en!r}, after {self.rounds}")
        if says(view, "Play!"):
            offered = {seat for seat, mark in view.marks.items() if mark.picture is not Symbol.BOT}
            if offered != {seat for seat, _ in self.people}:
                raise Mismatch(f"it offers a game to {offered}, and {set(self.people)} have joined")
