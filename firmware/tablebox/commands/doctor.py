"""`tablebox doctor`: the check-up, with its questions in the terminal."""

import logging
import signal
import sys
import tempfile
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from tablebox.app import assemble
from tablebox.commands import places
from tablebox.commands.language import say, system_language
from tablebox.commands.last_good import last_good
from tablebox.commands.parts import read_answers
from tablebox.devices.box import Box
from tablebox.devices.pi import open_pi
from tablebox.doctor.checkup import STEPS, examine, summary
from tablebox.doctor.findings import CheckUp, ask_in_terminal
from tablebox.doctor.report import REPORT, compose
from tablebox.errors import Refusal
from tablebox.files import check_output, write_output
from tablebox.precedence import Sources, resolve
from tablebox.settings import Settings, Timings
from tablebox.storage import Store
from tablebox.words.text import Text

STAY_AWAKE = Timings(dim_s=86_400, sleep_s=86_400)


def main(options: Namespace) -> int:
    """Runs the check-up, and returns the exit status: 1 if there is something to fix."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    account: list[str] = []

    def tell(line: Text) -> None:
        say(line)
        account.append(line.en)

    if not options.report:
        return _check_up(options, tell)
    path = places.settings_path(options.config)
    check_output(options.report, REPORT, [path])  # before the questions, and not after them
    try:
        return _check_up(options, tell)
    except Refusal as refusal:
        account.append(f"tablebox: {refusal}")
        raise
    finally:
        settings = last_good(places.INSTALLED_STATE) or Settings()
        with suppress(Refusal):
            settings = _settings(options)
        report = compose(settings, account)
        write_output(options.report, report.encode(errors="replace"), REPORT)


def _settings(options: Namespace) -> Settings:
    sources = Sources(places.written(options.config), read_answers(places.INSTALLED_STATE))
    return resolve(sources).settings


def _check_up(options: Namespace, tell: Callable[[Text], None]) -> int:
    settings = replace(_settings(options), timings=STAY_AWAKE)
    check_ups: list[CheckUp] = []
    steps = [options.only] if options.only else list(STEPS)
    with open_pi(settings) as hardware, tempfile.TemporaryDirectory() as no_saves:
        logging.getLogger("tablebox").setLevel(logging.ERROR)  # the doctor says it better
        program = partial(consult, steps=steps, check_ups=check_ups, tell=tell)
        assemble(hardware, settings, store=Store(Path(no_saves)), program=program).run()
    return int(bool(check_ups[0].fixes))


async def consult(
    box: Box, steps: Sequence[str], check_ups: list[CheckUp], tell: Callable[[Text], None] = say
) -> None:
    check_up = CheckUp(box, partial(ask_in_terminal, system_language()), tell)
    check_ups.append(check_up)
    await examine(check_up, steps)
    for line in (Text(""), *summary(check_up)):
        tell(line)
