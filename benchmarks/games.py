"""Whole games, played through the pins, for the rows that need real frames."""

from contextlib import closing
from typing import NamedTuple

from tablebox.seats import SEATS
from tablebox.simulator.rehearsal import Rehearsal
from tablebox.simulator.robots import Robots
from tablebox.units import MS, SECOND
from tablebox.views.base import Scene


class Sent(NamedTuple):
    scene: Scene
    size: int  # in bytes, commands included


def frames_of(mode, seed=1):
    with closing(Rehearsal(mode=mode, seed=seed)) as table:
        robots, wire = Robots(table, seed), table.bench.oled_wire
        sent = [Sent(table.box.outputs.on_screen, wire.bytes_sent)]
        wire.bytes_sent = 0

        def count():
            if wire.bytes_sent:
                sent.append(Sent(table.box.outputs.on_screen, wire.bytes_sent))
                wire.bytes_sent = 0

        table.watchers.append(count)
        play(robots, mode)
        return sent


def scenes_of(mode, seed=1):
    """What a colour screen would be given, and when."""
    with closing(Rehearsal(mode=mode, seed=seed)) as table:
        stage, scenes = table.box.stage, []

        def note():
            scene = Scene(stage.view, die=stage.die)
            if not scenes or scenes[-1][1] != scene:
                scenes.append((table.now, scene))

        table.watchers.append(note)
        play(Robots(table, seed), mode)
        return scenes


def play(robots, mode):
    table = robots.rehearsal
    if mode == "dealer":
        robots.play_dealer(SEATS, robots.is_at_the_end)
    elif mode == "full":
        robots.play_full(SEATS, lambda: robots.sees("Play on?"))
    elif mode == "companion":
        robots.play_companion(lambda: robots.sees("Play on?"))
    else:
        for race in range(120):
            table.slap(race % 4 + 1)
            table.slap((race + race // 4 % 3 + 1) % 4 + 1, (race + 1) * MS)
            table.wait(4 * SECOND)
            if race % 40 == 39:
                robots.score_round(2, 3)
