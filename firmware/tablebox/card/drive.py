"""Puts the box on the boot drive of a card with Raspberry Pi OS, and arranges its next boot.

Everything is worked out before anything is written, and the trigger is written last. So a card
that is refused is unchanged, and one that is pulled out early boots as it did before.
"""

import hashlib
import re
import shutil
from collections.abc import Callable
from pathlib import Path

from tablebox.card.boot_config import with_block
from tablebox.card.wheels import GLIBC, Wheels, wheels_for
from tablebox.errors import Invalid, Refusal
from tablebox.files import replace_file
from tablebox.words.text import Text, UserText

SYSTEM = Path(__file__).with_name("system")
OURS, INSTALL = "tablebox", "tablebox/install"
FIRST_BOOT = f"firmware/{INSTALL}/first-boot.sh"
# With Imager's customisation, Bookworm turns each "/boot/" in cmdline.txt into "/boot/firmware/".
# So the "t" is written as an escape, which systemd reads, and as a pattern in Imager's script.
TRIGGER = [
    f"systemd.run=/boo\\x74/{FIRST_BOOT}",
    "systemd.run_success_action=reboot",
    "systemd.unit=kernel-command-line.target",
]
IN_IMAGERS_SCRIPT = f"sh /boo[t]/{FIRST_BOOT}\n"


def prepare(drive: Path, fetch: Callable[[str], Wheels] = wheels_for) -> None:
    _check(drive)
    boot_files = _boot_files(drive)
    ours = _payload(fetch)
    old = {path for path in (drive / INSTALL).rglob("*") if path.is_file()}
    room = shutil.disk_usage(drive).free + sum(path.stat().st_size for path in old)
    if (needed := sum(map(len, ours.values())) * 5 // 4) > room:
        too_full = Text("{} has room for {} MB, and the box needs {}")
        raise Refusal(too_full.format(UserText(str(drive)), room >> 20, needed >> 20))
    for path in old - {drive / name for name in ours}:
        path.unlink(missing_ok=True)  # macOS removes a file's "._" companion along with it
    (drive / OURS / "boards").mkdir(parents=True, exist_ok=True)
    if not (drive / OURS / "settings.toml").exists():
        ours[f"{OURS}/settings.toml"] = (SYSTEM / "settings.toml").read_bytes()
    for name, content in (ours | boot_files).items():
        if not (path := drive / name).exists() or path.read_bytes() != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(path, content)


def _check(drive: Path) -> None:
    def has(pattern: str) -> bool:
        return any(drive.glob(pattern))

    place = UserText(str(drive))
    if not drive.is_dir():
        raise Refusal(
            Text("there is no folder {}: take the card out and put it in again").format(place)
        )
    if not all(map(has, ("cmdline.txt", "config.txt", "kernel8.img", "bcm27*.dtb"))):
        raise Refusal(
            Text(
                "{} is not the boot drive of a Raspberry Pi OS card, which is named bootfs"
            ).format(place)
        )
    if has("kernel7*.img"):
        raise Refusal(
            Text("{} has the 32-bit system: write Raspberry Pi OS Lite (64-bit)").format(place)
        )
    if not has("initramfs8"):
        raise Refusal(Text("{} has a system from before Bookworm: write today's").format(place))
    if has("issue.txt") and re.search(rb"\bstage[345]\b", (drive / "issue.txt").read_bytes()):
        raise Refusal(
            Text("{} has the desktop system: write Raspberry Pi OS Lite (64-bit)").format(place)
        )
    if re.search(
        rb"(^|\s)(overlayroot=(?!disabled)|boot=overlay)",
        (drive / "cmdline.txt").read_bytes().partition(b"\n")[0],
    ):
        raise Refusal(
            Text(
                "{} forgets all changes at power-off: "
                "turn off the overlay file system in raspi-config"
            ).format(place)
        )
    try:
        (drive / "cmdline.txt").open("r+b").close()  # on Windows, os.access does not see the switch
    except OSError as error:
        locked = Text("{} is read-only: see whether the card's switch is at LOCK")
        raise Refusal(locked.format(place)) from error


def _boot_files(drive: Path) -> dict[str, bytes]:
    """Returns the new contents of the boot files, in the order in which to write them.

    They are read as Latin-1, which keeps every byte, whatever the real encoding is.
    """

    def read(name: str) -> str:
        return (drive / name).read_bytes().decode("latin-1")

    try:
        files = {"config.txt": with_block(read("config.txt"))}
    except Invalid as error:
        raise Refusal(error.at("config.txt").words) from error
    line, _, unread_lines = read("cmdline.txt").partition("\n")
    if "root=" not in line:
        raise Refusal(Text("cmdline.txt is damaged: write the system to the card again"))
    words = line.split()
    scripts = [word for word in words if word.startswith("systemd.run=") and word != TRIGGER[0]]
    if not scripts:
        line = " ".join([*(word for word in words if word not in TRIGGER), *TRIGGER])
        files["cmdline.txt"] = f"{line}\n{unread_lines}"
    elif (
        all(each.endswith("/firstrun.sh") for each in scripts) and (drive / "firstrun.sh").exists()
    ):
        # Imager's script removes every trigger when it has run, so it runs ours itself.
        script = read("firstrun.sh").replace(IN_IMAGERS_SCRIPT, "")
        files["firstrun.sh"] = re.sub("(?<=\n)", IN_IMAGERS_SCRIPT, script, count=1)
    else:
        busy = Text("cmdline.txt already runs {}: start the Pi once with this card, and try again")
        raise Refusal(busy.format(UserText(scripts[0])))
    return {name: text.encode("latin-1") for name, text in files.items()}


def _payload(fetch: Callable[[str], Wheels]) -> dict[str, bytes]:
    """Returns the files for the card's install folder: the system files and the wheels.

    Each Python version gets a list of its wheels, in the format that `sha256sum` reads.
    """
    files = {path.name: path.read_bytes() for path in sorted(SYSTEM.iterdir()) if path.is_file()}
    for python in GLIBC:
        wheels = {f"wheels/{name}": content for name, content in fetch(python).items()}
        sums = (f"{hashlib.sha256(each).hexdigest()}  {name}\n" for name, each in wheels.items())
        files |= wheels | {f"wheels-{python}.txt": "".join(sums).encode()}
    return {f"{INSTALL}/{name}": content for name, content in files.items()}
