"""`tablebox run`: the real box."""

import signal
import sys
from argparse import Namespace
from contextlib import AbstractContextManager, closing, suppress
from enum import Enum, auto
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from tablebox.commands import parts, places
from tablebox.devices.hardware import Hardware
from tablebox.devices.pi import open_pi
from tablebox.errors import BadFile
from tablebox.files import replace_file
from tablebox.render.pixels.splash import splash_image
from tablebox.settings import Settings, keys_marked
from tablebox.words.catalogues import languages
from tablebox.words.text import Text, translate

if TYPE_CHECKING:
    from tablebox.app import Program
    from tablebox.devices.box import Box

PROBLEM = "problem.txt"  # the installer leaves it, and the old release then starts as before
SETTINGS_PROBLEM = "settings-problem.txt"  # the service's unit copies it beside the settings
MEMORY_ON_THE_CARD = Path("/boot/firmware/tablebox/memory")
NOT_UPGRADED = Text("Not upgraded. See problem.txt on the card")


class End(Enum):
    """Why a box's loop has ended."""

    STOPPED = auto()
    FINISHED = auto()  # its program came to its end
    TO_ASK_AGAIN = auto()


def main(options: Namespace) -> None:
    settings, unsure_pins, complaint = _settings(options)
    path, state = places.settings_path(options.config), places.state_folder(options.state_dir)
    # A box that is run by hand has the service's parts.
    answers_in = state if options.service or parts.read_answers(state) else places.INSTALLED_STATE
    in_file = parts.keys_in(path)
    known = in_file | set(parts.read_answers(answers_in))
    may_ask = options.service and not (complaint or options.mode)
    end = End.TO_ASK_AGAIN if may_ask and parts.has_to_ask(known) else None
    while end in (None, End.TO_ASK_AGAIN):
        # With a broken file, the answers have come along with the last good settings.
        answered = settings if complaint else parts.with_answers(settings, in_file, answers_in)
        if end is End.TO_ASK_AGAIN:
            if not (found := _ask(options, settings, known, in_file)):
                return
            answered = found
        with _open(answered, unsure_pins) as hardware:
            end, known = serve(hardware, options, answered, complaint), in_file
    if end is End.FINISHED:
        from tablebox.card.memory_copy import FOLDER, make_copy
        from tablebox.devices.systemd import power_off, runtime_file

        if folder := runtime_file(FOLDER):
            make_copy(state, folder, MEMORY_ON_THE_CARD)
        power_off()


def _ask(
    options: Namespace, settings: Settings, known: set[str], in_file: set[str]
) -> Settings | None:
    """Asks about the parts whose keys are not `known`, and returns the settings with all answers.

    Returns None if the box was stopped meanwhile. If there is no OLED to ask on, the earlier
    answers are used.
    """
    state = places.state_folder(options.state_dir)
    answered = parts.with_answers(settings, in_file, state)
    # A part that is to be asked about must be driven, whatever was answered before.
    settings = parts.with_answers(
        settings, in_file | set(keys_marked("first questions")) - known, state
    )

    async def program(box: "Box") -> None:
        from tablebox.doctor.first_start import ask_about_the_parts

        nonlocal answered
        stage = box.stage
        await stage.wait_until(lambda: bool(box.outputs.on_screen or stage.screen_fault))
        if found := await ask_about_the_parts(box, known):
            answered = found
            await stage.saved()
            parts.keep_answers(answered, in_file, state)

    with _open(settings) as hardware:
        end = serve(hardware, options, settings, None, program)
    return answered if end is End.FINISHED else None


def _open(
    settings: Settings, unsure_pins: frozenset[int] = frozenset()
) -> AbstractContextManager[Hardware]:
    # Until the box can stop itself, leave by an exception, which darkens everything on its way.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    return open_pi(settings, unsure_pins=unsure_pins)


def serve(
    hardware: Hardware,
    options: Namespace,
    settings: Settings,
    complaint: Text | None = None,
    program: "Program | None" = None,
) -> End:
    # A sign of life comes first: on a Pi Zero the games take a while to import.
    with suppress(OSError):
        hardware.oled.show(splash_image())
    from tablebox.app import PIN_TAKEN
    from tablebox.commands.last_good import keep_as_last_good
    from tablebox.commands.live import live_box
    from tablebox.devices.colour_screen import ColourScreenDisplay
    from tablebox.devices.framebuffer import find_framebuffer
    from tablebox.devices.power import PowerWatch
    from tablebox.devices.sound_cards import find_sound_card
    from tablebox.devices.speaker import MixerSpeaker
    from tablebox.devices.systemd import Watchdog, runtime_file
    from tablebox.storage.lock import claimed

    # The questions are about the OLED and the piezo, so no better screen or speaker stands in.
    root, wake = None if program else hardware.machine.root, hardware.buttons.wake
    turn = settings.colour_screen_rotate
    screen = ColourScreenDisplay(
        lambda: find_framebuffer(root, turn) if root and settings.colour_screen else None, wake
    )
    speaker = MixerSpeaker(lambda: find_sound_card(root) if root else None, wake)
    with (
        claimed(folder := places.state_folder(options.state_dir)),
        closing(screen),
        closing(speaker),
    ):
        if options.service and not complaint:
            keep_as_last_good(settings, folder)
        if complaint and (note := runtime_file(SETTINGS_PROBLEM)):
            lines = (f"{translate(complaint, each)}\n" for each in languages())
            replace_file(note, "".join(lines).encode())
        box = live_box(hardware, options, settings, screen, speaker, complaint, program)
        box.can_ask_again = options.service and not complaint
        if not complaint and hardware.fitted != settings.fitted:
            box.tell(PIN_TAKEN)
        if options.service and places.settings_path(options.config).with_name(PROBLEM).exists():
            box.tell(NOT_UPGRADED)
        power = PowerWatch(hardware.machine, box.tell)

        def look() -> None:
            power.look()
            speaker.look()
            screen.look()

        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: box.stop())
        if sys.platform != "win32":
            # The installer's udev rule sends this when a screen, a speaker or the voltage changes.
            signal.signal(signal.SIGWINCH, lambda *_: Thread(target=look).start())
        look()
        box.run(Watchdog().beat)
    if box.is_to_ask_again:
        return End.TO_ASK_AGAIN
    return End.FINISHED if box.finished else End.STOPPED


def _settings(options: Namespace) -> tuple[Settings, frozenset[int], Text | None]:
    """Returns the settings, the pins that must not be driven, and the file's error.

    The last two are empty and None unless the file is broken. Only the service continues with a
    broken file; otherwise this raises BadFile.
    """
    try:
        return places.read_settings(options.config), frozenset(), None
    except BadFile as refusal:
        if not options.service:
            raise
        from tablebox.commands.last_good import last_good, unsafe_pins

        print(f"tablebox: {refusal}", file=sys.stderr)
        state = places.state_folder(options.state_dir)
        good = last_good(state) or parts.with_answers(Settings(), set(), state)
        return good, unsafe_pins(good), refusal.cause
