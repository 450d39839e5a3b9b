"""Installed boxes, each with its saves and its boot drive in a folder."""

import shutil

from tablebox.card.memory_copy import BootCopy
from tablebox.storage import COPY_NAME, FILE_NAME


def boot_copy(card, put=shutil.copyfile):
    """The copy on a card, with a stand-in for to-the-card.sh that writes each file by `put`."""
    folder, draft = card / "boot" / "memory", card / "draft"

    def deliver():
        folder.mkdir(parents=True, exist_ok=True)
        for name, target in (FILE_NAME, COPY_NAME), *((p.name, p.name) for p in draft.iterdir()):
            if (draft / name).exists():
                put(draft / name, folder / target)

    return BootCopy(folder, card / "state", draft, deliver)
