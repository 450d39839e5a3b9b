"""The box with only its own two games. A third would shift every seeded run and every picture."""

from contextlib import contextmanager
from unittest.mock import patch

from tablebox.home.games import GAMES, MODES

OUR_GAMES = ("gobbit", "circus")
OUR_MODES = tuple(mode for folder in OUR_GAMES for mode in GAMES[folder].modes)


@contextmanager
def only_our_games(but_also=()):
    """Hides any other game, unless `but_also` has its folder or one of its modes."""
    wanted = {*OUR_GAMES, *but_also}
    games = {folder: game for folder, game in GAMES.items() if wanted & {folder, *game.modes}}
    modes = {mode: MODES[mode] for game in games.values() for mode in game.modes}
    with patch.dict(GAMES, games, clear=True), patch.dict(MODES, modes, clear=True):
        yield
