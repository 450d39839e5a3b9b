"""The whole check-up, from a terminal or from the buttons."""

import logging
from collections.abc import Iterable

from tablebox.devices.box import Box
from tablebox.devices.systemd import runtime_file
from tablebox.doctor.buttons import check_buttons
from tablebox.doctor.findings import CheckUp, ask_on_screen
from tablebox.doctor.outputs import check_buzzer, check_die, check_display, check_lamps
from tablebox.doctor.report import REPORT, compose
from tablebox.doctor.system import check_system
from tablebox.engine.stage import Paused
from tablebox.files import write_output
from tablebox.menus.menus import read_out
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
NOT_FITTED = Text(
    "  -     not fitted. Once it is, choose Parts in Settings, or set {} = true under [fitted]"
)
REPORT_LEFT = Text("The report is in report.txt, beside the settings")
ALARM_LASTS = 4 * SECOND


async def examine(check_up: CheckUp, steps: Iterable[str] = STEPS) -> None:
    for step in steps:
        check_up.tell(Text("{}:").format(step))
        if step in PARTS and not getattr(check_up.stage.settings.fitted, PARTS[step]):
            check_up.tell(NOT_FITTED.format(PARTS[step]))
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
    account: list[str] = []

    def tell(line: Text) -> None:
        log.info(line.en)
        account.append(line.en)

    check_up = CheckUp(box, ask_on_screen, tell)
    try:
        with box.stage.pausable():
            await examine(check_up)
    except Paused:
        return
    heading, *faults = summary(check_up)
    first, notes = joined("\n", [heading, *faults[:1]]), joined("\n", check_up.notes)
    left = [REPORT_LEFT] if await _leave_a_report(box, account) else []
    await read_out(box.stage, [first, *faults[1:], *left, notes])


async def _leave_a_report(box: Box, account: list[str]) -> bool:
    """Writes the check-up's report on an installed box, and returns whether it did.

    A systemd unit that runs as root then copies the report to the boot drive.
    """
    if not (path := runtime_file("report.txt")):
        return False

    def write() -> None:
        write_output(path, compose(box.stage.settings, account).encode(errors="replace"), REPORT)

    writing = box.stage.workers.start("thinking", write)
    await box.stage.wait_until(writing.done)
    return writing.exception() is None
