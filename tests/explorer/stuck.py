"""Nobody is left stuck: after 15 s with no progress, the screens and the voice say what to do."""

import re
from functools import cache

from tablebox.gobbit.views.dealer import LiveTable
from tablebox.gobbit.views.races import RaceResult
from tablebox.home import games
from tablebox.render.colour.frame import compose
from tablebox.render.oled.canvas import Canvas, draw
from tablebox.seats import SEATS
from tablebox.sound.clips import lengths
from tablebox.sound.speaker import VOICE
from tablebox.units import MS, SECOND
from tablebox.views.base import Action
from tests.driver import Mismatch
from tools.words.catalogue import all_clips

games.load("colour")

PATIENCE = 15 * SECOND
# For what gets a table on from a screen: the words that a screen may use, and the voice.
WORDS = {
    Action.HOLD: ("hold", "hold the"),
    Action.CHOOSE: ("hold", "hold to pick"),
    Action.YES: ("yes|next|more|done|again", "near button|near: done"),
    Action.ROLL: ("roll", "tap!"),
    Action.JOIN: ("tap|hold", "tap your button|hold your button"),
    Action.LEAVE: ("tap|hold", "tap your button|hold your button"),
    Action.CHANGE: ("hold", "hold it"),
    Action.CLAIM: ("tap", "tap (your|that player's) button"),
    Action.SLAP: ("slap|tap!", "slap|tap, tap"),
}
words_of_clips = cache(all_clips)


class Reader(Canvas):
    def translate(self, words):
        self.read.append(text := super().translate(words))
        return text


def waits(view):
    return bool(view.buttons) and (not isinstance(view, LiveTable) or view.nudge)


def useless_seats(view):
    """The seats whose tap gets the table nowhere."""
    if isinstance(view, LiveTable):
        return [seat for seat in SEATS if not view.table.hands(seat) or seat in view.bots]
    return [s for s in SEATS if view.buttons.get(s) in (None, Action.HOLD, Action.CHOOSE)]


def make_no_progress(table, taps):
    view, seats = table.screen, useless_seats(table.screen) if taps else []
    began = table.now if seats else table.box.stage.last_press_at
    # People who play with real cards need no reminder after each race.
    began, end = 0 if isinstance(view, RaceResult) else began, table.now + PATIENCE
    while table.now < end:
        for seat in seats[-1:]:
            table.slap(seat)
        table.wait(1000 * MS)
        if isinstance(view, LiveTable) and getattr(table.screen, "table", None) != view.table:
            return  # a hand had landed already, so the game has gone on
    needed = Action.HOLD if view.asks else next(a for a in WORDS if a in view.buttons.values())
    shown, said = WORDS[needed]
    for screen, words in _on_the_screens(table).items():
        is_full = screen == "OLED" and isinstance(view, RaceResult) and view.race.overtaking
        if not is_full and not re.search(shown, words, re.IGNORECASE):
            raise Mismatch(f"the {screen} does not say what to do: {words!r}")
    heard = " ".join(
        words_of_clips()[each.clip][1]
        for each in table.tape.channels[VOICE]
        if each.start >= began and each.end - each.start == lengths()[each.clip]
    )
    if not re.search(said, heard, re.IGNORECASE):
        raise Mismatch(f"the voice has not said what to do: {heard!r}")


def _on_the_screens(table):
    scene = table.box.outputs.scene
    (oled := Reader("en", scene.players)).read = []
    draw(scene.view, oled)
    colour = (text for _, text in compose(scene, (400, 240)).text_sizes)
    return {"OLED": " ".join(oled.read), "colour screen": " ".join(colour)}
