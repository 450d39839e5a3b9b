"""Shows Full mode: its choices, and at a child's pace the events that the rules have decided."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import assert_never

from tablebox.circus import events
from tablebox.circus.game import Game
from tablebox.circus.magician import M, NumberFace, Spell
from tablebox.circus.modes.full.views import choice_view, turn_view, view_of
from tablebox.circus.modes.full.ways import ways_of
from tablebox.circus.modes.taunting import take_a_line
from tablebox.circus.modes.throwing import announce_step, log_spell, tumble
from tablebox.circus.options import Option
from tablebox.circus.state import Player
from tablebox.circus.views import taunts, titles
from tablebox.circus.views.cues import CircusCue
from tablebox.circus.views.full import BoardGame, Choice, Moment, Way
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.engine.stage import Stage
from tablebox.units import MS
from tablebox.views.base import COMEBACK, TAKES_LEAD, DieFace, News
from tablebox.views.cues import BoxCue
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

log = logging.getLogger(__name__)

LANDED = 700 * MS  # the die lies still, and the cells to walk are lit
STEP, AT_REST = 210 * MS, 280 * MS
CLEAR_LEAD = 3  # steps
# How long a scene lasts, in milliseconds: the first time in a game, and from then on.
SCENES = {
    Moment.MAGICIAN: (1500, 900),
    Moment.CASTING: (1600, 0),
    Moment.SPELL: (2200, 1300),
    Moment.SWEPT_BACK: (1900, 1300),
    Moment.TOOK_PROP: (1300, 700),
    Moment.MET_PARTNER: (2600, 1200),
    Moment.CAUGHT: (2400, 1300),
    Moment.IN_THE_TENT: (2400, 1300),
    Moment.PARTNER_PLACED: (1500, 1500),
    Moment.PROPS_LAID: (2000, 2000),
}


class CircusAnimator:
    """Acts out a game's events. It has its own copy of the game, which trails the real one."""

    def __init__(
        self,
        stage: Stage,
        game: Game,
        bots: frozenset[int],
        scenes_seen: set[str],
        said: list[str],
        is_laid_out_by_hand: bool,
    ) -> None:
        """Sets up an animator, which adds to the scenes seen and to the magician's lines said."""
        self._stage, self._bots = stage, bots
        self._scenes_seen, self._said = scenes_seen, said
        self._is_laid_out_by_hand = is_laid_out_by_hand
        self._shown = game.clone()
        self._rolled: NumberFace | Spell | None = None
        self._route: tuple[int, ...] = ()
        self._upcoming: tuple[BoardGame, ...] = ()
        self._offered: tuple[list[Option], tuple[Way, ...]] = [], ()
        self._leader, self._was_swept_back = game.leader, set[int]()

    def ask_to_roll(self) -> None:
        game = self._shown
        view = replace(turn_view(game, self._bots), news=self._news())
        self._stage.show(view, [game.turn], DieFace(game.mover.pair, game.turn))
        self._stage.announce(BoxCue.YOUR_TURN, game.turn)

    def _news(self) -> tuple[News, ...]:
        """The news that another pair now leads, given only once its lead is clear."""
        leader = self._clear_leader()
        if leader is None or leader == self._leader:
            return ()
        self._leader, is_back = leader, leader in self._was_swept_back
        self._was_swept_back.discard(leader)
        return (News(leader, COMEBACK if is_back else TAKES_LEAD),)

    def _clear_leader(self) -> int | None:
        game = self._shown
        to_go = sorted(game.board.cells[p.cell].steps_to_entrance for p in game.players.values())
        is_clear = len(to_go) > 1 and to_go[1] - to_go[0] >= CLEAR_LEAD
        return game.leader if is_clear and not game.in_the_tent else None

    def offer(
        self, options: list[Option], index: int, hint: Option | None, is_practised: bool = False
    ) -> None:
        """Shows a choice, with one of its options lit."""
        game = self._shown
        if options is not self._offered[0]:
            self._offered = options, ways_of(game, options)
        choice = Choice(
            self._offered[1], index, options.index(hint) if hint else None, is_practised
        )
        view = choice_view(game, self._bots, choice)
        self._stage.show(view, [game.turn], DieFace(choice.way.symbol, game.turn))

    async def recall(self, spell: events.SpellCast, game: Game) -> None:
        """Shows the last spell again, in case a pause or a power cut interrupted it."""
        for flight in spell.flights:
            self._shown.players[flight.seat].cell = flight.origin
        await self.act([spell], game)

    async def act(self, happened: list[events.Event], after: Game) -> None:
        self._upcoming = self._next_question(after)
        walks = (event.cells for event in happened if isinstance(event, events.Walked))
        route = (self._shown.mover.cell, *chain.from_iterable(walks))
        for event in happened:
            is_walk = isinstance(event, events.Rolled | events.Walked) and len(route) > 1
            self._route = route if is_walk else ()
            await self._act(event)
        if not after.route:
            self._rolled = None
        self._shown, self._route = after.clone(), ()

    def _next_question(self, game: Game) -> tuple[BoardGame, ...]:
        """The view of the choice with which this move will end, if it has one."""
        if game.phase not in titles.QUESTIONS:
            return ()
        return (choice_view(game, self._bots, Choice(ways_of(game, game.legal_actions()), 0)),)

    async def _act(self, event: events.Event) -> None:
        stage, game, scene = self._stage, self._shown, self._scene
        mover = game.mover
        match event:
            case events.PartnerPlaced(seat, cell):
                game.turn, game.players[seat].partner = seat, cell
                await scene(Moment.PARTNER_PLACED, CircusCue.PARTNER_PLACED, titles.PARTNER_WAITS)
            case events.PropsLaid(cells):
                game.props = list(cells)
                await scene(Moment.PROPS_LAID, CircusCue.PARTNER_PLACED, titles.PROPS_LAID)
            case events.Rolled(seat, face):
                stage.show(replace(self._view(Moment.TUMBLING), route=()), [seat])
                await tumble(stage)
                self._rolled = face
                self._show(self._view(Moment.WALKING), CircusCue.DIE_LANDED, face)
                await stage.linger(LANDED)
            case events.Walked(cells=cells):
                await self._walk(cells)
            case events.Sidestepped(cell=cell):
                self._route = mover.cell, cell
                await self._walk((cell,))
            case events.ReturnedProp(cell=cell):
                game.props.append(cell)
            case events.TookProp(cell=cell):
                game.props.remove(cell)
                mover.token, mover.has_prop = cell, True
                await scene(Moment.TOOK_PROP, CircusCue.TOOK_PROP, titles.TOOK_PROP, Symbol.STAR)
            case events.MetPartner(cell=cell):
                mover.token, mover.has_prop, mover.partner, mover.together = cell, False, None, True
                await scene(Moment.MET_PARTNER, CircusCue.MET_PARTNER, titles.TOGETHER, mover.pair)
            case events.MagicianStepped(place):
                game.magician.place = place
                title = titles.CAREFUL if game.magician.one_step_from_home else titles.MAGICIAN
                view = self._view(Moment.MAGICIAN, title if place else titles.SPELL)
                self._show(self._with_a_line(view, self._lines_for_a_step()), die=M)
                announce_step(stage, game.magician)
                await self._play_out(Moment.MAGICIAN)
            case events.SpellCast():
                await self._cast(event)
            case events.Caught(seat, cell):
                log.info("Seat %d is caught at the entrance", seat)
                await scene(
                    Moment.CAUGHT, CircusCue.CAUGHT, titles.CAUGHT, CircusSymbol.HAT, taunts.CATCH
                )
                await self._sweep_back(seat, cell, titles.CAUGHT)
            case events.EnteredTent(seat, place):
                log.info("Seat %d is in the tent, in place %d", seat, place)
                title, tent = titles.IN_THE_TENT, CircusSymbol.TENT
                await scene(
                    Moment.IN_THE_TENT,
                    CircusCue.ENTERED_TENT,
                    title,
                    tent,
                    taunts.DEFEAT if place == 1 else (),
                )
            case _:
                assert_never(event)

    async def _walk(self, cells: tuple[int, ...]) -> None:
        mover = self._shown.mover
        for cell in cells:
            origin, mover.cell = mover.cell, cell
            self._show(replace(self._view(Moment.WALKING), came_from=origin), CircusCue.STEPPED)
            await self._stage.linger(STEP)
        await self._stage.sleep(AT_REST)

    async def _cast(self, cast: events.SpellCast) -> None:
        game, hit = self._shown, [flight.seat for flight in cast.flights]
        self._show(self._view(Moment.CASTING, titles.SPELL), CircusCue.WAND_WAVED)
        await self._play_out(Moment.CASTING)
        await tumble(self._stage)
        log_spell(cast.spell, hit)
        self._rolled, title = cast.spell, titles.GO_BACK if hit else titles.ALL_SAFE
        news = tuple(News(seat, _what_saves(game.players[seat])) for seat in cast.stayed)
        cue = CircusCue.SPELL_HIT if hit else CircusCue.SPELL_MISSED
        view = replace(self._view(Moment.SPELL, title), hit=frozenset(hit), news=news)
        self._show(self._with_a_line(view, () if hit or news else taunts.MISS), cue, cast.spell)
        await self._play_out(Moment.SPELL)
        for flight in cast.flights:
            gloats = taunts.HIT if flight is cast.flights[0] else ()
            await self._sweep_back(flight.seat, flight.cell, title, gloats)

    def _lines_for_a_step(self) -> Sequence[Text]:
        game = self._shown
        if game.magician.one_step_from_home:
            return taunts.NEAR
        leader = self._clear_leader() if game.magician.place else None
        return [taunts.AT_THE_LEADER[game.players[leader].pair]] if leader else ()

    def _with_a_line(self, view: BoardGame, lines: Sequence[Text]) -> BoardGame:
        return replace(view, taunt=take_a_line(lines, self._said, self._shown.chance))

    async def _sweep_back(
        self, seat: int, landing: int, title: Text, lines: Sequence[Text] = ()
    ) -> None:
        game = self._shown
        game.turn, player = seat, game.players[seat]
        origin, player.cell = player.cell, landing
        self._was_swept_back.add(seat)
        view = replace(self._view(Moment.SWEPT_BACK, title), came_from=origin)
        self._show(self._with_a_line(view, lines), CircusCue.SWEPT_BACK)
        await self._play_out(Moment.SWEPT_BACK)

    async def _scene(
        self,
        moment: Moment,
        cue: CircusCue,
        title: Text,
        die: str | None = None,
        lines: Sequence[Text] = (),
    ) -> None:
        self._show(self._with_a_line(self._view(moment, title), lines), cue, die)
        await self._play_out(moment)

    async def _play_out(self, moment: Moment) -> None:
        """Waits until the scene has had its time. Any press skips the rest of it."""
        view = self._stage.view
        has_words_to_read = isinstance(view, BoardGame) and view.taunt is not None
        duration = SCENES[moment][moment.name in self._scenes_seen and not has_words_to_read] * MS
        self._scenes_seen.add(moment.name)
        if duration:
            await self._stage.skippable(duration)

    def _show(
        self, view: BoardGame, cue: CircusCue | None = None, die: str | int | None = None
    ) -> None:
        stage, seat = self._stage, self._shown.turn
        stage.show(view, [seat], DieFace(die, seat) if die else stage.die)
        if cue:
            stage.announce(cue, seat)

    def _view(self, moment: Moment, title: Text | None = None) -> BoardGame:
        view = view_of(self._shown, self._bots, moment, title)
        view = replace(view, rolled=self._rolled, route=self._route, upcoming=self._upcoming)
        view = replace(view, is_laid_out_by_hand=self._is_laid_out_by_hand)
        return replace(view, is_skippable=True, on_pause=None) if moment in SCENES else view


def _what_saves(player: Player) -> Text:
    return titles.NOTHING_TO_LOSE if player.token is None else titles.ON_TOKEN
