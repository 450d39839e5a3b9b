"""From power-on to power-off: the offer to go on, and the main menu."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial

from tablebox.engine.menus import agree
from tablebox.engine.mode import EVERYONE, Command, choose_command, preference_commands
from tablebox.engine.stage import Stage
from tablebox.modes import fame, players
from tablebox.modes.circus import lesson as circus_lesson
from tablebox.modes.gobbit import lesson
from tablebox.modes.registry import MODES, WITHOUT_A_SCREEN, mode_class
from tablebox.units import SECOND
from tablebox.views.common import MenuEntry
from tablebox.views.cues import BoxCue
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

log = logging.getLogger(__name__)

CHECK_UP = MenuEntry(
    Symbol.WRENCH, Text("Check-up", says="about-check-up"), Text("finds wiring faults")
)
POWER_OFF = MenuEntry(Symbol.POWER, Text("Off", says="about-power-off"), Text("power off"))
GOODBYE = MenuEntry(
    Symbol.POWER,
    Text("Bye!", says="goodbye"),
    Text("unplug in 15 seconds"),
)


async def main_menu(
    stage: Stage, mode: str | None, check_up: Callable[[], Awaitable[object]]
) -> None:
    """Returns when they ask to power off."""
    if mode is None and stage.screen_fault:
        log.warning("with no screen for the menu, the box referees")
        mode = WITHOUT_A_SCREEN
    if mode:
        await mode_class(mode)(stage, mode).open_for_everyone()
    else:
        stage.announce(BoxCue.POWERED_ON)
        await _offer_to_go_on(stage)

    def commands() -> list[Command]:
        modes = [mode_class(name)(stage, name) for name in MODES]
        return [
            *(Command(each.entry, each.open_from_menu) for each in modes),
            Command(lesson.ENTRY, partial(lesson.teach, stage)),
            Command(circus_lesson.ENTRY, partial(circus_lesson.teach, stage)),
            Command(players.SEATING, partial(players.choose_badges, stage)),
            Command(players.HELP, partial(players.choose_help, stage)),
            Command(fame.ENTRY, partial(fame.show_fame, stage)),
            *preference_commands(stage),
            Command(CHECK_UP, check_up),
            Command(POWER_OFF, needs_hold=True),
        ]

    index = 0
    while chosen := await choose_command(stage, commands, index, back=False):
        index, command = chosen
        if command.entry is POWER_OFF:
            break
        await command.act()
    stage.show(GOODBYE)
    await stage.linger(2 * SECOND)


async def _offer_to_go_on(stage: Stage) -> None:
    slot = stage.memory.get("playing", str) or ""
    if (name := slot.removesuffix(EVERYONE)) in MODES:
        mode = mode_class(name)(stage, slot)
        offer = MenuEntry(
            mode.entry.picture,
            Text("Go on?", says="offer-saved-game"),
            Text("the game is not over"),
        )
        game = mode.slot.load()
        if game and mode.is_worth_offering(game) and await agree(stage, offer):
            await mode.resume(game)
        mode.slot.leave()
