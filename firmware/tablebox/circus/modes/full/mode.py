"""The circus with no board on the table: the box holds it all."""

import random
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future
from functools import lru_cache, partial

import msgspec

from tablebox.circus import bots
from tablebox.circus.boardfile import built_in_board
from tablebox.circus.events import EnteredTent, Event, SpellCast
from tablebox.circus.forecast import Forecast, solve
from tablebox.circus.game import Game, new_game
from tablebox.circus.magician import Pair
from tablebox.circus.modes.base import CircusMode, own_boards
from tablebox.circus.modes.choosing import pick_pair
from tablebox.circus.modes.documents import PAIRS
from tablebox.circus.modes.full.animator import CircusAnimator
from tablebox.circus.modes.full.options import FullOptions, keeping_command, objection_to
from tablebox.circus.modes.taunting import show_page, take_a_line, tell_the_story
from tablebox.circus.new_boards import Length
from tablebox.circus.options import Kind, Option
from tablebox.circus.preparation import join, leave, usual_dot
from tablebox.circus.state import Phase
from tablebox.circus.views import taunts
from tablebox.circus.views.pairs import PLAY_ON
from tablebox.circus.views.rules import FULL_GUIDE, RULES
from tablebox.circus.views.story import STORY, Story, WinningAct
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.circus.views.titles import WINNER
from tablebox.lifecycle.mode import Win
from tablebox.lifecycle.slot import snapshot
from tablebox.menus.menus import Command, agree, giving
from tablebox.menus.people import Lineup
from tablebox.menus.picking import pick
from tablebox.seats import NEAR, SEATS, clockwise_from
from tablebox.units import MS
from tablebox.views.common import Mark, MenuEntry, Standings
from tablebox.words.text import Text

STRONG = 1  # the level of the bot that thinks. The other is casual
BOT_PAUSE = 700 * MS
HINTS = {0: Text("Hints", says="help-hints")}
CHOICES = (Phase.PARTNER, Phase.FORK, Phase.PROP, Phase.SIDESTEP)


_solve = lru_cache(maxsize=1)(solve)


class FullState(msgspec.Struct):
    """All that is saved of a game of Full mode."""

    game: Game
    bots: dict[int, int] = {}  # levels, by seat
    spell: SpellCast | None = None  # if that was the last thing to happen
    picking: list[int] = []  # the seats that are still to pick a pair
    places_partners: bool = False  # the box does, so that nobody is asked
    scenes_seen: set[str] = set()
    new_boards: Length | None = None  # if this game and each next one is on a new board
    said: list[str] = []  # the keys of the magician's lines so far

    @property
    def pairs(self) -> dict[int, Pair]:
        return {seat: player.pair for seat, player in self.game.players.items()}


