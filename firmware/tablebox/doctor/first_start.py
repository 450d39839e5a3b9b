"""A new box asks by its buttons how it was built, so that nobody has to edit its settings."""

from collections.abc import Collection, Container
from contextlib import suppress
from dataclasses import replace
from functools import partial

from msgspec.structs import replace as changed

from tablebox.devices.box import Box
from tablebox.doctor.findings import NO
from tablebox.doctor.outputs import OLED_ADDRESSES, mounting_from
from tablebox.engine.stage import Paused, Stage
from tablebox.menus.menus import Command, Menu, giving
from tablebox.menus.preferences import ask_for_the_language
from tablebox.seats import FAR, NEAR, RIGHT, SEATS
from tablebox.settings import DieSettings, DisplaySettings, Fitted, Settings
from tablebox.units import SECOND
from tablebox.views.base import NO_FACE, Action, DieFace, View
from tablebox.views.common import CheckUpStep, MenuEntry, Message
from tablebox.views.cues import BoxCue
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

# No language has been chosen yet, since the languages' names must stand by the right buttons.
THIS_BUTTON = Message(NEAR, Symbol.DOWN, Text(""), buttons={NEAR: Action.CLAIM})
IS_FRAME_WHOLE = CheckUpStep(Text("Is there a clean line along all 4 edges?", says="ask-frame"))
ARE_LAMPS_LIT = MenuEntry(Symbol.BULB, Text("Are the buttons alight?", says="ask-lamps"))
IS_PIEZO_HEARD = MenuEntry(Symbol.SOUND, Text("Did the box beep?", says="ask-piezo"))
IS_DIE_LIT = MenuEntry(Symbol.DIE, Text("Is there an arrow on the die?", says="ask-die"))
ARROW, START_AGAIN = DieFace(Symbol.DOWN, FAR), Text("back")
FOLLOW_THE_ARROW = MenuEntry(Symbol.DIE, Text("Tap where it points", says="follow-the-arrow"))


async def ask_about_the_parts(box: Box, known: Collection[str]) -> Settings | None:
    """Asks how the box was built, and returns the settings with the answers applied.

    Returns None if there is no OLED to ask on. `known` are the keys that are set already, such as
    "display.controller". Those are not asked about.
    """
    stage, display = box.stage, box.stage.settings.display
    if stage.faults.get("OLED"):
        buses, is_free = box.hardware.machine.buses, "display.address" not in known
        if not (display.bus == "i2c" and is_free and buses.answers(OLED_ADDRESSES[1])):
            return None
        display = _use(box, changed(display, address=OLED_ADDRESSES[1]))
        await stage.wait_until(lambda: not stage.faults.get("OLED"))
    asks_language = "language" not in stage.memory.keys_set
    while True:
        # Tap, tap, hold is the way back from every question, to the first.
        with suppress(Paused), stage.pausable():
            return await _ask_each(box, _use(box, display), known, asks_language)


async def _ask_each(
    box: Box, display: DisplaySettings, known: Collection[str], asks_language: bool
) -> Settings:
    stage, die = box.stage, box.stage.settings.die
    if "display.upside_down" not in known:
        display = await _which_way_up(box, display)
    if asks_language:
        await ask_for_the_language(stage)
    if "display.controller" not in known:
        display = await _which_controller(box, display)
    fitted = await _what_is_fitted(box, known)
    while fitted.die and box.hardware.die and not {"die.rotate", "die.mirror"} & {*known}:
        if mounting := await _how_the_die_lies(stage, die):
            return changed(stage.settings, display=display, fitted=fitted, die=mounting)
        # Answers that fit no die come from a table that sees none.
        if "fitted.die" not in known:
            fitted = changed(fitted, die=await _says_yes(stage, IS_DIE_LIT, die=ARROW))
    return changed(stage.settings, display=display, fitted=fitted)


async def _which_way_up(box: Box, display: DisplaySettings) -> DisplaySettings:
    """Finds out whether the OLED is upside down, and returns its corrected settings.

    An arrow points to the near button. If the far one is pressed, the picture is turned.
    """
    box.stage.show(THIS_BUTTON)
    press = await box.stage.press()
    assert press
    if press.seat == FAR:
        display = _use(box, changed(display, upside_down=not display.upside_down))
    return display


async def _which_controller(box: Box, display: DisplaySettings) -> DisplaySettings:
    """Finds the OLED's controller, by asking whether a frame on the screen is complete.

    The two types of controller start their pictures two columns apart. Each "no" switches to the
    other type.
    """
    while not await _says_yes(box.stage, IS_FRAME_WHOLE):
        other = DisplaySettings().controller if display.controller == "sh1106" else "sh1106"
        display = _use(box, changed(display, controller=other))
    return display


def _use(box: Box, display: DisplaySettings) -> DisplaySettings:
    box.hardware.oled.display = display
    box.outputs.refreshes += 1
    return display


async def _what_is_fitted(box: Box, known: Container[str]) -> Fitted:
    """Asks whether the lamps, the piezo and the die are fitted.

    It skips a part whose key is in `known`, or whose pin is used by something else. Such a part
    keeps its setting.
    """
    stage, fitted = box.stage, box.stage.settings.fitted
    questions = {
        "lamps": partial(_says_yes, stage, ARE_LAMPS_LIT, lamps=SEATS),
        "piezo": partial(_hears_the_piezo, stage),
        "die": partial(_says_yes, stage, IS_DIE_LIT, die=ARROW),
    }
    for part, ask in questions.items():
        if getattr(box.hardware.fitted, part) and f"fitted.{part}" not in known:
            fitted = changed(fitted, **{part: await ask()})
    return fitted


async def _hears_the_piezo(stage: Stage) -> bool:
    preferences = stage.memory.preferences
    stage.memory.preferences = changed(preferences, sound=True)  # for this tune only
    stage.show(IS_PIEZO_HEARD)
    stage.announce(BoxCue.SOUND_TEST)
    try:
        await stage.sleep(3 * SECOND // 2)
    finally:
        stage.memory.preferences = preferences
    return await _says_yes(stage, IS_PIEZO_HEARD)


async def _how_the_die_lies(stage: Stage, now: DieSettings) -> DieSettings | None:
    """Finds the die's rotation and mirroring, by asking where two arrows point.

    The arrows are at right angles, which distinguishes a turned matrix from a mirrored one. It
    returns None if the answers contradict each other.
    """
    seen, buttons = {}, dict.fromkeys(SEATS, Action.SLAP)
    for side in (FAR, RIGHT):
        view = replace(FOLLOW_THE_ARROW, buttons=buttons, on_pause=START_AGAIN)
        stage.show(view, die=DieFace(Symbol.DOWN, side))
        press = await stage.press()
        assert press
        stage.announce(BoxCue.AGREED)
        seen[side] = press.seat
    return mounting_from(now, seen)


async def _says_yes(
    stage: Stage, page: View, lamps: tuple[int, ...] = (), die: DieFace = NO_FACE
) -> bool:
    question = Command(replace(page, labels={Action.BACK: NO}, on_pause=START_AGAIN), giving(True))
    return bool(await Menu(stage, lambda: [question], lamps=lamps, die=die).run())
