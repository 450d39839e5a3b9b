"""Гоббит with no cards: the box deals, flips, judges and scores."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from statistics import median_low

from tablebox.engine.memory import Finished
from tablebox.engine.menus import Command, agree, choose
from tablebox.engine.mode import Mode, go_on_command
from tablebox.engine.seating import join, with_a_rival
from tablebox.engine.stage import Paused
from tablebox.engine.winning import PLAY_AGAIN
from tablebox.gobbit.bots import LADDER, Bot
from tablebox.gobbit.match import Match
from tablebox.gobbit.modes.dealer.options import DealerOptions, Terms
from tablebox.gobbit.modes.dealer.pausing import Ruling, close_race, settle, slow_reaction
from tablebox.gobbit.modes.dealer.round_loop import ABANDONED, RoundLoop
from tablebox.gobbit.modes.dealer.state import DealerState
from tablebox.gobbit.modes.dealer.verdict_views import wait_out_pause_taps
from tablebox.gobbit.modes.handicap import helps_of, remember
from tablebox.gobbit.modes.scoring import LAST_VERDICTS, TROPHY, crown, scoreboard
from tablebox.gobbit.round import Result, Round
from tablebox.gobbit.timing import BEATS, NORMAL_BEAT
from tablebox.gobbit.umpire import Umpire
from tablebox.gobbit.views.cues import GobbitCue
from tablebox.gobbit.views.dealer import Countdown, DeedResult, LiveTable
from tablebox.gobbit.views.races import PastRace
from tablebox.gobbit.views.rules import RULES
from tablebox.gobbit.views.symbols import GobbitSymbol
from tablebox.seats import SEATS, clockwise_after
from tablebox.units import MS, SECOND
from tablebox.views.base import PAUSE, Position, View
from tablebox.views.common import Mark, MenuEntry, Standings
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
    rules = RULES

    async def set_up(self) -> DealerState | None:
        if not (people := await join(self.stage, fewest=1)):
            return None
        if not await (options := DealerOptions(self.stage, with_a_rival(people))).agree():
            return None
        return self._new(options.players.seats, options.terms, options.players.bots)

    def for_everyone(self) -> DealerState:
        return self._new(list(SEATS), Terms(), {})

    def _new(self, seats: list[int], terms: Terms, bots: dict[int, int]) -> DealerState:
        chance = self.stage.chance.fork()
        match = Match(seats, terms.target)
        return DealerState(match, terms, bots, chance, chance.pick(seats), rungs_per_level=1)

    def seats(self, game: DealerState) -> list[int]:
        return game.match.seats

    def bots(self, game: DealerState) -> list[int]:
        return list(game.bots)

    def result(self, game: DealerState) -> Finished | None:
        match = game.match
        if match.king is None:
            return None
        bests = {seat: best for seat, best in game.best_reactions.items() if seat not in game.bots}
        return Finished(self.name, match.king, match.seats, list(game.bots), match.scores, bests)

    async def play(self, game: DealerState) -> DealerState | None:
        stage, match = self.stage, game.match
        while match.king is None:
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
            if match.king is None:
                await self._show_scores(match, result)

        self.finish()
        await crown(stage, match.king, match.scores[match.king])
        for page in (scoreboard(match), *_reaction_pages(game)):
            await choose(stage, [page], can_go_back=False)
        return (
            self._new(match.seats, game.terms, game.rungs)
            if await agree(stage, PLAY_AGAIN)
            else None
        )

    def pause_commands(self, game: DealerState) -> Sequence[Command]:
        replay = [Command(LAST_VERDICTS, partial(self._browse, game))] if game.rulings else []
        return [go_on_command(game), *replay]

    async def _browse(self, game: DealerState) -> None:
        """Each race is a page for each deed, then one for the order of its hands."""
        pages: list[View] = []
        for number, ruling in enumerate(reversed(game.rulings), 1):
            verdict, hands, age = ruling.verdict, ruling.hands, Position(number, len(game.rulings))
            during = LiveTable(
                verdict.table,
                frozenset(game.bots),
                game.terms.options.head_starts,
                scores=game.match.scores,
            )
            pages += [DeedResult(deed, during, hands is None, age) for deed in verdict.shown]
            if hands and len(hands.presses) > 1:
                pages.append(PastRace(hands, age))
        await choose(self.stage, pages)

    async def _play_round(self, game: DealerState) -> Result:
        stage, settled = self.stage, game.if_cut
        if settled:
            game.round, game.if_cut, game.had_a_break = settled.round, None, game.people
            game.note(settled.ruling)
            self.save(game)
        if game.round is None:
            game.round = Round.deal(
                game.match.seats, game.chance.fork(), game.terms.options, game.starter
            )
        game.round.helps = helps_of(stage, game.people)
        game.helped |= {seat: stage.memory.roster.seating[seat] for seat in game.round.helps}
        round_loop = self._round_loop(game, game.round)
        try:
            if settled and settled.ruling.hands is None:
                stage.show(POWER_WENT)
                await stage.linger(3 * SECOND)
            if settled:
                await round_loop.show_verdict(settled.ruling)
            return await self._play_to_its_end(game, round_loop)
        except Paused as pause:
            # Going back to the last save would let a pause undo a race that was lost.
            if round_loop.umpire.presses:
                self._note(game, close_race(round_loop.umpire), round_loop.umpire.round)
            game.round, game.if_cut = round_loop.umpire.round, None
            if pause.seat is not None:  # anybody may have used a button that is nobody's
                asked = [pause.seat] if pause.seat in game.people else game.people
                game.had_a_break = sorted({*round_loop.held_back, *asked})
            self.save(game)
            stage.commit()
            raise

    def _note(self, game: DealerState, ruling: Ruling, after: Round) -> None:
        game.note(ruling)
        remember(self.stage, after.helps, game.helped)

    def _round_loop(self, game: DealerState, round_: Round) -> RoundLoop:
        stage = self.stage
        beat = BEATS[game.terms.tempo] * stage.settings.timings.beat_ms * MS // NORMAL_BEAT
        bots = [
            Bot(seat, LADDER[rung], stage.chance.generator()) for seat, rung in game.rungs.items()
        ]
        held_back = {s: slow_reaction(game.reactions, s, round_.chance) for s in game.had_a_break}
        save = partial(self._save_live, game)
        return RoundLoop(stage, Umpire(round_, beat), bots, save, held_back, game.match.scores)

    def _save_live(self, game: DealerState, umpire: Umpire) -> None:
        game.round, game.had_a_break = umpire.round.copy(), []
        game.if_cut = settle(umpire, game.bots, game.reactions)
        self.save(game)

    async def _play_to_its_end(self, game: DealerState, round_loop: RoundLoop) -> Result:
        stage = self.stage
        await self._count_down(game, round_loop)
        watched_since = stage.now
        while not (result := round_loop.umpire.round.result()):
            if ruling := await round_loop.watch():
                self._note(game, ruling, round_loop.umpire.round)
                self._save_live(game, round_loop.umpire.copy())
                await round_loop.show_verdict(ruling)
                if stage.has_news:
                    await self._count_down(game, round_loop)
            else:
                round_loop.flip()
            if round_loop.umpire.round.ghosts.issuperset(game.people):
                watched_since = stage.now  # a ghost may well have nothing to press for
            if stage.now - max(watched_since, stage.last_press_at) > ABANDONED:
                raise Paused(stage.now)
        game.if_cut = None
        return result

    async def _count_down(self, game: DealerState, round_loop: RoundLoop) -> None:
        """The box's own news gets its turn here, while no card is on show."""
        stage = self.stage
        people, bots = frozenset(game.people), frozenset(game.bots)
        for count in (3, 2, 1):
            stage.show(
                Countdown(count, people, bots, on_pause=PAUSE if count > 1 else None), people
            )
            await stage.wait_until(lambda: not stage.has_news)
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


def _reaction_pages(game: DealerState) -> list[Standings]:
    def page(title: Text, times: dict[int, int]) -> Standings:
        marks = {s: Mark(value=times[s] // MS if s in times else None) for s in game.match.seats}
        return Standings(title, marks, frozenset(sorted(times, key=times.__getitem__)[:1]))

    typical = {seat: median_low(times) for seat, times in game.reactions.items()}
    return [
        page(Text("Best, ms", says="best-times"), game.best_reactions),
        page(Text("Typical, ms", says="usual-times"), typical),
    ]
