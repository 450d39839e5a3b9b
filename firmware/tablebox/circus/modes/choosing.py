"""Choices that one player makes with one button, such as a pair of performers."""

from collections.abc import Callable, Container, Mapping, Sequence

from tablebox.circus.magician import Pair
from tablebox.circus.views.pairs import PairOffer
from tablebox.engine.stage import Paused, Stage
from tablebox.slaps.contact import Press, Release
from tablebox.slaps.gestures import Hold
from tablebox.units import SECOND
from tablebox.views.base import Action, DieFace, Position
from tablebox.views.cues import BoxCue

HESITATION = 6 * SECOND


async def pick(
    stage: Stage,
    seat: int,
    options: int,
    show: Callable[[int, bool], None],
    news: Callable[[], bool] = lambda: False,
) -> int:
    """Lets a seat choose an option with its one button, and returns the option's index.

    A tap offers the next option, and a hold takes the one on offer. There is no time limit. A tap
    counts on release, since until then it might become a hold. When `news` becomes true, `show` is
    called again.
    """
    since, index, down, hesitates = stage.now, 0, None, False
    with stage.undisturbed():
        while True:
            doubts_at = max(since, stage.last_press_at) + HESITATION
            hesitates |= stage.now >= doubts_at
            show(index, hesitates)
            try:
                event = await stage.event(
                    None if hesitates else doubts_at, condition=None if news() else news
                )
            except Paused as pause:
                # Tap, tap, hold is also the way to a third option. Any other button still pauses.
                if options < 3 or down is None or pause.seat != down or pause.since < since:
                    raise
                break
            if (
                isinstance(event, Press)
                and event.t_ns >= since
                and event.seat in stage.hands_for(seat)
            ):
                down = event.seat
            elif isinstance(event, Hold) and event.seat == down:
                break
            elif isinstance(event, Release) and event.seat == down:
                index, down = (index + 1) % options, None
                stage.announce(BoxCue.BROWSED)
    stage.announce(BoxCue.AGREED)
    return index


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
