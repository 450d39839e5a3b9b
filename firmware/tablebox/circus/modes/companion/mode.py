"""The circus with the real board: the box is both dice and the magician."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from tablebox.chance import Chance
from tablebox.circus.board import Board
from tablebox.circus.magician import Pair
from tablebox.circus.modes.base import PLAY_ON, CircusMode, ask_to_play_on, count_roll, own_boards
from tablebox.circus.modes.choosing import pick_pair
from tablebox.circus.modes.companion.real_set import dice_in_force, follow_files, set_commands
from tablebox.circus.modes.companion.showing import show_throw
from tablebox.circus.modes.companion.state import CompanionState, arrival_view, view_of
from tablebox.circus.views.companion import SLOW_HANDS_HOLD
from tablebox.circus.views.cues import CircusCue
from tablebox.circus.views.pairs import Bow
from tablebox.circus.views.rules import LAYING_OUT, RULES
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.circus.views.titles import (
    ARRIVED,
    CAUGHT,
    IN_THE_TENT,
    WINNER,
)
from tablebox.engine.memory import Finished
from tablebox.engine.menus import Command, let_go
from tablebox.engine.seating import Lineup
from tablebox.engine.slot import snapshot
from tablebox.engine.winning import celebrate, count_feat
from tablebox.seats import NEAR, SEATS, clockwise_after, clockwise_from
from tablebox.slaps.contact import Press, Release
from tablebox.slaps.gestures import HOLD, Hold
from tablebox.slaps.presses import SETTLING
from tablebox.units import MS, SECOND
from tablebox.views.base import Action, DieFace, View
from tablebox.views.common import MenuEntry
from tablebox.views.cues import BoxCue
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

log = logging.getLogger(__name__)

ANSWER_TIME = 8 * SECOND
SLOW_PRESS = 600 * MS  # somebody whose rolls take this long would declare or confirm by rolling
OLD_DICE = MenuEntry(
    Symbol.WARNING,
    Text("Old dice", says="dice-differ"),
    Text("keep them for this game?"),
)


class Answer(Enum):
    """How the question "Arrived?" ended."""

    ARRIVED = auto()
    NOT_THERE = auto()
    ROLL = auto()


class Companion(CircusMode[CompanionState]):
    """Rolls for each seat in turn, walks the magician, and judges arrivals at the tent."""

    entry = MenuEntry(
        Symbol.DIE,
        Text("Companion", says="about-companion"),
        Text("the circus, on your board"),
    )
    shape = CompanionState
    guide = LAYING_OUT
    rules = (*RULES, *LAYING_OUT)
    _boards: Sequence[Board] = ()

    async def look_at_files(self) -> None:
        self._boards, _ = await own_boards(self.stage)
        follow_files(self.stage, self._boards)

    def option_commands(self) -> Sequence[Command]:
        picking = self.picking_command(Text("our pairs"))
        return [picking, *set_commands(self.stage, self._boards)]

    def first_views(self, lineup: Lineup) -> tuple[View, ...]:
        pairs = self.faces(lineup)
        game = CompanionState.begin(dice_in_force(self.stage), pairs, min(pairs), Chance(0))
        return (view_of(game, None),)

    async def set_up(self, lineup: Lineup) -> CompanionState:
        order, picking = await self.order_of_play(lineup)
        game = self._new(self.faces(lineup), order[0])
        game.picking = picking
        return game

    def for_everyone(self) -> CompanionState:
        return self._new(dict(zip(SEATS, Pair, strict=True)), NEAR)

    def _new(self, pairs: dict[int, Pair], first: int) -> CompanionState:
        return CompanionState.begin(
            dice_in_force(self.stage), pairs, first, self.stage.chance.fork()
        )

    def lineup(self, game: CompanionState) -> Lineup:
        return Lineup(sorted(game.pairs), {})

    def reseat(self, game: CompanionState, lineup: Lineup) -> None:
        game.reseat(lineup.people)
        game.picking = [seat for seat in game.picking if seat in game.pairs]

    def throws(self, game: CompanionState) -> int:
        return game.chance.draws

    def result(self, game: CompanionState) -> Finished | None:
        if not game.in_the_tent:
            return None
        return Finished(self.name, game.in_the_tent[0], sorted(game.pairs))

    def why_outdated(self, game: CompanionState) -> MenuEntry | None:
        return OLD_DICE if game.dice != dice_in_force(self.stage) else None

    async def play(self, game: CompanionState) -> CompanionState | None:
        stage = self.stage
        while game.picking:
            before = snapshot(game)
            game.pairs, asked = await pick_pair(
                stage, game.pairs, game.picking, [view_of(game, None)]
            )
            seat = game.picking.pop(0)
            if asked:
                self.allow_undo(before, "pair", game.pairs[seat])
            self.save(game)
        self.remember(game.pairs, game.pairs)
        while game.on_the_way:
            if game.in_the_tent and not game.playing_on:
                if not await ask_to_play_on(stage, game.pairs, game.in_the_tent[0], game.feats):
                    break
                game.playing_on = True
                self.save(game)
            await self._take_turn(game)
        again = partial(self._new, game.pairs, game.first)
        return await self.end(game, game.pairs, game.in_the_tent[0], game.feats, again)

    async def _take_turn(self, game: CompanionState) -> None:
        """A long press may be an arrival. If nobody confirms the roller's, it was her roll."""
        stage = self.stage
        press, is_hold = await self._wait_for_press(game)
        rolls = press.seat in stage.hands_for(game.turn)
        with stage.undisturbed():
            for seat in self._arriving(game, press.seat) if is_hold else ():
                answer = await self._ask_for_a_witness(game, seat, press.seat)
                if answer is Answer.ARRIVED:
                    return await self._arrive(game, seat)
                if answer is Answer.ROLL:
                    return await self._roll(game)
            if rolls:
                _note_pace(game, press, stage.now)
                await self._roll(game)

    def _arriving(self, game: CompanionState, presser: int) -> list[int]:
        """The seats for which this button's hold may say that they are at the tent."""
        seats = clockwise_from(presser, game.pairs)
        return [s for s in seats if game.may_arrive(s) and presser in self.stage.hands_for(s)]

    async def _wait_for_press(self, game: CompanionState) -> tuple[Press, bool]:
        """The roller's press once it has ended, or a hold that may be an arrival; and which.

        A roll would replace the one that an arrival is judged by, so it waits for the release.
        """
        stage, since = self.stage, self.stage.now
        view = replace(view_of(game, game.last_throw), buttons={game.turn: Action.ROLL})
        stage.show(view, [game.turn], DieFace(view.shows, view.roller))
        stage.announce(BoxCue.YOUR_TURN, game.turn)
        down: dict[int, Press] = {}
        while True:
            event = await stage.event()
            rolls = event is not None and event.seat in stage.hands_for(game.turn)
            if isinstance(event, Press) and event.t_ns >= since:
                down[event.seat] = event
                if rolls:
                    stage.announce(CircusCue.RATTLED)
            elif isinstance(event, Hold) and event.seat in down:
                if rolls:
                    return down[event.seat], await self._lasts(game, down[event.seat])
                if self._arriving(game, event.seat):
                    return down[event.seat], True
            elif isinstance(event, Release) and event.seat in down and rolls:
                return down[event.seat], False

    async def _roll(self, game: CompanionState) -> None:
        game.steps.pop(game.turn, None)
        before, throw = view_of(game, None), game.roll()
        if isinstance(throw.face, int):
            game.steps[throw.seat] = throw.face
        count_roll(game.feats, throw.seat, throw.face, game.dice)
        for seat in throw.hit:
            count_feat(game.feats, seat, "spells")
        self.save(game)
        await show_throw(self.stage, before, game, throw)

    async def _ask_for_a_witness(self, game: CompanionState, seat: int, presser: int) -> Answer:
        """Any other button confirms, by a hold. A tap says no, and the roller's tap also rolls."""
        stage, since = self.stage, self.stage.now
        others = [each for each in clockwise_after(presser)[:-1] if each not in stage.stuck]
        others.sort(key=lambda other: other not in game.pairs)
        own = Action.ROLL if presser in stage.hands_for(game.turn) else Action.BACK
        buttons = dict.fromkeys(others, Action.HOLD) | {presser: own}
        question = replace(arrival_view(game, seat, CircusSymbol.TENT, ARRIVED), buttons=buttons)
        stage.show(question, [s for s in others if s in game.pairs], DieFace(CircusSymbol.TENT))
        stage.announce(CircusCue.ARRIVAL_ASKED, seat)
        if not (press := await stage.press(SEATS, since + ANSWER_TIME)):
            return Answer.NOT_THERE
        if press.seat != presser and await self._lasts(game, press):
            return Answer.ARRIVED if await let_go(stage, press.seat) else Answer.NOT_THERE
        if press.seat in stage.hands_for(game.turn) and own is not Action.ROLL:
            _note_pace(game, press, stage.now)
            return Answer.ROLL
        return Answer.NOT_THERE

    async def _lasts(self, game: CompanionState, press: Press) -> bool:
        """Whether it is a hold, for the hand that makes it. Any other press spoils it."""
        until = press.t_ns + (SLOW_HANDS_HOLD if press.seat in game.slow_hands else HOLD)
        while event := await self.stage.event(until, settled=True):
            if isinstance(event, Press) or (
                isinstance(event, Release) and event.seat == press.seat
            ):
                return False
        return True

    async def _arrive(self, game: CompanionState, seat: int) -> None:
        stage = self.stage
        self.allow_undo(snapshot(game), "arrival", game.pairs[seat])
        safe = game.arrive(seat)
        game.steps.pop(seat, None)
        self.save(game)
        await stage.saved()
        log.info("Seat %d arrives: %s", seat, "in the tent" if safe else "caught")
        if safe:
            view = arrival_view(game, seat, CircusSymbol.TENT, IN_THE_TENT)
        else:
            view = replace(
                arrival_view(game, seat, CircusSymbol.HAT, CAUGHT), going_back=frozenset([seat])
            )
        bow = Bow(seat, CircusSymbol.TENT, WINNER, game.pairs[seat])
        stage.show(replace(view, upcoming=(bow, PLAY_ON)), [seat], DieFace(view.shows))
        stage.announce(CircusCue.ENTERED_TENT if safe else CircusCue.SWEPT_BACK, seat)
        await stage.linger((2000 if safe else 4000) * MS)  # there are words to read
        if game.in_the_tent == [seat]:
            await celebrate(stage, bow)


def _note_pace(game: CompanionState, press: Press, heard_at: int) -> None:
    """`heard_at` is when the end of this rolling press became known."""
    if heard_at - SETTLING - press.t_ns >= SLOW_PRESS and press.seat not in game.slow_hands:
        game.slow_hands.append(press.seat)
