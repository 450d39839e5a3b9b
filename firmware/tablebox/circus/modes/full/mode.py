"""The circus with no board on the table: the box holds it all."""

import random
from concurrent.futures import Future
from functools import lru_cache, partial

import msgspec

from tablebox.circus import bots
from tablebox.circus.boardfile import built_in_board
from tablebox.circus.events import EnteredTent, Event, SpellCast
from tablebox.circus.forecast import Forecast, solve
from tablebox.circus.game import Game, new_game
from tablebox.circus.magician import Pair
from tablebox.circus.modes.base import PLAY_ON, CircusMode, own_boards
from tablebox.circus.modes.choosing import order_of_picking, pick, pick_pair
from tablebox.circus.modes.full.animator import CircusAnimator
from tablebox.circus.modes.full.options import STRONG, FullOptions
from tablebox.circus.options import Kind, Option
from tablebox.circus.state import Phase
from tablebox.circus.views.rules import RULES
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.engine.memory import Finished
from tablebox.engine.menus import agree
from tablebox.engine.seating import join, with_a_rival
from tablebox.engine.slot import snapshot
from tablebox.seats import NEAR, SEATS
from tablebox.units import MS
from tablebox.views.common import MenuEntry
from tablebox.words.text import Text, UserText, joined

BOT_PAUSE = 700 * MS
CHOICES = (Phase.PARTNER, Phase.FORK, Phase.PROP, Phase.SIDESTEP)


_solve = lru_cache(maxsize=1)(solve)


class FullState(msgspec.Struct):
    """All that is saved of a game of Full mode."""

    game: Game
    first: int
    bots: dict[int, int] = {}  # levels, by seat
    hints: bool = False
    spell: SpellCast | None = None  # if that was the last thing to happen
    picking: list[int] = []  # the seats that are still to pick a pair

    @property
    def pairs(self) -> dict[int, Pair]:
        return {seat: player.pair for seat, player in self.game.players.items()}


class Full(CircusMode[FullState]):
    """Asks each person and bot for rolls and choices, and has the results acted out."""

    entry = MenuEntry(
        CircusSymbol.TENT, Text("Full circus", says="about-full"), Text("no board needed")
    )
    shape = FullState
    rules = RULES

    async def set_up(self) -> FullState | None:
        stage = self.stage
        own, refusals = await own_boards(stage)
        if not (people := await join(stage, fewest=1)):
            return None
        errors = [joined(": ", [UserText(bad.file.name), bad.cause]) for bad in refusals]
        options = FullOptions(stage, with_a_rival(people), [built_in_board(), *own], errors)
        if not await options.agree():
            return None
        picking = await order_of_picking(stage, options.players)
        pairs, first = dict(zip(picking, Pair, strict=False)), picking[0]
        board, required = options.boards[0], options.partner_required
        game = new_game(board, pairs, first, stage.chance.fork(), required)
        return FullState(game, first, options.players.bots, options.hints, picking=picking)

    def for_everyone(self) -> FullState:
        pairs = dict(zip(SEATS, Pair, strict=True))
        return FullState(new_game(built_in_board(), pairs, NEAR, self.stage.chance.fork()), NEAR)

    def seats(self, state: FullState) -> list[int]:
        return sorted(state.game.players)

    def bots(self, state: FullState) -> list[int]:
        return list(state.bots)

    def throws(self, state: FullState) -> int:
        return state.game.chance.draws

    def result(self, state: FullState) -> Finished | None:
        if not (arrived := state.game.in_the_tent):
            return None
        return Finished(self.name, arrived[0], self.seats(state), self.bots(state))

    async def play(self, state: FullState) -> FullState | None:
        stage, game = self.stage, state.game
        forecast: Future[Forecast] = Future()
        if STRONG in state.bots.values() or any(
            self._is_hinted(state, seat) for seat in game.players
        ):
            forecast = stage.workers.start(
                "thinking", partial(_solve, game.board, len(game.players))
            )
        await self._pick_pairs(state)
        animator = CircusAnimator(stage, game, frozenset(state.bots))
        if state.spell:
            with stage.undisturbed():
                await animator.recall(state.spell, game)
        while game.phase is not Phase.OVER:
            happened = await self._act(state, animator, forecast)
            with stage.undisturbed():
                await animator.act(happened, game)
        self.finish()
        again = partial(self._again, state)
        return await self.show_places(state, state.pairs, game.in_the_tent, again)

    def _is_hinted(self, state: FullState, seat: int) -> bool:
        return seat not in state.bots and (state.hints or self.stage.players[seat].is_helped)

    def _again(self, state: FullState) -> FullState:
        board, required = state.game.board, state.game.partner_required
        game = new_game(board, state.pairs, state.first, self.stage.chance.fork(), required)
        return msgspec.structs.replace(state, game=game, spell=None)

    async def _pick_pairs(self, state: FullState) -> None:
        while state.picking:
            before = snapshot(state)
            pairs, asked = await pick_pair(self.stage, state.pairs, state.picking, state.bots)
            for seat, pair in pairs.items():
                state.game.players[seat].pair = pair
            seat = state.picking.pop(0)
            if asked:
                self.allow_undo(before, "pair", pairs[seat])
            self.save(state)

    async def _act(
        self, state: FullState, animator: CircusAnimator, forecast: Future[Forecast]
    ) -> list[Event]:
        """Plays and saves the next roll or choice."""
        game, before = state.game, snapshot(state)
        phase, mover, is_roll = game.phase, game.mover, game.is_chance
        if phase is Phase.ROLL:
            await self._wait_for_roll(state, animator)
        if is_roll:
            happened = game.roll()
            state.spell = happened[0] if isinstance(happened[0], SpellCast) else None
        else:
            happened = game.apply(await self._decide(state, animator, forecast))
        if mover.seat not in state.bots:
            if phase in CHOICES:
                self.allow_undo(before, phase, mover.pair)
            elif any(isinstance(event, EnteredTent) for event in happened):
                self.allow_undo(before, "arrival", mover.pair)
        self.save(state)
        if not is_roll:  # a die tumbles until its result is on the disk
            await self.stage.saved()
        return happened

    async def _wait_for_roll(self, state: FullState, animator: CircusAnimator) -> None:
        stage, game = self.stage, state.game
        animator.ask_to_roll()
        await (
            stage.sleep(BOT_PAUSE)
            if game.turn in state.bots
            else stage.press(stage.hands_for(game.turn))
        )

    async def _decide(
        self, state: FullState, animator: CircusAnimator, forecast: Future[Forecast]
    ) -> Option:
        stage, game = self.stage, state.game
        options = game.legal_actions()
        if game.phase is Phase.WON:
            kind = Kind.PLAY_ON if await agree(stage, PLAY_ON) else Kind.FINISH
            return next(option for option in options if option.kind is kind)

        def offer(index: int) -> None:
            hinted = self._is_hinted(state, game.turn) and forecast.done()
            animator.offer(options, index, bots.choose(game, forecast.result()) if hinted else None)

        if game.turn not in state.bots:
            return options[await pick(stage, game.turn, len(options), offer, forecast.done)]
        if state.bots[game.turn] == STRONG:
            await stage.wait_until(forecast.done)
            option = bots.choose(game, forecast.result())
        else:
            # Its luck follows from the game, so a pause or an undo does not change its mind.
            luck = random.Random(f"{game.chance}/{game.turn}/{game.phase}/{game.mover.cell}")
            option = bots.choose_casually(game, luck)
        offer(options.index(option))
        await stage.linger(stage.settings.timings.choice_ms * MS)
        return option
