"""Questions that a player answers with her own button."""

from collections.abc import Callable, Collection

from tablebox.engine.stage import Paused, Stage
from tablebox.menus.menus import choose
from tablebox.slaps.contact import Press, Release
from tablebox.slaps.gestures import Hold
from tablebox.units import SECOND
from tablebox.views.base import PAUSE, Action
from tablebox.views.common import WhoIsIt
from tablebox.views.cues import BoxCue
from tablebox.views.symbols import Picture
from tablebox.words.text import Words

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
    since, index, down, doubts_at = stage.now, 0, None, stage.now + HESITATION
    with stage.undisturbed():
        while True:
            hesitates = stage.now >= doubts_at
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


async def whose_button(
    stage: Stage, question: Words, picture: Picture, seats: Collection[int]
) -> int:
    """Asks a "who?" question, and returns the seat of the player who presses to answer.

    If one of their buttons is stuck, the seats are offered in a menu instead.
    """
    while stage.stuck.isdisjoint(seats):
        buttons = dict.fromkeys(seats, Action.CLAIM)
        stage.show(
            WhoIsIt(question, picture, frozenset(seats), buttons=buttons, on_pause=PAUSE),
            seats,
        )
        since = stage.now
        while event := await stage.event(condition=lambda: not stage.stuck.isdisjoint(seats)):
            if isinstance(event, Press) and event.seat in seats and event.t_ns >= since:
                stage.announce(BoxCue.SEAT_ANSWERED, event.seat)
                return event.seat
    # One of them cannot press, so they are offered as a menu.
    pages = [WhoIsIt(question, picture, frozenset([seat])) for seat in seats]
    return list(seats)[await choose(stage, pages, can_go_back=False) or 0]
