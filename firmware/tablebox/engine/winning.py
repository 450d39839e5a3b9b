"""How every match ends."""

from tablebox.engine.stage import Stage
from tablebox.seats import SEATS
from tablebox.units import MS, SECOND
from tablebox.views.base import DieFace
from tablebox.views.common import MenuEntry, Victory
from tablebox.views.cues import BoxCue
from tablebox.views.symbols import Symbol
from tablebox.words.text import Text

PLAY_AGAIN = MenuEntry(
    Symbol.AGAIN, Text("Again?", says="offer-another-game"), Text("same players")
)


async def celebrate(stage: Stage, view: Victory) -> None:
    """It ignores the buttons, so that the hands of the last slap do not wave it away."""
    winner = view.seat
    await stage.saved()  # neither a pulled plug nor a pause may take away a win that was shown
    stage.commit()
    stage.announce(BoxCue.MATCH_WON, winner)
    for seat in SEATS * 3:
        stage.show(view, {seat, winner}, DieFace(view.picture, winner))
        await stage.sleep(100 * MS)
    stage.light([winner])
    await stage.linger(2 * SECOND)
