"""`tablebox run`: the real box."""

import signal
import sys
from argparse import Namespace
from contextlib import closing, suppress
from threading import Thread

from tablebox.commands import places
from tablebox.devices.hardware import Hardware
from tablebox.devices.pi import open_pi
from tablebox.errors import BadFile
from tablebox.render.pixels.splash import splash_image
from tablebox.settings import Settings
from tablebox.words.text import Text


def main(options: Namespace) -> None:
    # Until the box can stop itself, leave by an exception, which darkens everything on its way.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    settings, unsure_pins, complaint = _settings(options)
    with open_pi(settings, unsure_pins=unsure_pins) as hardware:
        powering_off = serve(hardware, options, settings, complaint)
    if powering_off:
        from tablebox.devices.systemd import power_off

        power_off()


def serve(
    hardware: Hardware, options: Namespace, settings: Settings, complaint: Text | None = None
) -> bool:
    """True if the players asked to power off."""
    # A sign of life comes first: on a Pi Zero the games take a while to import.
    with suppress(OSError):
        hardware.oled.show(splash_image())
    from tablebox.app import PIN_TAKEN
    from tablebox.commands.live import live_box
    from tablebox.commands.salvage import keep_as_last_good
    from tablebox.devices.colour_screen import ColourScreenDisplay
    from tablebox.devices.framebuffer import find_framebuffer
    from tablebox.devices.power import PowerWatch
    from tablebox.devices.speaker import MixerSpeaker, find_sound_card
    from tablebox.devices.systemd import Watchdog
    from tablebox.storage.lock import claimed

    root, wake = hardware.machine.root, hardware.buttons.wake
    screen = ColourScreenDisplay(
        lambda: find_framebuffer(root) if root and settings.colour_screen else None, wake
    )
    speaker = MixerSpeaker(lambda: find_sound_card(root) if root else None, wake)
    with (
        claimed(folder := places.state_folder(options.state_dir)),
        closing(screen),
        closing(speaker),
    ):
        if options.service and not complaint:
            keep_as_last_good(settings, folder)
        box = live_box(hardware, options, settings, screen, speaker, complaint)
        if not complaint and hardware.fitted != settings.fitted:
            box.tell(PIN_TAKEN)
        power = PowerWatch(hardware.machine, box.tell)

        def look() -> None:
            power.look()
            speaker.look()
            screen.look()

        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: box.stop())
        # The installer's udev rule sends this when a screen, a speaker or the voltage changes.
        signal.signal(signal.SIGWINCH, lambda *_: Thread(target=look).start())
        look()
        box.run(Watchdog().beat)
    return box.finished


def _settings(options: Namespace) -> tuple[Settings, frozenset[int], Text | None]:
    """With a broken file, also the pins that must not be driven, and the cause."""
    try:
        return places.read_settings(options.config), frozenset(), None
    except BadFile as refusal:
        if not options.service:
            raise
        from tablebox.commands.salvage import last_good, salvage

        print(f"tablebox: {refusal}", file=sys.stderr)
        path, good = (
            places.settings_path(options.config),
            last_good(places.state_folder(options.state_dir)),
        )
        return *salvage(path, good), refusal.cause
