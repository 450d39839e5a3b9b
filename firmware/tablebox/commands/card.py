"""`tablebox card`: makes a card with Raspberry Pi OS install the box by itself."""

from argparse import Namespace

from tablebox.card.drive import prepare
from tablebox.commands.language import say
from tablebox.words.text import Text


def main(options: Namespace) -> None:
    # Windows takes "E:" for the current folder of that drive, and Explorer shows just that.
    prepare(options.folder.absolute())
    say(Text("The card is ready. Eject it, put it in the Pi, and plug that in."))
