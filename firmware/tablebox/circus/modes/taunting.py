"""Picks the magician's lines, and tells the story with which a game opens."""

import random
from collections.abc import Sequence

from tablebox.chance import Chance
from tablebox.circus.views.cues import CircusCue
from tablebox.circus.views.story import STORY, Story
from tablebox.engine.stage import Stage
from tablebox.menus.guides import note_as_shown, was_shown
from tablebox.units import MS
from tablebox.words.text import Text

TOLD = "circus/story"  # its name among the guides


def take_a_line(lines: Sequence[Text], said: list[str], chance: Chance) -> Text | None:
    """Picks one of these lines that is not among those `said` in this game, and adds it to them.

    Its luck follows from the game's, and uses none of it up, so the dice fall as without him.
    """
    if left := [line for line in lines if line.says not in said]:
        line = random.Random(str(chance)).choice(left)
        said.append(line.says or "")
        return line
    return None


async def tell_the_story(stage: Stage) -> bool:
    """Tells the story if this box never has, and says whether it did. Any press ends it."""
    if was_shown(stage, TOLD):
        return False
    note_as_shown(stage, TOLD)
    for page in STORY:
        if await show_page(stage, page):
            break
    return True


async def show_page(stage: Stage, page: Story) -> bool:
    stage.show(page)
    stage.announce(CircusCue.MAGICIAN_STEPPED if page.is_his else CircusCue.MET_PARTNER, number=1)
    return await stage.skippable(2500 * MS)
