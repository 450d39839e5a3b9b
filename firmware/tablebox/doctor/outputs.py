"""The OLED, the die, the lamps and the buzzer: the box shows something and asks what was seen."""

import re
from itertools import product

from msgspec.structs import replace

from tablebox.devices.die import as_mounted
from tablebox.devices.displays import DieDisplay, OledDisplay
from tablebox.doctor.findings import NO, SIDES, YES, CheckUp, pin
from tablebox.pin_header import I2C_PINS, SPI_PINS
from tablebox.render.die import draw_face
from tablebox.render.pixels.sprites import turned
from tablebox.seats import FAR, RIGHT, SEATS, clockwise_from
from tablebox.settings import DieSettings
from tablebox.units import SECOND
from tablebox.views.base import DieFace
from tablebox.views.cues import BoxCue
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

OLED_ADDRESSES = (0x3C, 0x3D)

FRAME_QUESTION = Text("Is there a line along all 4 edges?")
FRAME_ANSWERS = (
    YES,
    Text("an edge is cut or snowy"),
    Text("yes, but upside down"),
    Text("the screen is dark"),
)
WRONG_ADDRESS = Text("The OLED answers at {0}: set address = {0} under [display]")
NO_OLED = Text("No OLED ({}). Check 3.3 V, ground, data on {}, clock on {} and any reset on {}")
SET_DISPLAY = Text("Set {} under [display]")
NO_DIE = Text(
    "The die does not work ({}). Check 5 V, the level shifter, DIN on {}, CLK on {} and CS on {}"
)
NO_ANSWER = Text("{}. Some 2.42-inch OLEDs never answer until the diode marked ACK is bridged")
NO_MODULE = Text("Python's {0} is missing: run sudo apt install python3-{0}")
NO_BUS = Text("The bus is off or closed to the box ({}): run the installer again")
NOTHING_SEEN = Text("no picture")
ARROW_QUESTION = Text("Which side does the die's arrow point to?")
SET_DIE = Text("Set rotate = {} and mirror = {} under [die]")
LAMP_QUESTION = Text("Which lamp is lit?")
LAMP_DARK = Text("The {} lamp stays dark: check its LED's direction, and its driver's input on {}")
LAMP_SWAPPED = Text("The {} lamp is wired to {}: move it to {}")
NO_SOUND = Text("No tune: check that the piezo is a passive one, its 1 kOhm resistor, and {}")
OR_NOT_FITTED = Text("{}. If there is none, set {} = false under [fitted]")


def _cause_in_software(fault: str) -> Text | None:
    """Explains a fault that software caused, or returns None if it may be the wiring.

    A missing module, or a bus that could not be opened, is never a wiring fault.
    """
    if module := re.search(r"No module named '(\w+)", fault):
        return NO_MODULE.format(module[1])
    is_unopened = re.search(
        r"SPI device not found|device not found: |permission denied", fault, re.I
    )
    return NO_BUS.format(fault) if is_unopened else None


async def check_display(check_up: CheckUp) -> None:
    stage, display = check_up.stage, check_up.stage.settings.display
    check_up.show(FRAME_QUESTION)
    await stage.wait_until(
        lambda: stage.shown_at is not None or OledDisplay.name in stage.faults,
        stage.now + 5 * SECOND,
    )
    on_i2c = display.bus == "i2c"
    data, clock = I2C_PINS.values() if on_i2c else (SPI_PINS["MOSI"], SPI_PINS["SCLK"])
    wires = pin(data), pin(clock), pin(stage.settings.pins.display_reset)
    if fault := stage.faults.get(OledDisplay.name):
        buses = check_up.box.hardware.machine.buses
        others = [each for each in OLED_ADDRESSES if on_i2c and each != display.address]
        found = [f"0x{address:02X}" for address in others if buses.answers(address)]
        silent = (NO_ANSWER if on_i2c else Text("{}")).format(NO_OLED.format(fault, *wires))
        check_up.fix(
            WRONG_ADDRESS.format(found[0]) if found else _cause_in_software(fault) or silent
        )
        return
    match await check_up.ask(FRAME_QUESTION, FRAME_ANSWERS):
        case 0:
            where = f"0x{display.address:02X}" if on_i2c else "SPI"
            check_up.note(Text("OLED: {} at {}").format(display.controller, where))
        case 1:  # the two families start their columns two apart
            other = "ssd1306" if display.controller == "sh1106" else "sh1106"
            check_up.fix(SET_DISPLAY.format(f'controller = "{other}"'))
        case 2:
            check_up.fix(SET_DISPLAY.format(f"upside_down = {not display.upside_down}".lower()))
        case 3:
            check_up.fix(NO_OLED.format(NOTHING_SEEN, *wires))


