"""`tablebox run`: the real box."""

import logging
import signal
import sys
from argparse import Namespace
from contextlib import closing, suppress
from enum import Enum, auto
from threading import Thread
from typing import TYPE_CHECKING

from tablebox.commands import parts, places
from tablebox.devices.hardware import Hardware
from tablebox.devices.pi import open_pi
from tablebox.errors import BadFile
from tablebox.files import replace_file
from tablebox.precedence import Sources, resolve
from tablebox.render.pixels.splash import splash_image
from tablebox.words.catalogues import languages
from tablebox.words.text import Text, translate

if TYPE_CHECKING:
    from tablebox.devices.box import Box

PROBLEM = "problem.txt"  # the installer leaves it, and the old release then starts as before
SETTINGS_PROBLEM = "settings-problem.txt"  # the service's unit copies it beside the settings
NOT_UPGRADED = Text("Not upgraded. See problem.txt on the card")


class End(Enum):
    """Why a box's loop has ended."""

    STOPPED = auto()
    FINISHED = auto()  # its program came to its end
    TO_ASK_AGAIN = auto()


def main(options: Namespace) -> None:
    end = None
    while end in (None, End.TO_ASK_AGAIN):
        sources, unsure_pins, complaint = _sources(options)
        if end is End.TO_ASK_AGAIN:  # a part that is to be asked about must be driven
            sources = sources._replace(answers={})
        # Until the box can stop itself, leave by an exception, which darkens everything on its way.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        with open_pi(resolve(sources).settings, unsure_pins=unsure_pins) as hardware:
            end = serve(hardware, options, sources, complaint)
    if end is End.FINISHED:
        from tablebox.devices.systemd import power_off

        power_off()


def serve(
    hardware: Hardware, options: Namespace, sources: Sources, complaint: Text | None = None
) -> End:
    # A sign of life comes first: on a Pi Zero the games take a while to import.
    with suppress(OSError):
        hardware.oled.show(splash_image())
    from tablebox.app import PIN_TAKEN
    from tablebox.card.memory_copy import BootCopy
    from tablebox.commands.last_good import keep_as_last_good
    from tablebox.commands.live import live_box
    from tablebox.devices.colour_screen import ColourScreenDisplay
    from tablebox.devices.framebuffer import find_framebuffer
    from tablebox.devices.power import PowerWatch
    from tablebox.devices.sound_cards import find_sound_card
    from tablebox.devices.speaker import MixerSpeaker
    from tablebox.devices.systemd import Watchdog, ask_for_the_copy, runtime_file
    from tablebox.storage.lock import claimed

    (settings, _, known), state = resolve(sources), places.state_folder(options.state_dir)
    may_ask = options.service and not complaint
    asks = may_ask and not options.mode and parts.has_to_ask(known)
    # The questions are about the OLED and the piezo, so no better screen or speaker stands in.
    root, wake = None if asks else hardware.machine.root, hardware.buttons.wake
    turn = settings.colour_screen_rotate
    screen = ColourScreenDisplay(
        lambda: find_framebuffer(root, turn) if root and settings.colour_screen else None, wake
    )
    speaker = MixerSpeaker(lambda: find_sound_card(root) if root else None, wake)
    draft = runtime_file(places.COPY_ON_THE_CARD.name) if options.service else None
    copy = BootCopy(places.COPY_ON_THE_CARD, state, draft, ask_for_the_copy) if draft else None

    async def questions(box: "Box") -> None:
        nonlocal root
        await _ask(box, options, sources)
        root = hardware.machine.root
        Thread(target=look).start()

    def look() -> None:
        power.look()
        speaker.look()
        screen.look()

    with claimed(state), closing(screen), closing(speaker):
        if may_ask and not asks:
            parts.keep_answers(sources.answers, state)  # they may have come from the boot drive
        if may_ask:
            keep_as_last_good(settings, state)
        if complaint and (note := runtime_file(SETTINGS_PROBLEM)):
            lines = (f"{translate(complaint, each)}\n" for each in languages())
            replace_file(note, "".join(lines).encode())
        first = questions if asks else None
        box = live_box(hardware, options, sources, screen, speaker, complaint, first, copy)
        box.can_ask_again = may_ask
        if not complaint and hardware.fitted != settings.fitted:
            box.tell(PIN_TAKEN)
        if options.service and places.settings_path(options.config).with_name(PROBLEM).exists():
            box.tell(NOT_UPGRADED)
        power = PowerWatch(hardware.machine, box.tell)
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


async def _ask(box: "Box", options: Namespace, sources: Sources) -> None:
    """Asks about the parts that nothing has set, and has the box go on with the answers.

    If there is no OLED to ask on, it goes on with any earlier answers.
    """
    from tablebox.commands.last_good import keep_as_last_good
    from tablebox.doctor.first_start import ask_about_the_parts

    state, answers = places.state_folder(options.state_dir), _answers(options)
    if found := await ask_about_the_parts(box, resolve(sources).keys_set):
        await box.stage.saved()
        parts.keep_answers(answers := parts.answers_in(found, sources.file or {}), state)
        logging.getLogger(__name__).info("The parts are known")
    box.refit(settings := resolve(sources._replace(answers=answers)).settings)
    keep_as_last_good(settings, state)


def _answers(options: Namespace) -> dict[str, object]:
    """A new card has the answers of its boot drive's copy, and a run by hand the service's."""
    other = places.COPY_ON_THE_CARD if options.service else places.INSTALLED_STATE
    return parts.read_answers(places.state_folder(options.state_dir)) or parts.read_answers(other)


def _sources(options: Namespace) -> tuple[Sources, frozenset[int], Text | None]:
    """Returns what sets the settings, the pins that must not be driven, and the file's error.

    The last two are empty and None unless the file is broken. Only the service continues with a
    broken file; otherwise this raises BadFile.
    """
    try:
        return Sources(places.written(options.config), _answers(options)), frozenset(), None
    except BadFile as refusal:
        if not options.service:
            raise
        from tablebox.commands.last_good import last_good, unsafe_pins

        print(f"tablebox: {refusal}", file=sys.stderr)
        good = last_good(places.state_folder(options.state_dir))
        sources = Sources(None, defaults=good) if good else Sources(None, _answers(options))
        return sources, unsafe_pins(resolve(sources).settings), refusal.cause
