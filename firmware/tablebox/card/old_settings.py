"""`python -m … OLD CARD`: brings a box's own settings file to the card that upgrades it.

No key of the old file is dropped, since it may say where the buttons are. Where both files have a
key, the card's holds.
"""

import json
import sys
from pathlib import Path
from typing import Any

from tablebox.errors import Refusal
from tablebox.files import replace_file
from tablebox.precedence import flat
from tablebox.settings import with_keywords
from tablebox.userfile.reading import read_toml


def _keys(path: Path) -> dict[str, Any]:
    return flat(with_keywords(read_toml(path)))


def bring(old: Path, card: Path) -> None:
    content = old.read_bytes()
    try:
        if on_the_card := _keys(card) if card.exists() else {}:
            lines = (
                f"{key} = {json.dumps(value, ensure_ascii=False, default=str)}\n"
                for key, value in (_keys(old) | on_the_card).items()
            )
            content = "".join(lines).encode()
    except Refusal:  # one of them is broken, and the old one knows the pins
        replace_file(card.with_name("settings-of-the-card.toml"), card.read_bytes())
    replace_file(card, content)


if __name__ == "__main__":
    bring(*map(Path, sys.argv[1:]))
