"""Shows a Dealer verdict. The buttons are dead meanwhile, so this is when a pause is free."""

import logging
from collections.abc import Callable
from dataclasses import replace

from tablebox.engine.stage import Stage
from tablebox.gobbit.modes.dealer.pausing import Ruling
from tablebox.gobbit.timing import FIRST_DEED_SHOWN, FURTHER_DEED_SHOWN, NEW_BACK_SHOWN
from tablebox.gobbit.views.cues import GobbitCue
from tablebox.gobbit.views.dealer import DEED_SYMBOLS, LiveTable, deed_results
from tablebox.gobbit.views.examples import NewBack, symbol_of
from tablebox.slaps.contact import Press
from tablebox.slaps.gestures import HOLD, PAUSE_TAPS_APART
from tablebox.slaps.presses import SETTLING, Glimpse
from tablebox.units import MS
from tablebox.views.base import PAUSE, DieFace, News

log = logging.getLogger(__name__)

# The pause sign goes this long before the table is back, so a hand that obeys it is in time.
SIGN_MARGIN = 500 * MS


async def show_verdict(
    stage: Stage,
    ruling: Ruling,
    during: LiveTable,
    after: LiveTable,
    offer_pause: bool,
    news: tuple[News, ...],
) -> None:
    verdict = ruling.verdict
    upcoming = (after,) if verdict.new_back is None else (NewBack(verdict.new_back), after)
    with stage.undisturbed():
        for index, result in enumerate(deed_results(verdict, during, ruling.hands is None)):
            deed, is_last = result.deed, result.deed is verdict.shown[-1]
            log.debug("Seat %d: %s %s", deed.seat, deed.outcome.name.lower(), deed.why)
            view = replace(result, during=during, on_pause=PAUSE if offer_pause else None)
            view = replace(view, news=news if is_last else (), upcoming=upcoming)
            die = DieFace(DEED_SYMBOLS[deed.outcome], deed.seat)
            stage.show(view, [deed.seat], die)
            stage.announce(deed.outcome, deed.seat, deed.moved)
            shown_for = FURTHER_DEED_SHOWN if index else FIRST_DEED_SHOWN
            until = stage.now + shown_for - (SIGN_MARGIN if is_last else 0)
            # A slap that was on its way when the race closed is shown not to have counted.
            since = stage.now - SETTLING
            while late := await stage.press(set(during.buttons) - {*verdict.order}, until, since):
                during = replace(during, not_counted=during.not_counted | {late.seat})
                stage.show(view := replace(view, during=during), stage.lamps, die)
            await stage.linger(0)
        stage.show(replace(view, on_pause=None), stage.lamps, die)
        ends_at = stage.now + SIGN_MARGIN
        if verdict.new_back is not None:
            await stage.sleep(SIGN_MARGIN)
            stage.show(NewBack(verdict.new_back), die=DieFace(symbol_of(verdict.new_back)))
            stage.announce(GobbitCue.NEW_BACK)
            await stage.linger(NEW_BACK_SHOWN - SIGN_MARGIN)
            ends_at = stage.now + SIGN_MARGIN
        await wait_out_pause_taps(stage, ends_at)
    if verdict.new_ghosts:
        stage.announce(GobbitCue.NEW_GHOST, verdict.new_ghosts[0])


async def wait_out_pause_taps(
    stage: Stage, until: int, pressed: Callable[[int], None] = lambda seat: None
) -> None:
    """Waits until `until`, and longer while the latest press may be part of a pause.

    The extra wait has a limit, so that constant tapping cannot delay the game. `pressed` is called
    with the seat of each press.
    """
    proof = HOLD + SETTLING + 1
    limit, last_press = until + 2 * PAUSE_TAPS_APART + proof, stage.last_press_at
    while event := await stage.event(min(max(until, last_press + proof), limit)):
        if isinstance(event, Glimpse | Press):
            last_press = max(last_press, event.t_ns)
        if isinstance(event, Press):
            pressed(event.seat)
