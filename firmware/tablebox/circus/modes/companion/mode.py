"""The circus with the real board: the box is both dice and the magician."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from tablebox.circus.board import Board
from tablebox.circus.companion import Throw
from tablebox.circus.magician import Dice, M, Magician
from tablebox.circus.modes.base import CircusMode, own_boards
from tablebox.circus.modes.companion import real_set
from tablebox.circus.modes.companion.showing import show_arrival, show_throw
from tablebox.circus.modes.companion.state import CompanionState, view_of
from tablebox.circus.modes.taunting import tell_the_story
from tablebox.circus.views import taunts
from tablebox.circus.views.companion import DiceAndRing, LastThrows, RingPage
from tablebox.circus.views.pairs import PLAY_ON
from tablebox.circus.views.rules import COMPANION_RULES, GUIDE
from tablebox.circus.views.story import STORY, WinningAct
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.circus.views.titles import CAREFUL, GRAB_A_PROP, IN_THE_TENT, WINNER
from tablebox.engine.stage import Paused
from tablebox.lifecycle.mode import Win
from tablebox.lifecycle.slot import snapshot
from tablebox.menus.menus import Command, Menu, agree, choose, giving
from tablebox.menus.people import Lineup
from tablebox.menus.picking import whose_button
from tablebox.seats import NEAR, SEATS
from tablebox.units import SECOND
from tablebox.views.base import NO_FACE, Action, DieFace, News
from tablebox.views.common import MenuEntry, Message
from tablebox.views.cues import BoxCue
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

TENT = CircusSymbol.TENT
AT_THE_TENT = Text("At the tent?", says="ask-arrival")
HE_WILL_CATCH = Text("if so, caught!")
MIX_UP = MenuEntry(
    Symbol.BACK, Text("A mix-up?", says="about-mix-up"), Text("throws, magician, turn")
)
MAGICIAN = MenuEntry(CircusSymbol.HAT, Text("Magician", says="about-magician"), Text("move him"))
TURN = MenuEntry(Symbol.HAND, Text("Whose turn?", says="ask-turn"), Text("pass the die"))
WHOSE_TURN = Text("Whose turn?", says="ask-turn-by-button")
REMINDERS = {0: Text("Reminders", says="help-reminders")}


class Companion(CircusMode[CompanionState]):
    """Throws for each seat in turn, and walks the magician. All else is done in the pause menu."""

    entry = MenuEntry(
        Symbol.DIE,
        Text("Companion", says="about-companion"),
        Text("the circus, on your board"),
        upcoming=(
            STORY[1],
            *(
                DiceAndRing(Dice().ring, 0, SEATS, frozenset(), throw)
                for throw in (None, Throw(NEAR, M))
            ),
        ),
    )
    shape = CompanionState
    guide = GUIDE
    rules = COMPANION_RULES
    kinds_of_help = REMINDERS
    _boards: Sequence[Board] = ()

    async def prepare(self) -> None:
        self._boards, _ = await own_boards(self.stage)

    def option_commands(self) -> Sequence[Command]:
        return [*real_set.commands(self.stage), *real_set.board_commands(self.stage, self._boards)]

    async def set_up(self, lineup: Lineup) -> CompanionState:
        game = self._new(lineup.seats, await self.youngest(lineup.people))
        if not await tell_the_story(self.stage):
            game.taunt(taunts.OPENING)
        return game

    def new_game(self, lineup: Lineup) -> CompanionState:
        return self._new(lineup.seats, NEAR)

    def _new(self, seats: Sequence[int], first: int) -> CompanionState:
        dice, luck = real_set.dice_in_force(self.stage), self.stage.chance.fork()
        return CompanionState(dice, first, first, Magician(dice.ring), luck, sorted(seats))

    def reseat(self, game: CompanionState, lineup: Lineup) -> None:
        game.reseat(lineup.seats)

    def throws(self, game: CompanionState) -> int:
        return game.chance.draws

    def win(self, game: CompanionState) -> Win | None:
        if not game.in_the_tent:
            return None
        faces = dict.fromkeys(game.seats, Symbol.PERSON)
        return self.win_of(WinningAct(game.in_the_tent[0], TENT, WINNER, None), faces)

    async def play(self, game: CompanionState) -> None:
        self.remember_youngest()
        while not game.in_the_tent:
            await self._take_turn(game)

    async def play_on(self, game: CompanionState) -> None:
        if game.on_the_way and (game.playing_on or await agree(self.stage, PLAY_ON)):
            game.playing_on = True
            self.save(game)
            while game.on_the_way:
                await self._take_turn(game)
        await self.take_a_bow(game)

    async def _take_turn(self, game: CompanionState) -> None:
        game.change_dice(real_set.dice_in_force(self.stage))
        stage, view, hands = self.stage, view_of(game), self.stage.hands_for(game.turn)
        die = DieFace(view.shows, view.throw.seat) if view.throw else NO_FACE
        asking = replace(view, buttons={game.turn: Action.ROLL}, news=self._reminders(view))
        asking = replace(asking, taunt=taunts.BY_KEY.get(game.his_line))
        stage.show(asking, [game.turn], die)
        # Her call waits, so that it does not cut off the sound of the throw before.
        if not await stage.press(hands, stage.now + SECOND):
            stage.announce(BoxCue.YOUR_TURN, game.turn)
            await stage.press(hands, since=stage.now - SECOND)
        game.roll()
        game.taunt(_lines_for_the_throw(game))
        self.save(game)
        with stage.undisturbed():
            await show_throw(stage, view, game)

    def _reminders(self, view: DiceAndRing) -> tuple[News, ...]:
        """Reminds somebody who has help, and is to walk just before a spell, to take a prop."""
        seat, is_to_walk = view.points_at, isinstance(view.shows, int) and view.title == CAREFUL
        is_due = seat and is_to_walk and self.stage.players[seat].is_helped
        return (News(seat, GRAB_A_PROP),) if seat and is_due else ()

    def setting_commands(self, game: CompanionState) -> Sequence[Command]:
        return real_set.commands(self.stage)

    def pause_commands(
        self, game: CompanionState, shared: Sequence[Command], paused_by: int | None
    ) -> Sequence[Command]:
        """Asks whoever has paused whether she is at the tent. Nobody else can say yes for her."""
        if not game.on_the_way:
            return shared
        mix_up = Command(MIX_UP, lambda: Menu(self.stage, partial(self._mending, game)).run())
        asked = [seat for seat in game.on_the_way if seat == paused_by]
        return [*(self._arrival(game, seat, asks=seat) for seat in asked), mix_up, *shared]

    def _arrival(self, game: CompanionState, seat: int, asks: int | None) -> Command:
        page = Message(
            seat,
            TENT,
            AT_THE_TENT,
            asks=asks,
            upcoming=(Message(seat, TENT, IN_THE_TENT), WinningAct(seat, TENT, WINNER, None)),
        )
        if game.is_caught(seat):
            page = replace(page, picture=CircusSymbol.HAT, warning=HE_WILL_CATCH)
        return Command(page, partial(self._judge_arrival, game, seat), needs_hold=True)

    def _mending(self, game: CompanionState) -> list[Command]:
        """The entries that set the box right, and an arrival for whoever has a stuck button."""
        return [
            *(self._arrival(game, s, asks=None) for s in game.on_the_way if s in self.stage.stuck),
            *([Command(LastThrows(tuple(game.throws)), giving(game))] if game.throws else ()),
            Command(MAGICIAN, partial(self._move_magician, game)),
            Command(TURN, partial(self._pass_turn, game)),
        ]

    async def _judge_arrival(self, game: CompanionState, seat: int) -> CompanionState:
        stage = self.stage
        is_caught = game.is_caught(seat)
        self.allow_undo(snapshot(game), "arrival", TENT)
        game.arrive(seat)
        game.taunt(taunts.CATCH if is_caught else taunts.DEFEAT)
        self.save(game)
        await stage.saved()
        with stage.undisturbed():
            await show_arrival(stage, seat, is_caught)
        return game

    async def _move_magician(self, game: CompanionState) -> CompanionState | None:
        game.change_dice(real_set.dice_in_force(self.stage))
        ring, question = game.magician.ring, Text("Where is he?", says="ask-magician")
        pages = [RingPage(question, ring, place) for place in range(ring)]
        if (place := await choose(self.stage, pages, game.magician.place)) is None:
            return None
        game.move_magician(place)
        game.taunt(())
        return game

    async def _pass_turn(self, game: CompanionState) -> CompanionState | None:
        with suppress(Paused), self.stage.pausable():
            game.turn = await whose_button(self.stage, WHOSE_TURN, Symbol.DIE, game.on_the_way)
            return game
        return None


def _lines_for_the_throw(game: CompanionState) -> Sequence[Text]:
    throw = game.throws[-1]
    if throw.spell:
        return taunts.HIT if throw.spell.hits_anybody else taunts.MISS
    return taunts.NEAR if throw.face == M and game.magician.one_step_from_home else ()
