"""The whole check-up, from a terminal or from the buttons."""

import logging
from collections.abc import Iterable

from tablebox.devices.box import Box
from tablebox.doctor.buttons import check_buttons
from tablebox.doctor.findings import CheckUp, ask_on_screen
from tablebox.doctor.outputs import check_buzzer, check_die, check_display, check_lamps
from tablebox.doctor.system import check_system
from tablebox.engine.menus import read_out
from tablebox.engine.stage import Paused
from tablebox.units import SECOND
from tablebox.words.text import Text, joined

log = logging.getLogger(__name__)

STEPS = {
    "system": check_system,
    "display": check_display,
    "die": check_die,
    "lamps": check_lamps,
    "buzzer": check_buzzer,
    "buttons": check_buttons,
}
PARTS = {"die": "die", "lamps": "lamps", "buzzer": "piezo"}  # a step, and its key under [fitted]
ALARM_LASTS = 4 * SECOND


async def examine(check_up: CheckUp, steps: Iterable[str] = STEPS) -> None:
    for step in steps:
        check_up.tell(f"{step}:")
        if step in PARTS and not getattr(check_up.stage.settings.fitted, PARTS[step]):
            check_up.tell(
                f"  -     not fitted. Once it is, set {PARTS[step]} = true under [fitted]"
            )
            continue
        if step == "lamps" and check_up.stage.faults:
            await check_up.stage.sleep(ALARM_LASTS)  # they may still be blinking about a display
        await STEPS[step](check_up)


def summary(check_up: CheckUp) -> list[Text]:
    lines = [Text("{}. {}").format(n, fix) for n, fix in enumerate(check_up.fixes, 1)]
    if check_up.unanswered:
        lines.append(Text("Questions not answered: {}").format(check_up.unanswered))
    if check_up.fixes:
        return [Text("What to fix:"), *lines]
    return [Text("No fault found."), *lines]


async def check_up_on_screen(box: Box) -> None:
    check_up = CheckUp(box, ask_on_screen, log.info)
    try:
        with box.stage.pausable():
            await examine(check_up)
    except Paused:
        return
    heading, *faults = summary(check_up)
    first, notes = joined("\n", [heading, *faults[:1]]), joined("\n", check_up.notes)
    await read_out(box.stage, [first, *faults[1:], notes])
