"""A board: the few numbers that describe it, and the cells that follow from them."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Annotated

from msgspec import Meta

from tablebox.circus.cells import Cell, build_cells
from tablebox.circus.magician import Dice, Pair
from tablebox.circus.pace import FEWEST_PLAYERS, check_pace, check_pace_with_partners
from tablebox.circus.paths import DarkLoop
from tablebox.errors import Invalid
from tablebox.words.text import Text

START = 0
PROPS = 10
MAX_NAME_LENGTH = 40


class Board(Dice, frozen=True, kw_only=True, dict=True):
    """A circus board: its paths, ring and dice. Only a playable one can be made.

    Its fields are saved with a game, and its cells are worked out from them.
    """

    name: Annotated[str, Meta(min_length=1, max_length=MAX_NAME_LENGTH)]
    light: Annotated[int, Meta(ge=2)]  # cells, counting the start and the entrance
    dark: tuple[DarkLoop, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.dots) < len(Pair):
            raise Invalid(
                Text("too few dots: the loops have {}, and {} partners need one each").format(
                    len(self.dots), len(Pair)
                ),
            )
        _check_pace(self)

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return _cells(self.light, self.dark)

    @cached_property
    def entrance(self) -> int:
        return len(self.cells) - 1

    @cached_property
    def dots(self) -> tuple[int, ...]:
        return tuple(number for number, cell in enumerate(self.cells) if cell.dotted)

    @cached_property
    def prop_cells(self) -> tuple[int, ...]:
        """The cells where props may go, best first.

        The first ten are dots spread along the whole board. One spare dot for each partner follows.
        A board with few dots gives fewer.
        """
        best = _spread(self.dots, PROPS)
        return *best, *_spread([dot for dot in self.dots if dot not in best], len(Pair))

    def why_endless(self, players: int) -> Invalid | None:
        """The reason why a game with this many players would almost never end, or None.

        Each player's rolls move the magician, so a board may suit two players and not four.
        """
        try:
            check_pace_with_partners(self.cells, self.prop_cells, self, players)
        except Invalid as cause:
            return cause
        return None

    @property
    def most_players(self) -> int:
        return _most_players(self)

    def find(self, label: str) -> int:
        """The number of the cell that is printed as `label`, such as "12" or "B3"."""
        return [cell.label for cell in self.cells].index(label)


# Every pause decodes the board afresh, and so does the painter for every scene.
_cells = lru_cache(maxsize=16)(build_cells)


@lru_cache(maxsize=16)
def _check_pace(board: Board) -> None:
    check_pace(board.cells, board.prop_cells[:PROPS], board)


@lru_cache(maxsize=16)
def _most_players(board: Board) -> int:
    suited = (n for n in range(len(Pair), FEWEST_PLAYERS, -1) if not board.why_endless(n))
    return next(suited, FEWEST_PLAYERS)


def _spread(dots: Sequence[int], most: int) -> list[int]:
    wanted = min(most, len(dots))
    return [dots[(2 * n + 1) * len(dots) // (2 * wanted)] for n in range(wanted)]
