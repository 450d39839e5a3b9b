"""The circus with no board on the table: the box holds it all."""

import random
from concurrent.futures import Future
from functools import lru_cache, partial

import msgspec

from tablebox.circus import bots, forecast
from tablebox.circus.board import Board
from tablebox.circus.boardfile import built_in_board, find_boards
from tablebox.circus.events import EnteredTent, Event, SpellCast
from tablebox.circus.game import Game, new_game
from tablebox.circus.magician import Pair
from tablebox.circus.options import Kind, Option
from tablebox.circus.state import Phase
from tablebox.engine.memory import Finished
from tablebox.engine.menus import agree, choose, read_out
from tablebox.engine.mode import START, on_or_off
from tablebox.engine.slot import snapshot
from tablebox.modes.circus.animator import CircusAnimator
from tablebox.modes.circus.shared import PLAY_ON, CircusMode, order_of_picking, pick, pick_pair
from tablebox.modes.seating import Players, bots_entry, change_players, join, with_a_rival
from tablebox.seats import NEAR, SEATS
from tablebox.units import MS
from tablebox.views.common import MenuEntry
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text, UserText, joined

CASUAL, STRONG = BOT_LEVELS = (0, 1)
BOT_PAUSE = 700 * MS
CHOICES = (Phase.PARTNER, Phase.FORK, Phase.PROP, Phase.SIDESTEP)

BROKEN_BOARDS = MenuEntry(Symbol.WARNING, Text("Boards with errors", says="about-bad-boards"))
TOO_MANY = Text("Too many players", says="board-too-harsh")
AT_MOST = Text("this board is for {} at most")

_solve = lru_cache(maxsize=1)(forecast.solve)


class FullState(msgspec.Struct):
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
    entry = MenuEntry(Symbol.TENT, Text("Circus"), Text("no board needed", says="about-full"))
    shape = FullState

    async def set_up(self) -> FullState | None:
        stage = self.stage
        folder = stage.boards_folder
        found = stage.workers.start("thinking", lambda: find_boards(folder) if folder else ([], []))
        if not (people := await join(stage, fewest=1)):
            return None
        await stage.wait_until(found.done)
        own, refusals = found.result()
        errors = [joined(": ", [UserText(bad.file.name), bad.cause]) for bad in refusals]
        return await self._agree_terms(with_a_rival(people), [built_in_board(), *own], errors)

    async def _agree_terms(
        self, players: Players, boards: list[Board], errors: list[Text]
    ) -> FullState | None:
        stage = self.stage
        board, partner_required, hints, index = 0, False, False, 0
        while True:
            entries = [
                START,
                bots_entry(players),
                MenuEntry(Symbol.BULB, Text("Hints", says="about-hints"), on_or_off(hints)),
                MenuEntry(
                    Symbol.PERSON,
                    Text("Win only with the partner", says="about-partner-rule"),
                    on_or_off(partner_required),
                ),
                MenuEntry(
                    Symbol.MAP, Text("Board", says="about-board"), UserText(boards[board].name)
                ),
                *([BROKEN_BOARDS] if errors else []),
            ]
            match chosen := await choose(stage, entries, index):
                case None:
                    return None
                case 0 if len(players.seats) > (most := boards[board].most_players):
                    await agree(stage, MenuEntry(Symbol.MAP, TOO_MANY, AT_MOST.format(most)))
                case 0:
                    break
                case 1:
                    players = await change_players(stage, players, len(BOT_LEVELS))
                case 2:
                    hints = not hints
                case 3:
                    partner_required = not partner_required
                case 4:
                    board = (board + 1) % len(boards)
                case _:
                    await read_out(stage, errors)
            index = chosen
        picking = await order_of_picking(stage, players)
        pairs, first = dict(zip(picking, Pair, strict=False)), picking[0]
        game = new_game(boards[board], pairs, first, stage.chance.fork(), partner_required)
        return FullState(game, first, players.bots, hints, picking=picking)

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
        table: Future[forecast.Table] = Future()
        if STRONG in state.bots.values() or any(
            self._is_hinted(state, seat) for seat in game.players
        ):
            table = stage.workers.start("thinking", partial(_solve, game.board, len(game.players)))
        await self._pick_pairs(state)
        animator = CircusAnimator(stage, game, frozenset(state.bots))
        if state.spell:
            with stage.undisturbed():
                await animator.recall(state.spell, game)
        while game.phase is not Phase.OVER:
            happened = await self._act(state, animator, table)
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
        self, state: FullState, animator: CircusAnimator, table: Future[forecast.Table]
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
            happened = game.apply(await self._decide(state, animator, table))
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
        self, state: FullState, animator: CircusAnimator, table: Future[forecast.Table]
    ) -> Option:
        stage, game = self.stage, state.game
        options = game.legal_actions()
        if game.phase is Phase.WON:
            kind = Kind.PLAY_ON if await agree(stage, PLAY_ON) else Kind.FINISH
            return next(option for option in options if option.kind is kind)

        def offer(index: int) -> None:
            hinted = self._is_hinted(state, game.turn) and table.done()
            animator.offer(options, index, bots.choose(game, table.result()) if hinted else None)

        if game.turn not in state.bots:
            return options[await pick(stage, game.turn, len(options), offer, table.done)]
        if state.bots[game.turn] == STRONG:
            await stage.wait_until(table.done)
            option = bots.choose(game, table.result())
        else:
            # Its luck follows from the game, so a pause or an undo does not change its mind.
            luck = random.Random(f"{game.chance}/{game.turn}/{game.phase}/{game.mover.cell}")
            option = bots.choose_casually(game, luck)
        offer(options.index(option))
        await stage.linger(stage.settings.timings.choice_ms * MS)
        return option
