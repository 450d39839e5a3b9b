"""Shows Full mode: its choices, and at a child's pace the events that the rules have decided."""

import logging
from dataclasses import replace
from typing import assert_never

from tablebox.circus import events
from tablebox.circus.game import Game
from tablebox.circus.magician import M, NumberFace, Spell
from tablebox.circus.modes.full.ways import ways_of
from tablebox.circus.modes.throwing import log_spell, magicians_cue, tumble
from tablebox.circus.options import Option
from tablebox.circus.views import titles
from tablebox.circus.views.cues import CircusCue
from tablebox.circus.views.full import BoardGame, Choice, Figure, Moment
from tablebox.circus.views.pairs import Bow
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.engine.stage import Stage
from tablebox.engine.winning import celebrate
from tablebox.units import MS, SECOND
from tablebox.views.base import PAUSE, Action, DieFace, News
from tablebox.views.cues import BoxCue
from tablebox.views.symbols import Symbol
from tablebox.words.catalogues import Phrase
from tablebox.words.text import Text

log = logging.getLogger(__name__)

STEP = 380 * MS
AT_REST = 900 * MS  # long enough to read the cell's name, and move a paper figure there
CLEAR_LEAD = 3  # steps
FLIGHT = 1700 * MS


class CircusAnimator:
    """Acts out a game's events. It has its own copy of the game, which trails the real one."""

    def __init__(self, stage: Stage, game: Game, bots: frozenset[int]) -> None:
        self._stage, self._bots = stage, bots
        self._shown = game.clone()
        self._rolled: NumberFace | Spell | None = None
        self._leader, self._was_swept_back = game.leader, set[int]()

    def ask_to_roll(self) -> None:
        game = self._shown
        view = self._view(Moment.TURN, titles.CAREFUL if game.magician.one_step_from_home else None)
        if game.turn not in self._bots:
            view = replace(view, buttons={game.turn: Action.ROLL})
        self._stage.show(
            replace(view, news=self._news()), [game.turn], DieFace(game.mover.pair, game.turn)
        )
        self._stage.announce(BoxCue.YOUR_TURN, game.turn)

    def _news(self) -> tuple[News, ...]:
        """A change of lead, once it is clear."""
        game, leader = self._shown, self._shown.leader
        to_go = sorted(game.board.cells[p.cell].steps_to_entrance for p in game.players.values())
        is_clear = len(to_go) > 1 and to_go[1] - to_go[0] >= CLEAR_LEAD
        if leader is None or leader == self._leader or not is_clear or game.in_the_tent:
            return ()
        self._leader, is_back = leader, leader in self._was_swept_back
        self._was_swept_back.discard(leader)
        return (News(leader, Phrase("comeback") if is_back else Phrase("takes-lead")),)

    def offer(self, options: list[Option], index: int, hint: Option | None) -> None:
        """Shows a choice, with one of its options lit."""
        game = self._shown
        choice = Choice(ways_of(game, options), index, options.index(hint) if hint else None)
        view = replace(self._view(Moment.CHOOSING, titles.QUESTIONS[game.phase]), choice=choice)
        if game.turn not in self._bots:
            view = replace(view, buttons={game.turn: Action.CHOOSE}, on_pause=None)
        self._stage.show(view, [game.turn], DieFace(choice.way.symbol, game.turn))

    async def recall(self, spell: events.SpellCast, game: Game) -> None:
        """Shows it again, in case a pause or a power cut came in the middle of it."""
        for flight in spell.flights:
            self._shown.players[flight.seat].cell = flight.origin
        await self.act([spell], game)

    async def act(self, happened: list[events.Event], after: Game) -> None:
        for event in happened:
            await self._act(event)
        if not after.route:
            self._rolled = None
        self._shown = after.clone()

    async def _act(self, event: events.Event) -> None:
        stage, game, show = self._stage, self._shown, self._show
        mover = game.mover
        match event:
            case events.PartnerPlaced(seat, cell):
                game.turn, game.players[seat].partner = seat, cell
                await show(
                    Moment.PARTNER_PLACED, CircusCue.PARTNER_PLACED, SECOND, titles.PARTNER_WAITS
                )
            case events.PropsLaid(cells):
                game.props = list(cells)
                await show(
                    Moment.PROPS_LAID, CircusCue.PARTNER_PLACED, 2 * SECOND, titles.PROPS_LAID
                )
            case events.Rolled(seat, face):
                stage.show(self._view(Moment.TUMBLING), [seat])
                await tumble(stage, game.board.die, seat)
                self._rolled = face
                await show(Moment.WALKING, CircusCue.DIE_LANDED, 600 * MS, die=face)
            case events.Walked(cells=cells):
                await self._walk(cells)
            case events.Sidestepped(cell=cell):
                await self._walk((cell,))
            case events.ReturnedProp(cell=cell):
                game.props.append(cell)
            case events.TookProp(cell=cell):
                game.props.remove(cell)
                mover.token, mover.has_prop = cell, True
                await show(
                    Moment.TOOK_PROP, CircusCue.TOOK_PROP, SECOND, titles.TOOK_PROP, Symbol.STAR
                )
            case events.MetPartner(cell=cell):
                mover.token, mover.has_prop, mover.partner, mover.together = cell, False, None, True
                await show(
                    Moment.MET_PARTNER,
                    CircusCue.MET_PARTNER,
                    1500 * MS,
                    titles.TOGETHER,
                    mover.pair,
                )
            case events.MagicianStepped(place):
                game.magician.place = place
                title = titles.CAREFUL if game.magician.one_step_from_home else titles.MAGICIAN
                cue = magicians_cue(game.magician)
                await show(Moment.MAGICIAN, cue, 1200 * MS, title if place else titles.SPELL, M)
            case events.SpellCast():
                await self._cast(event)
            case events.Caught(seat, cell):
                log.info("Seat %d is caught at the entrance", seat)
                await show(
                    Moment.CAUGHT, CircusCue.CAUGHT, 1500 * MS, titles.CAUGHT, CircusSymbol.HAT
                )
                await self._sweep_back(seat, cell, titles.CAUGHT)
            case events.EnteredTent(seat, place):
                log.info("Seat %d is in the tent, in place %d", seat, place)
                title = titles.IN_THE_TENT
                await show(
                    Moment.IN_THE_TENT, CircusCue.ENTERED_TENT, 1500 * MS, title, CircusSymbol.TENT
                )
                if place == 1:
                    await celebrate(stage, Bow(seat, CircusSymbol.TENT, titles.WINNER, mover.pair))
            case _:
                assert_never(event)

    async def _walk(self, cells: tuple[int, ...]) -> None:
        mover = self._shown.mover
        for cell in cells:
            origin, mover.cell = mover.cell, cell
            await self._show(Moment.WALKING, CircusCue.STEPPED, STEP, came_from=origin)
        await self._stage.sleep(AT_REST)

    async def _cast(self, cast: events.SpellCast) -> None:
        game, flights = self._shown, cast.flights
        self._stage.show(self._view(Moment.MAGICIAN, titles.SPELL), [game.turn], self._stage.die)
        await tumble(self._stage, game.board.spell_die, game.turn)
        log_spell(cast.spell, [flight.seat for flight in flights])
        self._rolled, title = cast.spell, titles.GO_BACK if flights else titles.ALL_SAFE
        cue = CircusCue.SPELL_HIT if flights else CircusCue.SPELL_MISSED
        await self._show(Moment.SPELL, cue, 1500 * MS, title, cast.spell)
        for flight in flights:
            await self._sweep_back(flight.seat, flight.cell, title)

    async def _sweep_back(self, seat: int, landing: int, title: Text) -> None:
        game = self._shown
        game.turn, player = seat, game.players[seat]
        origin, player.cell = player.cell, landing
        self._was_swept_back.add(seat)
        await self._show(Moment.SWEPT_BACK, CircusCue.SWEPT_BACK, FLIGHT, title, came_from=origin)

    async def _show(
        self,
        moment: Moment,
        what: CircusCue,
        duration: int,
        title: Text | None = None,
        die: str | int | None = None,
        came_from: int | None = None,
    ) -> None:
        stage, seat = self._stage, self._shown.turn
        view = replace(self._view(moment, title), came_from=came_from)
        stage.show(view, [seat], DieFace(die, seat) if die else stage.die)
        stage.announce(what, seat)
        await stage.linger(duration)

    def _view(self, moment: Moment, title: Text | None = None) -> BoardGame:
        game = self._shown
        figures = {
            seat: Figure(
                p.pair, p.cell, p.partner, p.together, p.token, p.has_prop, seat in self._bots
            )
            for seat, p in game.players.items()
        }
        props, place = frozenset(game.props), game.magician.place
        return BoardGame(
            game.board,
            figures,
            game.turn,
            props,
            place,
            moment,
            title,
            self._rolled,
            on_pause=PAUSE,
        )
