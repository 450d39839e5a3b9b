"""A game's illustrated pages: how to lay it out, and the rules that tables argue about."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tablebox.engine.stage import Stage
from tablebox.menus.menus import Command, Menu, leaf_through
from tablebox.storage.declared import GUIDES_SHOWN
from tablebox.views.base import Action, View
from tablebox.views.common import MenuEntry, Topic
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

RULES = MenuEntry(Symbol.BOOK, Text("Rules", says="about-rules"), Text("in pictures"))
READ = "/read"  # after a guide's name: nobody skipped it
LABELS = {Action.BACK: Text("skip")}


def was_shown(stage: Stage, name: str) -> bool:
    return name in stage.memory.get(GUIDES_SHOWN)


def note_as_shown(stage: Stage, *names: str) -> None:
    shown = stage.memory.get(GUIDES_SHOWN)
    stage.memory.put(GUIDES_SHOWN, tuple(dict.fromkeys((*shown, *names))))


async def guide_once(stage: Stage, name: str, pages: Sequence[View]) -> None:
    """Shows the pages if this box has never shown them, and notes whether they were read."""
    if not was_shown(stage, name):
        is_read = await leaf_through(stage, [replace(page, labels=LABELS) for page in pages])
        note_as_shown(stage, name, *[name + READ] * is_read)


def rules_command(stage: Stage, topics: Sequence[Topic]) -> Command:
    """The entry that opens a menu of topics. Each page is headed by its topic."""

    async def read(topic: Topic) -> None:
        await leaf_through(
            stage, [replace(page, heading=topic.entry.title) for page in topic.pages]
        )

    async def browse() -> None:
        await Menu(stage, lambda: [Command(t.entry, partial(read, t)) for t in topics]).run()

    return Command(RULES, browse)
