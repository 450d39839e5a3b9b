"""A stand-in for the boot drive of Raspberry Pi OS Lite, as a folder or as an image."""

import struct
import subprocess

from tools.image import SECTOR, boot_drive_of, change_boot_drive

CMDLINE = (
    "console=serial0,115200 console=tty1 root=PARTUUID=4e639091-02 rootfstype=ext4 "
    "fsck.repair=yes rootwait resize"
)
OFFICIAL = {
    "cmdline.txt": f"{CMDLINE}\n".encode(),
    "config.txt": b"#dtparam=spi=on\ndtparam=audio=on\n\n[cm4]\notg_mode=1\n\n[all]\n",
    "kernel8.img": b"kernel",
    "initramfs8": b"initramfs",
    "bcm2710-rpi-zero-2-w.dtb": b"tree",
    "overlays/README": b"overlays",
}
IMAGERS_WORDS = (
    "systemd.run=/boot/firmware/firstrun.sh systemd.run_success_action=reboot "
    "systemd.unit=kernel-command-line.target"
)
WITH_IMAGER = {
    "cmdline.txt": f"{CMDLINE} {IMAGERS_WORDS}\n".encode(),
    "firstrun.sh": (
        b"#!/bin/bash\nset +e\necho customised >/etc/hostname\nrm -f /boot/firmware/firstrun.sh\n"
        b"sed -i 's| systemd.run.*||g' /boot/firmware/cmdline.txt\nexit 0\n"
    ),
}


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def make_image(path, megabytes=512):
    """With one partition, where an official image has its first."""
    start, sectors = 2048, megabytes * 2**20 // SECTOR
    with path.open("wb") as file:
        entry = struct.pack("<4xB3xII", 0x0C, start, sectors)
        file.write((bytes(446) + entry).ljust(510, b"\0") + b"\x55\xaa")
        file.truncate((start + sectors) * SECTOR)
    fat_32 = ["-F"] if megabytes > 32 else []
    geometry = ["-T", str(sectors), "-h", "64", "-s", "32"]
    subprocess.run(["mformat", "-i", boot_drive_of(path), *geometry, *fat_32], check=True)
    change_boot_drive(path, lambda folder: write(folder, OFFICIAL))
    return path
