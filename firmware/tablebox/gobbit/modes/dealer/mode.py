"""Гоббит with no cards: the box deals, flips, judges and scores."""

import logging
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from msgspec.structs import replace as changed

from tablebox.engine.stage import Paused
from tablebox.gobbit.bots import LADDER, Bot
from tablebox.gobbit.match import Match
from tablebox.gobbit.modes.dealer.commentary import Commentator
from tablebox.gobbit.modes.dealer.helping import LEARNT_HEAD_START, helps_of, offer_help, remember
from tablebox.gobbit.modes.dealer.options import (
    USUAL_TERMS,
    Terms,
    tempo_command,
    terms_commands,
)
from tablebox.gobbit.modes.dealer.pausing import Ruling, close_race, settle, slow_reaction
from tablebox.gobbit.modes.dealer.round_loop import ABANDONED, RoundLoop
from tablebox.gobbit.modes.dealer.state import DealerState
from tablebox.gobbit.modes.dealer.teaching import Teacher
from tablebox.gobbit.modes.dealer.verdict_views import wait_out_pause_taps
from tablebox.gobbit.modes.documents import POINTS, TERMS, RunningPoints
from tablebox.gobbit.modes.scoring import (
    LAST_VERDICTS,
    TROPHY,
    leader_of,
    news_of_the_score,
    scoreboard,
    win_of,
)
from tablebox.gobbit.round import Result, Round
from tablebox.gobbit.table import Slap
from tablebox.gobbit.timing import BEATS, NORMAL_BEAT
from tablebox.gobbit.umpire import Umpire
from tablebox.gobbit.views.cues import GobbitCue
from tablebox.gobbit.views.dealer import NEXT_DEAL, Countdown, LiveTable, deed_results
from tablebox.gobbit.views.races import pages_of
from tablebox.gobbit.views.rules import DEALER_GUIDE, DEALER_RULES
from tablebox.gobbit.views.symbols import GobbitSymbol
from tablebox.lifecycle.mode import Mode, Win
from tablebox.lifecycle.results import best_reactions
from tablebox.menus.menus import Command, choose
from tablebox.menus.people import Lineup
from tablebox.seats import clockwise_after
from tablebox.units import MS, SECOND
from tablebox.views.base import PAUSE, Position, View
from tablebox.views.common import MenuEntry, Message
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

log = logging.getLogger(__name__)

COUNT = 700 * MS
POWER_WENT = MenuEntry(
    Symbol.POWER, Text("The power went", says="power-went"), Text("so we toss a coin")
)


