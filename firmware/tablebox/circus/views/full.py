"""The view of Full mode, and its parts."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from tablebox.circus.board import START, Board
from tablebox.circus.magician import NumberFace, Pair, Spell
from tablebox.circus.views import taunts, titles
from tablebox.circus.views.story import WinningAct
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.seats import clockwise_from
from tablebox.views.base import Action, View
from tablebox.views.symbols import Picture
from tablebox.words.text import Text, UserText, Words

LOOK_AHEAD = 4  # steps that are in view before a roll


class Figure(NamedTuple):
    """One pair, as the screens show it."""

    pair: Pair
    cell: int  # those in the tent stand on the entrance
    partner: int | None  # the cell where the partner waits
    together: bool
    token: int | None
    has_prop: bool
    is_bot: bool


class Way(NamedTuple):
    """One option of a choice."""

    symbol: Picture
    name: Text
    cells: tuple[int, ...]  # that the figure would walk, up to where it would stop
    is_shortest: bool = False  # of the branches at a fork
    has_props: bool = False  # on this branch's own cells
    saves: int = 0  # the steps that a spell could no longer undo, if this prop is taken

    @property
    def saving(self) -> Text | None:
        return Text("saves {} step", "saves {} steps").format(self.saves) if self.saves else None

    @property
    def facts(self) -> list[Text]:
        """What speaks for this branch of a fork."""
        shorter, prop = Text("shorter", says="shortest"), Text("has a prop", says="has-props")
        return [shorter] * self.is_shortest + [prop] * self.has_props


class Choice(NamedTuple):
    """The ways that the mover may take, and the one that is on offer."""

    ways: tuple[Way, ...]
    lit: int
    hint: int | None = None
    is_practised: bool = False  # the mover has chosen before, and does not hesitate now

    @property
    def way(self) -> Way:
        return self.ways[self.lit]


class Moment(Enum):
    """What is going on in Full mode."""

    TURN = auto()  # the mover is to roll
    TUMBLING = auto()
    WALKING = auto()  # by the number rolled, or not yet
    CHOOSING = auto()
    PARTNER_PLACED = auto()
    PROPS_LAID = auto()
    TOOK_PROP = auto()
    MET_PARTNER = auto()
    MAGICIAN = auto()  # he has made a step
    CASTING = auto()  # he is home, and waves his wand
    SPELL = auto()  # his die has landed
    SWEPT_BACK = auto()
    CAUGHT = auto()
    IN_THE_TENT = auto()


@dataclass(frozen=True)
class BoardGame(View):
    """Full mode: the board and all that stands on it."""

    board: Board = field(repr=False)
    figures: Mapping[int, Figure]  # by seat
    turn: int
    props: frozenset[int]
    place: int  # the magician's
    moment: Moment
    title: Text | None = None
    rolled: NumberFace | Spell | None = None
    came_from: int | None = None  # the cell that the mover has just left
    choice: Choice | None = None
    route: tuple[int, ...] = ()  # of the walk that is under way, from where it began
    hit: frozenset[int] = frozenset()  # the seats that the spell sends back
    leader: int | None = None
    taunt: Text | None = None
    is_laid_out_by_hand: bool = False  # by "We pick", so they may want the paper board's cells

    @property
    def steps_to_spell(self) -> int:
        is_home = self.moment is Moment.MAGICIAN and not self.place
        return 0 if is_home else self.board.ring - self.place

    @property
    def mover(self) -> Figure:
        return self.figures[self.turn]

    @property
    def steps_to_go(self) -> dict[int, int]:
        """How far each seat is from the tent by the shortest way, the nearest first."""
        steps = {s: self.board.cells[f.cell].steps_to_entrance for s, f in self.figures.items()}
        return dict(sorted(steps.items(), key=lambda each: each[1]))

    def name_of(self, cell: int) -> Words:
        """The name of a cell: "Start", "Tent", or its label on the paper board."""
        if cell == START:
            return Text("Start")
        if cell == self.board.entrance:
            return Text("Tent")
        return UserText(self.board.cells[cell].label)

    def _implied(self) -> Iterator[View]:
        """Gives the views that may soon follow, and that have large drawings of their own."""
        plain, mover, cells = replace(self, buttons={}, title=None), self.mover, self.board.cells

        def scene(moment: Moment, title: Text, taunt: Text | None = None) -> BoardGame:
            return replace(plain, moment=moment, title=title, taunt=taunt)

        match self.moment:
            case Moment.TURN | Moment.WALKING | Moment.PROPS_LAID:
                yield replace(
                    plain, moment=Moment.MAGICIAN, place=(self.place + 1) % self.board.ring
                )
                yield replace(
                    plain, moment=Moment.WALKING, rolled=1, route=(mover.cell, mover.cell)
                )
                for cell in self.props.intersection(self.route):
                    took = {**self.figures, self.turn: mover._replace(cell=cell, token=cell)}
                    yield replace(
                        plain, moment=Moment.TOOK_PROP, figures=took, title=titles.TOOK_PROP
                    )
                to_go = cells[mover.cell].steps_to_entrance
                if (
                    mover.partner
                    and abs(to_go - cells[mover.partner].steps_to_entrance) <= LOOK_AHEAD
                ):
                    yield scene(Moment.MET_PARTNER, titles.TOGETHER)
                if to_go <= LOOK_AHEAD:
                    yield scene(Moment.IN_THE_TENT, titles.IN_THE_TENT, taunts.DEFEAT[0])
                    yield scene(Moment.CAUGHT, titles.CAUGHT, taunts.CATCH[0])
                for seat in clockwise_from(self.turn, self.figures)[1:2]:
                    yield replace(plain, moment=Moment.TURN, turn=seat, route=())
            case Moment.MAGICIAN if self.steps_to_spell == 0:
                yield scene(Moment.CASTING, titles.SPELL)
                for spell in dict.fromkeys(self.board.spell_die):
                    yield replace(
                        plain, moment=Moment.SPELL, rolled=spell, hit=frozenset(self.figures)
                    )
            case Moment.SPELL | Moment.SWEPT_BACK:
                for seat in self.hit if self.moment is Moment.SPELL else ():
                    swept = replace(self, turn=seat, came_from=self.figures[seat].cell)
                    yield replace(swept, moment=Moment.SWEPT_BACK, taunt=taunts.HIT[0])
                yield replace(plain, moment=Moment.TURN, buttons={self.turn: Action.ROLL})
            case Moment.IN_THE_TENT:
                yield WinningAct(self.turn, CircusSymbol.TENT, titles.WINNER, mover.pair)
