"""A game's illustrated pages: how to lay it out, and the rules that tables forget."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tablebox.engine.menus import Command, leaf_through
from tablebox.engine.stage import Stage
from tablebox.views.base import Action, View
from tablebox.views.common import MenuEntry
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

RULES = MenuEntry(Symbol.BOOK, Text("Rules", says="about-rules"), Text("in pictures"))
LABELS = {Action.BACK: Text("skip")}


async def guide_once(stage: Stage, name: str, pages: Sequence[View]) -> None:
    """Shows the pages if this box has never shown them."""
    shown = stage.memory.get("guides-shown", list[str]) or []
    if name not in shown:
        await leaf_through(stage, [replace(page, labels=LABELS) for page in pages])
        stage.memory.put("guides-shown", [*shown, name])


def rules_command(stage: Stage, pages: Sequence[View]) -> Command:
    return Command(RULES, partial(leaf_through, stage, pages))
