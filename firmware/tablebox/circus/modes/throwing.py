"""Shows a throw of either die, in both circus modes."""

import logging
from collections.abc import Callable, Sequence
from itertools import cycle

from tablebox.circus.magician import Magician, Spell
from tablebox.circus.views.cues import NEAREST, CircusCue
from tablebox.circus.views.symbols import TUMBLING, CircusSymbol
from tablebox.engine.stage import Stage
from tablebox.units import MS
from tablebox.views.base import DieFace, View

log = logging.getLogger(__name__)

WAVES = 6
TUMBLE = (50, 50, 60, 70, 80, 100, 130)  # milliseconds for each face


async def tumble(stage: Stage, pauses: Sequence[int] = TUMBLE) -> None:
    """Shows a blank die tumbling, and then waits until the game is saved.

    It is only an animation. The result is already decided, and is on the disk before the die stops.
    """
    for pause, side in zip(pauses, cycle(TUMBLING), strict=False):
        stage.die = DieFace(side)
        stage.announce(CircusCue.RATTLED)
        await stage.sleep(pause * MS)
    await stage.saved()


async def wave_wand(stage: Stage, view_at: Callable[[int], View]) -> None:
    """Shows the magician waving his wand, with sparks on the screens and on the LED die."""
    stage.announce(CircusCue.WAND_WAVED)
    for frame in range(WAVES):
        sparks = CircusSymbol.SPARKS if frame % 2 else CircusSymbol.SPARK
        stage.show(view_at(frame), stage.lamps, DieFace(sparks))
        await stage.sleep(220 * MS)


def announce_step(stage: Stage, magician: Magician) -> None:
    """Plays the sound for the step that the magician has just made.

    It is most alarming when he is one step away from casting a spell.
    """
    to_go = magician.ring - magician.place
    stage.announce(CircusCue.MAGICIAN_STEPPED, number=max(1, NEAREST + 1 - to_go))


def log_spell(spell: Spell, seats: Sequence[int]) -> None:
    log.info(
        "The magician's die shows %s; sent back: %s",
        spell,
        ", ".join(f"seat {n}" for n in seats) or "nobody",
    )
