"""Views to the pictures of a colour screen. Each module registers its drawings with `draw`."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from tablebox.errors import NoWindow
from tablebox.words.text import Text

if not getattr(pygame, "IS_CE", False):
    raise NoWindow(
        Text(
            "the original pygame is installed over pygame-ce; "
            "run: pip uninstall -y pygame pygame-ce, and then: pip install pygame-ce"
        )
    )
