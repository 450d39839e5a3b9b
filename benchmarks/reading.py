"""Draws frames for a newcomer to read, with the right answers apart. See docs/screens.md.

Run `python -m benchmarks.reading FOLDER SEED`.
"""

import logging
import random
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from tablebox.circus.views.companion import DiceAndRing
from tablebox.circus.views.full import BoardGame, Moment
from tablebox.gobbit.views.dealer import DeedResult, LiveTable
from tablebox.gobbit.views.races import RaceResult
from tablebox.render.oled.frame import render
from tablebox.render.pixels.sprites import enlarged
from tablebox.seats import SEATS
from tablebox.settings import Settings
from tablebox.simulator.monitor import Monitor
from tablebox.simulator.rehearsal import Rehearsal
from tablebox.simulator.robots import Robots
from tablebox.units import MS, SECOND

FRAMES = {"referee": 4, "dealer": 9, "companion": 7, "full": 10}
SIDES = {0: "nobody", 1: "bottom", 2: "left", 3: "top", 4: "right"}


def answer(view):
    """What kind of moment it is, and the truth about it. None for a moment too brief to read."""
    keys = {SIDES[seat]: action.name for seat, action in view.buttons.items()}
    match view:
        case RaceResult(race=race):
            return len(race.presses), f"order {[SIDES[seat] for seat in race.order]}"
        case LiveTable(table=table) if table.tops:
            able = [SIDES[seat] for seat in SEATS if table.hands(seat)]
            return (bool(able), table.ritual), f"live table; may slap: {able}; {table.tops}"
        case DeedResult(deed=deed):
            against = [SIDES[seat] for seat in deed.against]
            return deed.outcome, f"{SIDES[deed.seat]} {deed.outcome.name} {against}"
        case DiceAndRing() if view.shows:
            about = [SIDES[seat] for seat in view.about]
            kind = type(view.shows), bool(keys), view.title
            return kind, f"{about} {view.shows} {view.title}; press {keys}"
        case BoardGame() if view.moment is not Moment.TUMBLING:
            cell = view.choice.way.cells[-1] if view.choice else view.mover.cell
            what = (
                f"{view.moment.name} {view.title} rolled {view.rolled} at {view.name_of(cell).en}"
            )
            return (view.moment, view.title), f"{SIDES[view.turn]} {what}; press {keys}"
    return None


def play(mode, seed):
    """Every readable scene of a game, by kind."""
    kinds, luck = {}, random.Random(seed)
    with closing(Rehearsal(Settings(language="en"), mode=mode, seed=seed)) as table:

        def note():
            scene = replace(table.box.outputs.on_screen, die=table.box.stage.die)
            if found := answer(scene.view):
                kinds.setdefault(found[0], []).append((scene, found[1]))

        table.watchers.append(note)
        robots, end = Robots(table, seed), table.now + 400 * SECOND
        if mode == "dealer":
            robots.play_dealer(SEATS, lambda: table.now > end)
        elif mode == "companion":
            robots.play_companion(lambda: robots.sees("Play on?"))
        elif mode == "full":
            robots.play_full(SEATS, lambda: robots.sees("Play on?"))
        while mode == "referee" and table.now < end:
            for seat in luck.sample(SEATS, luck.randint(1, 4)):
                table.slap(seat, luck.randrange(400 * MS))
            table.wait(5 * SECOND)
    return list(kinds.values())


def main(folder, seed):
    logging.disable(logging.WARNING)
    for number, display in enumerate(("oled", "colour")):
        (folder / display).mkdir(parents=True)
        luck, key = random.Random(2 * seed + number), []
        for mode, count in FRAMES.items():
            kinds = play(mode, luck.getrandbits(32))
            luck.shuffle(kinds)
            for index in range(count):
                scene, truth = luck.choice(kinds[index % len(kinds)])
                if display == "oled":
                    image = enlarged(render(scene), 5)
                else:
                    (monitor := Monitor((800, 480), lambda: 0)).show(scene)
                    image = monitor.glass(later=9 * SECOND)
                image.save(folder / display / f"{len(key) + 1:02}-{mode}.png")
                key.append(f"{len(key) + 1:02} {truth}")
        (folder / f"{display}-answers.txt").write_text("\n".join(key))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
