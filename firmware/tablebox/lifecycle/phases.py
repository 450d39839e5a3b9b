"""The life of every game, as the table that the runner executes."""

from enum import Enum, auto


class Phase(Enum):
    """Where a game that has been set up is in its life."""

    PLAYING = auto()
    WON = auto()  # the result is in the record, and the others may play on for places
    OVER = auto()  # the last screen. The saved game is removed
    HOME = auto()


class Outcome(Enum):
    """How a phase can end."""

    WIN = auto()
    GO_ON = auto()  # after a pause, or an Undo that leaves the result as it was
    WIN_UNDONE = auto()
    END = auto()  # they choose "End it", or nobody is left to play on
    AGAIN = auto()  # with whoever is here now
    LEAVE = auto()  # a game that is not over stays saved


TRANSITIONS = {
    (Phase.PLAYING, Outcome.WIN): Phase.WON,
    (Phase.PLAYING, Outcome.GO_ON): Phase.PLAYING,
    (Phase.PLAYING, Outcome.END): Phase.HOME,
    (Phase.PLAYING, Outcome.LEAVE): Phase.HOME,
    (Phase.WON, Outcome.GO_ON): Phase.WON,
    (Phase.WON, Outcome.WIN_UNDONE): Phase.PLAYING,
    (Phase.WON, Outcome.END): Phase.OVER,
    (Phase.WON, Outcome.LEAVE): Phase.HOME,
    (Phase.OVER, Outcome.GO_ON): Phase.WON,
    (Phase.OVER, Outcome.WIN_UNDONE): Phase.PLAYING,
    (Phase.OVER, Outcome.AGAIN): Phase.PLAYING,
    (Phase.OVER, Outcome.LEAVE): Phase.HOME,
}
