"""Describes the options of a choice in Full mode: what each is called, and where it would end."""

from functools import cache

from tablebox.circus import events
from tablebox.circus.game import Game
from tablebox.circus.options import Kind, Option
from tablebox.circus.pace import steps_from
from tablebox.circus.state import Phase
from tablebox.circus.views.full import Way
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.views.symbols import Picture, Symbol
from tablebox.words.text import Text

NAMES: dict[Kind, tuple[Picture, Text]] = {
    Kind.PARTNER: (Symbol.PERSON, Text("Partner", says="way-partner")),
    Kind.LIGHT: (CircusSymbol.SUN, Text("Light", says="way-light")),
    Kind.DARK: (CircusSymbol.MOON, Text("Dark", says="way-dark")),
    Kind.STOP: (Symbol.STAR, Text("Take prop", says="way-stop")),
    Kind.WALK_ON: (Symbol.ARROW, Text("Walk on", says="way-on")),
    Kind.AHEAD: (Symbol.ARROW, Text("Ahead", says="way-ahead")),
    Kind.BACK: (CircusSymbol.BEHIND, Text("Back", says="way-back")),
}
LEAVE_PROP = Symbol.CROSS, Text("Leave it", says="way-stay")


def ways_of(game: Game, options: list[Option]) -> tuple[Way, ...]:
    if game.phase is Phase.PARTNER:  # there may be hundreds, and none has a walk to try out
        return tuple(_waiting_on(option.cell) for option in options)
    several_ahead = sum(option.kind is Kind.AHEAD for option in options) > 1  # one on each branch
    ways = []
    for option in options:
        symbol, name = NAMES[option.kind]
        if option.kind is Kind.AHEAD and several_ahead:
            symbol = CircusSymbol.MOON if game.board.cells[option.cell].dark else CircusSymbol.SUN
        elif option.kind is Kind.WALK_ON and not game.steps_left:
            symbol, name = LEAVE_PROP
        way = Way(symbol, name, _cells(game.clone(), option) or (option.cell,))
        if option.kind is Kind.STOP:
            way = way._replace(
                saves=steps_from(game.board.cells, game.mover.checkpoint).get(option.cell, 0)
            )
        ways.append(_as_branch(way, game, option, options) if game.phase is Phase.FORK else way)
    return tuple(ways)


@cache
def _waiting_on(cell: int) -> Way:
    return Way(*NAMES[Kind.PARTNER], (cell,))


def _as_branch(way: Way, game: Game, option: Option, options: list[Option]) -> Way:
    cells = game.board.cells
    first, others = cells[option.cell], [cells[each.cell] for each in options if each != option]
    return way._replace(
        is_shortest=all(first.steps_to_entrance < other.steps_to_entrance for other in others),
        has_props=any(cells[p].loop == first.loop and first.leads_to(p) for p in game.props),
    )


def _cells(trial: Game, option: Option) -> tuple[int, ...]:
    """The cells that the mover would walk after `option`, passing any further props.

    It plays the option on `trial`, so pass a copy of the game.
    """
    happened = trial.apply(option)
    while trial.phase is Phase.PROP and trial.steps_left:
        happened += trial.apply(Option(Kind.WALK_ON, trial.mover.cell))
    return tuple(
        cell for each in happened if isinstance(each, events.Walked) for cell in each.cells
    )
