"""From power-on to power-off: the offer to go on, and the main menu."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from importlib import import_module

from tablebox.engine.help_choice import HELP, choose_help
from tablebox.engine.menus import Command, Menu, agree, giving
from tablebox.engine.mode import EVERYONE
from tablebox.engine.preferences import preference_commands
from tablebox.engine.stage import Stage
from tablebox.home import fame, players
from tablebox.home.games import GAMES, MODES, WITHOUT_A_SCREEN, mode_class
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
        lessons = [import_module(game.lesson) for game in GAMES.values() if game.lesson]
        return [
            *(Command(each.entry, each.open_from_menu) for each in modes),
            *(Command(lesson.ENTRY, partial(lesson.teach, stage)) for lesson in lessons),
            Command(players.SEATING, partial(players.choose_badges, stage)),
            Command(HELP, partial(choose_help, stage)),
            Command(fame.ENTRY, partial(fame.show_fame, stage)),
            *preference_commands(stage),
            Command(CHECK_UP, check_up),
            Command(POWER_OFF, giving(POWER_OFF), needs_hold=True),
        ]

    await Menu(stage, commands, can_go_back=False).run()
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
            await mode.look_at_files()
            await mode.confirm_saved_game(game)
        mode.slot.leave()
