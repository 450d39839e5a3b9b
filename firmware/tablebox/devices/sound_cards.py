"""Finds a Pi's speaker among ALSA's cards, and turns it up."""

import subprocess
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tablebox.devices.framebuffer import is_connected

EDID_BLOCK = 128
CTA_EXTENSION, HAS_SOUND = 0x02, 0x40
# Some speakers have two in series. A microphone's is left alone, since it would howl.
VOLUMES = ("PCM", "PCM,1", "Speaker", "Speaker,1", "Headphone", "Master")


def find_sound_card(root: Path = Path("/")) -> str | None:
    """Returns ALSA's name for a USB speaker, or else for a screen that can play sound.

    Returns None if there is neither.
    """
    usb, hdmi, screens = [], [], set(_screens_with_sound(root))
    for card in sorted(root.glob("proc/asound/card[0-9]*")):
        with suppress(OSError):  # it may be going away as we look
            name = (card / "id").read_text().strip()
            if (card / "usbid").exists() and any(card.glob("pcm*p")):
                usb.append(name)
            elif name in screens:
                hdmi.append(name)
    return next((f"default:CARD={name}" for name in usb + hdmi), None)


def _screens_with_sound(root: Path) -> Iterator[str]:
    """Yields the possible sound card names of the connected screens that can play sound.

    ALSA's own record is not used, because it remains after a screen is unplugged.
    """
    for connector in root.glob("sys/class/drm/card*-HDMI-A-[12]"):
        with suppress(OSError):
            edid = (connector / "edid").read_bytes() if is_connected(connector) else b""
            starts = range(EDID_BLOCK, len(edid) - EDID_BLOCK + 1, EDID_BLOCK)
            if any(edid[at] == CTA_EXTENSION and edid[at + 3] & HAS_SOUND for at in starts):
                yield from ("vc4hdmi", "vc4hdmi0") if connector.name.endswith("1") else ["vc4hdmi1"]


def turn_up(card: str) -> None:
    """Sets the sound card's volume to 0 dB, and unmutes it.

    The system sets a card that it does not know to -20 dB. The box applies its own volume setting
    to the samples.
    """

    def set_to(control: str, level: str) -> bytes:
        amixer = ["amixer", "--card", card.rpartition("=")[2], "sset", control, "playback"]
        return subprocess.run([*amixer, level, "unmute"], capture_output=True, timeout=10).stdout

    with suppress(OSError, subprocess.TimeoutExpired):
        for control in VOLUMES:  # each card has only some of them
            if b"[0%]" in set_to(control, "0dB"):  # its range begins there, so that is silence
                set_to(control, "100%")
