"""A new box asks by its buttons how it was built, so that nobody has to edit its settings."""

from collections.abc import Container
from dataclasses import replace

from msgspec.structs import replace as changed

from tablebox.devices.box import Box
from tablebox.doctor.findings import NO
from tablebox.doctor.outputs import mounting_from
from tablebox.engine.menus import Command, Menu, giving
from tablebox.engine.preferences import ask_for_the_language
from tablebox.engine.stage import Stage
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
FOLLOW_THE_ARROW = MenuEntry(Symbol.DIE, Text("Tap where it points", says="follow-the-arrow"))


async def ask_about_the_parts(box: Box, known: Container[str]) -> Settings:
    """The settings with the answers in them. `known` are the sections that the file has."""
    stage, settings = box.stage, box.stage.settings
    if "display" not in known:
        settings = changed(settings, display=await _which_way_up(box, settings.display))
    if stage.memory.get("preferences", dict) is None and settings.language == Settings().language:
        await ask_for_the_language(stage)
    if "display" not in known:
        settings = changed(settings, display=await _which_controller(box, settings.display))
    if "fitted" not in known:
        settings = changed(settings, fitted=await _what_is_fitted(box))
    if "die" not in known and settings.fitted.die and box.hardware.die:
        settings = changed(settings, die=await _how_the_die_lies(stage, settings.die))
    return settings


async def _which_way_up(box: Box, display: DisplaySettings) -> DisplaySettings:
    """An arrow points to the near button, or else the OLED is upside down."""
    box.stage.show(THIS_BUTTON)
    press = await box.stage.press()
    assert press
    if press.seat == FAR:
        display = _use(box, changed(display, upside_down=not display.upside_down))
    return display


async def _which_controller(box: Box, display: DisplaySettings) -> DisplaySettings:
    """The two families start their columns two apart. Each "no" tries the other."""
    while not await _says_yes(box.stage, IS_FRAME_WHOLE):
        other = DisplaySettings().controller if display.controller == "sh1106" else "sh1106"
        display = _use(box, changed(display, controller=other))
    return display


def _use(box: Box, display: DisplaySettings) -> DisplaySettings:
    box.hardware.oled.display = display
    box.outputs.refreshes += 1
    return display


async def _what_is_fitted(box: Box) -> Fitted:
    """A part whose pin is given to something else is not asked about, and stays as it was."""
    stage, can_try = box.stage, box.hardware.fitted
    lamps = not can_try.lamps or await _says_yes(stage, ARE_LAMPS_LIT, lamps=SEATS)
    piezo = not can_try.piezo or await _hears_the_piezo(stage)
    arrow = DieFace(Symbol.DOWN, FAR)
    return Fitted(lamps, piezo, not can_try.die or await _says_yes(stage, IS_DIE_LIT, die=arrow))


async def _hears_the_piezo(stage: Stage) -> bool:
    preferences = stage.memory.preferences
    stage.memory.preferences = changed(preferences, sound=True)  # for this tune only
    stage.show(IS_PIEZO_HEARD)
    stage.announce(BoxCue.SOUND_TEST)
    await stage.sleep(3 * SECOND // 2)
    stage.memory.preferences = preferences
    return await _says_yes(stage, IS_PIEZO_HEARD)


async def _how_the_die_lies(stage: Stage, now: DieSettings) -> DieSettings:
    """Two arrows at right angles tell a turned matrix from a mirrored one. A slip starts again."""
    while True:
        seen = {}
        for side in (FAR, RIGHT):
            view = replace(FOLLOW_THE_ARROW, buttons=dict.fromkeys(SEATS, Action.CLAIM))
            stage.show(view, die=DieFace(Symbol.DOWN, side))
            press = await stage.press()
            assert press
            stage.announce(BoxCue.AGREED)
            seen[side] = press.seat
        if mounting := mounting_from(now, seen):
            return mounting


async def _says_yes(
    stage: Stage, page: View, lamps: tuple[int, ...] = (), die: DieFace = NO_FACE
) -> bool:
    question = Command(replace(page, labels={Action.BACK: NO}), giving(True))
    return bool(await Menu(stage, lambda: [question], lamps=lamps, die=die).run())
