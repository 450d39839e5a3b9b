"""Acts out one throw of Companion mode: the die, the magician's step and his spell."""

import logging
from dataclasses import replace

from tablebox.circus.companion import Throw
from tablebox.circus.magician import M
from tablebox.circus.modes.companion.state import CompanionState, view_of
from tablebox.circus.modes.throwing import announce_step, log_spell, tumble, wave_wand
from tablebox.circus.views.companion import STRIDES, Act, DiceAndRing
from tablebox.circus.views.cues import CircusCue
from tablebox.circus.views.titles import SPELL
from tablebox.engine.stage import Stage
from tablebox.units import MS
from tablebox.views.base import DieFace

log = logging.getLogger(__name__)

STRIDE = 110 * MS


async def show_throw(stage: Stage, before: DiceAndRing, game: CompanionState, throw: Throw) -> None:
    """`before` is the view from before the throw, and `game` is as it is after."""
    seat = throw.seat
    thrown = replace(before, about=(seat,), roller=seat, title=None, act=Act.THROW)
    casting = replace(view_of(game, Throw(seat, M)), act=Act.CAST, title=SPELL)
    if throw.spell:
        thrown = replace(thrown, upcoming=(casting, view_of(game, throw)))
    stage.show(thrown, [seat])
    await tumble(stage, game.dice.die, seat)
    log.info("Seat %d rolls %s", seat, str(throw.face).upper())
    stage.show(replace(thrown, shows=throw.face), [seat], DieFace(throw.face, seat))
    if isinstance(throw.face, int):
        stage.announce(CircusCue.STEPS_TO_COUNT, seat, throw.face)
        await stage.linger(900 * MS)
        return

    announce_step(stage, game.magician)
    await stage.sleep(500 * MS)
    stepped = view_of(game, Throw(seat, M))
    for frame in range(1, STRIDES + 1):
        stage.show(replace(stepped, act=Act.WALK, frame=frame), [seat], stage.die)
        await stage.sleep(STRIDE)
    if throw.spell is None:
        await stage.linger(0)
        return

    await wave_wand(stage, lambda frame: replace(casting, frame=frame))
    await tumble(stage, game.dice.spell_die, seat)
    log_spell(throw.spell, throw.hit)
    stage.announce(CircusCue.SWEPT_BACK if throw.hit else CircusCue.SPELL_MISSED)
    stage.show(view_of(game, throw), throw.hit, DieFace(throw.spell, seat))
    await stage.linger(2000 * MS)
