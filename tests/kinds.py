"""Every kind of view and cue that the box and its games declare."""

import sys
from enum import Enum

from tablebox.gobbit.verdict import Outcome
from tablebox.home import games
from tablebox.views import common, cues  # noqa: F401
from tablebox.views.base import View

games.load("views")


def _declared(base):
    modules = [
        module
        for name, module in sys.modules.items()
        if name.startswith("tablebox.") and ".views." in f"{name}."
    ]
    found = (each for module in modules for each in vars(module).values())
    return {each for each in found if isinstance(each, type) and issubclass(each, base)} - {base}


def all_views():
    return _declared(View)


def all_cues():
    kinds = [kind for kind in _declared(Enum) if kind.__name__.endswith("Cue")]
    return {what for kind in (*kinds, Outcome) for what in kind}
