"""How a Dealer match is played, and the menu that sets it."""

import msgspec
from msgspec.structs import replace

from tablebox.engine.menus import choose, following
from tablebox.engine.mode import START, on_or_off
from tablebox.engine.stage import Stage
from tablebox.gobbit.bots import LADDER
from tablebox.gobbit.match import DEFAULT_TARGET, TARGETS
from tablebox.gobbit.round import FLIP_LIMIT, Options
from tablebox.gobbit.timing import MAX_HEAD_START
from tablebox.modes.gobbit.scoring import target_entry
from tablebox.modes.players import HELP, choose_help
from tablebox.modes.seating import HOLD_WHEN_DONE, Players, bots_entry, change_players, tap_round
from tablebox.units import MS
from tablebox.views.base import Action
from tablebox.views.common import MenuEntry
from tablebox.views.gobbit import HeadStarts
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text, UserText

TEMPOS = (
    Text("slow", says="tempo-slow"),
    Text("normal", says="tempo-normal"),
    Text("fast", says="tempo-fast"),
)
FLIP_LIMITS = (None, FLIP_LIMIT // 2, FLIP_LIMIT, FLIP_LIMIT * 3 // 2)
HEAD_START_STEP = 50 * MS


class Terms(msgspec.Struct, frozen=True):
    tempo: int = 1
    target: int = DEFAULT_TARGET
    options: Options = Options(flip_limit=None)


async def agree_terms(stage: Stage, players: Players) -> tuple[Players, Terms] | None:
    terms, index = Terms(), 0
    while (chosen := await choose(stage, _entries(players, terms), index)) is not None:
        index, options = chosen, terms.options
        match index:
            case 0:
                return players, terms
            case 1:
                players = await change_players(stage, players, len(LADDER))
                leads = {s: t for s, t in options.head_starts.items() if s in players.people}
                options = replace(options, head_starts=leads)
            case 2:
                terms = replace(terms, tempo=(terms.tempo + 1) % len(TEMPOS))
            case 3:
                options = replace(options, expert=not options.expert)
            case 4:
                terms = replace(terms, target=following(terms.target, TARGETS))
            case 5:
                options = replace(options, flip_limit=following(options.flip_limit, FLIP_LIMITS))
            case 6:
                with stage.with_bots(players.bots):
                    await choose_help(stage)
            case _:
                leads = await _head_starts(stage, players.people, options)
                options = replace(options, head_starts=leads)
        terms = replace(terms, options=options)
    return None


def _entries(players: Players, terms: Terms) -> list[MenuEntry]:
    options = terms.options
    limit = Text("{} flip at most", "{} flips at most", says="round-limited").format(
        options.flip_limit or 0
    )
    leads = " ".join(f"+{lead // MS}" for lead in options.head_starts.values())
    return [
        START,
        bots_entry(players),
        MenuEntry(Symbol.CLOCK, Text("Tempo", says="about-tempo"), TEMPOS[terms.tempo]),
        MenuEntry(
            Symbol.COLOUR_WHEEL, Text("Expert", says="about-expert"), on_or_off(options.expert)
        ),
        target_entry(terms.target),
        MenuEntry(
            Symbol.CARDS,
            Text("Round", says="about-round"),
            limit if options.flip_limit else Text("to the last player", says="round-unlimited"),
        ),
        HELP,
        MenuEntry(
            Symbol.CLOCK,
            Text("Boost", says="about-boost"),
            UserText(leads) if leads else Text("a fixed head start"),
        ),
    ]


async def _head_starts(stage: Stage, people: list[int], options: Options) -> dict[int, int]:
    leads = {seat: options.head_starts.get(seat, 0) for seat in people}

    def show(tapped: int | None) -> None:
        buttons = dict.fromkeys(people, Action.CHANGE)
        stage.show(HeadStarts(dict(leads), buttons=buttons, on_hold=HOLD_WHEN_DONE), people)

    await tap_round(stage, leads, range(0, MAX_HEAD_START + 1, HEAD_START_STEP), show)
    return {seat: lead for seat, lead in leads.items() if lead}
