"""Lets each player pick a pair of performers."""

from collections.abc import Container, Mapping, Sequence

from tablebox.circus.magician import Pair
from tablebox.circus.views.pairs import PairOffer
from tablebox.engine.stage import Stage
from tablebox.menus.picking import pick
from tablebox.views.base import Action, DieFace, Position


async def pick_pair(
    stage: Stage,
    pairs: Mapping[int, Pair],
    picking: Sequence[int],
    bots: Container[int] = (),
) -> tuple[dict[int, Pair], bool]:
    """Lets the first seat in `picking` choose its pair.

    Returns every seat's pair, and whether that seat was asked. Seats that have not yet chosen get
    any free pair for now.
    """
    seat, *waiting = picking
    taken = {other: pair for other, pair in pairs.items() if other not in picking}
    free = [pair for pair in Pair if pair not in taken.values()]

    def show(index: int, _: bool) -> None:
        pair = free[index]
        view = PairOffer(seat, pair, Position(index + 1, len(free)), buttons={seat: Action.CHOOSE})
        stage.show(view, [seat], DieFace(pair, seat))

    asked = seat not in bots and len(free) > 1
    taken[seat] = free.pop(await pick(stage, seat, len(free), show) if asked else 0)
    return taken | dict(zip(waiting, free, strict=False)), asked
