"""From power-on to power-off: the language, the offer to go on, and the home screen."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import cast

from tablebox.engine.stage import Stage
from tablebox.home import fame
from tablebox.home.games import FOR_A_START, GAMES, MODES, WITHOUT_A_SCREEN, mode_class
from tablebox.lifecycle.mode import EVERYONE
from tablebox.lifecycle.runner import Runner
from tablebox.menus.menus import Command, Menu, agree, doing, giving
from tablebox.menus.people import showing_players
from tablebox.menus.preferences import ask_for_the_language, settings_command, turn_it
from tablebox.storage.declared import LAST_MODE, PLAYING
from tablebox.views.common import HomeEntry, MenuEntry
from tablebox.views.cues import BoxCue
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

log = logging.getLogger(__name__)

POWERS_OFF = Text("Off after an hour", says="about-powering-off")
POWER_OFF = MenuEntry(Symbol.POWER, Text("Off", says="about-power-off"), Text("power off"))
GOODBYE = MenuEntry(
    Symbol.POWER,
    Text("Bye!", says="goodbye"),
    Text("unplug in 15 seconds"),
)


async def main_menu(
    stage: Stage, mode: str | None, for_builders: Callable[[], Sequence[Command]]
) -> None:
    """Runs the box until the players ask to power off."""
    with showing_players(stage):
        await _until_power_off(stage, mode, for_builders)


async def _until_power_off(
    stage: Stage, mode: str | None, for_builders: Callable[[], Sequence[Command]]
) -> None:
    others = [
        Command(fame.ENTRY, partial(fame.show_fame, stage)),
        settings_command(stage, tuple, lambda: [_powering_off(stage), *for_builders()]),
        Command(POWER_OFF, giving(POWER_OFF), needs_hold=True),
    ]
    home = Menu(stage, partial(_commands, stage, others), can_go_back=False)
    home.index = list(MODES).index(FOR_A_START)
    if mode is None and stage.screen_fault:
        log.warning("with no screen for the menu, the box referees")
        mode = WITHOUT_A_SCREEN
    if mode:
        # It has a slot of its own, so that it never replaces a game that was set up in the menu.
        await Runner(mode_class(mode)(stage, mode + EVERYONE), MODES).open_at_once()
    else:
        stage.announce(BoxCue.POWERED_ON)
        if _is_new(stage):
            await ask_for_the_language(stage, home.first_page())
        await _offer_to_go_on(stage)

    if (last := stage.memory.get(LAST_MODE)) in MODES:
        home.index = list(MODES).index(last)
    await home.run()


def _powering_off(stage: Stage) -> Command:
    now = stage.memory.preferences
    entry = MenuEntry(Symbol.POWER, POWERS_OFF, turn_it(now.powers_off))
    return Command(entry, doing(partial(stage.memory.prefer, powers_off=not now.powers_off)))


def _is_new(stage: Stage) -> bool:
    """Whether the box is new: nothing is stored, and nothing has set the language."""
    documents = stage.memory.documents
    is_empty = not documents and not documents.is_partial
    return is_empty and "language" not in stage.memory.keys_set


def _commands(stage: Stage, others: list[Command]) -> list[Command]:
    commands, games = [], dict[Text, list[MenuEntry]]()
    for game in GAMES.values():
        for mode in (mode_class(name)(stage, name) for name in game.modes):
            entry = replace(mode.entry, upcoming=(*mode.guide[:1], *mode.entry.upcoming))
            commands.append(Command(entry, Runner(mode, MODES).open_from_menu))
            games.setdefault(mode.trophy.title, []).append(mode.entry)
    other_entries = tuple(cast(MenuEntry, each.page) for each in others)

    def at_home(command: Command) -> Command:
        e = cast(MenuEntry, command.page)
        page = HomeEntry(
            e.picture, e.title, e.caption, None, games, other_entries, upcoming=e.upcoming
        )
        return command._replace(page=page)

    return [*map(at_home, commands + others)]


async def _offer_to_go_on(stage: Stage) -> None:
    slot = stage.memory.get(PLAYING)
    if (name := slot.removesuffix(EVERYONE)) in MODES:
        mode = mode_class(name)(stage, slot)
        offer = MenuEntry(
            mode.entry.picture,
            Text("Go on?", says="offer-saved-game"),
            Text("the game is not over"),
        )
        if mode.slot.load() is not None and await agree(stage, offer):
            await Runner(mode, MODES).open_at_once()
        mode.slot.leave()
