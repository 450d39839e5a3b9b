"""Asks who won a round of real cards, and with how many chameleons."""

from collections.abc import Collection

from tablebox.engine.stage import Stage
from tablebox.gobbit.match import CHAMELEONS
from tablebox.gobbit.views.races import ChameleonCount
from tablebox.menus.menus import assign_buttons
from tablebox.menus.picking import whose_button
from tablebox.slaps.gestures import PAUSE_TAPS_APART
from tablebox.views.base import Action
from tablebox.views.cues import BoxCue
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

WHO_WON = Text("Who won?", says="ask-winner")
# With these two steps, any count up to ten takes four presses at most.
STEPS = {Action.NEXT: 1, Action.PREVIOUS: 3}
LABELS = {action: Text("+{}").format(step) for action, step in STEPS.items()}
LABELS[Action.YES] = Text("done")


async def ask_for_the_round(
    stage: Stage, seats: Collection[int], winner: int | None
) -> tuple[int, int]:
    """Asks who won the round and with how many chameleons. Returns the winner and points.

    `winner` is a guess, which the players can correct with "back".
    """
    while True:
        if winner is None or winner not in seats:
            winner = await whose_button(stage, WHO_WON, Symbol.PERSON, seats)
        if (count := await count_chameleons(stage, winner, Text("not me"))) is not None:
            return winner, 1 + count
        winner = None


async def count_chameleons(stage: Stage, winner: int, way_out: Text, start: int = 0) -> int | None:
    """Asks how many chameleons the winner has, and returns the count.

    "Back" takes one off. With none left it is labelled `way_out`, and returns None.
    """
    count, too_soon = start, stage.last_press_at + PAUSE_TAPS_APART
    while True:
        buttons = assign_buttons({Action.YES, Action.BACK, *STEPS}, stage.stuck)
        labels = LABELS | {Action.BACK: Text("−1") if count else way_out}
        stage.show(ChameleonCount(winner, count, buttons=buttons, labels=labels), [winner])
        press = await stage.press(buttons)
        assert press
        match action := buttons[press.seat]:
            case Action.YES if count == start and (press.t_ns < too_soon or stage.may_be_pause):
                continue  # the second half of a double tap on "Score", or the end of a pause
            case Action.YES:
                stage.announce(BoxCue.AGREED)
                return count
            case Action.BACK if count == 0:
                stage.announce(BoxCue.WENT_BACK)
                return None
        count = min(count + STEPS.get(action, -1), CHAMELEONS)
        stage.announce(BoxCue.BROWSED)
