"""How a game of Dealer is played, and the entries that set it. The box remembers them."""

from collections.abc import Callable
from functools import partial

import msgspec
from msgspec.structs import replace

from tablebox.gobbit.match import DEFAULT_TARGET
from tablebox.gobbit.round import Options
from tablebox.gobbit.views.symbols import GobbitSymbol
from tablebox.menus.menus import Command, doing, following
from tablebox.menus.preferences import turn_it
from tablebox.views.common import MenuEntry
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

TEMPOS = (
    Text("slow", says="tempo-slow"),
    Text("normal", says="tempo-normal"),
    Text("fast", says="tempo-fast"),
)
QUICK_ROUND = 100  # flips
# Whether a game is one round, its flip limit, and the points that crown a king.
LENGTHS = {
    (True, None, DEFAULT_TARGET): Text("one round", says="length-round"),
    (True, QUICK_ROUND, DEFAULT_TARGET): Text("a quick round", says="length-quick"),
    (False, None, 12): Text("to 12 points", says="length-12"),
    (False, None, 24): Text("to 24 points", says="length-24"),
}


class Terms(msgspec.Struct, frozen=True):
    """What the players have agreed. A match saved without `one_round` goes on to its target."""

    tempo: int = 1
    target: int = DEFAULT_TARGET
    options: Options = Options()
    one_round: bool = False


USUAL_TERMS = Terms(one_round=True)


def tempo_command(terms: Terms, change: Callable[[Terms], None]) -> Command:
    entry = MenuEntry(Symbol.CLOCK, Text("Tempo", says="about-tempo"), TEMPOS[terms.tempo])
    faster = replace(terms, tempo=(terms.tempo + 1) % len(TEMPOS))
    return Command(entry, doing(partial(change, faster)))


def terms_commands(terms: Terms, change: Callable[[Terms], None]) -> list[Command]:
    options = terms.options
    expert = MenuEntry(
        GobbitSymbol.COLOUR_WHEEL, Text("Expert", says="about-expert"), turn_it(options.expert)
    )
    switched = replace(terms, options=replace(options, expert=not options.expert))
    length = terms.one_round, options.flip_limit, terms.target
    one_round, limit, target = following(length, list(LENGTHS))
    longer = Terms(terms.tempo, target, replace(options, flip_limit=limit), one_round)
    game = MenuEntry(GobbitSymbol.CARDS, Text("Length", says="about-length"), LENGTHS[length])
    return [
        tempo_command(terms, change),
        Command(expert, doing(partial(change, switched))),
        Command(game, doing(partial(change, longer))),
    ]
