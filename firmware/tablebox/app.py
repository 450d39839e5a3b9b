"""Puts a box together. The same box runs on a Pi, in the window and in the tests."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from tablebox.card.memory_copy import BootCopy
from tablebox.chance import Chance
from tablebox.devices.box import Box
from tablebox.devices.hardware import Hardware
from tablebox.engine.devices import ColourScreen, Store
from tablebox.engine.loop import Flow
from tablebox.engine.recorder import Recorder
from tablebox.engine.stage import SleptEnough
from tablebox.engine.workers import Workers
from tablebox.home.fame import trophies
from tablebox.home.main_menu import GOODBYE, main_menu
from tablebox.lifecycle.evening import recap
from tablebox.menus.menus import Command, doing, read_out
from tablebox.precedence import Sources
from tablebox.settings import Settings
from tablebox.sound.speaker import Speaker
from tablebox.units import SECOND
from tablebox.views.base import Splash
from tablebox.views.common import MenuEntry
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

Program = Callable[[Box], Flow]

BROKEN_SETTINGS = Text("A mistake in the settings. {}")
PIN_TAKEN = Text("A part is off: its pin is taken. See Check-up")
CHECK_UP = MenuEntry(
    Symbol.WRENCH, Text("Check-up", says="about-check-up"), Text("finds wiring faults")
)
PARTS = MenuEntry(Symbol.DIE, Text("Parts", says="about-parts"), Text("after adding one"))


def assemble(
    hardware: Hardware,
    settings: Settings,
    *,
    store: Store,
    mode: str | None = None,
    seed: int | None = None,
    boards_folder: Path | None = None,
    workers: Workers | None = None,
    recorder: Recorder | None = None,
    complaint: Text | None = None,
    program: Program | None = None,
    colour_screen: ColourScreen | None = None,
    speaker: Speaker | None = None,
    sources: Sources | None = None,
    questions: Program | None = None,
    boot_copy: BootCopy | None = None,
) -> Box:
    chance = Chance.from_os() if seed is None else Chance(seed)
    box = Box(
        hardware, settings, store, chance, boards_folder, workers, recorder, colour_screen, speaker
    )
    if sources:
        box.stage.memory.follow(sources)
    box.start(program(box) if program else _evening(box, mode, complaint, questions, boot_copy))
    return box


async def _evening(
    box: Box,
    mode: str | None,
    complaint: Text | None,
    questions: Program | None,
    boot_copy: BootCopy | None,
) -> None:
    """Runs the box from power-on to power-off."""
    stage = box.stage
    if boot_copy:
        await boot_copy.exchange(stage, box.outputs.notices.add)
    is_anybody_there = False
    with suppress(SleptEnough):
        await _until_off(box, mode, complaint, questions)
        is_anybody_there = True
    if boot_copy:
        stage.show(Splash())
        await boot_copy.exchange(stage, box.outputs.notices.add)
    if is_anybody_there:
        await recap(stage, trophies())
    stage.show(GOODBYE)
    await stage.wait_until(lambda: not box.outputs.notices.waiting)
    await stage.linger(2 * SECOND)


async def _until_off(
    box: Box, mode: str | None, complaint: Text | None, questions: Program | None
) -> None:
    stage = box.stage
    if mode is None or complaint:
        await stage.wait_until(lambda: bool(box.outputs.on_screen or stage.screen_fault))
    if complaint and not stage.screen_fault:
        await read_out(stage, [BROKEN_SETTINGS.format(complaint)])
    if questions:
        await questions(box)

    def ask_again() -> None:
        box.is_to_ask_again = True
        box.stop()

    def for_builders() -> list[Command]:
        parts = [Command(PARTS, doing(ask_again))] if box.can_ask_again else []
        return [*parts, Command(CHECK_UP, partial(_check_up, box))]

    await main_menu(stage, mode, for_builders)


async def _check_up(box: Box) -> None:
    from tablebox.doctor.checkup import check_up_on_screen

    await check_up_on_screen(box)
