"""Default Dealer games on the whole box, with modelled people at its pins."""

import random
from contextlib import closing
from functools import partial

from tablebox.gobbit.bots import Bot
from tablebox.gobbit.views.dealer import LiveTable
from tablebox.seats import FAR, NEAR
from tablebox.simulator.rehearsal import Rehearsal
from tablebox.simulator.robots import Robots
from tablebox.units import MINUTE, SECOND
from tablebox.views.base import Action
from tablebox.views.common import Ending, HelpOffer


def games_through_pins(people, helped, number, store=None, seed=0):
    """The winner and the minutes of a new box's first games. `people` are levels, by seat."""
    with closing(Rehearsal(seed=seed, store=store)) as table:
        robots, games, luck = Robots(table), [], random.Random(seed)
        table.box.outputs._devices.screen.show = lambda scene: None  # they go by the views
        robots.choose_language()
        robots.choose("Dealer")
        robots.join(people)
        for seat in helped:
            robots.give_help(seat)
        robots.start()
        hands, began = [Bot(seat, level, luck) for seat, level in people.items()], table.now
        while len(games) < number:
            view = table.screen
            if isinstance(view, LiveTable):
                for hand in hands:
                    if (delay := hand.delay(view.table)) is not None:
                        table.at(table.now + delay, partial(robots.slap_if_still, view, hand.seat))
            elif robots.action(NEAR) is Action.YES or isinstance(view, HelpOffer):
                if isinstance(view, Ending):
                    games.append((view.winner, (table.now - began) / MINUTE))
                table.wait(SECOND)
                table.tap(FAR if isinstance(view, HelpOffer) else NEAR)
                began = table.now
                continue
            table.wait_for(lambda view=view: table.screen is not view)
        return games
