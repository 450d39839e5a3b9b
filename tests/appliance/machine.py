"""A box in QEMU, from outside: its power, its buttons and a root shell. It has no network."""

import base64
import json
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack
from functools import cache
from pathlib import Path

from PIL import Image

from tablebox.slaps.contact import Edge
from tablebox.storage import FILE_NAME, Store
from tests.appliance.parts import Parts
from tools.image import boot_drive_of

HERE = Path(__file__).parent
ROOT, BOOT = "root.qcow2", "boot.img"
SCREEN = 800, 480
FIRST_GPIO = {4: 512, 5: 527}  # the kernel's number for BCM 0, after the chips of guest/init
CARD_WRITES_A_SECOND = 100  # as slow as an SD card, so that a cut can land inside a save
FASTER = (
    "norandmaps",  # so that QEMU translates each library once, and not for every process
    "pty.legacy_count=0",
    *(f"systemd.mask={unit}" for unit in ("getty.target", "e2scrub_reap.service", "timers.target")),
)


@cache
def kernel():
    return subprocess.check_output([HERE / "../kernel/build_kernel"], text=True).strip()


def on_boot_drive(card, name):
    """The file's text, or nothing."""
    command = ["mtype", "-i", boot_drive_of(card / BOOT), f"::{name}"]
    return subprocess.run(command, capture_output=True, text=True).stdout


def wait_for(condition, what, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"no {what} after {seconds} s"
        time.sleep(0.05)
    return result


class Machine:
    """Leaving its `with` block cuts the power: whatever the kernel had not written is lost."""

    def __init__(self, card, *, model=4, extras=False, hog="", slow_card=False):
        """`card` is a folder with the root partition and, perhaps, the boot drive.

        `extras` are a colour screen and a USB speaker.
        """
        self.stack = ExitStack()
        self.folder = folder = Path(self.stack.enter_context(tempfile.TemporaryDirectory()))
        self.parts, self.extras = Parts(folder / "tap"), extras
        self.sound = folder / "sound.wav"
        throttle = f",throttling.iops-write={CARD_WRITES_A_SECOND}" if slow_card else ""
        options = f"""
            -m 512 -cpu Nehalem -nic none -no-reboot -display none -vga none -monitor none
            -serial file:{folder}/console -qmp unix:{folder}/qmp,server=on,wait=off
            -kernel {kernel()}/bzImage -drive file={card / ROOT},if=virtio{throttle}
            -device pci-testdev -device virtio-rng-pci -device virtio-serial-pci
            -chardev socket,id=agent,path={folder}/agent,server=on,wait=off
            -chardev file,id=tap,path={folder}/tap -chardev file,id=log,path={folder}/log
            -device virtserialport,chardev=agent,nr=1 -device virtserialport,chardev=tap,nr=2
            -device virtserialport,chardev=log,nr=3
        """
        triggers = []
        if (card / BOOT).exists():
            options += f"-drive file={card / BOOT},format=raw,if=virtio{throttle}"
            words = on_boot_drive(card, "cmdline.txt").split()
            triggers = [word for word in words if word.startswith("systemd.")]
        if extras:
            options += f"""
                -device bochs-display,xres={SCREEN[0]},yres={SCREEN[1]}
                -audiodev wav,id=air,path={self.sound},out.frequency=22050,out.channels=1
                -device qemu-xhci -device usb-audio,audiodev=air,buffer=49152
            """
        boot = (
            f"root=/dev/vda ro init=/opt/rig/init console=ttyS0 quiet panic=-1 model={model} "
            f"hog={hog} pi_buses.first_gpio={FIRST_GPIO[model]} initcall_blacklist=vkms_init "
            + " ".join([*FASTER, *triggers])
        )
        self.qemu = subprocess.Popen(["qemu-system-x86_64", *options.split(), "-append", boot])
        self.stack.callback(self.cut_power)

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        if failure:
            print(self.console[-3000:], *self.log[-30:], sep="\n")
        self.stack.close()

    def cut_power(self):
        self.qemu.kill()
        self.qemu.wait()

    def boot(self, until="tablebox is ready"):
        self._agent = self._connect("agent")
        self._agent.readline()
        follow = "journalctl --follow --boot --lines=all --output=cat --identifier=tablebox"
        self.run(f'{follow} >"$(echo /dev/vport*p3)" 2>/dev/null &')
        self.wait_for_log(until, 900)
        return self

    @property
    def console(self):
        return self._text("console") if (self.folder / "console").exists() else ""

    @property
    def log(self):
        """The firmware's lines in the journal, since this boot."""
        return self._text("log").splitlines()

    def lines(self, words):
        return [line for line in self.log if words in line]

    def wait_for_log(self, words, seconds=90):
        return wait_for(lambda: self.lines(words), repr(words), seconds)[-1]

    def play(self, edges):
        """Returns the edges with the times at which the kernel got them."""
        return [Edge(*edge) for edge in _ask(self._agent, ["play", edges])]

    def run(self, command, status=0):
        got, output, errors = _ask(self._agent, ["run", command])
        assert got == status, f"{command}: status {got}\n{output}{errors}"
        return output

    def saves(self):
        """A copy of the store as it is now."""
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        content = self.run(f"base64 /var/lib/tablebox/{FILE_NAME}")
        (folder / FILE_NAME).write_bytes(base64.b64decode(content))
        return Store(folder).load()

    def screenshot(self):
        path = self.folder / "screen.ppm"
        with self._connect("qmp") as qmp:
            qmp.readline()
            _ask(qmp, {"execute": "qmp_capabilities"})
            _ask(qmp, {"execute": "screendump", "arguments": {"filename": str(path)}})
        return Image.open(path).copy()

    def _connect(self, name):
        with socket.socket(socket.AF_UNIX) as channel:
            wait_for(lambda: channel.connect_ex(str(self.folder / name)) == 0, name)
            channel.settimeout(1200)
            return self.stack.enter_context(channel.makefile("rwb"))

    def _text(self, name):
        return (self.folder / name).read_text("utf-8", "replace")


def _ask(channel, request):
    channel.write(json.dumps(request).encode() + b"\n")
    channel.flush()
    return json.loads(channel.readline())