async def check_die(check_up: CheckUp) -> None:
    stage, seen = check_up.stage, {}
    wires = [pin(SPI_PINS[name]) for name in ("MOSI", "SCLK", "CE0")]
    # Two arrows at right angles tell a turned matrix from a mirrored one.
    for side in (FAR, RIGHT):
        check_up.show(ARROW_QUESTION, die=DieFace(Symbol.DOWN, side))
        await stage.sleep(SECOND // 2)
        if fault := stage.faults.get(DieDisplay.name):
            return check_up.fix(_cause_in_software(fault) or NO_DIE.format(fault, *wires))
        sides = clockwise_from(side)
        answer = await check_up.ask(
            ARROW_QUESTION, [*(SIDES[each] for each in sides), NOTHING_SEEN]
        )
        if answer is None:
            return None
        if answer == len(sides):
            return check_up.fix(OR_NOT_FITTED.format(NO_DIE.format(NOTHING_SEEN, *wires), "die"))
        seen[side] = sides[answer]
    right = mounting_from(stage.settings.die, seen)
    if right is None:
        return check_up.fix(NO_DIE.format(Text("a garbled picture"), *wires))
    if right != stage.settings.die:
        return check_up.fix(SET_DIE.format(right.rotate, str(right.mirror).lower()))
    return check_up.note(Text("Die: the right way up"))


def mounting_from(now: DieSettings, seen: dict[int, int]) -> DieSettings | None:
    """Returns the rotation and mirroring that explain the user's answers, or None.

    `seen` maps the side that each arrow should point to, to the side that the user saw.
    """

    def sent(side: int, mounting: DieSettings) -> bytes:
        return as_mounted(turned(draw_face(DieFace(Symbol.DOWN)), side), mounting).tobytes()

    for rotate, mirror in product((0, 90, 180, 270), (False, True)):
        candidate = replace(now, rotate=rotate, mirror=mirror)
        if all(sent(saw, candidate) == sent(meant, now) for meant, saw in seen.items()):
            return candidate
    return None


async def check_lamps(check_up: CheckUp) -> None:
    pins = dict(zip(SEATS, check_up.stage.settings.pins.lamps, strict=True))
    for seat in SEATS:
        check_up.show(LAMP_QUESTION, [seat])
        sides = clockwise_from(seat)
        answers = [*(SIDES[side] for side in sides), Text("none")]
        answer = await check_up.ask(LAMP_QUESTION, answers)
        if answer == 0:
            check_up.note(Text("The {} lamp works").format(SIDES[seat]))
        elif answer == len(sides):
            check_up.fix(
                OR_NOT_FITTED.format(LAMP_DARK.format(SIDES[seat], pin(pins[seat])), "lamps")
            )
        elif answer:
            lit = sides[answer]
            check_up.fix(LAMP_SWAPPED.format(SIDES[lit], pin(pins[seat]), pin(pins[lit])))


async def check_buzzer(check_up: CheckUp) -> None:
    stage, question = check_up.stage, Text("Did you hear a tune?")
    preferences = stage.memory.preferences
    stage.memory.preferences = replace(preferences, sound=True)  # for this tune only
    check_up.show(question)
    stage.announce(BoxCue.SOUND_TEST)
    try:
        await stage.sleep(3 * SECOND // 2)
    finally:
        stage.memory.preferences = preferences
    answer = await check_up.ask(question, (YES, NO))
    if answer == 0:
        check_up.note(Text("The buzzer works"))
    elif answer:
        check_up.fix(
            OR_NOT_FITTED.format(NO_SOUND.format(pin(stage.settings.pins.buzzer)), "piezo")
        )
