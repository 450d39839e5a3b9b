"""One setting of the help study, on the whole box: a child of 1.5 s against a medium bot."""

import random
from contextlib import closing
from functools import partial

from tablebox.gobbit.bots import CHILD, LADDER, MEDIUM, Bot
from tablebox.gobbit.views.dealer import LiveTable
from tablebox.seats import FAR, NEAR
from tablebox.simulator.rehearsal import Rehearsal
from tablebox.simulator.robots import Robots
from tablebox.units import MINUTE, SECOND
from tablebox.views.base import Action
from tablebox.words.text import translate


def rounds_through_pins(number, store=None, seed=0):
    """Whether she won, and the minutes, of a newcomer's first rounds."""
    with closing(Rehearsal(seed=seed, store=store)) as table:
        robots, rounds = Robots(table), []
        robots.choose("Help")
        table.tap(NEAR)
        table.hold(NEAR)
        robots.choose("Dealer")
        robots.join([NEAR], bots={FAR: LADDER.index(MEDIUM) + 1})
        robots.choose("Play!")
        child, began, score = Bot(NEAR, CHILD, random.Random(seed)), None, 0
        while len(rounds) < number:
            view = table.screen
            title = translate(getattr(view, "title", None), "en")
            if isinstance(view, LiveTable):
                began, score = began or table.now, view.scores[NEAR]
                if (delay := child.delay(view.table)) is not None:
                    table.at(table.now + delay, partial(robots.slap_if_still, view, NEAR))
            elif began and title.startswith(("Round won", "King", "A draw")):
                won = view.seat == NEAR if "island" in title else view.marks[NEAR].value > score
                rounds.append((won, (table.now - began) / MINUTE))
                began = None
                continue
            elif robots.action(NEAR) is Action.YES:
                table.wait(SECOND)
                table.tap(NEAR)
                continue
            table.wait_for(lambda view=view: table.screen is not view)
        return rounds
