"""How a Dealer match is played, and the menu that sets it."""

from dataclasses import dataclass, field
from functools import partial

import msgspec
from msgspec.structs import replace

from tablebox.engine.help_choice import HELP, choose_help
from tablebox.engine.menus import Command, Menu, doing, following, giving
from tablebox.engine.mode import START
from tablebox.engine.preferences import turn_it
from tablebox.engine.seating import HOLD_WHEN_DONE, Lineup, bots_entry, change_players, tap_round
from tablebox.engine.stage import Stage
from tablebox.gobbit.bots import LADDER
from tablebox.gobbit.match import DEFAULT_TARGET, TARGETS
from tablebox.gobbit.modes.scoring import target_entry
from tablebox.gobbit.round import Options
from tablebox.gobbit.timing import MAX_HEAD_START
from tablebox.gobbit.views.dealer import HeadStarts
from tablebox.gobbit.views.symbols import GobbitSymbol
from tablebox.units import MS
from tablebox.views.base import Action
from tablebox.views.common import MenuEntry
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text, UserText

TEMPOS = (
    Text("slow", says="tempo-slow"),
    Text("normal", says="tempo-normal"),
    Text("fast", says="tempo-fast"),
)
FLIP_LIMITS = (None, 50, 100, 150)
HEAD_START_STEP = 50 * MS


class Terms(msgspec.Struct, frozen=True):
    """What the players have agreed for a match."""

    tempo: int = 1
    target: int = DEFAULT_TARGET
    options: Options = Options()


@dataclass
class DealerOptions:
    """The menu before a match. It changes `players` and `terms` until somebody says "Play!"."""

    stage: Stage
    players: Lineup
    terms: Terms = field(default_factory=Terms)

    async def agree(self) -> bool:
        return await Menu(self.stage, self._commands).run() is not None

    def _commands(self) -> list[Command]:
        terms, options = self.terms, self.terms.options
        tempo = MenuEntry(Symbol.CLOCK, Text("Tempo", says="about-tempo"), TEMPOS[terms.tempo])
        expert = MenuEntry(
            GobbitSymbol.COLOUR_WHEEL,
            Text("Expert", says="about-expert"),
            turn_it(options.expert),
        )
        limit = following(options.flip_limit, FLIP_LIMITS)
        return [
            Command(START, giving(START)),
            Command(bots_entry(self.players), self._change_players),
            Command(tempo, doing(partial(self._set, tempo=(terms.tempo + 1) % len(TEMPOS)))),
            Command(expert, doing(partial(self._set_option, expert=not options.expert))),
            Command(
                target_entry(terms.target),
                doing(partial(self._set, target=following(terms.target, TARGETS))),
            ),
            Command(_round_entry(options), doing(partial(self._set_option, flip_limit=limit))),
            Command(HELP, self._choose_help),
            Command(_head_starts_entry(options), self._choose_head_starts),
        ]

    def _set(self, **change: object) -> None:
        self.terms = replace(self.terms, **change)

    def _set_option(self, **change: object) -> None:
        self._set(options=replace(self.terms.options, **change))

    async def _change_players(self) -> None:
        self.players = await change_players(self.stage, self.players, len(LADDER))
        leads = self.terms.options.head_starts.items()
        self._set_option(head_starts={s: lead for s, lead in leads if s in self.players.people})

    async def _choose_help(self) -> None:
        with self.stage.with_bots(self.players.bots):
            await choose_help(self.stage)

    async def _choose_head_starts(self) -> None:
        stage, people = self.stage, self.players.people
        leads = {seat: self.terms.options.head_starts.get(seat, 0) for seat in people}

        def show(tapped: int | None) -> None:
            buttons = dict.fromkeys(people, Action.CHANGE)
            stage.show(HeadStarts(dict(leads), buttons=buttons, on_hold=HOLD_WHEN_DONE), people)

        await tap_round(stage, leads, range(0, MAX_HEAD_START + 1, HEAD_START_STEP), show)
        self._set_option(head_starts={seat: lead for seat, lead in leads.items() if lead})


def _round_entry(options: Options) -> MenuEntry:
    limited = Text("{} flip at most", "{} flips at most", says="round-limited")
    unlimited = Text("to the last player", says="round-unlimited")
    length = limited.format(options.flip_limit) if options.flip_limit else unlimited
    return MenuEntry(GobbitSymbol.CARDS, Text("Round", says="about-round"), length)


def _head_starts_entry(options: Options) -> MenuEntry:
    leads = " ".join(f"+{lead // MS}" for lead in options.head_starts.values())
    caption = UserText(leads) if leads else Text("a fixed head start")
    return MenuEntry(Symbol.CLOCK, Text("Boost", says="about-boost"), caption)