class Full(CircusMode[FullState]):
    """Asks each person and bot for rolls and choices, and has the results acted out."""

    entry = MenuEntry(
        CircusSymbol.TENT,
        Text("Full circus", says="about-full"),
        Text("no board needed"),
        upcoming=(STORY[1], Standings(WINNER, dict(zip(SEATS, map(Mark, Pair), strict=True)))),
    )
    shape = FullState
    fewest_people, bot_levels = 1, 2
    _options: FullOptions
    guide = FULL_GUIDE
    rules = RULES
    kinds_of_help = HINTS
    _scenes_seen: Collection[str] = ()  # in the game before

    async def prepare(self) -> None:
        self._options = FullOptions(self.stage, *await own_boards(self.stage))
        await self._options.make_new_boards()

    def setting_commands(self, state: FullState) -> Sequence[Command]:
        return [keeping_command(self.stage, state.game.board)] if state.new_boards else ()

    def option_commands(self) -> Sequence[Command]:
        entry = MenuEntry(
            Pair.LION,
            Text("We pick", says="about-picking"),
            Text("pairs, and where partners wait"),
        )
        picking = Command(entry, giving(partial(self.set_up, will_pick=True)))
        return [picking, *self._options.commands()]

    def faces(self, lineup: Lineup, state: FullState | None = None) -> dict[int, Pair]:
        """Gives each seat's pair.

        In a new game, a person gets the pair that she had last time, if it is free. Everybody else
        gets one of the pairs that are left.
        """
        if state:
            return state.pairs
        last, pairs = self.stage.memory.get(PAIRS), dict[int, Pair]()
        for seat, badge in lineup.people.items():
            if (pair := last.get(badge)) and pair not in pairs.values():
                pairs[seat] = pair
        for seat in (seat for seat in (*lineup.people, *lineup.bots) if seat not in pairs):
            pairs[seat] = next(pair for pair in Pair if pair not in pairs.values())
        return pairs

    def _remember_pairs(self, state: FullState) -> None:
        memory, people = self.stage.memory, self.slot.lineup.people
        chosen = {badge: state.pairs[seat] for seat, badge in people.items()}
        memory.put(PAIRS, memory.get(PAIRS) | chosen)

    async def set_up(self, lineup: Lineup, will_pick: bool = False) -> FullState | None:
        board, required = self._options.board, self._options.chosen.partner_required
        if objection := await self._options.objection(len(lineup.seats)):
            await agree(self.stage, objection)
            return None
        first = await self.youngest(lineup.people, ask_again=will_pick)
        picking = [*clockwise_from(first, lineup.people), *lineup.bots] if will_pick else []
        game = new_game(board, self.faces(lineup), first, self.stage.chance.fork(), required)
        state = FullState(
            game, dict(lineup.bots), picking=picking, scenes_seen=set(self._scenes_seen)
        )
        state.places_partners = not picking
        if isinstance(choice := self._options.choice, Length):
            state.new_boards = choice
        is_told = await tell_the_story(self.stage)
        if not is_told and (line := take_a_line(taunts.OPENING, state.said, game.chance)):
            await show_page(self.stage, Story(line, is_his=True))
        return state

    def new_game(self, lineup: Lineup) -> FullState:
        pairs = dict(zip(lineup.seats, Pair, strict=True))
        game = new_game(built_in_board(), pairs, NEAR, self.stage.chance.fork())
        return FullState(game, places_partners=True, scenes_seen=set(self._scenes_seen))

    def reseat(self, state: FullState, lineup: Lineup) -> MenuEntry | None:
        game = state.game
        staying = {*lineup.seats, *game.in_the_tent}
        if len(staying) > len(game.players) and (
            objection := objection_to(game.board, len(staying))
        ):
            return objection
        for seat in sorted(staying - set(game.players)):  # first, so that the turn can pass to her
            join(game, seat, next(pair for pair in Pair if pair not in state.pairs.values()))
        for seat in sorted(set(game.players) - staying):
            leave(game, seat)
        state.bots, state.spell = dict(lineup.bots), None
        state.picking = [seat for seat in state.picking if seat in game.players]
        return None

    def leader(self, state: FullState) -> int | None:
        return state.game.leader

    def throws(self, state: FullState) -> int:
        return state.game.chance.draws

    def win(self, state: FullState) -> Win | None:
        if not (arrived := state.game.in_the_tent):
            return None
        act = WinningAct(arrived[0], CircusSymbol.TENT, WINNER, state.pairs[arrived[0]])
        return self.win_of(act, state.pairs)

    async def play(self, state: FullState) -> None:
        await self._pick_pairs(state)
        self._remember_pairs(state)
        self.remember_youngest()
        await self._play_until(state, lambda: bool(state.game.in_the_tent))

    async def play_on(self, state: FullState) -> None:
        """Continues the game after the first win, while any person is not yet in the tent.

        It stops when only bots are left, so that nobody has to watch them finish.
        """
        game = state.game
        await self._play_until(
            state, lambda: game.phase is Phase.OVER or set(game.on_the_way) <= set(state.bots)
        )
        await self.take_a_bow(state)

    async def _play_until(self, state: FullState, is_done: Callable[[], bool]) -> None:
        stage, game, self._scenes_seen = self.stage, state.game, state.scenes_seen
        forecast: Future[Forecast] = Future()
        if STRONG in state.bots.values() or any(
            stage.players[seat].is_helped for seat in game.players
        ):
            forecast = stage.workers.start(
                "thinking", partial(_solve, game.board, len(game.players))
            )
        animator = CircusAnimator(
            stage,
            game,
            frozenset(state.bots),
            state.scenes_seen,
            state.said,
            not state.places_partners,
        )
        if state.spell:
            with stage.undisturbed():
                await animator.recall(state.spell, game)
        while not is_done():
            happened = await self._act(state, animator, forecast)
            with stage.undisturbed():
                await animator.act(happened, game)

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
            if phase in CHOICES and not (phase is Phase.PARTNER and state.places_partners):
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
            plays_on = await agree(stage, PLAY_ON)
            kind = Kind.PLAY_ON if plays_on else Kind.FINISH
            return next(option for option in options if option.kind is kind)

        if game.phase is Phase.PARTNER:
            usual = usual_dot(game.board, (option.cell for option in options))
            start = options.index(Option(Kind.PARTNER, usual))
            options = options[start:] + options[:start]
            if state.places_partners:
                return options[0]

        if game.phase is Phase.FORK and (partner := game.mover.partner) is not None:
            # The way to her own partner is the better one nine times in ten.
            cells = game.board.cells
            options.sort(key=lambda option: cells[option.cell].loop != cells[partner].loop)

        is_helped = stage.players[game.turn].is_helped
        practice = f"choice of {self.slot.lineup.players[game.turn]}"
        best: Future[Option] = Future()
        if is_helped or state.bots.get(game.turn) == STRONG:
            best = stage.workers.start("thinking", partial(_best, game.clone(), forecast))

        def offer(index: int, hesitates: bool = False) -> None:
            hint = best.result() if is_helped and best.done() else None
            animator.offer(options, index, hint, practice in state.scenes_seen and not hesitates)

        if game.turn not in state.bots:
            index = await pick(stage, game.turn, len(options), offer, best.done)
            state.scenes_seen.add(practice)
            return options[index]
        if state.bots[game.turn] == STRONG:
            await stage.wait_until(best.done)
            option = best.result()
        else:
            # Its luck follows from the game, so a pause or an undo does not change its mind.
            luck = random.Random(f"{game.chance}/{game.turn}/{game.phase}/{game.mover.cell}")
            option = bots.choose_casually(game, luck)
        offer(options.index(option))
        await stage.linger(stage.settings.timings.choice_ms * MS)
        return option


def _best(game: Game, forecast: Future[Forecast]) -> Option:
    return bots.choose(game, forecast.result())
