"""What Гоббит stores besides its saved games."""

import msgspec

from tablebox.badges import Player
from tablebox.gobbit.help import Help
from tablebox.gobbit.match import DEFAULT_TARGET
from tablebox.gobbit.modes.dealer.options import USUAL_TERMS, Terms
from tablebox.storage.declared import Document


class RunningPoints(msgspec.Struct):
    """The rounds of Dealer's last games, and who played them."""

    players: list[Player] = []  # sorted
    rounds: list[tuple[Player | None, int]] = []


TARGET = Document("options/referee", int, DEFAULT_TARGET)
TERMS = Document("options/dealer", Terms, USUAL_TERMS)
POINTS = Document("dealer-points", RunningPoints, RunningPoints())
HELP = Document("help", Help, Help())  # of each badge: what Dealer has learnt of her