class Dealer(Mode[DealerState]):
    """Plays a match round by round, and saves it so that no pause or power cut pays."""

    trophy = TROPHY
    entry = MenuEntry(
        GobbitSymbol.CHAMELEON, Text("Dealer", says="about-dealer"), Text("Gobbit, no cards needed")
    )
    shape = DealerState
    fewest_people, bot_levels = 1, len(LADDER)
    guide = DEALER_GUIDE
    rules = DEALER_RULES
    kinds_of_help = LEARNT_HEAD_START

    @property
    def _terms(self) -> Terms:
        return self.stage.memory.get(TERMS)

    def option_commands(self) -> Sequence[Command]:
        return terms_commands(self._terms, partial(self.stage.memory.put, TERMS))

    def setting_commands(self, game: DealerState) -> Sequence[Command]:
        def change(terms: Terms) -> None:
            game.terms = terms
            self.save(game)
            self.stage.memory.put(TERMS, changed(self._terms, tempo=terms.tempo))

        return [tempo_command(game.terms, change)]

    async def set_up(self, lineup: Lineup) -> DealerState:
        return self._new(lineup, self._terms)

    def new_game(self, lineup: Lineup) -> DealerState:
        return self._new(lineup, USUAL_TERMS)

    def _new(self, lineup: Lineup, terms: Terms) -> DealerState:
        """Makes the state of a new game.

        In games of one round, points carry over from game to game, as long as the players are the
        same and nobody has become king.
        """
        chance, match = self.stage.chance.fork(), Match(lineup.players, terms.target)
        earlier = self.stage.memory.get(POINTS)
        if terms.one_round and earlier.players == sorted(lineup.players.values()):
            match.rounds = list(earlier.rounds)
        starter, bots = chance.pick(lineup.seats), dict(lineup.bots)
        return DealerState(match, terms, bots, chance, starter, earlier_rounds=len(match.rounds))

    def reseat(self, game: DealerState, lineup: Lineup) -> None:
        game.reseat(lineup.players, lineup.bots)

    def leader(self, game: DealerState) -> int | None:
        if not game.terms.one_round and (leader := leader_of(game.match.scores)):
            return leader
        round_ = game.round
        return leader_of({s: len(round_.held(s)) for s in round_.decks}) if round_ else None

    def win(self, game: DealerState) -> Win | None:
        if (winner := game.winner) is None:
            return None
        win = win_of(game.match, winner)
        return win._replace(
            ending=replace(win.ending, news=news_of_the_score(game.match)),
            seats=[seat for seat in win.seats if seat not in game.waiting],
            best_reactions={s: time for s, time in game.best_by_seat.items() if s in game.people},
        )

    async def play(self, game: DealerState) -> None:
        match = game.match
        while game.winner is None:
            result = await self._play_round(game)
            match.score(result.winner, result.points)
            game.round, game.starter = None, clockwise_after(game.starter, match.seats)[0]
            self.save(game)
            log.info(
                "Round %d goes to %s, for %d points",
                len(match.rounds),
                f"seat {result.winner}" if result.winner else "nobody",
                result.points,
            )
            if game.winner is None:
                await self._show_scores(match, result)
        points = RunningPoints(sorted(match.players.values()), match.rounds)
        self.stage.memory.put(POINTS, RunningPoints() if match.king else points)

    async def after_last_screen(self, game: DealerState) -> None:
        await offer_help(self.gifts, game, self.slot.lineup.people)

    def pause_commands(
        self, game: DealerState, shared: Sequence[Command], paused_by: int | None
    ) -> Sequence[Command]:
        replay = [Command(LAST_VERDICTS, partial(self._browse, game))] if game.rulings else []
        return [shared[0], *replay, *shared[1:]]

    async def _browse(self, game: DealerState) -> None:
        """Lets the players look through the latest races, newest first.

        Each race has a page for each deed that was shown. If several hands landed, one more page
        shows their order.
        """
        pages: list[View] = []
        for number, ruling in enumerate(reversed(game.rulings), 1):
            verdict, hands, age = ruling.verdict, ruling.hands, Position(number, len(game.rulings))
            during = LiveTable(
                verdict.table,
                frozenset(game.bots),
                hands.head_starts if hands else {},
                scores=game.match.scores,
            )
            pages += [
                replace(each, age=age) for each in deed_results(verdict, during, hands is None)
            ]
            if hands and len(hands.presses) > 1:
                pages += pages_of(hands, age)
        await choose(self.stage, pages)

    async def _play_round(self, game: DealerState) -> Result:
        stage, settled = self.stage, game.if_cut
        if settled:
            game.round, game.if_cut, game.had_a_break = settled.round, None, game.people
            game.note(settled.ruling)
            self.save(game)
        if game.round is None:
            game.waiting = []
            game.round = Round.deal(
                game.match.seats, game.chance.fork(), game.terms.options, game.starter
            )
        people = {seat: self.slot.lineup.people[seat] for seat in game.people_in_the_round}
        game.round.helps = helps_of(self.gifts, people)
        game.helped = sorted({*game.helped, *(people[seat] for seat in game.round.helps)})
        round_loop = self._round_loop(game, game.round)
        try:
            if settled and settled.ruling.hands is None:
                stage.show(POWER_WENT)
                await stage.linger(3 * SECOND)
            if settled:
                await round_loop.show_verdict(settled.ruling)
            for seat in game.waiting:
                stage.show(Message(seat, Symbol.CLOCK, NEXT_DEAL), [seat])
                await stage.linger(2 * SECOND)
            return await self._play_to_its_end(game, round_loop)
        except Paused as pause:
            # Going back to the last save would let a pause undo a race that was lost.
            if round_loop.umpire.presses:
                self._note(game, close_race(round_loop.umpire), round_loop.umpire.round)
            game.round, game.if_cut = round_loop.umpire.round, None
            if pause.seat is not None:  # anybody may have used a button that is nobody's
                if round_loop.is_teaching:  # this is how a table skips the rest
                    Teacher(stage, self.name).note(*Slap)
                asked = [pause.seat] if pause.seat in game.people else game.people
                game.had_a_break = sorted({*round_loop.held_back, *asked})
            self.save(game)
            stage.commit()
            raise

    def _note(self, game: DealerState, ruling: Ruling, after: Round) -> None:
        game.note(ruling)
        remember(self.stage.memory, after.helps, self.slot.lineup.people)

    def _round_loop(self, game: DealerState, round_: Round) -> RoundLoop:
        stage = self.stage
        beat = BEATS[game.terms.tempo] * stage.settings.timings.beat_ms * MS // NORMAL_BEAT
        bots = [
            Bot(seat, LADDER[rung], stage.chance.generator()) for seat, rung in game.bots.items()
        ]
        reactions = game.reactions_by_seat
        held_back = {s: slow_reaction(reactions, s, round_.chance) for s in game.had_a_break}
        save = partial(self._save_live, game)
        umpire, teacher = Umpire(round_, beat), Teacher(stage, self.name)
        return RoundLoop(stage, umpire, bots, save, held_back, game.match.scores, teacher)

    def _save_live(self, game: DealerState, umpire: Umpire) -> None:
        game.round, game.had_a_break = umpire.round.copy(), []
        game.if_cut = settle(umpire, game.bots, game.reactions_by_seat)
        self.save(game)

    async def _play_to_its_end(self, game: DealerState, round_loop: RoundLoop) -> Result:
        stage = self.stage
        await self._count_down(game, round_loop)
        commentator = Commentator(round_loop.umpire.round, self._records(game))
        people = game.people_in_the_round
        began_at = stage.now
        while not (result := round_loop.umpire.round.result()):
            if ruling := await round_loop.watch():
                self._note(game, ruling, round_loop.umpire.round)
                self._save_live(game, round_loop.umpire.copy())
                news = commentator.news(ruling.verdict, round_loop.umpire.round, game.best_by_seat)
                await round_loop.show_verdict(ruling, news)
                if stage.has_news:
                    await self._count_down(game, round_loop)
            else:
                round_loop.flip()
            if round_loop.umpire.round.ghosts.issuperset(people):
                round_loop.let_the_bots_finish()  # nobody should have to sit and watch them
            elif stage.now - max(began_at, stage.last_press_at) > ABANDONED:
                raise Paused(stage.now)
        game.if_cut = None
        return result

    def _records(self, game: DealerState) -> dict[int, int]:
        """Each person's best reaction so far, if she has one in the hall of fame."""
        records = best_reactions(self.stage.memory.results())
        return {
            seat: min(records[badge], game.best_reactions.get(badge, sys.maxsize))
            for seat, badge in self.slot.lineup.people.items()
            if badge in records
        }

    async def _count_down(self, game: DealerState, round_loop: RoundLoop) -> None:
        """Counts down from 3 before play, and then saves the game.

        It waits for the box's own notices to be shown here, while no card is on the screen.
        """
        stage = self.stage
        people, bots = frozenset(game.people_in_the_round), frozenset(game.bots)
        for count in (3, 2, 1):
            stage.show(
                Countdown(count, people, bots, on_pause=PAUSE if count > 1 else None), people
            )
            await stage.wait_until(lambda: not stage.has_news)
            await stage.drawn()
            stage.announce(GobbitCue.COUNTED_DOWN, number=count)
            await (
                stage.sleep(COUNT) if count > 1 else wait_out_pause_taps(stage, stage.now + COUNT)
            )
        self._save_live(game, round_loop.umpire.copy())

    async def _show_scores(self, match: Match, result: Result) -> None:
        won = Text("Round won: +{}", says="wins-round").format(result.points)
        board = scoreboard(match, won if result.winner else Text("A draw", says="round-drawn"))
        board = replace(board, is_about_leaders=bool(result.winner))
        self.stage.show(replace(board, on_pause=PAUSE), board.leaders)
        self.stage.announce(GobbitCue.ROUND_OVER, result.winner or 0)
        await self.stage.linger(2 * SECOND)
        await choose(self.stage, [board], can_go_back=False)
