"""`tablebox simulate`: equal bots play many games."""

import json
from argparse import Namespace
from pkgutil import resolve_name

from tablebox.errors import Refusal
from tablebox.home.games import GAMES
from tablebox.words.text import Text

MAX_GAMES = 1_000_000


def main(options: Namespace) -> None:
    if not 1 <= options.games <= MAX_GAMES:
        raise Refusal(
            Text("--games must be 1 to {}, not {}").format(format(MAX_GAMES, ","), options.games)
        )
    given = {}
    for name, game in GAMES.items():
        for flag in game.simulation_flags:
            if hasattr(options, key := flag.removeprefix("--").replace("-", "_")):
                if name != options.game:
                    raise Refusal(Text("{} is for {}").format(flag, name))
                given[key] = getattr(options, key)
    simulate = resolve_name(str(GAMES[options.game].simulation))
    figures = simulate(options.players, options.games, options.seed, **given)
    if options.json:
        print(json.dumps(figures))
        return
    for name, value in figures.items():
        if isinstance(value, dict):
            value = [f"{key.replace('_', ' ')} {each}" for key, each in value.items()]
        shown = ", ".join(map(str, value)) if isinstance(value, list) else value
        print(f"{name.replace('_', ' '):<18}{shown}")
