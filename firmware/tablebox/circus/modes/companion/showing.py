"""Acts out Companion's throws and arrivals."""

import logging
from dataclasses import replace

from tablebox.circus.companion import Throw
from tablebox.circus.magician import M
from tablebox.circus.modes.companion.state import CompanionState, view_of
from tablebox.circus.modes.throwing import announce_step, tumble, wave_wand
from tablebox.circus.views.companion import STRIDES, Act, DiceAndRing
from tablebox.circus.views.cues import CircusCue
from tablebox.circus.views.symbols import CircusSymbol
from tablebox.circus.views.titles import CAUGHT, IN_THE_TENT, WHERE_TO
from tablebox.engine.stage import Stage
from tablebox.units import MS, SECOND
from tablebox.views.base import DieFace, News
from tablebox.views.common import Message

log = logging.getLogger(__name__)

QUICK_TUMBLE = (40, 40, 50, 60, 60)  # milliseconds for each face
STRIDE = 80 * MS


async def show_throw(stage: Stage, before: DiceAndRing, game: CompanionState) -> None:
    """Acts out the game's last throw. `before` is the view from before it."""
    throw, after = game.throws[-1], view_of(game)
    seat, number_die = throw.seat, Throw(throw.seat, throw.face)
    stage.show(replace(before, throw=number_die, act=Act.TUMBLE), [seat])
    await tumble(stage, QUICK_TUMBLE)
    log.info("Seat %d rolls %s", seat, str(throw.face).upper())
    if throw.face != M:
        return stage.announce(CircusCue.STEPS_TO_COUNT, seat, throw.face)

    announce_step(stage, game.magician)
    for frame in range(1, STRIDES + 1):
        walking = replace(after, throw=number_die, act=Act.WALK, frame=frame)
        stage.show(walking, [seat], DieFace(M, seat))
        await stage.sleep(STRIDE)
    if throw.spell:
        await stage.linger(500 * MS)
        await wave_wand(stage, lambda frame: replace(after, act=Act.CAST, frame=frame))
        await tumble(stage)
        log.info("The magician's die shows %s", throw.spell)
        stage.announce(CircusCue.SWEPT_BACK if throw.spell.hits_anybody else CircusCue.SPELL_MISSED)
        stage.show(after, (), DieFace(throw.spell, seat))
        await stage.linger(2 * SECOND)


async def show_arrival(stage: Stage, seat: int, is_caught: bool) -> None:
    log.info("Seat %d arrives: %s", seat, "caught" if is_caught else "in the tent")
    stage.announce(CircusCue.CAUGHT if is_caught else CircusCue.ENTERED_TENT, seat)
    pages = [Message(seat, CircusSymbol.TENT, IN_THE_TENT, news=(News(seat, IN_THE_TENT),))]
    if is_caught:
        pages = [
            Message(seat, CircusSymbol.HAT, CAUGHT, news=(News(seat, CAUGHT),)),
            Message(seat, CircusSymbol.BEHIND, WHERE_TO),
        ]
    for page in pages:
        stage.show(page, [seat], DieFace(pages[0].picture, seat))
        await stage.linger(2 * SECOND)
