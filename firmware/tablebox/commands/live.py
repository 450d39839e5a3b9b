"""What `run` and `sim` share: a box in real time."""

import logging
from argparse import Namespace

from tablebox.app import Program, assemble
from tablebox.card.memory_copy import BootCopy
from tablebox.commands import places
from tablebox.devices.box import Box
from tablebox.devices.hardware import Hardware
from tablebox.devices.interpreter import tune_interpreter
from tablebox.engine.devices import ColourScreen
from tablebox.engine.recorder import TRACE, Recorder
from tablebox.files import check_output
from tablebox.precedence import Sources, resolve
from tablebox.sound.speaker import Speaker
from tablebox.storage import Store
from tablebox.words.text import Text


def live_box(
    hardware: Hardware,
    options: Namespace,
    sources: Sources,
    colour_screen: ColourScreen | None,
    speaker: Speaker | None,
    complaint: Text | None = None,
    questions: Program | None = None,
    boot_copy: BootCopy | None = None,
) -> Box:
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    if options.record:
        check_output(options.record, TRACE, [places.settings_path(options.config)])
    box = assemble(
        hardware,
        resolve(sources).settings,
        mode=options.mode,
        seed=options.seed,
        store=Store(places.state_folder(options.state_dir)),
        boards_folder=places.boards_folder(options.config),
        recorder=Recorder(options.record.absolute()) if options.record else None,
        complaint=complaint,
        questions=questions,
        boot_copy=boot_copy,
        colour_screen=colour_screen,
        speaker=speaker,
        sources=sources,
    )
    tune_interpreter()
    logging.getLogger(__name__).info("tablebox is ready: %s", hardware.machine.name)
    return box
