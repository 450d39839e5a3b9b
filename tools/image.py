"""`python -m tools.image FILE`: a copy of an official image, with the box on its boot drive.

FILE is an .img or .img.xz, and stays as it is. The copy is written into build/. It needs mtools.
"""

import filecmp
import lzma
import shutil
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

from tablebox.card.drive import prepare
from tablebox.errors import Refusal

SECTOR = 512
FAT = (0x06, 0x0B, 0x0C, 0x0E)


def boot_drive_of(image: Path) -> str:
    """As mtools names it."""
    with image.open("rb") as file:
        table = file.read(SECTOR).ljust(SECTOR)
    kind, start = struct.unpack_from("<4xB3xI", table, 446)
    if table[510:] != b"\x55\xaa" or kind not in FAT:
        raise Refusal(f"{image.name} is no image of a card: it does not begin with a FAT partition")
    return f"{image}@@{start * SECTOR}"


def change_boot_drive(image: Path, change=prepare) -> None:
    """`change` is given a copy of the drive as a folder, and what it changes is copied back."""
    drive = boot_drive_of(image)

    def mtools(tool, *arguments):
        subprocess.run([tool, "-i", drive, *arguments], check=True)

    with tempfile.TemporaryDirectory() as temporary:
        before, after = Path(temporary, "before"), Path(temporary, "after")
        before.mkdir()
        mtools("mcopy", "-s", "::", before)
        change(shutil.copytree(before, after))
        for path in sorted(before.rglob("*")):
            if path.is_file() and not (after / (name := path.relative_to(before))).exists():
                mtools("mdel", f"::{name}")
        for path in sorted(after.rglob("*")):
            old = before / (name := path.relative_to(after))
            if path.is_dir() and not old.exists():
                mtools("mmd", f"::{name}")
            elif path.is_file() and not (old.exists() and filecmp.cmp(old, path, shallow=False)):
                mtools("mcopy", "-o", path, f"::{name}")


def main(source: Path, folder: Path = Path("build")) -> Path:
    if not shutil.which("mcopy"):
        raise Refusal("this needs mtools: apt install mtools, or brew install mtools")
    folder.mkdir(exist_ok=True)
    image = folder / f"tablebox-{source.name.removesuffix('.xz')}"
    draft = image.with_suffix(".draft")
    try:
        opened = lzma.open if source.suffix == ".xz" else open
        with opened(source, "rb") as official, draft.open("wb") as copy:
            shutil.copyfileobj(official, copy)
        change_boot_drive(draft)
        return draft.replace(image)
    finally:
        draft.unlink(missing_ok=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: make image IMAGE=FILE")
    try:
        print(f"Write {main(Path(sys.argv[1]))} to a card with Raspberry Pi Imager")
    except (Refusal, OSError, EOFError, lzma.LZMAError, subprocess.CalledProcessError) as error:
        sys.exit(f"make image: {error}")
